// Adjacent text and interpolations become one expression, and that a text vnode where needed.
#include "template/vdom/transform.h"

// Returns whether there is any text.
static bool join_adjacent(List *children) {
  bool has_text = false;
  uint32_t kept = 0;
  Node *run = NULL; // the last child kept, if it is text
  FOR_EACH(Node, child, children) {
    if (!run || !is_text_like(child)) {
      children->items[kept++] = child;
      run = is_text_like(child) ? child : NULL;
      has_text |= run != NULL;
      continue;
    }
    if (run->type != NODE_COMPOUND) {
      Group *joined = new_group(NODE_COMPOUND, run, NULL);
      joined->node.loc = run->loc;
      run = children->items[kept - 1] = &joined->node;
    }
    list_push(&((Group *)run)->parts, CODE(" + "));
    list_push(&((Group *)run)->parts, child);
  }
  children->count = kept;
  return has_text;
}

// A custom directive may add nodes, which setting `textContent` would remove.
static bool takes_bare_text(const Parent *parent) {
  if (!is_element_of(parent, TAG_ELEMENT)) return parent->node.type == NODE_ROOT;
  const Element *element = (const Element *)parent;
  uint32_t unsafe = HAS(ONCE) | HAS(MEMO) | HAS(SLOT) | HAS(CUSTOM);
  return element->tag->word != WORD_TEMPLATE && !(element->has & unsafe);
}

static Wrapper *new_text_call(Transform *t, Node *content) {
  bool is_default = content->type == NODE_TEXT && str_equals(((Text *)content)->text, STR(" "));
  Node *flag = constness_of_value(content) ? NULL : new_code(annotated(STR("1 /* TEXT */")));
  Wrapper *call = NEW_NODE(Wrapper, NODE_TEXT_CALL, content->loc);
  call->content = content;
  call->codegen = &call_helper(t, HELPER_CREATE_TEXT, is_default ? NULL : content, flag)->node;
  if (is_default) trace(call->codegen, content);
  return call;
}

NOINLINE void merge_text(Transform *t, Parent *parent) {
  List *children = parent->children;
  if (!join_adjacent(children) || (children->count == 1 && takes_bare_text(parent))) return;
  for (uint32_t i = 0; i < children->count; i++) {
    Node *child = children->items[i];
    if (is_text_like(child) || child->type == NODE_COMPOUND) {
      children->items[i] = new_text_call(t, child);
    }
  }
}
