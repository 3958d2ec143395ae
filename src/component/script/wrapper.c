// What goes around the statements of a <script setup>, to make them a component's `setup`.
#include "base/arena.h"
#include "component/script/compiler.h"

static void insert_first(Compiler *c, Str code) { edits_prepend_left(&c->edits, 0, code); }

// Each of these goes before the earlier ones.
static void insert_before_setup(Compiler *c, Str code) {
  edits_prepend_left(&c->edits, span_of(c->given->setup.content).start, code);
}

static void insert_after_setup(Compiler *c, Str code) {
  edits_append_right(&c->edits, span_of(c->given->setup.content).end, code);
}

static void insert_css_variables(Compiler *c) {
  if (!c->given->css_variables.count || c->given->is_for_server) return;
  runtime_helper(c, css_variables_helper(c));
  Str call = css_variables_call(c);
  // With the types go the imports that nothing uses.
  bool is_erased = c->is_ts && !c->writes_types && str_find(call, STR("_unref(")) == call.length;
  if (!is_erased) runtime_helper(c, STR("unref"));
  insert_before_setup(c, FORMAT("\n%\n", call));
}

static void replace_props_call(Compiler *c) {
  if (c->destructuring.pattern) {
    declare_destructured_props(c);
  } else if (c->props.target) {
    replace_node(c, c->props.call, STR("__props"));
  }
}

static bool is_exposed(const ScriptImport *import) {
  return import && !import->is_type && import->is_used_in_template;
}

// An import may change, unless it is Vue's or a component, and so may a `let`.
static void add_exposed(const Compiler *c, Buffer *members, Str name) {
  const ScriptImport *import = table_get(&c->imports, name);
  buffer_separate(members, STR(", "));
  if (is_exposed(import) && !str_equals(import->source, STR("vue")) &&
      !str_ends_with(import->source, STR(".vue"))) {
    ADD_FORMAT(members, "get %() { return % }", name, name);
  } else if (binding_in(&c->bindings, name) == BINDING_SETUP_LET) {
    Str value = str_equals(name, STR("v")) ? STR("_v") : STR("v");
    ADD_FORMAT(members, "get %() { return % }, set %(%) { % = % }", name, name, name, value, name,
               value);
  } else {
    buffer_add(members, name);
  }
}

// What a separate render function gets to see.
static Str exposed_object(const Compiler *c) {
  Table names = {0};
  table_set_all(&names, &c->plain_bindings);
  table_set_all(&names, &c->setup_bindings);
  FOR_EACH_ENTRY(entry, &c->imports) {
    if (is_exposed(entry->value)) table_entry(&names, entry->key);
  }
  Buffer members = {0};
  FOR_EACH_ENTRY(entry, &names) add_exposed(c, &members, entry->key);
  return FORMAT("{ % }", buffer_text(&members));
}

// Its `setup` makes the nodes itself, where any other returns a render function.
static bool makes_nodes(const Compiler *c) {
  return c->given->is_vapor && !c->given->is_for_server;
}

// Returns whether it could be compiled.
static bool return_template(Compiler *c) {
  const ScriptTemplate *template = c->given->template;
  if (c->given->wants_javascript) template_usage(c); // while its tree is as it was parsed
  InlineTemplate render = template->compile(template->context, list_bindings(c),
                                            c->bindings.entries.count, c->writes_types);
  if (!render.code.data) return false;
  if (c->given->wants_javascript) finish_inline_template(c, &render);
  insert_first(c, render.preamble);
  // The preamble imports it.
  if (render.uses_unref) table_set(&c->helpers, STR("unref"), NULL);
  // After an `await`, the runtime has to say when it can make them.
  bool waits = makes_nodes(c) && c->awaits.count;
  if (waits) insert_after_setup(c, STR("return () => {"));
  insert_after_setup(c, render.code);
  Places *places = NEW(Places);
  *places = render.places;
  edits_map_latest(&c->edits, places);
  if (waits) insert_after_setup(c, STR("}"));
  return true;
}

static bool insert_return(Compiler *c) {
  const ScriptOptions *given = c->given;
  if (!given->inlines_template) {
    insert_after_setup(c, FORMAT("\nconst __returned__ = %\n"
                                 "Object.defineProperty(__returned__, '__isScriptSetup', "
                                 "{ enumerable: false, value: true })\n"
                                 "return __returned__",
                                 exposed_object(c)));
    return true;
  }
  insert_after_setup(c, makes_nodes(c) ? STR("\n") : STR("\nreturn "));
  if (given->template) return return_template(c);
  bool renders_itself = c->has_own_render && !given->has_external_template;
  // The official compiler would leave the object without its `return`.
  if (renders_itself && makes_nodes(c)) insert_after_setup(c, STR("return "));
  insert_after_setup(c, renders_itself ? exposed_object(c) : STR("() => {}"));
  return true;
}

