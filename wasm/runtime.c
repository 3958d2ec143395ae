// runtime.wasm: what a page needs to compile its templates as it runs.
#include "template/template_task.h"

const Profile profile = {
    .tasks = {[TASK_TEMPLATE] = template_task},
    .options = OPTION_DEV | OPTION_PREFIX_IDENTIFIERS | OPTION_HOIST_STATIC |
               OPTION_CACHE_HANDLERS | OPTION_COMMENTS | OPTION_PRESERVE_WHITESPACE |
               OPTION_CUSTOM_ELEMENTS | OPTION_PAGE | OPTION_FUNCTION_MODE | OPTION_ASK_ENGINE |
               OPTION_AS_FULL_BUILD | OPTION_FIRST_ERROR,
};
