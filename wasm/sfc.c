// sfc.wasm: everything.
#include "syntax/options.h"

const Profile profile = {
    .options = TEMPLATE_OPTIONS | OPTION_USER_TRANSFORMS | OPTION_ASSET_URLS,
    EXACT_TEMPLATES,
    .syntax_tree = true,
    .components = true,
    .user_transforms = true,
};
