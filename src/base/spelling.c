#include "base/spelling.h"

#include "base/arena.h"
#include "base/chunk.h"
#include "base/host.h"
#include "base/unicode.h"

static Matches identifier_ends(Chunk chunk) { return ~word_characters(chunk) & (chunk != '$'); }

NOINLINE static bool continues_identifier(const char *at, const char *end) {
  for (;;) {
    SKIP_UNTIL(at, end, identifier_ends(chunk));
    if (at == end) return true;
    if (utf8_next(&at) < 0xA0) return false;
  }
}

bool is_simple_identifier(Str text) {
  if (!text.length || is_digit(text.data[0])) return false;
  if (CHUNK_SIZE == 1) return continues_identifier(text.data, str_end(text));
  uint32_t ends = match_bits(identifier_ends(chunk_load(text.data)));
  uint32_t plain = (uint32_t)__builtin_ctz(ends | 1U << CHUNK_SIZE);
  if (plain >= text.length) return true;
  if (ends && is_ascii(text.data[plain])) return false;
  return continues_identifier(text.data + plain, str_end(text));
}

static char to_lower(char c) { return is_upper(c) ? (char)(c + ('a' - 'A')) : c; }
static char to_upper(char c) { return is_lower(c) ? (char)(c - ('a' - 'A')) : c; }

bool equals_ignoring_case(Str text, Str lower_case) {
  if (text.length != lower_case.length) return false;
  for (uint32_t i = 0; i < text.length; i++) {
    if (to_lower(text.data[i]) != lower_case.data[i]) return false;
  }
  return true;
}

static Str change_case_in_host(Str text, bool upper) {
  char *changed = arena_text(3 * text.length);
  return (Str){changed, host_change_case(text, upper, changed)};
}

Str str_lower(Str text) {
  char *lower = arena_text(text.length);
  for (uint32_t i = 0; i < text.length; i++) {
    if (!is_ascii(text.data[i])) return change_case_in_host(text, false);
    lower[i] = to_lower(text.data[i]);
  }
  return (Str){lower, text.length};
}

Str capitalize(Str text) {
  if (!text.length) return text;
  const char *rest = text.data;
  uint32_t first = utf8_next(&rest);
  // JavaScript sees only half of a character beyond U+FFFF here, and leaves it alone.
  if (first > 0xFFFF) return text;
  Str head = first < 0x80 ? str_of_code_point((uint32_t)to_upper((char)first))
                          : change_case_in_host(str_between(text.data, rest), true);
  return str_concat(head, str_between(rest, str_end(text)));
}

Str camelize(Str text) {
  if (!str_contains(text, '-')) return text;
  char *start = arena_text(text.length);
  char *next = start;
  for (uint32_t i = 0; i < text.length; i++) {
    bool joins = text.data[i] == '-' && i + 1 < text.length && is_word_character(text.data[i + 1]);
    *next++ = joins ? to_upper(text.data[++i]) : text.data[i];
  }
  return str_between(start, next);
}

Str hyphenate(Str text) {
  char *start = arena_text(2 * text.length);
  char *next = start;
  for (uint32_t i = 0; i < text.length; i++) {
    if (i && is_upper(text.data[i]) && is_word_character(text.data[i - 1])) *next++ = '-';
    *next++ = text.data[i];
  }
  return str_lower(str_between(start, next));
}