// The file's name without its folders and its extension; nothing if it has no extension.
static Str component_name(Str filename) {
  if (str_equals(filename, STR("anonymous.vue"))) return STR("");
  uint32_t end = filename.length;
  while (end && is_word_character(filename.data[end - 1])) end--;
  if (!end || end == filename.length || filename.data[--end] != '.') return STR("");
  uint32_t start = end;
  while (start && !str_contains(STR("/\\"), filename.data[start - 1])) start--;
  return str_slice(filename, start, end);
}

static Str name_option(const Compiler *c) {
  Str name = c->has_own_name ? STR("") : component_name(c->given->filename);
  if (!name.length) return name;
  bool needs_escapes = false;
  for (uint32_t i = 0; i < name.length; i++) {
    needs_escapes |= str_contains(STR("'\r\n"), name.data[i]);
  }
  return FORMAT("\n  __name: %,", needs_escapes ? str_to_json(name) : FORMAT("'%'", name));
}

static Str setup_head(const Compiler *c, const InstanceNames *names) {
  bool exposes = c->has_expose || !c->given->inlines_template;
  Buffer context = {0};
  ADD_FORMAT(&context, "%%%", WHEN(exposes, ", expose: __expose"),
             WHEN(c->emits.target, ", emit: __emit"), buffer_text(&names->parameters));
  return FORMAT("\n  %setup(__props%%) {\n%%", WHEN(c->awaits.count, "async "),
                WHEN(c->props.type && c->writes_types, ": any"),
                context.start ? FORMAT(", {% }", str_from(buffer_text(&context), 1)) : STR(""),
                buffer_text(&names->statements),
                WHEN(exposes && !c->has_expose, "  __expose();\n"));
}

// Up to the first option of the component. `is_call` says whether a parenthesis is left open.
static Str component_head(Compiler *c, bool *is_call) {
  const JsNode *defined = c->component_options;
  Str code = defined ? option_code(c, code_of(defined)) : STR("");
  *is_call = c->is_ts || c->has_default_export || defined;
  if (!*is_call) return STR("{");
  if (c->is_ts) {
    return FORMAT(
        "/*@__PURE__*/%({%%",
        runtime_helper(c, makes_nodes(c) ? STR("defineVaporComponent") : STR("defineComponent")),
        WHEN(c->has_default_export, "\n  ..." PLAIN_DEFAULT ","),
        defined ? FORMAT("\n  ...%,", code) : STR(""));
  }
  return FORMAT("/*@__PURE__*/Object.assign(%%{", WHEN(c->has_default_export, PLAIN_DEFAULT ", "),
                defined ? FORMAT("%, ", code) : STR(""));
}

NOINLINE static void insert_component(Compiler *c, Str props, Str emits,
                                      const InstanceNames *names) {
  const ScriptOptions *given = c->given;
  Buffer head = {0};
  bool is_call;
  ADD_FORMAT(&head, "\n% %%",
             given->default_as.length ? FORMAT("const % =", given->default_as)
                                      : STR("export default"),
             component_head(c, &is_call), name_option(c));
  if (given->is_for_server && given->inlines_template && given->template) {
    buffer_add(&head, STR("\n  __ssrInlineRender: true,"));
  }
  if (props.length) ADD_FORMAT(&head, "\n  props: %,", option_code(c, props));
  if (emits.length) ADD_FORMAT(&head, "\n  emits: %,", option_code(c, emits));
  if (given->has_multiple_roots) buffer_add(&head, STR("\n  __multiRoot: true,"));
  if (given->is_vapor && !(c->is_ts && makes_nodes(c)))
    buffer_add(&head, STR("\n  __vapor: true,"));
  buffer_add(&head, setup_head(c, names));
  insert_before_setup(c, buffer_text(&head));
  insert_after_setup(c, is_call ? STR("\n}\n\n})") : STR("\n}\n\n}"));
}

static void import_helpers(Compiler *c) {
  Buffer names = {0};
  FOR_EACH_ENTRY(entry, &c->helpers) {
    if (!entry->value) continue;
    buffer_separate(&names, STR(", "));
    ADD_FORMAT(&names, "% as _%", entry->key, entry->key);
  }
  if (!names.start) return;
  Str module = c->given->runtime_module_name;
  insert_first(c, FORMAT("import { % } from %\n", buffer_text(&names),
                         module.length ? str_to_json(module) : STR("'vue'")));
}

NOINLINE bool wrap_setup(Compiler *c) {
  // Props from a type are bound after this, so the styles reach them through `_ctx`.
  insert_css_variables(c);
  replace_props_call(c);
  if (c->awaits.count) {
    insert_before_setup(c, c->writes_types ? STR("\nlet __temp: any, __restore: any\n")
                                           : STR("\nlet __temp, __restore\n"));
  }
  InstanceNames names = declare_instance_names(c);
  Str props = props_option(c);
  Str emits = emits_option(c);
  if (has_fault(&c->fault) || lacks_files(c->types) || !insert_return(c)) return false;
  insert_component(c, props, emits, &names);
  import_helpers(c);
  return true;
}
