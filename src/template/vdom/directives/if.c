// v-if, v-else-if, v-else
#include "base/host.h"
#include "base/unicode.h"
#include "template/vdom/directives/directives.h"
#include "template/vdom/user.h"

Directive *take_directive(Element *element, uint32_t kinds) {
  for (uint32_t i = 0; i < element->props.count; i++) {
    const Prop *prop = element->props.items[i];
    if (kinds >> prop->kind & 1) return list_remove(&element->props, i);
  }
  element->has &= ~kinds;
  return NULL;
}

NOINLINE static void bind_condition(Transform *t, const Element *element, Directive *directive) {
  const Expression *written = directive->value;
  if (directive->kind != PROP_ELSE && (!written || str_is_blank(written->text))) {
    report(ERROR_IF_NO_EXPRESSION, directive->node.loc);
    directive->value =
        new_expression(STR("true"), origin(written ? written->node.loc : element->node.loc));
  }
  if (directive->value) bind_expression(&t->binder, directive->value, JS_EXPRESSION);
}

static Branch *new_branch(Element *element, const Directive *directive) {
  Branch *branch = NEW_NODE(Branch, NODE_BRANCH, origin(element->node.loc));
  branch->condition = directive->kind == PROP_ELSE ? NULL : directive->value;
  branch->user_key = find_prop_with_value(element, WORD_KEY);
  branch->is_template = element->tag_type == TAG_TEMPLATE;
  if (branch->is_template && !find_directive_with_value(element, HAS(FOR))) {
    branch->children = element->children;
    trace(branch, element);
  } else {
    branch->children = list_new();
    list_push(branch->children, element);
  }
  // What is traced to the branch goes to its code, once it has that.
  trace(branch->condition ? &branch->condition->node : &branch->node, directive);
  return branch;
}

// Counts the branches of `chain` that have this key. An earlier branch's key has been bound by now
// and the new one's has not, so with prefixing only keys that binding leaves alone are seen to
// clash. The full build binds nothing, and so compares them as they are written.
static uint32_t *count_of_key(const If *chain, const Prop *key) {
  bool is_attribute = key->kind == PROP_ATTRIBUTE;
  bool as_written = !is_attribute && has_option(OPTION_AS_FULL_BUILD);
  Str text = as_written ? source_at(key->value->node.loc) : key->value->text;
  return &lasting_note((const char *)chain + is_attribute, text)->number;
}

NOINLINE static void check_key(const If *chain, const Branch *branch) {
  const Prop *earlier = ((Branch *)list_last(chain->children))->user_key;
  if (earlier && (is_node(earlier->value, NODE_EXPRESSION) || has_option(OPTION_AS_FULL_BUILD))) {
    ++*count_of_key(chain, earlier);
  }
  if (!branch->user_key) return;
  uint32_t clashes = *count_of_key(chain, branch->user_key);
  if (!clashes) return;
  report(ERROR_IF_SAME_KEY, branch->user_key->node.loc);
  // The official compiler says it again for each earlier branch, which is quadratic.
  enum { MOST_REPEATS = 1 << 21 };
  if (!profile.oddities || has_reported_enough()) return;
  while (--clashes && diagnostics.count < MOST_REPEATS) {
    list_push(&diagnostics, list_last(&diagnostics));
  }
}

// Vue 3.0 tracks a component whether or not it is a block.
static bool needs_block(const Node *codegen) {
  return !has_option(OPTION_TARGET_3_0) || !(codegen->flags & IS_COMPONENT);
}

NOINLINE static Node *branch_codegen(Transform *t, const Branch *branch, uint32_t key_number) {
  Expression *number = new_expression(str_of_number(key_number), NO_LOC);
  number->node.constness = CAN_CACHE;
  Pair *key = new_property(STR("key"), number);
  const Parent *only = list_only(branch->children);
  if ((is_node(only, NODE_ELEMENT) || is_node(only, NODE_FOR)) && accepts_key(only->codegen)) {
    Node *vnode = without_memo(only->codegen);
    if (needs_block(vnode)) make_block(t, vnode);
    inject_key(t, vnode, key);
    return only->codegen;
  }
  int32_t patch_flag = PATCH_STABLE_FRAGMENT;
  if (has_option(OPTION_DEV) && !branch->is_template && count_non_comments(branch->children) == 1) {
    patch_flag |= PATCH_DEV_ROOT_FRAGMENT;
  }
  Array *children = new_array(NODE_NODES, branch->children);
  return &new_fragment(t, key, children, patch_flag, branch->node.loc)->node;
}

