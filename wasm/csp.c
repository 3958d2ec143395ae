// csp.wasm: the lean profile, and the tree of generated code for pages that cannot evaluate it.
#include "interpret/code_tree.h"
#include "template/template_task.h"

static void code_tree_task(Reply *reply) { reply->tree = write_code_tree(source); }

const Profile profile = {
    .tasks = {[TASK_TEMPLATE] = template_task, [TASK_CODE_TREE] = code_tree_task},
    .options = OPTION_DEV | OPTION_PREFIX_IDENTIFIERS | OPTION_HOIST_STATIC |
               OPTION_CACHE_HANDLERS | OPTION_COMMENTS | OPTION_PRESERVE_WHITESPACE |
               OPTION_CUSTOM_ELEMENTS | OPTION_PAGE | OPTION_ASK_ENGINE | OPTION_AS_FULL_BUILD,
    .implied = OPTION_PAGE,
    .early_errors = true, // there is no engine to ask
    .syntax_tree = true,
};
