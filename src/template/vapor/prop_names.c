// The names of the props that v-on and v-model give a component.
#include "base/format.h"
#include "base/spelling.h"
#include "template/vapor/plan.h"

Str options_suffix(const Modifiers *modifiers) {
  Buffer suffix = {0};
  FOR_EACH(Expression, option, &modifiers->options) buffer_add(&suffix, capitalize(option->text));
  return buffer_text(&suffix);
}

Str event_prop(Str event, const Modifiers *modifiers) {
  return str_concat3(WHEN(event.length, "on"), capitalize(camelize(event)),
                     options_suffix(modifiers));
}

Str update_prop(Str model) { return str_concat(STR("onUpdate:"), camelize(model)); }

Str modifiers_prop(Str model) {
  if (str_has_word(STR("modelValue model-value"), model)) return STR("modelModifiers");
  return str_concat3(model, STR("Modifiers"), WHEN(str_equals(model, STR("model")), "$"));
}
