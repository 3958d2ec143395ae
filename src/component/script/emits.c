// The component's `emits` option, from `defineEmits` and `defineModel`.
#include "component/script/compiler.h"

static void add_event(Buffer *events, Str name) {
  buffer_separate(events, STR(", "));
  buffer_add_json(events, name);
}

NOINLINE static Str emits_from_type(Compiler *c) {
  Types *types = types_of(c);
  const Members *members = members_of(types, own_type(types, c->emits.type));
  if (members->calls.count && members->named.entries.count) {
    reject(c, c->emits.type,
           STR("The type of defineEmits() can have call signatures or properties, not both."));
  }
  Table called = {0};
  FOR_EACH(Type, call, &members->calls) collect_event_names(types, *call, &called);
  List names = members->calls.count ? called.entries : table_in_object_order(&members->named);
  Buffer events = {0};
  FOR_EACH(Entry, entry, &names) add_event(&events, entry->key);
  return names.count ? FORMAT("[%]", buffer_text(&events)) : STR("");
}

NOINLINE Str emits_option(Compiler *c) {
  Str own = c->emits.value ? code_of(c->emits.value) : c->emits.type ? emits_from_type(c) : STR("");
  if (!c->models.entries.count) return own;
  Buffer updates = {0};
  List models = table_in_object_order(&c->models);
  FOR_EACH(Entry, entry, &models) add_event(&updates, FORMAT("update:%", entry->key));
  if (!own.length) return FORMAT("[%]", buffer_text(&updates));
  Str merge = runtime_helper(c, STR("mergeModels"));
  return FORMAT("/*@__PURE__*/%(%, [%])", merge, own, buffer_text(&updates));
}
