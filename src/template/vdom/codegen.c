#include "template/vdom/codegen.h"

#include "base/arena.h"
#include "request/options.h"

Node *new_helper(Helper helper) {
  Node *node = NEW_NODE(Node, NODE_HELPER, NO_LOC);
  node->helper = (uint8_t)helper;
  return node;
}

Call *new_call(Helper helper, AnyNode *first, AnyNode *second) {
  Call *call = NEW_NODE(Call, NODE_CALL, NO_LOC);
  call->node.helper = (uint8_t)helper;
  list_make_room(&call->arguments);
  if (first) list_push(&call->arguments, first);
  if (second) list_push(&call->arguments, second);
  return call;
}

Call *new_call_of(Str callee, AnyNode *argument) {
  Call *call = new_call(HELPER_NONE, argument, NULL);
  call->callee = callee;
  return call;
}

Pair *new_property(Str key, AnyNode *value) { return new_pair(new_string(key, NO_LOC), value); }

Array *new_array(NodeType type, List *items) {
  Array *array = NEW_NODE(Array, type, NO_LOC);
  array->items = items;
  return array;
}

Array *new_array_of(AnyNode *first, AnyNode *second) {
  Array *array = new_array(NODE_ARRAY, list_new());
  if (first) list_push(array->items, first);
  if (second) list_push(array->items, second);
  return array;
}

Function *new_function(AnyNode *parameters, AnyNode *returns, uint16_t flags, Loc loc) {
  Function *function = NEW_NODE(Function, NODE_FUNCTION, origin(loc));
  function->node.flags = flags;
  function->parameters = parameters;
  function->returns = returns;
  return function;
}

Conditional *new_conditional(AnyNode *test, AnyNode *consequent, AnyNode *alternate,
                             uint16_t flags) {
  Conditional *conditional = NEW_NODE(Conditional, NODE_CONDITIONAL, NO_LOC);
  conditional->node.flags = flags;
  conditional->test = test;
  conditional->consequent = consequent;
  conditional->alternate = alternate;
  return conditional;
}

void merge_as_array(Node **target, AnyNode *more) {
  if ((*target)->type == NODE_ARRAY) {
    list_push(((Array *)*target)->items, more);
  } else {
    *target = &new_array_of(*target, more)->node;
  }
}

Helper vnode_helper(const Node *vnode) {
  // Vue 3.0 and the vnodes of server code have no helpers of their own for plain elements.
  if (vnode->flags & IS_COMPONENT || has_option(OPTION_SSR | OPTION_TARGET_3_0)) {
    return vnode->flags & IS_BLOCK ? HELPER_CREATE_BLOCK : HELPER_CREATE_VNODE;
  }
  return vnode->flags & IS_BLOCK ? HELPER_CREATE_ELEMENT_BLOCK : HELPER_CREATE_ELEMENT_VNODE;
}

Str annotated(Str number_and_comment) {
  return has_option(OPTION_DEV) ? number_and_comment : str_take_word(&number_and_comment);
}
