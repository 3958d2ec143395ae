#include "base/format.h"

void buffer_add_format(Buffer *buffer, const char *pattern, const Str *parts) {
  for (const char *at = pattern;; at++) {
    if (*at && *at != '%') continue;
    buffer_add(buffer, str_between(pattern, at));
    if (!*at) return;
    buffer_add(buffer, *parts++);
    pattern = at + 1;
  }
}

Str format(const char *pattern, const Str *parts) {
  Buffer text = {0};
  buffer_add_format(&text, pattern, parts);
  return buffer_text(&text);
}

void buffer_separate(Buffer *buffer, Str separator) {
  if (buffer->next != buffer->start) buffer_add(buffer, separator);
}
