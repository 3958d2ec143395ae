// The render function and what comes before it.
#include "template/vdom/generate.h"

#include "template/analysis/assets.h"
#include "template/vdom/printer.h"

static bool is_client_helper(Helper helper) { return !is_server_helper(helper); }

static bool has_helpers(bool is_wanted(Helper)) {
  for (uint32_t i = 0; i < printer.helpers->count; i++) {
    if (is_wanted(printer.helpers->order[i])) return true;
  }
  return false;
}

typedef enum { DESTRUCTURED, IMPORTED, NAMED, REBOUND } HelperForm;

// a: _a | a as _a | a | _a = a
static void write_helper_as(Helper helper, HelperForm form) {
  if (form == REBOUND) {
    write_helper(helper);
    WRITE(" = ");
  }
  write_text(helper_name(helper));
  if (form == NAMED || form == REBOUND) return;
  write_text(form == IMPORTED ? STR(" as ") : STR(": "));
  write_helper(helper);
}

static void write_helpers(bool is_wanted(Helper), HelperForm form) {
  bool is_first = true;
  for (uint32_t i = 0; i < printer.helpers->count; i++) {
    if (!is_wanted(printer.helpers->order[i])) continue;
    if (!is_first) WRITE(", ");
    write_helper_as(printer.helpers->order[i], form);
    is_first = false;
  }
}

static void write_module_name(bool is_server) {
  write_json(is_server ? setting_or(SETTING_SSR_RUNTIME_MODULE_NAME, STR("vue/server-renderer"))
                       : setting_or(SETTING_RUNTIME_MODULE_NAME, STR("vue")));
}

// Gets the helpers of the client or of the server from where they live.
static void write_helper_source(bool is_server) {
  bool (*is_wanted)(Helper) = is_server ? is_server_helper : is_client_helper;
  if (!has_helpers(is_wanted)) return;
  bool is_module = has_option(OPTION_MODULE_MODE);
  bool is_rebound = is_module && has_option(OPTION_OPTIMIZE_IMPORTS) && !is_server;
  write_text(is_module ? STR("import { ") : STR("const { "));
  write_helpers(is_wanted, is_rebound ? NAMED : is_module ? IMPORTED : DESTRUCTURED);
  if (is_module) {
    WRITE(" } from ");
    write_module_name(is_server);
  } else if (has_option(OPTION_SSR)) {
    WRITE(" } = require(");
    write_module_name(is_server);
    write_byte(')');
  } else {
    WRITE(" } = ");
    write_text(setting_or(SETTING_RUNTIME_GLOBAL_NAME, STR("Vue")));
  }
  write_byte('\n');
  if (!is_rebound) return;
  WRITE("\n// Binding optimization for webpack code-split\nconst ");
  write_helpers(is_wanted, REBOUND);
  write_byte('\n');
}

// Inside `with (_ctx)`, every name from outside is slow to reach, so the helpers are taken there.
// Hoisted code is outside, and needs some of its own.
NOINLINE static void write_vue_alias(const Root *root) {
  if (!root->helpers.count) return;
  WRITE("const _Vue = ");
  write_text(setting_or(SETTING_RUNTIME_GLOBAL_NAME, STR("Vue")));
  write_byte('\n');
  if (!root->hoists.count) return;
  WRITE("const { ");
  bool is_first = true;
  static const uint8_t for_hoists[] = {HELPER_CREATE_VNODE, HELPER_CREATE_ELEMENT_VNODE,
                                       HELPER_CREATE_COMMENT, HELPER_CREATE_TEXT,
                                       HELPER_CREATE_STATIC};
  for (uint32_t i = 0; i < COUNT_OF(for_hoists); i++) {
    Helper helper = for_hoists[i];
    if (!root->helpers.uses[helper]) continue;
    if (!is_first) WRITE(", ");
    write_helper_as(helper, DESTRUCTURED);
    is_first = false;
  }
  WRITE(" } = _Vue\n");
}

static void write_scope_call(Str callee, Str argument) {
  write_text(callee);
  write_byte('(');
  if (argument.length) write_json(argument);
  WRITE(")\n");
}

static void write_hoists(const List *hoists) {
  if (!hoists->count) return;
  write_byte('\n');
  if (wraps_in_scope_id()) write_scope_call(STR("_pushScopeId"), setting(SETTING_SCOPE_ID));
  printer.is_pure = true;
  for (uint32_t i = 0; i < hoists->count; i++) {
    WRITE("const _hoisted_");
    write_number(i + 1);
    WRITE(" = ");
    print_node(hoists->items[i]);
    write_byte('\n');
  }
  printer.is_pure = false;
  if (wraps_in_scope_id()) write_scope_call(STR("_popScopeId"), STR(""));
}

NOINLINE static void write_imports(const List *imports) {
  if (!has_option(OPTION_MODULE_MODE) || !imports->count) return;
  FOR_EACH(Pair, import, imports) {
    WRITE("import ");
    print_node(import->key);
    WRITE(" from ");
    write_text(str_to_quoted(((const Text *)import->value)->text, '\''));
    write_byte('\n');
  }
  write_byte('\n');
}

