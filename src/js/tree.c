// Ways to read a finished tree.
#include "js/tree.h"

#include "js/parser.h"

JsNode *js_child(const JsNode *node, uint32_t index) {
  JsNode *child = node->first;
  for (; child && index; index--) child = child->next;
  return child;
}

JsNode *js_last_child(const JsNode *node) {
  JsNode *child = node->first;
  while (child && child->next) child = child->next;
  return child;
}

JsNode *js_find(const JsNode *node, AstKind kind) {
  const JsNode *found = NULL;
  for (uint32_t back = 1; back < node->size; back += (node - back)->size) {
    if ((node - back)->kind == kind) found = node - back;
  }
  return (JsNode *)found;
}

JsNode *js_type_of(const JsNode *node) {
  const JsNode *annotation = js_find(node, AST_ANNOTATION);
  return annotation ? annotation->first : NULL;
}

Str js_string_value(const JsTree *tree, const JsNode *node) {
  if (node->name) return node->name->text;
  Str text = js_text(tree, node);
  if (node->kind == AST_TEXT) return js_cook(text, false);
  if (node->kind != AST_STRING && node->kind != AST_SOURCE) return (Str){0};
  return js_cook(str_slice(text, 1, text.length - 1), true);
}

uint32_t js_comment_from(const JsTree *tree, uint32_t offset) {
  uint32_t low = 0;
  for (uint32_t high = tree->comment_count; low < high;) {
    uint32_t middle = low + (high - low) / 2;
    if (tree->comments[middle].start < offset) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}
