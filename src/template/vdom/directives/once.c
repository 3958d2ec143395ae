// v-once
#include "template/vdom/directives/directives.h"

bool enter_once(Transform *t, Element *element) {
  if (element->once_is_done || t->in_once || has_option(OPTION_SSR)) return false;
  element->once_is_done = t->in_once = true;
  use_helper(t, HELPER_SET_BLOCK_TRACKING);
  return true;
}

void exit_once(Transform *t, const Element *element, Parent *node) {
  t->in_once = false;
  if (!node->codegen) return;
  node->codegen = new_cache(t, node->codegen);
  node->codegen->flags = IS_ONCE;
  if (is_tracing()) trace(node->codegen, find_directive(element, HAS(ONCE)));
}
