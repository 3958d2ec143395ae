// A faulty template can leave gaps in the code: a <template> that no directive has claimed, or an
// expression that SSR lacks. A gap is an error only if it would be written, and a parent's own
// error may have dropped it. So the last step looks for them in the finished code, in its order.
#include "base/assert.h"
#include "template/vdom/user.h"

Expression *new_missing(Transform *t, ErrorCode error, Loc directive) {
  Missing *missing = NEW_NODE(Missing, NODE_MISSING, NO_LOC);
  missing->as_expression.text = STR("undefined");
  missing->error = error;
  missing->directive = directive;
  t->root->possible_gaps++;
  return &missing->as_expression;
}

// It renders as nothing.
static void fill_template(Transform *t, Element *template) {
  const Directive *slot = find_directive(template, HAS(SLOT));
  if (slot) report(ERROR_SLOT_MISPLACED, slot->node.loc);
  template->codegen = &call_helper(t, HELPER_CREATE_COMMENT, CODE("\"\""), NULL)->node;
}

// It may stand in many places, and is reported once.
static void fill_expression(Missing *missing) {
  report(missing->error, missing->directive);
  missing->as_expression.node.type = NODE_EXPRESSION;
}

static void search(Transform *t, AnyNode *any);

static void search_all(Transform *t, const List *nodes) {
  FOR_EACH(Node, node, nodes) search(t, node);
}

// Searches all parts of a node but the last, and returns that: a chain of conditions is a loop.
static Node *search_leading_parts(Transform *t, AnyNode *any) {
  switch (((Node *)any)->type) {
  case NODE_ELEMENT:
    if (!((Element *)any)->codegen) fill_template(t, any);
    return ((Element *)any)->codegen;
  case NODE_IF:
  case NODE_FOR: return ((Parent *)any)->codegen;
  case NODE_MISSING:
    if (has_option(OPTION_SSR)) fill_expression(any);
    return NULL;
  case NODE_INTERPOLATION: return ((Wrapper *)any)->content;
  case NODE_CACHE: return ((Cache *)any)->value;
  case NODE_VNODE: return ((VNode *)any)->children;
  case NODE_PROPERTY:
  case NODE_ASSIGNMENT: return ((Pair *)any)->value;
  case NODE_FUNCTION:
    return ((Function *)any)->body ? ((Function *)any)->body : ((Function *)any)->returns;
  case NODE_CONDITIONAL:
  case NODE_IF_STATEMENT:
    search(t, ((Conditional *)any)->test);
    search(t, ((Conditional *)any)->consequent);
    return ((Conditional *)any)->alternate;
  case NODE_CALL: search_all(t, &((Call *)any)->arguments); return NULL;
  case NODE_ARRAY:
  case NODE_NODES:
  case NODE_RETURN: search_all(t, ((Array *)any)->items); return NULL;
  case NODE_COMPOUND:
  case NODE_OBJECT:
  case NODE_BLOCK:
  case NODE_TEMPLATE_LITERAL:
  case NODE_SEQUENCE: search_all(t, &((Group *)any)->parts); return NULL;
  default: return NULL;
  }
}

static void search(Transform *t, AnyNode *any) {
  while (any) any = search_leading_parts(t, any);
}

void fill_gaps(Transform *t) {
  // Only a user's transform can end a walk with a scope still open.
  ASSERT(has_user_transforms() || !(t->binder.names_in_scope | t->loop_depth | t->slot_depth));
  if (t->root->possible_gaps || has_user_transforms()) search(t, t->root->codegen);
}
