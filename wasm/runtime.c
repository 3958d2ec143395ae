// runtime.wasm: what a page needs to compile its templates as it runs.
#include "request/options.h"

const Profile profile = {
    .options = OPTION_DEV | OPTION_PREFIX_IDENTIFIERS | OPTION_HOIST_STATIC |
               OPTION_CACHE_HANDLERS | OPTION_COMMENTS | OPTION_PRESERVE_WHITESPACE |
               OPTION_CUSTOM_ELEMENTS | OPTION_PAGE | OPTION_FUNCTION_MODE | OPTION_ASK_ENGINE |
               OPTION_AS_FULL_BUILD | OPTION_FIRST_ERROR,
};
