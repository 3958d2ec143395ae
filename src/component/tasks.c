#include "component/tasks.h"

#include "base/format.h"
#include "component/script/usage.h"
#include "component/template.h"
#include "request/diagnostic.h"
#include "template/template_task.h"
#include "template/vapor/vapor.h"

void add_json_names(Buffer *json, const List *names) {
  buffer_add_byte(json, '[');
  for (uint32_t i = 0; i < names->count; i++) {
    if (i) buffer_add_byte(json, ',');
    buffer_add_json(json, ((const Name *)names->items[i])->text);
  }
  buffer_add_byte(json, ']');
}

Str bindings_json(const Script *script) {
  Buffer json = {.is_data = true};
  buffer_add(&json, script->is_options_api ? STR("[true") : STR("[false"));
  for (uint32_t i = 0; i < script->binding_count; i++) {
    const ScriptBinding *binding = &script->bindings[i];
    buffer_add_byte(&json, ',');
    buffer_add_json(&json, binding->name);
    buffer_add_byte(&json, ',');
    if (binding->binding == BINDING_PROPS_ALIASED) {
      buffer_add_json(&json, binding->prop);
    } else {
      buffer_add_number(&json, binding->binding);
    }
  }
  buffer_add_byte(&json, ']');
  return buffer_text(&json);
}

void component_template_task(Reply *reply) {
  Options given = options;
  List variables = settings(SETTING_CSS_VARIABLE);
  set_css_variables(&given, &variables, setting(SETTING_ID));
  bool is_in_file = has_setting(SETTING_WHOLE_FILE);
  Root *root = is_in_file ? parse_component_again(false).root : NULL;
  if (is_in_file && !root) {
    report_message(ERROR_INVALID_COMPONENT, NO_LOC, STR("The file has no <template>."));
    return;
  }
  if (has_option(OPTION_VAPOR) && !has_option(OPTION_USER_TRANSFORMS)) {
    if (!root) root = parse_template();
    reply->summary = has_multiple_roots(root->children) ? STR("true") : STR("false");
  }
  reply_with_template(reply, root, &given);
}

void find_use_task(Reply *reply) {
  const Block *template = parse_component_again(false).template;
  if (!template) return;
  TemplateUsage usage = find_template_usage(template->element->children, false);
  List imports = settings(SETTING_IMPORT);
  FOR_EACH(Name, import, &imports) {
    if (!reply->names.data && table_get(&usage.used, import->text)) reply->names = import->text;
  }
}
