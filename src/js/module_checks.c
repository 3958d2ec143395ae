// The early errors that only a module's whole tree shows.
#include "js/parser.h"

// The checks own their notes by addresses inside the tree, which no reader of the tree would use.

static bool report(JsTree *tree, Str problem, Str name, const JsNode *node) {
  tree->error = str_concat(str_concat3(problem, STR(" `"), name), STR("`.\0")).data;
  tree->error_span = node->span;
  return false;
}

NOINLINE static bool check_repeated_exports(JsTree *tree) {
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

typedef enum { AS_ALIAS = 1, AS_INTERFACE = 2, AS_ENUM = 4, AS_CLASS = 8, AS_VALUE = 16 } Meaning;

// Returns false if the name has an earlier meaning that `clashes`.
static bool add_meaning(JsTree *tree, const JsNode *name, Meaning meaning, uint32_t clashes) {
  if (!name->name) return true;
  Note *meanings = brief_note(&tree->comments, name->name);
  if (meanings->number & clashes) {
    return report(tree, STR("Repeated declaration of"), name->name->text, name);
  }
  meanings->number |= meaning;
  return true;
}

static bool add_meanings(JsTree *tree, const JsNode *node) {
  const JsNode *name = node->first;
  switch (node->kind) {
  case AST_EXPORT: return add_meanings(tree, node->first);
  case AST_TYPE_ALIAS: return add_meaning(tree, name, AS_ALIAS, ~(uint32_t)AS_VALUE);
  case AST_INTERFACE: return add_meaning(tree, name, AS_INTERFACE, AS_ALIAS | AS_ENUM);
  case AST_ENUM: return add_meaning(tree, name, AS_ENUM, ~(uint32_t)AS_ENUM);
  case AST_CLASS: return add_meaning(tree, name, AS_CLASS, AS_ALIAS | AS_ENUM);
  case AST_FUNCTION: return add_meaning(tree, name, AS_VALUE, AS_ENUM);
  case AST_VARIABLES:
    FOR_EACH_CHILD(declarator, node) {
      if (!add_meaning(tree, declarator->first, AS_VALUE, AS_ENUM)) return false;
    }
    return true;
  default: return true;
  }
}

// Scopes know nothing of types and enums. This checks those at the top level.
static bool check_repeated_types(JsTree *tree) {
  FOR_EACH_CHILD(statement, tree->root) {
    if (!add_meanings(tree, statement)) return false;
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

NOINLINE static bool check_undeclared_exports(JsTree *tree) {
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

NOINLINE void js_check_module(JsTree *tree) {
  bool has_no_repeats = is_typescript() ? check_repeated_imports(tree) && check_repeated_types(tree)
                                        : check_repeated_exports(tree);
  if (has_no_repeats) check_undeclared_exports(tree);
}
