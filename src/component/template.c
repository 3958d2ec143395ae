#include "component/template.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "compile.h"
#include "css/css.h"

static bool is_production(void) { return !has_option(OPTION_DEV); }

void set_css_variables(const List *variables, Str id) {
  if (!has_option(OPTION_SSR) || !variables->count) return;
  if (options.texts[TEXT_SSR_CSS_VARS].data) return;
  Buffer object = {0};
  FOR_EACH(Name, variable, variables) {
    // The colon tells the renderer that the property is not to be inherited.
    buffer_add(&object, object.start ? STR(",\n  \":--") : STR("{\n  \":--"));
    buffer_add(&object, css_variable_name(id, variable->text, is_production(), true));
    buffer_add(&object, str_concat3(STR("\": ("), variable->text, STR(")")));
  }
  buffer_add(&object, STR("\n}"));
  options.texts[TEXT_SSR_CSS_VARS] = buffer_text(&object);
}

Output compile_component_template(const Component *component, Str id, Root *root) {
  if (component->is_scoped && !options.texts[TEXT_SCOPE_ID].data) {
    options.texts[TEXT_SCOPE_ID] = str_concat(STR("data-v-"), id);
  }
  set_css_variables(&component->css_variables, id);
  if (has_option(OPTION_SOURCE_MAP)) options.flags |= OPTION_PLACES;
  return compile_tree(root);
}

void set_bindings(const ScriptBinding *bindings, uint32_t count, bool is_ts) {
  options.bindings = bindings;
  options.binding_count = count;
  options.flags |= OPTION_BINDINGS | (is_ts ? OPTION_IS_TS : 0);
}

typedef struct {
  ScriptTemplate for_script;
  const Component *component;
  Str id;
} OwnTemplate;

static const List *template_nodes(void *context) {
  const OwnTemplate *own = context;
  return own->component->template->element->children;
}

static InlineTemplate compile_inline(void *context, const ScriptBinding *bindings, uint32_t count,
                                     bool is_ts) {
  const OwnTemplate *own = context;
  const Block *block = own->component->template;
  if (!is_written_in(block, STR("html"))) {
    report_foreign_language(block);
    return (InlineTemplate){0};
  }
  Options outer = options;
  uint32_t reported = diagnostics.count;
  set_bindings(bindings, count, is_ts);
  options.flags |= OPTION_INLINE;
  Root *root = template_root(block);
  Output output = compile_component_template(own->component, own->id, root);
  options = outer;
  if (has_errors_since(reported)) return (InlineTemplate){0};
  return (InlineTemplate){output.code, output.preamble, output.places,
                          root->helpers.uses[HELPER_UNREF] > 0};
}

static ScriptBlock script_block(const Block *block) {
  return block ? (ScriptBlock){block_content(block), block_lang(block)} : (ScriptBlock){0};
}

static void find_scripts(ScriptBlock blocks[2]) {
  Component component = parse_component_again(false);
  blocks[0] = script_block(component.script);
  blocks[1] = script_block(component.setup);
}

ScriptOptions script_options_of(const Component *component, Str id) {
  ScriptOptions given = {
      .plain = script_block(component->script),
      .setup = script_block(component->setup),
      .css_variables = component->css_variables,
      .id = id,
      .filename = text_option(TEXT_FILENAME, STR("anonymous.vue")),
      .runtime_module_name = options.texts[TEXT_RUNTIME_MODULE_NAME],
      .find_scripts = find_scripts,
      .is_production = is_production(),
      .is_for_server = has_option(OPTION_SSR),
      .is_mapped = has_option(OPTION_SOURCE_MAP),
  };
  const Block *block = component->template;
  given.has_external_template = block && block_src(block).data;
  if (!block || given.has_external_template) return given;
  OwnTemplate *own = NEW(OwnTemplate);
  *own =
      (OwnTemplate){{own, block_lang(block).data, template_nodes, compile_inline}, component, id};
  given.template = &own->for_script;
  return given;
}
