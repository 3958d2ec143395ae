// The depth-first walk, and the order of its steps.
#include "template/analysis/asset_urls.h"
#include "template/vdom/directives/directives.h"
#include "template/vdom/user.h"

static void visit_children(Transform *t, Parent *parent);

Helper use_helper(Transform *t, Helper helper) {
  helpers_add(t->binder.helpers, helper);
  return helper;
}

Call *call_helper(Transform *t, Helper helper, AnyNode *first, AnyNode *second) {
  return new_call(use_helper(t, helper), first, second);
}

// On such a <template>, v-if and v-for choose and repeat the slot, not its content.
static bool is_slot_template(const Element *element) {
  return element->tag_type == TAG_TEMPLATE && element->has & HAS(SLOT);
}

static Loop *slot_loop_of(const Element *element) {
  if (!has_option(OPTION_PREFIX_IDENTIFIERS)) return NULL;
  // A condition overrules the loop, whose names are then the component's.
  if (has_option(OPTION_AS_FULL_BUILD) && element->has & HAS_BRANCH) return NULL;
  const Directive *loop =
      is_slot_template(element) ? find_directive_with_value(element, HAS(FOR)) : NULL;
  return loop ? loop->loop : NULL;
}

static Expression *slot_parameters_of(const Element *element) {
  bool can_have_slot = element->tag_type == TAG_COMPONENT || element->tag_type == TAG_TEMPLATE;
  const Directive *slot = can_have_slot ? find_directive_with_value(element, HAS(SLOT)) : NULL;
  return slot ? slot->value : NULL;
}

static void bind_value(Binder *binder, const Element *element, const Prop *prop) {
  bind_names(binder, prop->value, prop->kind == PROP_SLOT ? JS_PARAMETERS : JS_EXPRESSION);
  if (has_option(OPTION_AS_FULL_BUILD) && !is_literal_prop(element, prop)) {
    prop->value->node.constness = NOT_CONSTANT;
  }
}

NOINLINE static void bind_directives(Binder *binder, const Element *element) {
  if (!has_option(OPTION_PREFIX_IDENTIFIERS) || !(element->has & ~HAS(ATTRIBUTE))) return;
  FOR_EACH(Prop, prop, &element->props) {
    if (prop->kind == PROP_ATTRIBUTE || prop->kind == PROP_FOR) continue;
    Expression *argument = prop->argument;
    // A handler is bound later, with `$event` in scope; v-for with v-memo has bound the key.
    bool is_left = argument && (prop->kind == PROP_ON ||
                                (element->key_is_bound && str_equals(argument->text, STR("key"))));
    if (prop->value && !is_left) bind_value(binder, element, prop);
    if (argument && !is_static(argument)) bind_expression(binder, argument, JS_EXPRESSION);
  }
}

// The vnodes that SSR makes for slots keep these tags.
bool has_side_effects(const Element *element) {
  Word tag = element->tag->word;
  if (tag != WORD_SCRIPT && tag != WORD_STYLE) return false;
  return element->tag_type == TAG_ELEMENT && !has_option(OPTION_SSR);
}

static bool drops_for_side_effects(const Element *element) {
  if (!has_side_effects(element)) return false;
  if (checks_usage()) report_tag(ERROR_SIDE_EFFECT_TAG, element->node.loc, element->tag->text);
  return true;
}

// Returns what stands in the node's place afterwards: only a user's transform changes that.
static Parent *descend(Transform *t, Parent *node) {
  if (has_user_transforms()) return user_descend(t, node);
  visit_children(t, node);
  return node;
}

static Parent *visit_content(Transform *t, Element *element) {
  Expression *parameters = slot_parameters_of(element);
  if (parameters) {
    enter_scope(&t->binder, parameters);
    t->slot_depth++;
  }
  Parent *node = descend(t, &element->as_parent);
  if (!node) return NULL;
  if (!on_server(t)) {
    if (element->tag_type == TAG_COMPONENT) exit_transition(element);
    merge_text(t, &element->as_parent);
  }
  if (parameters) {
    leave_scope(&t->binder, parameters);
    t->slot_depth--;
  }
  return node;
}

// The steps for an element that stays where it is.
static Node *visit_in_place(Transform *t, Element *element) {
  Loop *slot_loop = slot_loop_of(element);
  if (slot_loop) enter_loop_scope(t, slot_loop);
  bind_directives(&t->binder, element);
  if (on_server(t)) {
    t->server->enter(t, &element->as_parent);
  } else {
    if (element->tag_type == TAG_OUTLET) enter_outlet(t, element);
    if (drops_for_side_effects(element)) return NULL;
    if (element->has & HAS_STATIC_STYLE) bind_static_styles(element);
    if (has_option(OPTION_DEV)) check_nesting(t, element);
  }
  if (has_option(OPTION_ASSET_URLS)) import_asset_urls(t->root, element);

  Parent *node = visit_content(t, element);
  if (!node) return NULL;

  if (on_server(t)) {
    t->server->exit(t, element);
  } else if (is_element_of(node, TAG_ELEMENT) || is_element_of(node, TAG_COMPONENT)) {
    exit_element(t, (Element *)node);
  } else if (element->tag_type == TAG_TEMPLATE) {
    t->root->possible_gaps++; // until a component claims it
  }
  if (slot_loop) leave_loop_scope(t, slot_loop);
  return &node->node;
}

