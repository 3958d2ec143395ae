// v-memo
#include "template/vdom/directives/directives.h"

Directive *enter_memo(Element *element) {
  if (element->memo_is_done || has_option(OPTION_SSR)) return NULL;
  element->memo_is_done = true;
  return find_directive_with_value(element, HAS(MEMO));
}

// withMemo(dependencies, () => vnode, _cache, index)
// After v-for this wraps code that is no longer used, but its helper and its slot still count.
NOINLINE void exit_memo(Transform *t, Element *element, const Parent *node, const Directive *memo) {
  Node *vnode = element->codegen ? element->codegen : node->codegen;
  if (!is_node(vnode, NODE_VNODE)) return;
  if (element->tag_type != TAG_COMPONENT) make_block(t, vnode);
  Call *call = call_helper(t, HELPER_WITH_MEMO, memo->value, new_function(NULL, vnode, 0, NO_LOC));
  list_push(&call->arguments, CODE("_cache"));
  list_push(&call->arguments, new_code(reserve_cache_slot(t)));
  element->codegen = &call->node;
  trace(call, memo);
}

Node *without_memo(Node *codegen) {
  if (!is_call_of(codegen, HELPER_WITH_MEMO)) return codegen;
  return ((Function *)((Call *)codegen)->arguments.items[1])->returns;
}

Node *memoised_item(Transform *t, const Directive *memo, Node *key, Node *item) {
  Group *check = new_group(NODE_COMPOUND, CODE("if (_cached && _cached.el"), NULL);
  if (key) {
    list_push(&check->parts, CODE(" && _cached.key === ("));
    list_push(&check->parts, key);
    list_push(&check->parts, CODE(")"));
  }
  use_helper(t, HELPER_IS_MEMO_SAME);
  list_push(&check->parts, CODE(" && _isMemoSame(_cached, _memo)) return _cached"));

  trace(check, memo);
  Group *body =
      new_group(NODE_BLOCK, surrounded(STR("const _memo = ("), memo->value, STR(")")), check);
  list_push(&body->parts, surrounded(STR("const _item = "), item, STR("")));
  list_push(&body->parts, EXPRESSION("_item.memo = _memo"));
  list_push(&body->parts, EXPRESSION("return _item"));
  return &body->node;
}

void drop_memo_for_vue_3_0(Element *element) {
  report_message(ERROR_NOT_IN_VUE_3_0, find_directive(element, HAS(MEMO))->node.loc,
                 STR("v-memo needs Vue 3.2 or later. Remove it, or use target '3.5'."));
  element->has &= ~HAS(MEMO);
}
