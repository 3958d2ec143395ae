#include "base/buffer.h"

#include "base/arena.h"
#include "base/chunk.h"
#include "base/host.h"
#include "base/unicode.h"

NOINLINE static void grow(Buffer *buffer, uint32_t size) {
  Str text = buffer_text(buffer);
  size_t capacity = 2 * text.length + size + 256;
  // Callers reserve somewhat more than they fill, so the exact check is on the finished code.
  enum { MAX_CAPACITY = MAX_CODE_SIZE + 1024 };
  if (capacity > MAX_CAPACITY && !buffer->is_data) {
    if (size > MAX_CAPACITY - text.length) exceed_limit(LIMIT_CODE_SIZE);
    capacity = MAX_CAPACITY;
  }
  buffer->start = arena_block(capacity);
  buffer->next = copy_text(buffer->start, text);
  buffer->end = buffer->start + capacity;
}

void buffer_reserve(Buffer *buffer, uint32_t size) {
  if (size > (size_t)(buffer->end - buffer->next)) grow(buffer, size);
}

NOINLINE void buffer_add(Buffer *buffer, Str text) {
  if (!text.length) return;
  buffer_reserve(buffer, text.length);
  buffer->next = copy_text(buffer->next, text);
}

void buffer_add_byte(Buffer *buffer, char byte) {
  buffer_reserve(buffer, 1);
  *buffer->next++ = byte;
}

void buffer_add_number(Buffer *buffer, uint32_t number) {
  if (number >= 10) buffer_add_number(buffer, number / 10);
  buffer_add_byte(buffer, (char)('0' + number % 10));
}

// Adds the character at `at`, which may need an escape, and returns where the next one starts.
NOINLINE static const char *add_json_escape(Buffer *buffer, const char *at, const char *end) {
  const char *start = at;
  uint32_t code_point = utf8_next(&at);
  bool is_pair = is_high_surrogate(code_point) && at < end && is_low_surrogate(utf8_peek(at));
  if (is_pair) at += 3;
  if (is_pair || (code_point > '\\' && !is_surrogate(code_point))) {
    buffer_add(buffer, str_between(start, at));
    return at;
  }
  buffer_add_byte(buffer, '\\');
  uint32_t short_form = str_find_byte(STR("\"\\\b\f\n\r\t"), *start);
  buffer_add_byte(buffer, "\"\\bfnrtu"[short_form]);
  for (int shift = 12; short_form == 7 && shift >= 0; shift -= 4) {
    buffer_add_byte(buffer, "0123456789abcdef"[code_point >> shift & 15]);
  }
  return at;
}

void buffer_add_json(Buffer *buffer, Str text) {
  buffer_add_byte(buffer, '"');
  for (const char *at = text.data, *end = str_end(text); at < end;) {
    const char *plain = at;
    SKIP_UNTIL(at, end,
               (chunk < ' ') | (chunk == '"') | (chunk == '\\') | (chunk == SURROGATE_LEAD_BYTE));
    buffer_reserve(buffer, (uint32_t)(at - plain));
    buffer->next = copy_text(buffer->next, str_between(plain, at));
    if (at < end) at = add_json_escape(buffer, at, end);
  }
  buffer_add_byte(buffer, '"');
}

Str str_to_json(Str text) {
  Buffer json = {0};
  buffer_add_json(&json, text);
  return buffer_text(&json);
}

Str str_to_quoted(Str text, char quote) {
  Buffer code = {0};
  buffer_add_byte(&code, quote);
  for (const char *at = text.data; at < str_end(text); at++) {
    bool is_break = *at == '\n' || *at == '\r';
    if (is_break || *at == quote || *at == '\\') buffer_add_byte(&code, '\\');
    buffer_add(&code, !is_break ? (Str){at, 1} : *at == '\n' ? STR("n") : STR("r"));
  }
  buffer_add_byte(&code, quote);
  return buffer_text(&code);
}
