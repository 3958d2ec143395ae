// compiler.wasm: templates, with every option of the official compilers.
#include "template/template_task.h"

const Profile profile = {
    .tasks = {TEMPLATE_TASKS(template_task)},
    .options = TEMPLATE_OPTIONS,
    EXACT_TEMPLATES,
};
