#include "template/generate/writer.h"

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
