#include "base/str.h"

#include "base/arena.h"
#include "base/chunk.h"

Str str_of(const char *terminated) {
  uint32_t length = 0;
  while (terminated[length]) length++;
  return (Str){terminated, length};
}

// Whether the first chunks agree, as far as `length` reaches. It is not 0.
static inline bool chunks_agree(const char *a, const char *b, uint32_t length) {
  uint32_t agreeing = (uint32_t)__builtin_ctz(~match_bits(chunk_load(a) == chunk_load(b)));
  return agreeing >= (length < CHUNK_SIZE ? length : CHUNK_SIZE);
}

NOINLINE static bool chunks_agree_from(uint32_t at, const char *a, const char *b, uint32_t length) {
  for (; at < length; at += CHUNK_SIZE) {
    if (!chunks_agree(a + at, b + at, length - at)) return false;
  }
  return true;
}

bool str_starts_with(Str text, Str prefix) {
  if (text.length < prefix.length) return false;
  if (CHUNK_SIZE == 1) return chunks_agree_from(0, text.data, prefix.data, prefix.length);
  if (!prefix.length) return true;
  return chunks_agree(text.data, prefix.data, prefix.length) &&
         (prefix.length <= CHUNK_SIZE ||
          chunks_agree_from(CHUNK_SIZE, text.data, prefix.data, prefix.length));
}

bool str_equals(Str a, Str b) { return a.length == b.length && str_starts_with(a, b); }

bool str_ends_with(Str text, Str suffix) {
  return text.length >= suffix.length &&
         str_starts_with(str_from(text, text.length - suffix.length), suffix);
}

uint32_t str_find_byte(Str text, char byte) {
  const char *at = text.data;
  SKIP_UNTIL(at, str_end(text), chunk == (uint8_t)byte);
  return (uint32_t)(at - text.data);
}

uint32_t str_find(Str text, Str wanted) {
  if (!wanted.length) return 0;
  for (uint32_t at = 0;; at++) {
    at += str_find_byte(str_from(text, at), wanted.data[0]);
    if (at == text.length || str_starts_with(str_from(text, at), wanted)) return at;
  }
}

Str str_take_word(Str *words) {
  Str word = str_slice(*words, 0, str_find_byte(*words, ' '));
  *words = str_from(*words, word.length + (word.length < words->length));
  return word;
}

Str nth_string(const char *strings, uint32_t index) {
  while (index) index -= !*strings++;
  return str_of(strings);
}

bool str_has_word(Str words, Str wanted) {
  while (words.length) {
    if (str_equals(str_take_word(&words), wanted)) return true;
  }
  return false;
}

NOINLINE Str str_concat(Str head, Str tail) {
  if (!head.length) return tail;
  uint32_t length = head.length + tail.length;
  if (str_end(head) == tail.data) return (Str){head.data, length};
  enum { LONG = 256 };
  TextRoom *room = length < LONG ? &arena.text : &arena.long_text;
  if (str_end(head) == room->next && tail.length < (size_t)(room->end - room->next)) {
    room->next = copy_text(room->next, tail);
    return (Str){head.data, length};
  }
  char *joined = arena_text_in(room, length);
  copy_text(copy_text(joined, head), tail);
  return (Str){joined, length};
}

NOINLINE Str str_concat3(Str head, Str middle, Str tail) {
  return str_concat(str_concat(head, middle), tail);
}

Str str_of_number(uint32_t number) {
  uint32_t length = 1;
  for (uint32_t rest = number; rest >= 10; rest /= 10) length++;
  char *digits = arena_text(length);
  for (uint32_t i = length; i--; number /= 10) digits[i] = (char)('0' + number % 10);
  return (Str){digits, length};
}
