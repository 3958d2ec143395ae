#include "js/nodes.h"

#include "base/arena.h"
#include "base/chunk.h"

NOINLINE static void grow(void) {
  // The first guess fits most real files.
  js.node_capacity = js.node_capacity ? 2 * js.node_capacity : js_offset(js.end) / 7 + 16;
  JsNode *nodes = (JsNode *)arena_block(js.node_capacity * sizeof(JsNode));
  if (js.node_count) memcpy(nodes, js.nodes, js.node_count * sizeof(JsNode));
  js.nodes = nodes;
}

static inline JsNode *append(AstKind kind, const char *start, const char *end, uint32_t size) {
  if (js.node_count == js.node_capacity) grow();
  JsNode *node = &js.nodes[js.node_count++];
  node->kind = kind;
  node->flags = 0;
  node->size = size;
  node->span = (JsSpan){js_offset(start), js_offset(end)};
  node->name = NULL;
  return node;
}

JsNode *js_add_node(AstKind kind, const char *start, uint32_t most_children) {
  uint32_t offset = js_offset(start);
  uint32_t first = js.node_count;
  for (; first && js.nodes[first - 1].span.start >= offset && most_children; most_children--) {
    js.nodes[first - 1].parent_index = js.node_count;
    first -= js.nodes[first - 1].size;
  }
  return append(kind, start, js.previous_end, js.node_count - first + 1);
}

void js_add_span(AstKind kind, const char *start, const char *end) { append(kind, start, end, 1); }

void js_add_token(AstKind kind) {
  bool has_name = is_between(js.token, WORD_BREAK, TOKEN_PRIVATE_NAME);
  Name *name = !has_name ? NULL : js.name ? js.name : intern(js_token_text());
  append(kind, js.start, js.at, 1)->name = name;
}

void js_restart_node(const char *start) {
  JsNode old = js.nodes[--js.node_count];
  JsNode *node = js_add_node(old.kind, start, ~0U);
  node->flags = old.flags;
  node->name = old.name;
}

JsNode *js_link_nodes(uint32_t offset) {
  JsNode *root = js_latest_node();
  for (uint32_t i = js.node_count; i--;) {
    JsNode *node = &js.nodes[i];
    JsNode *parent = node == root ? NULL : &js.nodes[node->parent_index];
    node->span.start += offset;
    node->span.end += offset;
    node->first = node->next = node->declaration = NULL;
    node->parent = parent;
    if (!parent || ast_is_extra(node->kind)) continue;
    node->next = parent->first;
    parent->first = node;
  }
  return root;
}
