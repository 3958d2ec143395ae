// Finishing a script as JavaScript from the trees that are there already. The caller can always do
// that by reading the result, which takes as long again; so this turns down whatever is unusual.
#include "script/javascript.h"

#include "base/arena.h"
#include "base/unicode.h"
#include "script/compiler.h"
#include "script/erase.h"
#include "script/imports_list.h"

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
  for (;;) {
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
}

// The removal of types goes first, so that all other edits can override it.
static bool add_erasure(Compiler *c) {
  // With two scripts, each may use what the other imports.
  if (c->setup && (c->plain || !c->given->inlines_template)) return false;
  Edits edits = {.source = source};
  Erasure erasure = c->setup ? erase_types_beside(c->setup, &edits, &template_usage(c)->used)
                             : erase_types(c->plain, &edits);
  // An overwrite could take an insertion with it.
  if (erasure.error || erasure.has_insertions) return false;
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

bool finish_javascript(Compiler *c, List *imports) {
  if (has_option(OPTION_USER_TRANSFORMS)) return false;
  if (c->needs_second_look || c->given->css_variables.count || has_clash(c)) return false;
  if (c->preamble.data && template_usage(c)->needs_second_look) return false;
  if (!add_generated_imports(imports, c->helper_import)) return false;
  if (!add_generated_imports(imports, c->preamble)) return false;
  if (c->is_ts && !add_erasure(c)) return false;
  add_imports_of(imports, c->setup);
  add_imports_of(imports, c->plain);
  return true;
}
