#include "template/write/writer.h"

#include "base/host.h"

Writer writer;

NOINLINE void write_text(Str text) {
  buffer_reserve(&writer.code, text.length + WRITER_SLACK);
  writer.code.next = copy_text(writer.code.next, text);
}

NOINLINE void write_newline(void) {
  // Indented, a long v-else-if chain would be too wide to parse again.
  uint32_t width = is_interpreted() ? 0 : 2 * writer.indent;
  buffer_reserve(&writer.code, 1 + width + WRITER_SLACK);
  *writer.code.next = '\n';
  writer.code.next = fill_text(writer.code.next + 1, ' ', width);
}

NOINLINE void write_number(uint32_t number) {
  buffer_add_number(&writer.code, number);
  restore_slack();
}

NOINLINE void write_json(Str text) {
  buffer_add_json(&writer.code, text);
  restore_slack();
}

void start_output(int32_t lines_not_counted) {
  writer = (Writer){0};
  buffer_reserve(&writer.code, 4 * source.length + 1024);
  if (has_option(OPTION_SOURCE_MAP) && !has_option(OPTION_INLINE))
    start_source_map(lines_not_counted);
  if (is_tracing()) start_spans();
}

void end_preamble(Output *output) {
  if (has_option(OPTION_INLINE)) {
    if (is_tracing()) end_spans_of_preamble();
    output->preamble = buffer_text(&writer.code);
    writer.code.start = writer.code.next;
    if (has_option(OPTION_SOURCE_MAP)) start_source_map(0);
  }
  if (profile.components) output->function_start = buffer_text(&writer.code).length;
}

void finish_output(Output *output) {
  output->code = buffer_text(&writer.code);
  if (output->code.length > MAX_CODE_SIZE) exceed_limit(LIMIT_CODE_SIZE);
  if (has_option(OPTION_SOURCE_MAP)) {
    output->mappings = source_map_mappings();
    output->names = source_map_names();
    output->places = source_map_places();
  }
  if (is_tracing()) output->spans = finish_spans();
}
