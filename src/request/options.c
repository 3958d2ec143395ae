#include "request/options.h"

#include "base/host.h"

Options options;

static Str text_of(const Record *record) { return (Str){record->text, record->length}; }

// Takes the first of some records, or returns NULL if there are none.
static const Record *take_record(Str *records) {
  if (!records->length) return NULL;
  const Record *record = (const Record *)records->data;
  *records = str_from(*records, sizeof *record + (record->length + 3) / 4 * 4);
  return record;
}

static Str take_setting(Str *records, Setting wanted) {
  for (const Record *record; (record = take_record(records));) {
    if (record->kind == RECORD_SETTING + wanted) return text_of(record);
  }
  return (Str){0};
}

static void read_bindings(Options *given) {
  Str rest = given->records;
  ScriptBinding *bindings = host_allocate(rest.length / sizeof(Record) * sizeof *bindings);
  if (!bindings) exceed_limit(LIMIT_MEMORY);
  given->bindings = bindings;
  for (Str text; (text = take_setting(&rest, SETTING_BINDING)).data;) {
    Binding binding = (Binding)text.data[0];
    Str name = str_from(text, 1);
    if (binding) bindings[given->binding_count++] = (ScriptBinding){.name = name, binding};
    bindings[given->binding_count - 1].prop = name;
  }
}

Options read_options(Task task, Str records) {
  Options given = {.task = task, .records = records};
  for (const Record *record; (record = take_record(&records));) {
    if (record->kind < RECORD_SETTING) {
      given.flags |= BIT(record->kind);
    } else {
      given.settings[record->kind - RECORD_SETTING] = text_of(record);
    }
  }
  if (given.flags & profile.options & OPTION_BINDINGS) read_bindings(&given);
  return given;
}

List settings(Setting wanted) {
  List all = {0};
  Str records = options.records;
  for (Str text; (text = take_setting(&records, wanted)).data;) list_push(&all, intern(text));
  return all;
}
