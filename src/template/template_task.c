#include "template/template_task.h"

#include "request/diagnostic.h"
#include "template/parse/parse.h"
#include "template/plugins/plugins.h"
#include "template/ssr/ssr.h"
#include "template/vapor/vapor.h"
#include "template/vdom/generate.h"
#include "template/vdom/transform.h"

// A component can ask for Vapor itself, so the glue cannot know.
static void settle_for_vapor(void) {
  if (has_option(OPTION_USER_TRANSFORMS | OPTION_TARGET_3_0)) {
    report_message(
        ERROR_NOT_OURS, NO_LOC,
        STR("Vapor does not work with nodeTransforms, directiveTransforms or target '3.0'."));
  }
  options.flags = (options.flags | OPTION_MODULE_MODE) & ~OPTION_HOIST_STATIC;
}

// Applies what one option implies for the others.
static void settle_options(void) {
  if (has_option(OPTION_SSR)) options.flags &= ~OPTION_VAPOR; // the server has one back end
  if (has_option(OPTION_VAPOR)) settle_for_vapor();
  if (has_option(OPTION_MODULE_MODE | OPTION_SSR)) options.flags |= OPTION_PREFIX_IDENTIFIERS;
  if (has_option(OPTION_SSR)) {
    options.flags &= ~(OPTION_HOIST_STATIC | OPTION_CACHE_HANDLERS);
    if (has_option(OPTION_FUNCTION_MODE)) options.settings[SETTING_SCOPE_ID] = (Str){0};
    return;
  }
  if (has_option(OPTION_CACHE_HANDLERS) && !has_option(OPTION_PREFIX_IDENTIFIERS)) {
    report_option(ERROR_CACHE_WITHOUT_PREFIX);
  }
  if (setting(SETTING_SCOPE_ID).length && !has_option(OPTION_MODULE_MODE)) {
    report_option(ERROR_SCOPE_ID_WITHOUT_MODULE);
  }
}

static Root *transform_tree(Root *root) {
  if (has_option(OPTION_USER_TRANSFORMS)) return transform_with_users(root);
  if (!root) root = parse_template();
  if (has_option(OPTION_SSR)) {
    transform_for_server(root);
  } else {
    transform_for_client(root);
  }
  return root;
}

// A tree goes in `code`.
static Output generate_output(const Root *root) {
  if (!is_task(TASK_TRANSFORMED_TREE)) return generate_code(root);
  // Users' transforms have the tree already.
  return (Output){.code = has_option(OPTION_USER_TRANSFORMS) ? STR("") : generate_tree(root, true)};
}

Output compile_tree(Root *root, const Options *given) {
  Options requested = options;
  options = *given;
  settle_options();
  if (has_option(OPTION_BINDINGS)) declare_bindings();
  Output output = has_option(OPTION_VAPOR) ? compile_for_vapor(root ? root : parse_template())
                                           : generate_output(transform_tree(root));
  options = requested;
  return output;
}

void reply_with_template(Reply *reply, Root *root, const Options *given) {
  if (is_task(TASK_PARSE_TREE)) {
    reply->tree = generate_tree(root ? root : parse_template(), false);
    return;
  }
  Output output = compile_tree(root, given);
  *(is_task(TASK_TRANSFORMED_TREE) ? &reply->tree : &reply->code) = output.code;
  reply->preamble = output.preamble;
  reply->mappings = output.mappings;
  reply->names = output.names;
  reply->spans = output.spans;
}

void template_task(Reply *reply) { reply_with_template(reply, NULL, &options); }
