// Finishing a script as JavaScript from the trees that are there already. The caller can always do
// that by reading the result, which takes as long again; so this turns down whatever is unusual.
#include "component/script/javascript.h"

#include "base/arena.h"
#include "base/unicode.h"
#include "component/script/compiler.h"
#include "component/script/erase.h"
#include "component/script/imports_list.h"

static bool has_types(const JsNode *code) {
  if (!code) return false;
  FOR_EACH_NODE(node, code) {
    if (ast_is_extra(node->kind) || ast_is_type_declaration(node->kind)) return true;
    if (node->flags & AST_IS_DECLARE || is_signature(node)) return true;
  }
  return false;
}

// In the arguments of macros, which the component's options quote.
static bool quotes_types(const Compiler *c) {
  FOR_EACH_ENTRY(entry, &c->models) {
    if (has_types(((const Model *)entry->value)->settings)) return true;
  }
  return has_types(c->props.value) || has_types(c->prop_defaults) || has_types(c->emits.value) ||
         has_types(c->destructuring.pattern) || has_types(c->component_options);
}

Str option_code(Compiler *c, Str code) {
  if (!c->is_ts || c->writes_types || !quotes_types(c)) return code;
  Edits edits = {.source = FORMAT("(%)", code)};
  JsTree *tree =
      js_parse(edits.source, (JsSpan){0, edits.source.length}, JS_MODULE | JS_TYPESCRIPT);
  if (tree->error || erase_types(tree, &edits).error) {
    c->needs_second_look = true;
    return code;
  }
  Str erased = edits_apply(&edits, NULL);
  return str_slice(erased, 1, erased.length - 1);
}

static void add_static_import(List *imports, Str specifier) {
  ModuleImport *import = NEW(ModuleImport);
  *import = (ModuleImport){.kind = IMPORT_STATIC, .specifier = specifier};
  list_push(imports, import);
}

static void add_imports_of(List *imports, const JsTree *tree) {
  if (!tree) return;
  List own = list_imports(tree);
  list_push_all(imports, &own);
}

bool add_generated_imports(List *imports, Str code) {
  while (code.length) {
    code = str_trim_start(code);
    if (!str_starts_with(code, STR("import "))) return true;
    Str line = str_slice(code, 0, str_find_byte(code, '\n'));
    code = str_from(code, line.length);
    // The module's name is the only string, and one with no escape needs no parser.
    uint32_t double_quote = str_find_byte(line, '"');
    uint32_t single_quote = str_find_byte(line, '\'');
    Str rest = str_from(line, double_quote < single_quote ? double_quote : single_quote);
    if (!rest.length || str_contains(rest, '\\')) return false;
    Str name = str_slice(rest, 1, 1 + str_find_byte(str_from(rest, 1), rest.data[0]));
    if (name.length + 2 != rest.length) return false;
    add_static_import(imports, name);
  }
  return true;
}

// An overwrite could take an insertion with it.
static bool is_clean(Erasure erasure) { return !erasure.error && !erasure.has_insertions; }

// Whether a plain script loses the same types by itself as it does in the finished module.
static bool stands_alone(const Compiler *c) {
  FOR_EACH_ENTRY(entry, &c->imports) {
    if (table_get(&c->setup_bindings, entry->key)) return false;
  }
  // It could run on from the code that is put before it.
  if (js_is(c->plain->root->first, AST_EXPRESSION_STATEMENT)) return false;
  FOR_EACH_CHILD(statement, c->plain->root) {
    if (statement->kind == AST_EXPORT_LIST && !(statement->flags & AST_IS_TYPE_ONLY)) return false;
    if (statement->kind == AST_EXPORT_DEFAULT && !exports_expression(statement)) return false;
  }
  return true;
}

// Each may use what the other imports.
static bool erase_both_scripts(Compiler *c, Edits *edits) {
  Table used = {0};
  table_set_all(&used, &template_usage(c)->used);
  Eraser *erasers[] = {erase_begin(c->plain, edits, &used), erase_begin(c->setup, edits, &used)};
  for (uint32_t i = 0; i < COUNT_OF(erasers); i++) {
    Erasure erasure = erase_finish(erasers[i], &used);
    if (!is_clean(erasure) || erasure.has_aliases) return false;
  }
  return true;
}

static bool erase_scripts(Compiler *c, Edits *edits) {
  if (!c->setup) return is_clean(erase_types(c->plain, edits));
  if (!c->given->inlines_template) return false;
  if (c->plain) return stands_alone(c) && erase_both_scripts(c, edits);
  return is_clean(erase_finish(erase_begin(c->setup, edits, NULL), &template_usage(c)->used));
}

// The removal of types goes first, so that all other edits can override it.
static bool add_erasure(Compiler *c) {
  Edits edits = {.source = source};
  if (!erase_scripts(c, &edits)) return false;
  list_push_all(&edits.list, &c->edits.list);
  c->edits = edits;
  return true;
}

// Whether the module's scope gets a name from both scripts, which is an error.
static bool has_clash(const Compiler *c) {
  FOR_EACH_ENTRY(entry, &c->imports) {
    if (table_get(&c->plain_bindings, entry->key)) return true;
  }
  return false;
}

// The default of a prop that is not declared is dropped, and so is any import() in it.
static bool may_drop_an_import(const Macro *props) {
  if (!props->call) return false;
  FOR_EACH_NODE(node, props->target ? props->target->parent : props->call) {
    if (node->kind == AST_IMPORT_CALL) return true;
  }
  return false;
}

bool finish_javascript(Compiler *c, List *imports) {
  if (has_option(OPTION_USER_TRANSFORMS) || may_drop_an_import(&c->props)) return false;
  if (c->needs_second_look || c->given->css_variables.count || has_clash(c)) return false;
  if (c->preamble.data && template_usage(c)->needs_second_look) return false;
  if (!add_generated_imports(imports, c->helper_import)) return false;
  if (!add_generated_imports(imports, c->preamble)) return false;
  if (c->is_ts && !add_erasure(c)) return false;
  add_imports_of(imports, c->setup);
  add_imports_of(imports, c->plain);
  return true;
}
