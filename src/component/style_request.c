// The request of `compileStyle`.
#include "component/tasks.h"
#include "css/css.h"

void style_task(Reply *reply) {
  Style style = compile_style(source, &(StyleOptions){
                                          .id = setting(SETTING_ID),
                                          .is_scoped = has_setting(SETTING_SCOPED),
                                          .is_trimmed = !has_setting(SETTING_UNTRIMMED),
                                          .is_production = !has_option(OPTION_DEV),
                                          .is_mapped = has_option(OPTION_SOURCE_MAP),
                                      });
  reply->css = style.code;
  reply->mappings = style.mappings;
}
