// The request of `compileStyle`.
#include "component/tasks.h"
#include "css/css.h"

NOINLINE Output style_task(void) {
  Style style = compile_style(source, &(StyleOptions){
                                          .id = setting(SETTING_ID),
                                          .is_scoped = has_setting(SETTING_SCOPED),
                                          .is_trimmed = !has_setting(SETTING_UNTRIMMED),
                                          .is_production = !has_option(OPTION_DEV),
                                          .is_mapped = has_option(OPTION_SOURCE_MAP),
                                      });
  return (Output){.code = style.code, .mappings = style.mappings};
}
