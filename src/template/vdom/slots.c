// The children of a component become slot functions.
#include "base/arena.h"
#include "template/vdom/directives/directives.h"

typedef struct {
  Transform *t;
  Element *component;
  SlotMaker *make;
  void *context;
  Group *named;           // the slots that are always there
  List *dynamic;          // those that come and go, for createSlots
  Conditional *last_test; // where a v-else attaches
  uint32_t branch_count;
  bool is_dynamic;
  bool has_default;
} Builder;

static Function *make_slot(const Builder *b, SlotSource slot) {
  if (has_option(OPTION_SSR) && b->make) return b->make(b->t, &slot, b->context);
  const Node *first = list_first(slot.children);
  Array *children = new_array(NODE_NODES, slot.children);
  return new_function(slot.parameters, children, IS_SLOT, first ? first->loc : slot.loc);
}

static Expression *name_of_slot(Builder *b, const Directive *slot) {
  if (!slot || !slot->argument) return new_string(STR("default"), NO_LOC);
  b->is_dynamic |= !is_static(slot->argument);
  return slot->argument;
}

static void add_component_slot(Builder *b, const Directive *slot, List *children) {
  SlotSource source = {slot ? slot->value : NULL, NULL, children, b->component->node.loc};
  Function *function = make_slot(b, source);
  trace(function, slot);
  list_push(&b->named->parts, new_pair(name_of_slot(b, slot), function));
}

static Group *slot_entry(Expression *name, Function *function) {
  return new_group(NODE_OBJECT, new_property(STR("name"), name), new_property(STR("fn"), function));
}

static Node *slot_branch(Builder *b, const Directive *branch, Group *entry) {
  Expression *condition = branch->value;
  trace(condition ? &condition->node : &entry->node, branch);
  Expression *key = new_string(str_of_number(b->branch_count++), NO_LOC);
  list_push(&entry->parts, new_property(STR("key"), key));
  if (!condition) return &entry->node;
  b->last_test = new_conditional(condition, entry, EXPRESSION("undefined"), IS_MULTILINE);
  return &b->last_test->node;
}

NOINLINE static void add_looped_slot(Builder *b, const Directive *loop, Group *entry) {
  if (!loop->loop) {
    report(ERROR_FOR_MALFORMED, loop->node.loc);
    return;
  }
  loop->loop->is_bound = true;
  Function *each = new_function(loop_parameters(loop->loop, NULL), entry, IS_MULTILINE, NO_LOC);
  list_push(b->dynamic, call_helper(b->t, HELPER_RENDER_LIST, loop->loop->source, each));
  trace(list_last(b->dynamic), loop);
  b->last_test = NULL;
}

static void add_named_slot(Builder *b, Element *template, const Directive *slot, Pair *pair) {
  const Expression *name = (Expression *)pair->key;
  if (is_static(name)) {
    if (lasting_note(b->named, name->text)->number++) {
      report_about(ERROR_SLOT_DUPLICATE_NAME, slot->node.loc, name->text);
      return;
    }
    b->has_default |= str_equals(name->text, STR("default"));
  }
  if (slot->argument) template->slot = (Function *)pair->value;
  list_push(&b->named->parts, pair);
}

static bool continues_a_condition(const Node *previous) {
  return is_element_of(previous, TAG_TEMPLATE) &&
         find_directive_with_value((const Element *)previous, HAS(IF) | HAS(ELSE_IF));
}

NOINLINE static void add_template_slot(Builder *b, Element *template, const Directive *slot,
                                       const Node *previous) {
  // On the server no walk has counted it.
  if (!on_server(b->t)) b->t->root->possible_gaps--;
  Expression *name = name_of_slot(b, slot);
  Directive *loop = find_directive_with_value(template, HAS(FOR));
  const Directive *condition = find_directive_with_value(template, HAS(IF));
  const Directive *otherwise = find_directive(template, HAS(ELSE_IF) | HAS(ELSE));
  SlotSource source = {slot->value, loop, template->children, template->node.loc};
  Function *function = make_slot(b, source);
  trace(function, template);
  trace(function, slot);
  if (condition) {
    b->is_dynamic = true;
    list_push(b->dynamic, slot_branch(b, condition, slot_entry(name, function)));
  } else if (otherwise && b->last_test && continues_a_condition(previous)) {
    Conditional *test = b->last_test;
    test->alternate = slot_branch(b, otherwise, slot_entry(name, function));
  } else if (otherwise) {
    report(ERROR_ELSE_WITHOUT_IF, otherwise->node.loc);
  } else if (loop) {
    b->is_dynamic = true;
    add_looped_slot(b, loop, slot_entry(name, function));
  } else {
    add_named_slot(b, template, slot, new_pair(name, function));
  }
}

