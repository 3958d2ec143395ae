#include "interpret/code_tree.h"

#include "base/buffer.h"
#include "js/tree.h"

// The lists that start AST_KINDS, and so the kinds that a script with no TypeScript can have.
#define SCRIPT_KINDS(X)   \
  AST_LEAF_KINDS(X)       \
  AST_EXPRESSION_KINDS(X) \
  AST_PATTERN_KINDS(X) AST_FUNCTION_KINDS(X) AST_CLASS_KINDS(X) AST_STATEMENT_KINDS(X)

static const char *const kind_names[] = {
#define X(id) [AST_##id] = #id,
    SCRIPT_KINDS(X)
#undef X
};

static const struct {
  AstFlag flag;
  const char *name;
} flag_names[] = {
    {AST_IS_PARENTHESIZED, "parenthesized"},
    {AST_IS_COMPUTED, "computed"},
    {AST_IS_SHORTHAND, "shorthand"},
    {AST_IS_OPTIONAL, "optional"},
    {AST_IS_IN_CHAIN, "chained"},
    {AST_IS_PREFIX, "prefix"},
    {AST_IS_ASYNC, "async"},
    {AST_IS_GENERATOR, "generator"},
    {AST_IS_GETTER, "getter"},
    {AST_IS_SETTER, "setter"},
    {AST_IS_STATEMENT, "statement"},
    {AST_IS_DIRECTIVE, "directive"},
    {AST_IS_REST, "rest"},
};

// Leaves out a text that is absent.
static void add_field(Buffer *json, const char *name, Str text) {
  if (!text.data) return;
  buffer_add_byte(json, ',');
  buffer_add_json(json, str_of(name));
  buffer_add_byte(json, ':');
  buffer_add_json(json, text);
}

static bool needs_source(AstKind kind) {
  return kind == AST_STRING || kind == AST_NUMBER || kind == AST_REGEX || kind == AST_TEXT;
}

static void add_node(Buffer *json, const JsTree *tree, const JsNode *node) {
  uint32_t count = 0;
  FOR_EACH_CHILD(child, node) count++;
  buffer_add(json, STR("{\"count\":"));
  buffer_add_number(json, count);
  add_field(json, "kind", str_of(kind_names[node->kind]));
  add_field(json, "text", js_string_value(tree, node));
  if (needs_source(node->kind)) add_field(json, "raw", js_text(tree, node));
  for (size_t i = 0; i < sizeof flag_names / sizeof *flag_names; i++) {
    if (node->flags & flag_names[i].flag) add_field(json, flag_names[i].name, STR("1"));
  }
  buffer_add_byte(json, '}');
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
