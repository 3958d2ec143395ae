#include "compile.h"

#include "base/arena.h"
#include "base/host.h"
#include "template/generate/generate.h"
#include "template/parse/parse.h"
#include "template/plugins/plugins.h"
#include "template/ssr/ssr.h"
#include "template/vdom/transform.h"

// Applies what one option implies for the others.
static void settle_options(void) {
  if (has_option(OPTION_MODULE_MODE | OPTION_SSR)) options.flags |= OPTION_PREFIX_IDENTIFIERS;
  if (has_option(OPTION_SSR)) {
    options.flags &= ~(OPTION_HOIST_STATIC | OPTION_CACHE_HANDLERS);
    if (has_option(OPTION_FUNCTION_MODE)) options.texts[TEXT_SCOPE_ID] = (Str){0};
    return;
  }
  if (has_option(OPTION_CACHE_HANDLERS) && !has_option(OPTION_PREFIX_IDENTIFIERS)) {
    report_option(ERROR_CACHE_WITHOUT_PREFIX);
  }
  if (options.texts[TEXT_SCOPE_ID].length && !has_option(OPTION_MODULE_MODE)) {
    report_option(ERROR_SCOPE_ID_WITHOUT_MODULE);
  }
}

Output compile_tree(Root *root) {
  settle_options();
  if (has_option(OPTION_BINDINGS)) declare_bindings();

  if (has_option(OPTION_USER_TRANSFORMS)) {
    root = transform_with_users(root);
    return has_option(OPTION_TRANSFORMED_TREE) ? (Output){0} : generate_code(root);
  }

  if (!root) root = parse_template();
  if (has_option(OPTION_SSR)) {
    transform_for_server(root);
  } else {
    transform_for_client(root);
  }

  if (has_option(OPTION_TRANSFORMED_TREE)) return (Output){.code = generate_tree(root, true)};
  return generate_code(root);
}

Output compile_template(void) {
  if (!has_option(OPTION_PARSE_TREE)) return compile_tree(NULL);
  return (Output){.code = generate_tree(parse_template(), false)};
}

const Result *serve_request(Str template, const Options *given) {
  if (template.length > MAX_TEMPLATE_SIZE) exceed_limit(LIMIT_TEMPLATE_SIZE);
  options = *given;
  diagnostics = (List){0};
  arena_reset();
  source_reset(template);
  names_reset(template.length + 16 * options.binding_count);

  Output output = profile.task ? profile.task() : compile_template();
  Result *result = NEW(Result);
  *result = (Result){output.code,  output.preamble, output.mappings,
                     output.names, diagnostics,     output.spans};
  return result;
}
