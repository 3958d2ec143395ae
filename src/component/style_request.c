// The tasks for a stylesheet alone.
#include "component/tasks.h"
#include "css/css.h"

void style_task(Reply *reply) {
  ModuleOptions module = {.original = setting(SETTING_CSS_MODULE),
                          .is_global = has_setting(SETTING_GLOBAL_BY_DEFAULT),
                          .exports_globals = has_setting(SETTING_EXPORT_GLOBALS),
                          .known = settings(SETTING_KNOWN_CLASS)};
  Style style = compile_style(source, &(StyleOptions){
                                          .id = setting(SETTING_ID),
                                          .is_scoped = has_setting(SETTING_SCOPED),
                                          .is_trimmed = !has_setting(SETTING_UNTRIMMED),
                                          .is_production = !has_option(OPTION_DEV),
                                          .is_mapped = has_option(OPTION_SOURCE_MAP),
                                          .module = module.original.data ? &module : NULL,
                                      });
  reply->css = style.code;
  reply->mappings = style.mappings;
  reply->bindings = style_exports_json(&style);
}

void style_imports_task(Reply *reply) {
  Buffer json = {.is_data = true};
  List references = find_style_references(source);
  add_style_references(&json, source, &references);
  reply->imports = buffer_text(&json);
}
