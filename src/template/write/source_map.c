// The `mappings` and `names` of a version 3 source map, encoded as the code is written.
#include "base/spelling.h"
#include "template/write/writer.h"

// Each field of a mapping is stored as its difference from the one before.
static struct SourceMap {
  Buffer mappings, names;
  Places places;
  uint32_t name_count;
  uint32_t measured;  // how much of the code `generated` accounts for
  Position generated; // of the end of that
  int32_t line, column, original_line, original_column, name;
  int32_t last_name; // -1 if the latest mapping has none
  void *owner;       // of the notes on the names that are listed
} map;

void start_source_map(int32_t lines_not_counted) {
  map = (struct SourceMap){.generated = FIRST_POSITION, .line = 1, .column = 1};
  map.mappings.is_data = true;
  map.owner = list_new();
  map.original_line = map.original_column = 1;
  map.generated.line -= lines_not_counted;
  writer.is_mapping = true;
}

Str source_map_mappings(void) { return buffer_text(&map.mappings); }
Places source_map_places(void) { return map.places; }
Str source_map_names(void) { return buffer_text(&map.names); }

// The index in `names`, or -1 if the code is not `_ctx.name`.
static int32_t name_index(Str code) {
  if (!str_starts_with(code, STR("_ctx.")) || !is_simple_identifier(str_from(code, 5))) return -1;
  Name *name = intern(str_from(code, 5));
  uint32_t *ordinal = &brief_note(map.owner, name)->number;
  if (!*ordinal) {
    if (map.name_count) buffer_add_byte(&map.names, ',');
    buffer_add(&map.names, name->text);
    *ordinal = ++map.name_count;
  }
  return (int32_t)*ordinal - 1;
}

// Of two places for one piece of code, the later is the closer.
static void add_place(Position original) {
  Place place = {.output = buffer_text(&writer.code).length,
                 .source = (uint32_t)offset_at(original)};
  Place *last = list_last(&map.places);
  if (last && last->output == place.output) {
    *last = place;
  } else {
    places_add(&map.places, place);
  }
}

NOINLINE void add_mapping(Position original, Str code) {
  if (has_option(OPTION_PLACES)) {
    add_place(original);
    return;
  }
  Str unmeasured = str_from(buffer_text(&writer.code), map.measured);
  int32_t name = code.length ? name_index(code) : -1;
  bool is_repeat = !unmeasured.length && original.line == map.original_line &&
                   original.column == map.original_column && name == map.last_name;
  if (is_repeat) return;
  map.generated = position_after(map.generated, unmeasured);
  map.measured += unmeasured.length;
  map.last_name = name;

  enum { LONGEST_MAPPING = 32 };
  uint32_t new_lines = (uint32_t)(map.generated.line - map.line);
  bool is_first = !map.mappings.start;
  buffer_reserve(&map.mappings, new_lines + LONGEST_MAPPING);
  char *to = map.mappings.next;
  if (new_lines) {
    to = fill_text(to, ';', new_lines);
    map.line = map.generated.line;
    map.column = 1;
  } else if (!is_first) {
    *to++ = ',';
  }
  to = put_vlq_difference(to, &map.column, map.generated.column);
  *to++ = 'A'; // there is one source
  to = put_vlq_difference(to, &map.original_line, original.line);
  to = put_vlq_difference(to, &map.original_column, original.column);
  map.mappings.next = name < 0 ? to : put_vlq_difference(to, &map.name, name);
}
