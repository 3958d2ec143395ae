#include "base/unicode.h"

#include "base/arena.h"
#include "base/chunk.h"

NOINLINE uint32_t utf8_next(const char **at) {
  uint32_t lead = (uint8_t) * (*at)++;
  if (lead < 0x80) return lead;
  int following = 1 + (lead >= 0xE0) + (lead >= 0xF0);
  uint32_t code_point = lead & 0x3FU >> following;
  while (following--) code_point = code_point << 6 | ((uint8_t) * (*at)++ & 0x3F);
  return code_point;
}

const char *utf8_previous(const char *at) {
  do at--;
  while (is_continuation_byte(*at));
  return at;
}

Str str_of_code_point(uint32_t code_point) {
  uint32_t length = 1 + (code_point > 0x7F) + (code_point > 0x7FF) + (code_point > 0xFFFF);
  char *bytes = arena_text(length);
  for (uint32_t i = length - 1; i > 0; i--, code_point >>= 6) {
    bytes[i] = (char)(0x80 | (code_point & 0x3F));
  }
  bytes[0] = (char)(length == 1 ? code_point : 0xFF00U >> length | code_point);
  return (Str){bytes, length};
}

uint32_t utf16_length(Str text) {
  uint32_t units = 0;
  for (uint32_t i = 0; i < text.length; i++) {
    units += !is_continuation_byte(text.data[i]) + ((uint8_t)text.data[i] >= 0xF0);
  }
  return units;
}

bool is_js_space(uint32_t code_point) {
  if (code_point < 0xA0) return code_point == ' ' || code_point - '\t' <= '\r' - '\t';
  return code_point == 0xA0 || code_point == 0x1680 || code_point - 0x2000 <= 0xA ||
         code_point == 0x2028 || code_point == 0x2029 || code_point == 0x202F ||
         code_point == 0x205F || code_point == 0x3000 || code_point == 0xFEFF;
}

NOINLINE Str str_trim_start(Str text) {
  const char *start = text.data;
  const char *end = str_end(text);
  for (const char *next = start; start < end && is_js_space(utf8_next(&next));) start = next;
  return str_between(start, end);
}

Str str_trim(Str text) {
  text = str_trim_start(text);
  const char *end = str_end(text);
  while (end > text.data && is_js_space(utf8_peek(utf8_previous(end)))) end = utf8_previous(end);
  return str_between(text.data, end);
}

bool str_is_blank(Str text) {
  bool starts_with_ink =
      CHUNK_SIZE > 1 && text.length && text.data[0] > ' ' && is_ascii(text.data[0]);
  return !starts_with_ink && !str_trim_start(text).length;
}
