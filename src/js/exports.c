// What a module exports, and the early errors that only its whole tree shows.
#include "base/arena.h"
#include "js/parser.h"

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

// The checks own their notes by addresses inside the tree, which no reader of the tree would use.

static bool report(JsTree *tree, Str problem, Str name, const JsNode *node) {
  tree->error = str_concat(str_concat3(problem, STR(" `"), name), STR("`.\0")).data;
  tree->error_span = node->span;
  return false;
}

static bool check_repeated_exports(JsTree *tree) {
  List names = js_exported_names(tree);
  FOR_EACH(JsNode, node, &names) {
    Str name = js_exported_name(tree, node);
    if (brief_note(&tree->error, intern(name))->number++) {
      return report(tree, STR("Repeated export of"), name, node);
    }
  }
  return true;
}

// In TypeScript, scopes leave these to us: an import may share its name with a variable.
static bool check_repeated_imports(JsTree *tree) {
  FOR_EACH_CHILD(statement, tree->root) {
    if (statement->kind != AST_IMPORT) continue;
    FOR_EACH_CHILD(specifier, statement) {
      const JsNode *binding = specifier->kind == AST_IMPORT_NAMED ? specifier->first->next : NULL;
      if (binding && brief_note(&tree->error, binding->name)->number++) {
        return report(tree, STR("Repeated import of"), binding->name->text, binding);
      }
    }
  }
  return true;
}

static bool declares_at_top_level(const JsNode *node) {
  if (node->kind == AST_BINDING) return js_scope_of(node)->kind == AST_PROGRAM;
  return node->kind == AST_KEY && node == node->parent->first &&
         ast_is_type_declaration(node->parent->kind);
}

static bool is_local_export(const JsNode *node) {
  return node->kind == AST_NAME && node->parent->kind == AST_EXPORT_NAMED &&
         node->parent->parent->parent->kind == AST_PROGRAM;
}

static bool check_undeclared_exports(JsTree *tree) {
  if (!js_find(tree->root, AST_EXPORT_LIST)) return true;
  FOR_EACH_NODE(node, tree->root) {
    if (declares_at_top_level(node)) brief_note(&tree->error_span, node->name)->number = 1;
  }
  FOR_EACH_NODE(node, tree->root) {
    if (is_local_export(node) && !brief_note(&tree->error_span, node->name)->number) {
      return report(tree, STR("Export of undeclared name"), node->name->text, node);
    }
  }
  return true;
}

void js_check_module(JsTree *tree) {
  bool has_no_repeats =
      is_typescript() ? check_repeated_imports(tree) : check_repeated_exports(tree);
  if (has_no_repeats) check_undeclared_exports(tree);
}
