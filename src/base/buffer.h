// A growable string for long output. A zeroed Buffer is empty and ready.
#pragma once

#include "base/str.h"

typedef struct {
  char *start, *next, *end;
  bool is_data; // not code: it may grow for as long as working memory lasts
} Buffer;

// Makes room for `size` more bytes at `next`. Enforces the limit on generated code.
void buffer_reserve(Buffer *buffer, uint32_t size);

void buffer_add(Buffer *buffer, Str text);
void buffer_add_byte(Buffer *buffer, char byte);
void buffer_add_number(Buffer *buffer, uint32_t number);

// Adds what `JSON.stringify` makes of a string.
void buffer_add_json(Buffer *buffer, Str text);
Str str_to_json(Str text);
// A string of JavaScript between these quotes, with no more escapes than it needs.
Str str_to_quoted(Str text, char quote);

static inline Str buffer_text(const Buffer *buffer) {
  return buffer->start ? str_between(buffer->start, buffer->next) : STR("");
}
