// The requests of `compileScript` and `rewriteDefault`.
#include "base/format.h"
#include "component/tasks.h"
#include "component/template.h"
#include "js/fingerprint.h"
#include "request/diagnostic.h"

static PropsDestructuring wanted_destructuring(void) {
  if (has_setting(SETTING_DESTRUCTURE_FORBIDDEN)) return DESTRUCTURE_FORBIDDEN;
  return has_setting(SETTING_DESTRUCTURE_PLAINLY) ? DESTRUCTURE_PLAINLY : DESTRUCTURE_REACTIVELY;
}

// [local, imported, source, isType, isFromSetup, isUsedInTemplate]
static void add_imports(Buffer *json, const List *imports) {
  for (uint32_t i = 0; i < imports->count; i++) {
    const ScriptImport *import = imports->items[i];
    ADD_FORMAT(json, "%[%,%,%,%,%,%]", WHEN(i, ","), str_to_json(import->local),
               str_to_json(import->imported), str_to_json(import->source),
               str_of_number(import->is_type), str_of_number(import->is_from_setup),
               str_of_number(import->is_used_in_template));
  }
}

static Str fingerprint_of(const JsTree *tree) {
  return str_of_number(tree ? js_fingerprint(tree) : 0);
}

void script_task(Reply *reply) {
  Component component = parse_component_again(has_setting(SETTING_KEEP_EMPTY_BLOCKS));
  if (!component.script && !component.setup) {
    report_message(ERROR_INVALID_COMPONENT, NO_LOC, STR("The file has no <script>."));
    return;
  }
  ScriptOptions given = script_options_of(&component, setting(SETTING_ID));
  given.default_as = setting(SETTING_DEFAULT_AS);
  given.global_type_files = settings(SETTING_GLOBAL_TYPE_FILE); // a Name starts with its text
  given.read_file = host_read_file;
  given.props_destructuring = wanted_destructuring();
  given.is_custom_element = has_setting(SETTING_CUSTOM_ELEMENT);
  given.inlines_template = has_setting(SETTING_INLINE_TEMPLATE);
  given.keeps_constants = has_setting(SETTING_KEEP_CONSTANTS);
  Script script = compile_script(&given);

  Buffer json = {.is_data = true};
  ADD_FORMAT(&json, "{\"status\":%,\"dependencies\":", str_of_number(script.status));
  add_json_names(&json, &script.dependencies);
  buffer_add(&json, STR(",\"imports\":["));
  add_imports(&json, &script.imports);
  ADD_FORMAT(&json, "],\"fingerprints\":[%,%]}", fingerprint_of(script.plain),
             fingerprint_of(script.setup));
  reply->code = script.content;
  reply->summary = buffer_text(&json);
  reply->bindings = bindings_json(&script);
  if (given.is_mapped) reply->mappings = places_to_mappings(&script.places, script.content);
}

void rewrite_default_task(Reply *reply) {
  reply->code = rewrite_default(source, setting(SETTING_DEFAULT_AS), has_option(OPTION_IS_TS));
}
