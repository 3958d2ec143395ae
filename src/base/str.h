// String slices. Text is UTF-8, except that a lone surrogate keeps its three-byte form (WTF-8).
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/noinline.h"

// Never terminated, never modified. `data` is NULL only in a string that is absent.
typedef struct {
  const char *data;
  uint32_t length;
} Str;

#define STR_INIT(literal) \
  { "" literal, sizeof(literal) - 1 }
#define STR(literal) ((Str)STR_INIT(literal))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static inline Str str_between(const char *start, const char *end) {
  return (Str){start, (uint32_t)(end - start)};
}
static inline const char *str_end(Str text) { return text.data + text.length; }
static inline Str str_slice(Str text, uint32_t start, uint32_t end) {
  return (Str){text.data + start, end - start};
}
static inline Str str_from(Str text, uint32_t start) { return str_slice(text, start, text.length); }

static inline bool is_digit(char c) { return (uint8_t)(c - '0') < 10; }
static inline bool is_lower(char c) { return (uint8_t)(c - 'a') < 26; }
static inline bool is_upper(char c) { return (uint8_t)(c - 'A') < 26; }
static inline bool is_letter(char c) { return is_lower((char)(c | 0x20)); }
static inline bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }
static inline bool is_word_character(char c) { return is_alphanumeric(c) || c == '_'; }
static inline bool is_ascii(char c) { return (uint8_t)c < 0x80; }

// The value of a hexadecimal digit, or 16 for any other character.
static inline uint32_t digit_value(char c) {
  if (is_digit(c)) return (uint32_t)(c - '0');
  return (uint8_t)((c | 0x20) - 'a') < 6 ? (uint32_t)((c | 0x20) - 'a' + 10) : 16;
}

Str str_of(const char *terminated);
// From a table that needs no pointers: terminated strings, one after the other.
Str nth_string(const char *strings, uint32_t index);
bool str_equals(Str a, Str b);
bool str_starts_with(Str text, Str prefix);
bool str_ends_with(Str text, Str suffix);

// The offset of the first match, or `text.length` if there is none.
uint32_t str_find_byte(Str text, char byte);
uint32_t str_find(Str text, Str wanted);
static inline bool str_contains(Str text, char byte) {
  return str_find_byte(text, byte) < text.length;
}

// Removes and returns everything before the first space of a space-separated list.
Str str_take_word(Str *words);
bool str_has_word(Str words, Str wanted);

// Extends a long `head` in place when it is the latest long result, so a loop of appends is linear
// unless it joins other long strings on the way.
Str str_concat(Str head, Str tail);
Str str_concat3(Str head, Str middle, Str tail);
Str str_of_number(uint32_t number);
