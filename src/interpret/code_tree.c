#include "interpret/code_tree.h"

#include "base/buffer.h"
#include "js/tree.h"

static void add_number(Buffer *json, uint32_t number) {
  buffer_add_number(json, number);
  buffer_add_byte(json, ',');
}

// [kind, flags, count of children, source of a literal, value if it has one]
static void add_node(Buffer *json, const JsTree *tree, const JsNode *node) {
  uint32_t count = 0;
  FOR_EACH_CHILD(child, node) count++;
  buffer_add_byte(json, '[');
  add_number(json, node->kind);
  add_number(json, node->flags);
  add_number(json, count);
  buffer_add_json(json, count || node->name ? STR("") : js_text(tree, node));
  Str value = js_string_value(tree, node);
  if (value.data) {
    buffer_add_byte(json, ',');
    buffer_add_json(json, value);
  }
  buffer_add_byte(json, ']');
}

Str write_code_tree(Str script) {
  const JsTree *tree = js_parse(script, (JsSpan){0, script.length}, 0);
  if (tree->error) return str_to_json(str_of(tree->error));
  Buffer json = {.is_data = true};
  buffer_add_byte(&json, '[');
  FOR_EACH_NODE(node, tree->root) {
    add_node(&json, tree, node);
    buffer_add_byte(&json, node == tree->root ? ']' : ',');
  }
  return buffer_text(&json);
}
