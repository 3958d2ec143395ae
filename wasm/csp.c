// csp.wasm: the lean profile, and the tree of generated code for pages that cannot evaluate it.
#include "compile.h"
#include "interpret/code_tree.h"

static Output run_task(void) {
  return has_option(OPTION_CODE_TREE) ? (Output){.code = write_code_tree(source)}
                                      : compile_template();
}

const Profile profile = {
    .options = OPTION_DEV | OPTION_PREFIX_IDENTIFIERS | OPTION_HOIST_STATIC |
               OPTION_CACHE_HANDLERS | OPTION_COMMENTS | OPTION_PRESERVE_WHITESPACE |
               OPTION_CUSTOM_ELEMENTS | OPTION_PAGE | OPTION_ASK_ENGINE | OPTION_AS_FULL_BUILD |
               OPTION_CODE_TREE,
    .implied = OPTION_PAGE,
    .early_errors = true, // there is no engine to ask
    .syntax_tree = true,
    .task = run_task,
};
