// Errors about what a transform has done, which name the field.
#include "base/host.h"
#include "template/plugins/messages.h"

_Noreturn void refuse(Str why) {
  add_call(CALL_REFUSE, ARGUMENTS(string_value(why)));
  send_message();
  host_abort(why);
}

static Str describe_object(const Twin *twin) {
  const Element *element = twin->object;
  const Directive *directive = twin->object;
  const Prop *attribute = twin->object;
  if (twin->type == NODE_ELEMENT && element->tag) {
    return str_concat3(STR("<"), element->tag->text, STR(">"));
  }
  if (twin->type == NODE_DIRECTIVE && directive->name.length) {
    return str_concat(STR("v-"), directive->name);
  }
  if (twin->type == NODE_ATTRIBUTE && attribute->argument) {
    return str_concat(STR("the attribute "), attribute->argument->text);
  }
  return str_of(shapes[twin->type].name);
}

_Noreturn void refuse_field(const Twin *twin, const char *field, int32_t index, Str why) {
  Str subject = str_concat(STR("`"), str_of(field));
  if (index != NO_INDEX) {
    subject = str_concat(str_concat3(subject, STR("["), str_of_number((uint32_t)index)), STR("]"));
  }
  subject = str_concat3(subject, STR("` of "), describe_object(twin));
  refuse(str_concat3(subject, STR(" "), why));
}

static Str describe_value(Value value) {
  if (is_object(value)) return str_of(shapes[value.type].name);
  if (value.type == TYPE_OTHER) return value.text;
  const char *names =
      "undefined\0null\0a boolean\0that number\0a string\0a symbol\0an array\0a place";
  return nth_string(names, value.type - TYPE_UNDEFINED);
}

void check_value(const Twin *twin, const Field *field, int32_t index, Value value) {
  const Rule *rule = index == NO_INDEX ? field->rule : rule_of_items(field);
  bool is_in_range =
      value.type != TYPE_NUMBER || (value.number >= rule->min && value.number <= rule->max);
  if (rule->types & TYPE_BIT(value.type) && is_in_range) return;
  Str why = str_concat3(STR("must be "), str_of(rule->phrase), STR(", not "));
  refuse_field(twin, field->name, index, str_concat(why, describe_value(value)));
}

void check_items(const Twin *twin, const Field *field, Value items) {
  for (uint32_t i = 0; i < items.count; i++) check_value(twin, field, (int32_t)i, items.items[i]);
}
