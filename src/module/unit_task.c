// A unit as a reply, which web/core/unit.js reads.
#include "base/format.h"
#include "component/tasks.h"
#include "module/unit.h"

static Str imports_json(const List *imports) {
  Buffer json = {.is_data = true};
  buffer_add_byte(&json, '[');
  FOR_EACH(Import, import, imports) {
    if (import != list_first(imports)) buffer_add_byte(&json, ',');
    add_import_json(&json, import);
  }
  buffer_add_byte(&json, ']');
  return buffer_text(&json);
}

static Str blocks_json(const Unit *unit) {
  Buffer json = {.is_data = true};
  ADD_FORMAT(&json, "{\"styles\":[%],\"customBlocks\":[", unit->styles);
  add_blocks_json(&json, &unit->component.custom_blocks);
  buffer_add(&json, STR("]}"));
  return buffer_text(&json);
}

// An array, which is quicker to read than an object.
static Str summary_json(const Unit *unit) {
  Buffer json = {.is_data = true};
  ADD_FORMAT(&json, "[%,%,%,%,\"%\",", str_of_number(unit->status), str_of_number(unit->is_typed),
             str_of_number(unit->is_custom_element),
             str_to_json(unit->id.data ? unit->id : STR("")), unit->script_hash);
  add_json_names(&json, &unit->script.dependencies);
  buffer_add_byte(&json, ']');
  return buffer_text(&json);
}

void unit_task(Reply *reply) {
  Unit unit = compile_unit();
  reply->code = unit.code.text;
  reply->css = unit.css;
  reply->linkage = unit.linkage;
  reply->summary = summary_json(&unit);
  if (unit.imports.count) reply->imports = imports_json(&unit.imports);
  if (unit.styles.length || unit.component.custom_blocks.count) reply->blocks = blocks_json(&unit);
  reply->bindings = bindings_json(&unit.script);
  if (has_option(OPTION_SOURCE_MAP)) {
    reply->mappings = places_to_mappings(&unit.code.places, unit.code.text);
  }
}
