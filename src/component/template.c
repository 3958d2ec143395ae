#include "component/template.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "component/externals.h"
#include "css/css.h"
#include "request/diagnostic.h"
#include "template/template_task.h"
#include "template/vapor/vapor.h"

static bool is_production(void) { return !has_option(OPTION_DEV); }

void set_css_variables(Options *given, const List *variables, Str id) {
  if (!has_option(OPTION_SSR) || !variables->count) return;
  if (setting(SETTING_SSR_CSS_VARS).data) return;
  Buffer object = {0};
  FOR_EACH(Name, variable, variables) {
    // The colon tells the renderer that the property is not to be inherited.
    buffer_add(&object, object.start ? STR(",\n  \":--") : STR("{\n  \":--"));
    buffer_add(&object, css_variable_name(id, variable->text, is_production(), true));
    buffer_add(&object, str_concat3(STR("\": ("), variable->text, STR(")")));
  }
  buffer_add(&object, STR("\n}"));
  given->settings[SETTING_SSR_CSS_VARS] = buffer_text(&object);
}

Options template_options_of(const Component *component, Str id) {
  Options given = options;
  if (component->is_scoped && !has_setting(SETTING_SCOPE_ID)) {
    given.settings[SETTING_SCOPE_ID] = str_concat(STR("data-v-"), id);
  }
  set_css_variables(&given, &component->css_variables, id);
  if (has_option(OPTION_SOURCE_MAP)) given.flags |= OPTION_PLACES;
  if (is_task(TASK_UNIT) && !component->is_slotted) given.flags |= OPTION_NOT_SLOTTED;
  given.flags = component->is_vapor ? given.flags | OPTION_VAPOR : given.flags & ~OPTION_VAPOR;
  return given;
}

void set_bindings(Options *given, const ScriptBinding *bindings, uint32_t count) {
  given->bindings = bindings;
  given->binding_count = count;
  given->flags |= OPTION_BINDINGS;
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
  bool is_translated = !is_self_contained(block, BLOCK_TEMPLATE);
  File html;
  if (is_translated && fetch_block(block, BLOCK_TEMPLATE, &html) != FILE_FOUND) {
    return (InlineTemplate){0};
  }
  Options given = template_options_of(own->component, own->id);
  set_bindings(&given, bindings, count);
  given.flags |= OPTION_INLINE | (is_ts ? OPTION_IS_TS : 0);
  uint32_t reported = diagnostics.count;
  if (is_translated) push_source(html);
  Output output = compile_tree(is_translated ? NULL : own->component->root, &given);
  if (is_translated) {
    pop_source();
    output.places = (Places){0}; // they lead to the HTML, which is in no file
  }
  if (has_errors_since(reported)) return (InlineTemplate){0};
  return (InlineTemplate){output.code, output.preamble, output.places, output.imports_unref};
}

bool is_multi_root(const Component *component, const Root *root) {
  return component->is_vapor && !has_option(OPTION_SSR) && root &&
         has_multiple_roots(root->children);
}

static ScriptBlock script_block(const Block *block) {
  return block ? (ScriptBlock){block_content(block), block_lang(block),
                               block_value(block, STR("generic"))}
               : (ScriptBlock){0};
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
      .filename = setting_or(SETTING_FILENAME, STR("anonymous.vue")),
      .runtime_module_name = setting(SETTING_RUNTIME_MODULE_NAME),
      .find_scripts = find_scripts,
      .is_production = is_production(),
      .is_vapor = component->is_vapor,
      .has_multiple_roots = is_multi_root(component, component->root),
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
