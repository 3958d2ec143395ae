// Imports that the author has left out, as unplugin-auto-import and unplugin-vue-components add
// them. The host says where each name comes from.
#include "base/arena.h"
#include "base/format.h"
#include "base/spelling.h"
#include "base/table.h"
#include "module/rewrite.h"

static Str take_line(Str *lines) {
  Str line = str_slice(*lines, 0, str_find_byte(*lines, '\n'));
  *lines = str_from(*lines, line.length < lines->length ? line.length + 1 : line.length);
  return line;
}

typedef struct {
  Str variable;   // absent if the host has nothing for the name
  Str statements; // that declare it
} AutoImport;

static AutoImport ask_host(Rewriter *rewriter, Lookup kind, Str name, Str variable) {
  File answer;
  if (host_look_up(kind, STR(""), name, &answer) != FILE_FOUND) return (AutoImport){0};
  if (!variable.data) variable = new_variable(rewriter->unit);
  Str clause = str_equals(answer.path, STR("*"))
                   ? FORMAT("* as %", variable)
                   : FORMAT("{ % as % }", str_to_json(answer.path), variable);
  Buffer code = {0};
  ADD_FORMAT(&code, "import % from %;", clause, str_to_json(take_line(&answer.text)));
  while (answer.text.length) ADD_FORMAT(&code, "import %;", str_to_json(take_line(&answer.text)));
  return (AutoImport){variable, buffer_text(&code)};
}

// Gives the variable for a name: `variable`, or else a new one. `imports` has each AutoImport once.
static Str import_once(Rewriter *rewriter, Table *imports, Lookup kind, Str name, Str variable) {
  Entry *entry = table_entry(imports, name);
  if (!entry->value) {
    AutoImport *import = entry->value = NEW(AutoImport);
    *import = ask_host(rewriter, kind, name, variable);
    if (kind == LOOKUP_FREE_NAME) buffer_add(&rewriter->tail, import->statements);
  }
  return ((const AutoImport *)entry->value)->variable;
}

// The plugin puts each import before all that it has, and the order decides the styles' cascade.
static void add_in_reverse(Buffer *code, const Table *imports) {
  for (uint32_t i = imports->entries.count; i--;) {
    const Entry *entry = imports->entries.items[i];
    buffer_add(code, ((const AutoImport *)entry->value)->statements);
  }
}

void import_free_names(Rewriter *rewriter) {
  Table variables = {0};
  FOR_EACH_NODE(node, rewriter->tree->root) {
    if (node->kind != AST_NAME || !is_free(rewriter, node)) continue;
    import_once(rewriter, &variables, LOOKUP_FREE_NAME, node->name->text, node->name->text);
  }
}

// The component's own member of that name wins, and only the running code can tell.
void import_names_of_template(Rewriter *rewriter) {
  Table variables = {0};
  Str unref = {0};
  FOR_EACH_NODE(node, rewriter->tree->root) {
    if (node->kind != AST_MEMBER || node->first->kind != AST_NAME) continue;
    const JsNode *key = node->first->next;
    if (!js_is_named(node->first, STR("_ctx")) || key->kind != AST_KEY || is_target(node)) continue;
    Str name = key->name->text;
    Str variable = import_once(rewriter, &variables, LOOKUP_FREE_NAME, name, (Str){0});
    if (!variable.length) continue;
    if (!unref.data) unref = new_variable(rewriter->unit);
    replace_expression(rewriter, node,
                       FORMAT("\"%\" in _ctx ? _ctx.% : %(%)", name, name, unref, variable));
  }
  if (!unref.data) return;
  ADD_FORMAT(&rewriter->tail, "import { unref as % } from %;", unref,
             str_to_json(setting_or(SETTING_RUNTIME_MODULE_NAME, STR("vue"))));
}

// A call with a second argument may mean the component itself, and stays.
void import_assets(Rewriter *rewriter) {
  Table components = {0}, directives = {0};
  FOR_EACH_NODE(node, rewriter->tree->root) {
    if (node->kind != AST_CALL || node->first->kind != AST_NAME) continue;
    const JsNode *argument = node->first->next;
    if (!js_is(argument, AST_STRING) || argument->next) continue;
    Str callee = node->first->name->text;
    bool is_component = str_has_word(STR("_resolveComponent resolveComponent"), callee);
    if (!is_component && !str_has_word(STR("_resolveDirective resolveDirective"), callee)) continue;
    Str name = capitalize(camelize(js_string_value(rewriter->tree, argument)));
    Str variable = import_once(rewriter, is_component ? &components : &directives,
                               is_component ? LOOKUP_COMPONENT : LOOKUP_DIRECTIVE, name, (Str){0});
    if (variable.length) replace_expression(rewriter, node, variable);
  }
  add_in_reverse(&rewriter->head, &directives);
  add_in_reverse(&rewriter->head, &components);
}