// Returns the node that takes the element's place, or NULL. v-if and v-for put it inside a node of
// their own and walk that, which brings it here again without the directive.
NOINLINE Node *visit_element(Transform *t, Element *element, Siblings *siblings) {
  if (element->has & HAS_SHORTHAND) expand_shorthands(element);
  if (has_option(OPTION_TARGET_3_0) && element->has & HAS(MEMO)) drop_memo_for_vue_3_0(element);
  Node *const itself = &element->node;
  Node *node = itself;
  uint32_t structure = is_slot_template(element) ? 0 : element->has;

  bool is_once = element->has & HAS(ONCE) && enter_once(t, element);
  if (structure & HAS_BRANCH) node = transform_if(t, element, siblings);
  Directive *memo = node == itself && element->has & HAS(MEMO) ? enter_memo(element) : NULL;
  if (node == itself && structure & HAS(FOR)) node = transform_for(t, element);
  if (node == itself) node = visit_in_place(t, element);

  // Without its exit step, v-once on a v-else stops the caching of all later handlers, as it does
  // in the official compiler.
  if (!node) return NULL;
  if (memo) exit_memo(t, element, (Parent *)node, memo);
  if (is_once) exit_once(t, element, (Parent *)node);
  return node;
}

static void visit_leaf(Transform *t, Node *node) {
  if (node->type == NODE_INTERPOLATION) {
    bind_expression(&t->binder, (Expression *)((Wrapper *)node)->content, JS_EXPRESSION);
    if (!on_server(t)) use_helper(t, HELPER_TO_DISPLAY_STRING);
  } else if (node->type == NODE_COMMENT && !on_server(t)) {
    use_helper(t, HELPER_CREATE_COMMENT);
  }
}

// Closes the gaps as it goes, so removing children is linear. A gap reads as NULL meanwhile.
static void visit_children(Transform *t, Parent *parent) {
  List *children = parent->children;
  Siblings siblings = {.list = children};
  for (uint32_t i = 0; i < children->count; i++) {
    Node *child = children->items[i];
    t->grandparent = t->parent;
    t->parent = parent;
    if (child->type == NODE_ELEMENT) {
      child = visit_element(t, (Element *)child, &siblings);
    } else {
      visit_leaf(t, child);
    }
    children->items[i] = NULL;
    if (child) children->items[siblings.kept++] = child;
  }
  children->count = siblings.kept;
}

bool walk_parent(Transform *t, Parent *parent) {
  if (on_server(t)) t->server->enter(t, parent);
  if (!descend(t, parent)) return false;
  if (!on_server(t)) merge_text(t, parent);
  return true;
}

static Node *root_codegen(Transform *t, List *children) {
  if (children->count > 1) {
    bool is_one_node = has_option(OPTION_DEV) && count_non_comments(children) == 1;
    int32_t patch_flag = PATCH_STABLE_FRAGMENT | (is_one_node ? PATCH_DEV_ROOT_FRAGMENT : 0);
    return &new_fragment(t, NULL, new_array(NODE_NODES, children), patch_flag, NO_LOC)->node;
  }
  Element *only = list_only(children);
  if (!is_node(only, NODE_ELEMENT) || only->tag_type == TAG_OUTLET || !only->codegen) {
    return (Node *)only;
  }
  make_block(t, only->codegen);
  return only->codegen;
}

static void use_scope_helpers(Transform *t) {
  use_helper(t, HELPER_WITH_SCOPE_ID);
  if (!t->root->hoists.count) return;
  use_helper(t, HELPER_PUSH_SCOPE_ID);
  use_helper(t, HELPER_POP_SCOPE_ID);
}

Transform new_transform(Root *root) {
  Binder binder = {.helpers = &root->helpers,
                   .on_scope_change = has_user_transforms() ? user_change_scope : NULL};
  return (Transform){.root = root, .binder = binder, .cache = &root->cache};
}

void transform_for_client(Root *root) {
  Transform transform = new_transform(root);
  Transform *t = &transform;
  walk_parent(t, &root->as_parent);
  if (has_option(OPTION_HOIST_STATIC)) hoist_static(t);
  root->codegen = root_codegen(t, root->children);
  if (wraps_in_scope_id()) use_scope_helpers(t);
  fill_gaps(t);
}
