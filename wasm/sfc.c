// sfc.wasm: everything.
#include "component/tasks.h"
#include "module/unit.h"
#include "template/template_task.h"

const Profile profile = {
    .tasks = {TEMPLATE_TASKS(component_template_task), [TASK_BLOCKS] = blocks_task,
              [TASK_SCRIPT] = script_task, [TASK_REWRITE_DEFAULT] = rewrite_default_task,
              [TASK_FIND_USE] = find_use_task, [TASK_STYLE] = style_task,
              [TASK_STYLE_IMPORTS] = style_imports_task, [TASK_UNIT] = unit_task},
    .options = TEMPLATE_OPTIONS | OPTION_USER_TRANSFORMS | OPTION_ASSET_URLS | OPTION_PLACES |
               OPTION_VAPOR,
    EXACT_TEMPLATES,
    .syntax_tree = true,
    .components = true,
    .tools = true,
    .user_transforms = true,
};
