// What a declaration binds, and what a module exports.
#include "js/tree.h"

// Recursion follows the nesting of patterns.
static void add_bindings(List *names, JsNode *node) {
  if (node->kind == AST_BINDING) {
    list_push(names, node);
  } else if (node->kind == AST_PROPERTY) {
    add_bindings(names, node->first->next);
  } else if (node->kind == AST_VARIABLES || node->kind == AST_ARRAY_PATTERN ||
             node->kind == AST_OBJECT_PATTERN) {
    FOR_EACH_CHILD(child, node) add_bindings(names, child);
  } else if (node->first) {
    add_bindings(names, node->first);
  }
}

List js_bindings_of(const JsNode *node) {
  List names = {0};
  add_bindings(&names, (JsNode *)node);
  return names;
}

List js_exported_names(const JsTree *tree) {
  List names = {0};
  FOR_EACH_CHILD(statement, tree->root) {
    if (statement->flags & AST_IS_TYPE_ONLY) continue;
    switch (statement->kind) {
    case AST_EXPORT: add_bindings(&names, statement->first); break;
    case AST_EXPORT_DEFAULT: list_push(&names, statement); break;
    case AST_EXPORT_ALL:
      if (statement->first->kind != AST_NOTHING) list_push(&names, statement->first);
      break;
    case AST_EXPORT_LIST:
      for (JsNode *named = statement->first; js_is(named, AST_EXPORT_NAMED); named = named->next) {
        if (!(named->flags & AST_IS_TYPE_ONLY)) list_push(&names, named->first->next);
      }
      break;
    default: break;
    }
  }
  return names;
}

Str js_exported_name(const JsTree *tree, const JsNode *node) {
  return node->kind == AST_EXPORT_DEFAULT ? STR("default") : js_string_value(tree, node);
}
