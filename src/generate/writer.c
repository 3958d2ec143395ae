#include "generate/writer.h"

Writer writer;

void write_text(Str text) { buffer_add(&writer.code, text); }

void write_byte(char byte) { buffer_add_byte(&writer.code, byte); }

void write_newline(void) {
  uint32_t width = 2 * writer.indent;
  buffer_reserve(&writer.code, 1 + width);
  *writer.code.next = '\n';
  writer.code.next = fill_text(writer.code.next + 1, ' ', width);
}