static Directive *slot_of_template(const Node *child) {
  return is_element_of(child, TAG_TEMPLATE) ? find_directive((Element *)child, HAS(SLOT)) : NULL;
}

static Directive *first_template_slot(const List *children) {
  FOR_EACH(Node, child, children) {
    if (slot_of_template(child)) return slot_of_template(child);
  }
  return NULL;
}

// What is outside the templates is the default slot.
NOINLINE static void add_template_slots(Builder *b) {
  List *outside = list_new();
  bool has_content = false;
  const Node *previous = NULL;
  FOR_EACH(Node, child, b->component->children) {
    const Directive *slot = slot_of_template(child);
    if (slot) add_template_slot(b, (Element *)child, slot, previous);
    if (!slot && child->type != NODE_COMMENT) list_push(outside, child);
    if (is_comment_or_whitespace(child)) continue;
    previous = child;
    has_content |= !slot;
  }
  if (has_content && b->has_default) {
    report(ERROR_SLOT_EXTRA_CHILDREN, ((Node *)outside->items[0])->loc);
  } else if (has_content) {
    add_component_slot(b, NULL, outside);
  }
}

static bool has_outlet(const List *nodes) {
  FOR_EACH(Parent, node, nodes) {
    bool is_parent = node->node.type == NODE_ELEMENT || is_control_flow(&node->node);
    if (is_element_of(node, TAG_OUTLET) || (is_parent && has_outlet(node->children))) return true;
  }
  return false;
}

// Without bound identifiers, any enclosing scope may be in use.
static bool depends_on_scope(const Transform *t, const Element *component) {
  if (on_server(t) || has_option(OPTION_AS_FULL_BUILD) || !has_option(OPTION_PREFIX_IDENTIFIERS)) {
    return t->slot_depth || t->loop_depth;
  }
  FOR_EACH(Prop, prop, &component->props) {
    if (prop->kind == PROP_SLOT && uses_scope(&t->binder, prop)) return true;
  }
  return any_uses_scope(&t->binder, component->children);
}

static Pair *stability_of(const Builder *b) {
  Str flag = STR("2 /* DYNAMIC */");
  if (!b->is_dynamic) {
    flag = has_outlet(b->component->children) ? STR("3 /* FORWARDED */") : STR("1 /* STABLE */");
  }
  return new_property(STR("_"), new_expression(annotated(flag), NO_LOC));
}

Node *build_slots(Transform *t, Element *component, SlotMaker *make, void *context,
                  bool *is_dynamic) {
  if (!wraps_in_scope_id()) use_helper(t, HELPER_WITH_CTX);
  Builder *b = &(Builder){
      .t = t,
      .component = component,
      .make = make,
      .context = context,
      .named = NEW_NODE(Group, NODE_OBJECT, origin(component->node.loc)),
      .dynamic = NEW(List),
      .is_dynamic = depends_on_scope(t, component),
  };
  const Directive *on_component = find_directive(component, HAS(SLOT));
  const Directive *on_template = first_template_slot(component->children);
  if (on_component || !on_template) {
    add_component_slot(b, on_component, component->children);
    if (on_template) report(ERROR_SLOT_MIXED_USAGE, on_template->node.loc);
  } else {
    add_template_slots(b);
  }
  list_push(&b->named->parts, stability_of(b));
  *is_dynamic = b->is_dynamic;
  if (!b->dynamic->count) return &b->named->node;
  return &call_helper(t, HELPER_CREATE_SLOTS, b->named, new_array(NODE_ARRAY, b->dynamic))->node;
}
