#include "js/fingerprint.h"

// FNV-1a, with any number in the place of a byte.
static uint32_t mixed(uint32_t hash, uint32_t value) { return (hash ^ value) * 16777619U; }

// The text of JSX is in no node.
static Str own_text(const JsTree *tree, const JsNode *node) {
  if (node->name) return node->name->text;
  bool is_literal = (node->kind >= AST_STRING && node->kind <= AST_SOURCE) || node->kind == AST_JSX;
  return is_literal ? js_text(tree, node) : STR("");
}

uint32_t js_fingerprint(const JsTree *tree) {
  uint32_t hash = 2166136261U;
  FOR_EACH_NODE(node, tree->root) {
    hash = mixed(mixed(mixed(hash, node->kind), node->flags), node->size);
    Str text = own_text(tree, node);
    for (uint32_t i = 0; i < text.length; i++) hash = mixed(hash, (uint8_t)text.data[i]);
  }
  return hash;
}
