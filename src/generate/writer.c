#include "generate/writer.h"

Writer writer;

NOINLINE void write_text(Str text) { buffer_add(&writer.code, text); }

NOINLINE void write_byte(char byte) { buffer_add_byte(&writer.code, byte); }

NOINLINE void write_newline(void) {
  uint32_t width = 2 * writer.indent;
  buffer_reserve(&writer.code, 1 + width);
  *writer.code.next = '\n';
  writer.code.next = fill_text(writer.code.next + 1, ' ', width);
}
