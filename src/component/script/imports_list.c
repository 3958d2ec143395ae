#include "component/script/imports_list.h"

#include "base/arena.h"

static Str constant_value(const JsTree *tree, const JsNode *node) {
  node = js_uncast(node);
  if (node->kind == AST_TEMPLATE && !node->first->next) node = node->first;
  bool is_text = node->kind == AST_SOURCE || node->kind == AST_STRING || node->kind == AST_TEXT;
  return is_text ? js_string_value(tree, node) : (Str){0};
}

static void add(List *imports, const JsTree *tree, ModuleImport import) {
  if (import.source) import.specifier = constant_value(tree, import.source);
  ModuleImport *copy = NEW(ModuleImport);
  *copy = import;
  list_push(imports, copy);
}

static bool is_type_only(const JsNode *node) {
  return node->flags & (AST_IS_TYPE_ONLY | AST_IS_DECLARE) || node->kind == AST_EXTERNAL_MODULE;
}

List list_imports(const JsTree *tree) {
  List imports = {0};
  FOR_EACH_CHILD(statement, tree->root) {
    if (is_type_only(statement)) continue;
    const JsNode *source = js_find(statement, AST_SOURCE);
    if (source && statement->kind != AST_IMPORT_ALIAS) {
      ImportKind kind = statement->kind == AST_IMPORT ? IMPORT_STATIC : IMPORT_RE_EXPORT;
      add(&imports, tree, (ModuleImport){.kind = kind, .node = statement, .source = source});
      continue;
    }
    FOR_EACH_NODE(node, statement) {
      if (node->kind != AST_IMPORT_CALL && node->kind != AST_IMPORT_META) continue;
      ImportKind kind = node->kind == AST_IMPORT_CALL ? IMPORT_DYNAMIC : IMPORT_META;
      add(&imports, tree, (ModuleImport){.kind = kind, .node = node, .source = node->first});
    }
  }
  return imports;
}
