// Imports and exports of what is only a type. Each file is compiled alone, so an import is a type
// if the JavaScript never uses it, unless SETTING_VERBATIM_IMPORTS leaves that to the word `type`.
#include "component/script/erase_state.h"

static bool is_used(const Eraser *eraser, const JsNode *binding) {
  const Usage *usage = usage_of(eraser, binding);
  if (usage->first_binding) return false; // a variable may share a type's name
  return usage->is_used || has_setting(SETTING_VERBATIM_IMPORTS) ||
         (eraser->used && table_get(eraser->used, binding->name->text));
}

// Whether a name stands for something that is there when the JavaScript runs.
static bool has_value(const Eraser *eraser, const JsNode *name) {
  if (!name->declaration) return false;
  if (usage_of(eraser, name)->first_binding) return true;
  const JsNode *declarer = name->declaration->parent;
  switch (declarer->kind) {
  case AST_IMPORT_DEFAULT:
  case AST_IMPORT_NAMESPACE:
  case AST_IMPORT_NAMED:
  case AST_IMPORT_ALIAS: return !is_erased(declarer) && !is_erased(declarer->parent);
  default: return false;
  }
}

static void erase_exported_types(Eraser *eraser, JsNode *list) {
  bool has_values = false;
  for (JsNode *named = list->first; js_is(named, AST_EXPORT_NAMED); named = named->next) {
    bool is_local = named->first->kind == AST_NAME;
    if (is_erased(named) || (is_local && !has_value(eraser, named->first))) {
      erase_item(eraser, named);
      continue;
    }
    if (is_local) erase_note_name(eraser, named->first, NULL);
    has_values = true;
  }
  if (!has_values && !has_setting(SETTING_VERBATIM_IMPORTS)) erase_node(eraser, list);
}

// A name that is declared nowhere, or with `declare`, is a global value.
static bool names_type(const Eraser *eraser, const JsNode *name) {
  if (name->kind != AST_NAME || has_value(eraser, name)) return false;
  if (name->declaration) {
    AstKind declarer = js_declarer_of(name->declaration)->kind;
    return declarer != AST_DECLARATOR && declarer != AST_FUNCTION && declarer != AST_CLASS;
  }
  FOR_EACH_CHILD(statement, eraser->tree->root) {
    const JsNode *type = statement->kind == AST_EXPORT ? statement->first : statement;
    if (ast_is_type_declaration(type->kind) && type->first->name == name->name) return true;
  }
  return false;
}

// `import a = b.c` uses `b` only if it stays.
static void write_alias(Eraser *eraser, JsNode *alias, const Container *container) {
  if (alias->parent->kind != AST_EXPORT && !is_used(eraser, alias->first)) {
    erase_node(eraser, alias);
    return;
  }
  JsNode *root = js_subtree_start(alias->first->next);
  if (root->kind == AST_SOURCE) {
    erase_refuse(eraser, alias, "`import = require()` is CommonJS. Use `import from`.");
    return;
  }
  erase_note_name(eraser, root, container);
  erase_range(eraser, alias->span.start, alias->first->span.start, STR("const "));
}

// Where `from` starts.
static uint32_t end_of_specifiers(const Eraser *eraser, uint32_t end_of_last) {
  uint32_t at = erase_find_token(eraser, end_of_last);
  while (eraser->tree->text.data[at] != 'f') at = erase_find_token(eraser, at + 1);
  return at;
}

static void erase_imported_types(Eraser *eraser, JsNode *import) {
  JsNode *first = import->first;
  if (first->kind == AST_SOURCE) {
    uint32_t after_keyword = erase_find_token(eraser, import->span.start + STR("import").length);
    bool has_braces = after_keyword != first->span.start; // `import {} from "a"`
    if (has_braces && !has_setting(SETTING_VERBATIM_IMPORTS)) erase_node(eraser, import);
    return;
  }
  const JsNode *last = first;
  const JsNode *last_kept = NULL;
  for (JsNode *specifier = first; specifier->next; specifier = specifier->next) {
    last = specifier;
    if (!is_erased(specifier) && is_used(eraser, js_last_child(specifier))) {
      last_kept = specifier;
    } else {
      erase_item(eraser, specifier);
    }
  }
  bool keeps_braces = has_setting(SETTING_VERBATIM_IMPORTS) && last->kind == AST_IMPORT_NAMED;
  if (!last_kept && !keeps_braces) {
    erase_node(eraser, import);
  } else if (js_is(last_kept, AST_IMPORT_DEFAULT) && last != first) {
    erase_range(eraser, first->span.end, end_of_specifiers(eraser, last->span.end), STR(" "));
  }
}

void erase_exports_and_aliases(Eraser *eraser) {
  bool has_default = false;
  FOR_EACH_CHILD(statement, eraser->tree->root) {
    if (is_erased(statement)) continue;
    if (statement->kind == AST_EXPORT_LIST) erase_exported_types(eraser, statement);
    if (statement->kind != AST_EXPORT_DEFAULT || has_default) continue;
    has_default = true; // so that the search for its type is made once
    if (names_type(eraser, statement->first)) erase_node(eraser, statement);
  }
  FOR_EACH(Deferred, alias, &eraser->aliases) write_alias(eraser, alias->node, alias->container);
}

void erase_unused_imports(Eraser *eraser) {
  FOR_EACH_CHILD(statement, eraser->tree->root) {
    if (statement->kind == AST_IMPORT && !is_erased(statement)) {
      erase_imported_types(eraser, statement);
    }
  }
}
