// The imports of both scripts. Those of the setup script move up, less what is there already.
#include "base/arena.h"
#include "component/script/compiler.h"

static bool is_used_in_template(Compiler *c, Str name) {
  const ScriptTemplate *template = c->given->template;
  if (c->given->inlines_template) return false;
  // Only TypeScript has imports that are not values, and must not be exposed.
  if (!c->is_ts || (template ? template->has_lang : c->given->has_external_template)) return true;
  // The official compiler exposes them all, and so keeps the import of a type.
  if (!template) return !c->given->wants_javascript;
  return table_get(&template_usage(c)->used, name);
}

static ScriptImport *read_import(const JsTree *tree, const JsNode *specifier, Str module) {
  ScriptImport *import = NEW(ScriptImport);
  import->local = js_last_child(specifier)->name->text;
  import->imported = imported_name(tree, specifier);
  import->source = module;
  import->is_type = (specifier->flags | specifier->parent->flags) & AST_IS_TYPE_ONLY;
  return import;
}

static bool is_from_vue(const ScriptImport *import) {
  return str_equals(import->source, STR("vue"));
}

static void add_import(Compiler *c, ScriptImport *import) {
  import->is_used_in_template = is_used_in_template(c, import->local);
  table_set(&c->imports, import->local, import);
  if (is_from_vue(import)) table_set(&c->vue_imports, import->imported, import);
}

// Returns whether the specifier is needed.
static bool add_setup_import(Compiler *c, ScriptImport *import, const JsNode *specifier) {
  const ScriptImport *earlier = table_get(&c->imports, import->local);
  if (is_from_vue(import) && is_macro_name(import->imported)) {
    if (str_equals(import->local, import->imported)) {
      warn_about(specifier, FORMAT("%() is a compiler macro, and needs no import.", import->local));
    } else {
      reject(c, specifier,
             FORMAT("%() is a compiler macro, and cannot be renamed.", import->imported));
    }
    return false;
  }
  if (!earlier) {
    import->is_from_setup = true;
    add_import(c, import);
  } else if (!str_equals(earlier->source, import->source) ||
             !str_equals(earlier->imported, import->imported)) {
    reject(c, specifier, FORMAT("The two scripts import different things as `%`.", import->local));
  }
  return !earlier;
}

// The tree follows the edit, so that the removal of types sees what is left. `kept` is the last
// clause before it that stays.
static void drop_clause(Compiler *c, JsNode *clause, JsNode *kept) {
  bool is_first_in_braces = js_is(kept, AST_IMPORT_DEFAULT) && clause->kind == AST_IMPORT_NAMED;
  uint32_t comma = next_token(c->setup, clause->span.end);
  if (kept && !is_first_in_braces) {
    edits_remove(&c->edits, kept->span.end, clause->span.end);
    kept->span.end = clause->span.end;
  } else {
    uint32_t end = source.data[comma] == ',' ? next_token(c->setup, comma + 1) : clause->span.end;
    edits_remove(&c->edits, clause->span.start, end);
  }
  *(kept ? &kept->next : &clause->parent->first) = clause->next;
  js_last_child(clause)->kind = AST_KEY;
}

static void hoist_import(Compiler *c, JsNode *statement) {
  hoist_statement(c, statement);
  const JsNode *module = js_last_child(statement);
  Str module_name = js_string_value(c->setup, module);
  bool has_clauses = statement->first != module;
  JsNode *kept = NULL;
  for (JsNode *each = statement->first; each != module; each = each->next) {
    if (add_setup_import(c, read_import(c->setup, each, module_name), each)) {
      kept = each;
    } else {
      drop_clause(c, each, kept);
    }
  }
  if (has_clauses && !kept) remove_node(c, statement);
}

static void collect_plain_imports(Compiler *c) {
  FOR_EACH_CHILD(statement, c->plain->root) {
    if (statement->kind != AST_IMPORT) continue;
    Str module = js_string_value(c->plain, js_last_child(statement));
    for (const JsNode *each = statement->first; each->next; each = each->next) {
      add_import(c, read_import(c->plain, each, module));
    }
  }
}

NOINLINE void collect_imports(Compiler *c) {
  if (c->plain) collect_plain_imports(c);
  FOR_EACH_CHILD(statement, c->setup->root) {
    if (statement->kind == AST_IMPORT) hoist_import(c, statement);
  }
}

Str local_name_of(const Compiler *c, Str vue_export) {
  const ScriptImport *import = table_get(&c->vue_imports, vue_export);
  return import ? import->local : (Str){0};
}