static void add_branch(Transform *t, If *chain, Branch *branch, Siblings *siblings) {
  branch->is_first = !chain->children->count;
  list_push(chain->children, branch);
  // Users' transforms meet the chain once, on the way to its first branch.
  bool is_kept = has_user_transforms() && branch->is_first
                     ? user_descend(t, &chain->as_parent) != NULL
                     : walk_parent(t, &branch->as_parent);
  if (!is_kept || on_server(t)) return;
  Node **place = chain->last_test ? &chain->last_test->alternate : &chain->codegen;
  *place = branch_codegen(t, branch, siblings->branch_count++);
  trace_like(*place, branch);
  if (!branch->condition) return;
  Node *label = has_option(OPTION_DEV) ? CODE("\"v-if\"") : CODE("\"\"");
  Call *placeholder = call_helper(t, HELPER_CREATE_COMMENT, label, CODE("true"));
  chain->last_test = new_conditional(branch->condition, *place, placeholder, IS_MULTILINE);
  *place = &chain->last_test->node;
}

// Removes the comments and whitespace before a v-else, and returns the comments that it keeps.
NOINLINE static List *take_gap(const Transform *t, Siblings *siblings) {
  void **items = siblings->list->items;
  uint32_t end = siblings->kept;
  while (siblings->kept && is_comment_or_whitespace(items[siblings->kept - 1])) siblings->kept--;
  bool in_transition = is_node(t->parent, NODE_ELEMENT) &&
                       built_in_component(((Element *)t->parent)->tag) == HELPER_TRANSITION;
  List *comments = list_new();
  for (uint32_t i = siblings->kept; i < end; i++) {
    bool is_kept = is_node(items[i], NODE_COMMENT) && has_option(OPTION_DEV) && !in_transition;
    if (is_kept) list_push(comments, items[i]);
    items[i] = NULL;
  }
  return comments;
}

// Returns whether there was a v-if to join.
static bool join_chain(Transform *t, Element *element, const Directive *directive,
                       Siblings *siblings) {
  List *comments = take_gap(t, siblings);
  If *chain = siblings->kept ? siblings->list->items[siblings->kept - 1] : NULL;
  if (!is_node(chain, NODE_IF)) return false;
  const Branch *last = list_last(chain->children);
  if (!last->condition) report(ERROR_ELSE_WITHOUT_IF, element->node.loc);
  Branch *branch = new_branch(element, directive);
  if (comments->count) {
    list_push_all(comments, branch->children);
    branch->children = comments;
  }
  check_key(chain, branch);
  add_branch(t, chain, branch, siblings);
  return true;
}

// An element with several of these directives is wrong, but each is still checked.
Node *transform_if(Transform *t, Element *element, Siblings *siblings) {
  Branch *opening = NULL;
  List overruled = {0};
  bool has_joined = false;
  uint32_t count = 0;
  for (Directive *directive; (directive = take_directive(element, HAS_BRANCH));) {
    if (++count > MAX_ELEMENT_DEPTH) exceed_limit(LIMIT_ELEMENT_DEPTH);
    bind_condition(t, element, directive);
    if (directive->kind == PROP_IF && !has_joined) {
      if (profile.oddities && opening) list_push(&overruled, opening);
      opening = new_branch(element, directive);
    } else if (!opening && !has_joined && join_chain(t, element, directive, siblings)) {
      has_joined = true;
    } else {
      report(ERROR_ELSE_WITHOUT_IF, element->node.loc);
    }
  }
  if (!opening) return has_joined ? NULL : &element->node;
  If *chain = NEW_NODE(If, NODE_IF, element->node.loc);
  chain->children = list_new();
  add_branch(t, chain, opening, siblings);
  // The last v-if counts, but the others have their say on the element's key.
  FOR_EACH(Branch, branch, &overruled) {
    if (!on_server(t)) branch_codegen(t, branch, siblings->branch_count - 1);
  }
  return &chain->node;
}
