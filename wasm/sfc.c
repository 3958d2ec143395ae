// sfc.wasm: everything.
#include "component/tasks.h"

const Profile profile = {
    .options = TEMPLATE_OPTIONS | OPTION_USER_TRANSFORMS | OPTION_ASSET_URLS | OPTION_PLACES,
    EXACT_TEMPLATES,
    .syntax_tree = true,
    .components = true,
    .user_transforms = true,
    .task = run_task,
};
