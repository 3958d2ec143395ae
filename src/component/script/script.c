#include "component/script/compiler.h"

// NULL if there is no such block, or after a fault.
static JsTree *parse_block(Str code, uint32_t dialect, Fault *fault) {
  if (!code.data) return NULL;
  JsTree *tree = js_parse(source, span_of(code), JS_MODULE | dialect);
  if (!tree->error) return tree;
  note_fault(fault, (Fault){str_of(tree->error), NULL, tree->error_span});
  return NULL;
}

// Leaves only this part of the source, and with it whatever is attached to the source's two ends.
static void keep_only(Edits *edits, Str code) {
  JsSpan span = span_of(code);
  edits_remove(edits, 0, span.start);
  edits_remove(edits, span.end, source.length);
}

// A script with no setup gets its CSS variables from a `setup` that is put around its own.
static Str css_variables_mixin(Compiler *c, Str component) {
  return FORMAT("\nimport { useCssVars as _useCssVars } from 'vue'\n"
                "const __injectCSSVars__ = () => {\n%}\n"
                "const __setup__ = %.setup\n"
                "%.setup = __setup__\n"
                "  ? (props, ctx) => { __injectCSSVars__();return __setup__(props, ctx) }\n"
                "  : __injectCSSVars__\n",
                css_variables_call(c), component, component);
}

static bool rewrite_lone_script(Compiler *c) {
  const ScriptOptions *given = c->given;
  keep_only(&c->edits, given->plain.content);
  if (!given->css_variables.count && !given->default_as.length) return true;
  Str name = given->default_as.length ? given->default_as : STR(PLAIN_DEFAULT);
  rename_default_export(&c->edits, c->plain, name);
  if (given->css_variables.count && !given->is_for_server) {
    edits_append_right(&c->edits, source.length, css_variables_mixin(c, name));
  }
  if (!given->default_as.length) {
    edits_append_right(&c->edits, source.length, STR("\nexport default " PLAIN_DEFAULT));
  }
  return !has_fault(&c->fault);
}

// Returns whether the edits are complete.
static bool rewrite_scripts(Compiler *c) {
  if (!(c->setup ? rewrite_setup(c) : rewrite_lone_script(c))) return false;
  return !c->given->wants_javascript || finish_javascript(c);
}

static void describe(Compiler *c, Script *script) {
  script->content = edits_apply(&c->edits, c->given->is_mapped ? &script->places : NULL);
  script->bindings = list_bindings(c);
  script->binding_count = c->bindings.entries.count;
  FOR_EACH_ENTRY(entry, &c->imports) list_push(&script->imports, entry->value);
  script->dependencies = type_dependencies(c->types);
}

Script compile_script(const ScriptOptions *given) {
  const ScriptBlock *main = given->setup.content.data ? &given->setup : &given->plain;
  Compiler c = {.given = given, .edits = {.source = source}};
  if (given->plain.content.data && !str_equals(given->plain.lang, main->lang)) {
    uint32_t start = span_of(main->content).start;
    c.fault =
        (Fault){STR("<script> and <script setup> must have the same lang."), NULL, {start, start}};
  } else if (main->lang.length && !str_has_word(STR("js jsx ts tsx"), main->lang)) {
    return (Script){.status = SCRIPT_FOREIGN, .content = main->content};
  }
  uint32_t dialect = dialect_of(main->lang);
  c.is_ts = dialect & JS_TYPESCRIPT;
  c.writes_types = c.is_ts && !given->wants_javascript;
  c.plain = parse_block(given->plain.content, dialect, &c.fault);
  c.setup = parse_block(given->setup.content, dialect, &c.fault);

  Script script = {.status = SCRIPT_COMPILED, .plain = c.plain, .setup = c.setup, .is_ts = c.is_ts};
  if (!has_fault(&c.fault) && rewrite_scripts(&c)) {
    script.is_options_api = !c.setup && bind_options(&c);
    describe(&c, &script);
  } else if (lacks_files(c.types)) {
    script.status = SCRIPT_INCOMPLETE;
  } else {
    script.status = SCRIPT_FAILED;
    if (has_fault(&c.fault)) report_fault(ERROR_INVALID_SCRIPT, &c.fault);
  }
  return script;
}

Str rewrite_default(Str code, Str name, bool is_ts) {
  Fault fault = {0};
  const JsTree *tree = parse_block(code, is_ts ? JS_TYPESCRIPT : 0, &fault);
  if (!tree) {
    report_fault(ERROR_INVALID_SCRIPT, &fault);
    return (Str){0};
  }
  Edits edits = {.source = source};
  keep_only(&edits, code);
  rename_default_export(&edits, tree, name);
  return edits_apply(&edits, NULL);
}