static void write_preamble(const Root *root) {
  if (has_option(OPTION_PREFIX_IDENTIFIERS)) {
    write_helper_source(false);
  } else {
    write_vue_alias(root);
  }
  if (has_option(OPTION_SSR)) write_helper_source(true);
  if (has_option(OPTION_ASSET_URLS | OPTION_USER_TRANSFORMS)) write_imports(&root->imports);
  if (wraps_in_scope_id()) {
    write_scope_call(STR("const _withId = /*#__PURE__*/_withScopeId"), setting(SETTING_SCOPE_ID));
  }
  write_hoists(&root->hoists);
  write_byte('\n');
  if (!has_option(OPTION_MODULE_MODE)) {
    WRITE("return ");
  } else if (!has_option(OPTION_INLINE)) {
    WRITE("export ");
  }
}

static void write_parameters(void) {
  Str names = has_option(OPTION_SSR) ? STR("_ctx, _push, _parent, _attrs") : STR("_ctx, _cache");
  if (has_option(OPTION_BINDINGS) && !has_option(OPTION_INLINE)) {
    names = str_concat(names, STR(", $props, $setup, $data, $options"));
  }
  if (!has_option(OPTION_IS_TS)) write_text(names);
  while (has_option(OPTION_IS_TS) && names.length) {
    Str name = str_take_word(&names);
    write_text(str_slice(name, 0, str_find_byte(name, ',')));
    write_text(names.length ? STR(": any,") : STR(": any"));
  }
}

static void write_signature(void) {
  bool is_arrow = has_option(OPTION_INLINE) || wraps_in_scope_id();
  if (wraps_in_scope_id() && !has_option(OPTION_INLINE)) WRITE("const render = /*#__PURE__*/");
  if (wraps_in_scope_id()) WRITE("_withId(");
  if (!is_arrow)
    write_text(has_option(OPTION_SSR) ? STR("function ssrRender") : STR("function render"));
  write_byte('(');
  write_parameters();
  write_text(is_arrow ? STR(") => {") : STR(") {"));
}

// Each declaration starts a line, but for the first of all.
static void separate_declaration(uint32_t *count) {
  if ((*count)++) write_newline();
}

static void write_assets(const List *assets, Str prefix, Helper resolver, uint32_t *count) {
  FOR_EACH(Name, asset, assets) {
    Str name = asset->text;
    bool may_be_itself = str_ends_with(name, STR(SELF_SUFFIX));
    if (may_be_itself) name.length -= STR(SELF_SUFFIX).length;
    separate_declaration(count);
    WRITE("const ");
    write_text(asset_variable(prefix, name));
    WRITE(" = ");
    write_helper(resolver);
    write_byte('(');
    write_json(name);
    write_text(may_be_itself ? STR(", true)") : STR(")"));
    if (has_option(OPTION_IS_TS)) write_byte('!');
  }
}

static void write_declarations(const Root *root) {
  uint32_t count = 0;
  write_assets(&root->components, STR("_component_"), HELPER_RESOLVE_COMPONENT, &count);
  write_assets(&root->directives, STR("_directive_"), HELPER_RESOLVE_DIRECTIVE, &count);
  for (uint32_t i = 0; has_option(OPTION_INLINE) && i < root->renamed_assets.count; i++) {
    const Pair *asset = root->renamed_assets.items[i];
    separate_declaration(&count);
    WRITE("const ");
    print_node(asset->key);
    WRITE(" = ");
    print_node(asset->value);
  }
  for (uint32_t i = 0; has_option(OPTION_SSR) && i < root->temporaries; i++) {
    if (!i) separate_declaration(&count);
    write_text(i ? STR(", _temp") : STR("let _temp"));
    write_number(i);
  }
  if (!count) return;
  write_byte('\n');
  write_newline();
}

NOINLINE static void write_render_function(const Root *root) {
  write_signature();
  indent();
  if (!has_option(OPTION_PREFIX_IDENTIFIERS)) {
    WRITE("with (_ctx) {");
    indent();
    if (root->helpers.count) {
      WRITE("const { ");
      write_helpers(is_client_helper, DESTRUCTURED);
      WRITE(" } = _Vue\n");
      write_newline();
    }
  }
  write_declarations(root);
  if (!has_option(OPTION_SSR)) WRITE("return ");
  print_node(root->codegen ? root->codegen : CODE("null"));
  while (writer.indent) {
    outdent();
    write_byte('}');
  }
  if (wraps_in_scope_id()) write_byte(')');
}

Output generate_code(const Root *root) {
  Output output = {.imports_unref = root->helpers.uses[HELPER_UNREF]};
  printer = (Printer){.helpers = &root->helpers};
  // The official map counts the three lines of `optimizeImports` as one.
  bool is_rebound = has_option(OPTION_MODULE_MODE) && has_option(OPTION_OPTIMIZE_IMPORTS);
  start_output(is_rebound && has_helpers(is_client_helper) ? 2 : 0);
  write_preamble(root);
  end_preamble(&output);
  write_render_function(root);
  finish_output(&output);
  return output;
}
