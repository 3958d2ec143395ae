// loader.wasm: what a page needs to compile whole files, and template strings, as it runs.
#include "component/tasks.h"
#include "module/unit.h"
#include "template/template_task.h"

// It makes no strings of static HTML, whose `style` attributes a policy could forbid, and leaves
// JavaScript's rules beyond its grammar to the engine.
const Profile profile = {
    .tasks = {[TASK_TEMPLATE] = template_task,
              [TASK_STYLE] = style_task,
              [TASK_STYLE_IMPORTS] = style_imports_task,
              [TASK_UNIT] = unit_task},
    .options = OPTION_DEV | OPTION_PREFIX_IDENTIFIERS | OPTION_HOIST_STATIC |
               OPTION_CACHE_HANDLERS | OPTION_COMMENTS | OPTION_PRESERVE_WHITESPACE |
               OPTION_CUSTOM_ELEMENTS | OPTION_PAGE | OPTION_ASK_ENGINE | OPTION_AS_FULL_BUILD |
               OPTION_FIRST_ERROR | OPTION_MODULE_MODE | OPTION_NOT_SLOTTED | OPTION_BINDINGS |
               OPTION_NOT_SCRIPT_SETUP | OPTION_INLINE | OPTION_IS_TS | OPTION_TYPESCRIPT_PLUGIN |
               OPTION_ASSET_URLS | OPTION_SOURCE_MAP | OPTION_PLACES | OPTION_VAPOR,
    .implied = OPTION_PLACES, // it never gives the official map of a template
    .typescript = true,
    .syntax_tree = true,
    .components = true,
};
