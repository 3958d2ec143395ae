#include "component/settings.h"

static Str take_setting(Str *records, Setting wanted) {
  for (const Record *record; (record = take_record(records));) {
    if (record->kind == RECORD_SETTING + wanted) return text_of_record(record);
  }
  return (Str){0};
}

Str setting(Setting wanted) {
  Str records = options.records;
  return take_setting(&records, wanted);
}

List settings(Setting wanted) {
  List all = {0};
  Str records = options.records;
  for (Str text; (text = take_setting(&records, wanted)).data;) list_push(&all, intern(text));
  return all;
}
