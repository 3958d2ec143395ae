#include "component/script/syntax.h"

#include "base/arena.h"
#include "base/unicode.h"
#include "js/literal.h"

Str called_name(const JsNode *node) {
  bool is_plain_call = js_is(node, AST_CALL) && !(node->flags & AST_IS_IN_CHAIN);
  return is_plain_call && node->first->kind == AST_NAME ? node->first->name->text : (Str){0};
}

bool is_call_named(const JsNode *node, Str name) {
  return name.length && str_equals(called_name(node), name);
}

JsNode *type_argument_of(const JsNode *node, uint32_t index) {
  const JsNode *arguments = js_find(node, AST_TYPE_ARGUMENTS);
  return arguments ? js_child(arguments, index) : NULL;
}

bool is_literal(const JsNode *node) {
  switch (node->kind) {
  case AST_STRING:
  case AST_NUMBER:
  case AST_BOOLEAN:
  case AST_NULL:
  case AST_REGEX:
  case AST_TEMPLATE: return true;
  default: return false;
  }
}

bool is_bigint(const JsTree *tree, const JsNode *node) {
  return node->kind == AST_NUMBER && str_ends_with(js_text(tree, node), STR("n"));
}

Str literal_text(const JsTree *tree, const JsNode *node) {
  if (node->name) return node->name->text;
  if (node->kind != AST_NUMBER) return js_string_value(tree, node);
  Str written = js_text(tree, node);
  written.length -= is_bigint(tree, node);
  Str value = js_fold_number(written);
  return value.data ? value : written;
}

Str static_key(const JsTree *tree, const JsNode *member) {
  if (member->kind == AST_SPREAD || member->kind == AST_REST) return (Str){0};
  const JsNode *key = member->first;
  bool is_known = key->kind == AST_KEY || key->kind == AST_STRING ||
                  (key->kind == AST_NUMBER && !is_bigint(tree, key));
  return is_known ? literal_text(tree, key) : (Str){0};
}

bool is_signature(const JsNode *node) {
  return node->kind == AST_FUNCTION && js_last_child(node)->kind != AST_BLOCK;
}

Str imported_name(const JsTree *tree, const JsNode *specifier) {
  if (specifier->kind == AST_IMPORT_NAMED) return js_string_value(tree, specifier->first);
  return specifier->kind == AST_IMPORT_NAMESPACE ? STR("*") : STR("default");
}

uint32_t next_token(const JsTree *tree, uint32_t offset) {
  for (uint32_t i = js_comment_from(tree, offset);; i++) {
    offset = (uint32_t)(str_trim_start(str_from(tree->text, offset)).data - tree->text.data);
    if (i == tree->comment_count || tree->comments[i].start != offset) return offset;
    offset = tree->comments[i].end;
  }
}

bool is_export(const JsNode *statement) {
  return statement->kind == AST_EXPORT || statement->kind == AST_EXPORT_DEFAULT ||
         statement->kind == AST_EXPORT_LIST || statement->kind == AST_EXPORT_ALL;
}

uint32_t dialect_of(Str lang) {
  if (str_equals(lang, STR("tsx"))) return JS_TYPESCRIPT | JS_JSX;
  if (str_equals(lang, STR("jsx"))) return JS_JSX;
  return str_has_word(STR("ts mts cts"), lang) ? JS_TYPESCRIPT : 0;
}

List table_in_object_order(const Table *table) {
  bool has_number = false;
  FOR_EACH_ENTRY(entry, table) has_number |= entry->key.length && is_digit(entry->key.data[0]);
  if (!has_number) return table->entries;

  List members = {0};
  FOR_EACH_ENTRY(entry, table) {
    JsValue *member = NEW(JsValue);
    member->key = entry->key;
    list_push(&members, member);
  }
  List ordered = {0};
  const JsValue *object = js_new_object(&members);
  FOR_EACH(JsValue, member, &object->items) {
    list_push(&ordered, table_entry((Table *)table, member->key));
  }
  return ordered;
}
