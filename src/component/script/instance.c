// Vapor has no `_ctx` inside `setup`, so what a template reads from the instance becomes a
// variable.
#include "component/script/compiler.h"

static bool declares(Compiler *c, Str name, Binding binding) {
  if (!table_get(&template_usage(c)->used, name) || binding_in(&c->bindings, name)) return false;
  set_binding(&c->bindings, name, binding);
  return true;
}

// The official compiler leaves `$style` undeclared.
static void declare_css_modules(Compiler *c, Buffer *statements) {
  FOR_EACH(Name, module, &c->given->css_modules) {
    if (!declares(c, module->text, BINDING_SETUP_CONST)) continue;
    set_binding(&c->setup_bindings, module->text, BINDING_SETUP_CONST);
    ADD_FORMAT(statements, "  const % = %.__cssModules.%\n", module->text, c->given->default_as,
               module->text);
  }
}

InstanceNames declare_instance_names(Compiler *c) {
  InstanceNames names = {0};
  if (!c->given->is_vapor || !c->given->template) return names;
  declare_css_modules(c, &names.statements);
  if (!c->given->inlines_template) return names;
  if (declares(c, STR("$props"), BINDING_SETUP_REACTIVE_CONST)) {
    buffer_add(&names.statements, STR("  const $props = __props\n"));
  }
  if (declares(c, STR("$emit"), BINDING_SETUP_CONST)) {
    if (c->emits.target) buffer_add(&names.statements, STR("  const $emit = __emit\n"));
    if (!c->emits.target) buffer_add(&names.parameters, STR(", emit: $emit"));
  }
  if (declares(c, STR("$attrs"), BINDING_SETUP_REACTIVE_CONST))
    buffer_add(&names.parameters, STR(", attrs: $attrs"));
  if (declares(c, STR("$slots"), BINDING_SETUP_REACTIVE_CONST))
    buffer_add(&names.parameters, STR(", slots: $slots"));
  return names;
}
