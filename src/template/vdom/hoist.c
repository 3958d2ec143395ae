// hoistStatic: constant props move out of the render function, and constant vnodes are made once.
#include "template/vdom/transform.h"

static void hoist_in(Transform *t, Parent *parent, bool keeps_child, const Parent *grandparent);

static void hoist_props(Transform *t, VNode *vnode) {
  int32_t flag = vnode->patch_flag;
  bool props_stay = !flag || flag == PATCH_NEED_PATCH || flag == PATCH_TEXT;
  if (props_stay && vnode->props && constness_of_props(vnode->props) >= CAN_CACHE) {
    vnode->props = hoisted(t->root, vnode->props);
  }
  if (vnode->dynamic_props && !has_option(OPTION_TARGET_3_0)) {
    vnode->dynamic_props = hoisted(t->root, vnode->dynamic_props);
  }
}

Node **codegen_of(Node *child) {
  return child->type == NODE_TEXT_CALL ? &((Wrapper *)child)->codegen : &((Parent *)child)->codegen;
}

// Returns whether the child can be made once. If not, it hoists what it can of it.
static bool examine(Transform *t, Node *child, bool keeps_child) {
  if (child->type == NODE_TEXT_CALL) return !keeps_child && constness_of_value(child) >= CAN_CACHE;
  if (!is_element_of(child, TAG_ELEMENT)) return false;
  Element *element = (Element *)child;
  Constness level = keeps_child ? NOT_CONSTANT : constness_of_element(t, element);
  if (!level && element->codegen->type == NODE_VNODE) hoist_props(t, (VNode *)element->codegen);
  return level >= CAN_CACHE;
}

// Vue 3.0 shares a constant vnode between all instances; later versions cache one in each.
static void mark_constant(Transform *t, Node *child) {
  Node **codegen = codegen_of(child);
  if ((*codegen)->type == NODE_VNODE) ((VNode *)*codegen)->patch_flag = PATCH_CACHED;
  if (has_option(OPTION_TARGET_3_0)) {
    *codegen = hoisted(t->root, *codegen);
    return;
  }
  child->flags |= IS_CACHEABLE;
  if (child->type == NODE_ELEMENT) return;
  List *arguments = &((Call *)*codegen)->arguments;
  if (!arguments->count) list_push(arguments, ((Wrapper *)child)->content);
  list_push(arguments, new_code(annotated(STR("-1 /* CACHED */"))));
}

// The only child of a branch or a loop has to stay a block of its own.
static void descend(Transform *t, Parent *child, const Parent *parent) {
  if (child->node.type == NODE_ELEMENT) {
    bool is_component = is_element_of(child, TAG_COMPONENT);
    t->slot_depth += is_component;
    hoist_in(t, child, false, parent);
    t->slot_depth -= is_component;
  } else if (child->node.type == NODE_FOR || child->node.type == NODE_BRANCH) {
    hoist_in(t, child, child->children->count == 1, parent);
  } else if (child->node.type == NODE_IF) {
    FOR_EACH(Parent, branch, child->children) descend(t, branch, parent);
  }
}

// The object of a component's slots, unless createSlots adds to it.
static const Group *fixed_slots_of(const Parent *component) {
  if (!is_element_of(component, TAG_COMPONENT) || component->codegen->type != NODE_VNODE)
    return NULL;
  const Node *slots = ((VNode *)component->codegen)->children;
  return is_node(slots, NODE_OBJECT) ? (const Group *)slots : NULL;
}

// Where the array of all of an element's children stands in its code, if it does.
static Node **array_of_children(const Element *element, const Parent *parent) {
  if (element->tag_type == TAG_TEMPLATE) {
    return element->slot && fixed_slots_of(parent) ? &element->slot->returns : NULL;
  }
  const Group *slots = fixed_slots_of(&element->as_parent);
  if (slots) {
    const Pair *only = slots->parts.items[0];
    bool is_default = str_equals(((Expression *)only->key)->text, STR("default"));
    return is_default ? &((Function *)only->value)->returns : NULL;
  }
  if (element->tag_type != TAG_ELEMENT || element->codegen->type != NODE_VNODE) return NULL;
  Node **children = &((VNode *)element->codegen)->children;
  return is_node(*children, NODE_NODES) ? children : NULL;
}

static void hoist_in(Transform *t, Parent *parent, bool keeps_child, const Parent *grandparent) {
  List *children = parent->children;
  uint32_t constant_count = 0;
  FOR_EACH(Node, child, children) {
    if (examine(t, child, keeps_child)) {
      mark_constant(t, child);
      constant_count++;
    } else {
      descend(t, (Parent *)child, parent);
    }
  }
  if (has_option(OPTION_TARGET_3_0)) return;

  bool is_all_constant = constant_count == children->count && parent->node.type == NODE_ELEMENT;
  Node **array = is_all_constant ? array_of_children((Element *)parent, grandparent) : NULL;
  if (array) *array = new_cache(t, new_array(NODE_ARRAY, ((Array *)*array)->items));
  if (!constant_count) return;
  if (profile.stringification && !t->slot_depth && !has_option(OPTION_AS_FULL_BUILD)) {
    stringify_static(t, children, array != NULL);
  }
  if (array) return;
  FOR_EACH(Node, child, children) {
    if (child->flags & IS_CACHEABLE) *codegen_of(child) = new_cache(t, *codegen_of(child));
  }
}

// A single root element may be given attributes by its parent, so it is never constant.
static bool has_single_element(const List *children) {
  if (count_non_comments(children) != 1) return false;
  FOR_EACH(Node, child, children) {
    if (child->type == NODE_ELEMENT) return true;
  }
  return false;
}

void hoist_static(Transform *t) {
  hoist_in(t, &t->root->as_parent, has_single_element(t->root->children), NULL);
}
