#include "css/local_names.h"

#include "base/arena.h"
#include "base/format.h"
#include "base/unicode.h"
#include "css/tokens.h"

// A trie of the words that follow a dot. ".title" also counts as standing in ".titles", and a
// search of the text for each name would take square time.
typedef struct Prefix {
  char last;
  uint32_t line; // where it first stands
  struct Prefix *longer, *sibling;
} Prefix;

// Adds what the trie lacks of the word, as standing in `line`. Gives the word's own line.
static uint32_t first_line(Prefix **slot, Str word, uint32_t line) {
  uint32_t found = line;
  for (uint32_t i = 0; i < word.length; i++) {
    while (*slot && (*slot)->last != word.data[i]) slot = &(*slot)->sibling;
    if (!*slot) *(*slot = NEW(Prefix)) = (Prefix){.last = word.data[i], .line = line};
    found = (*slot)->line;
    slot = &(*slot)->longer;
  }
  return found;
}

// The first five digits, in base 36, of a hash of the UTF-16 units from last to first.
static Str short_hash(Str text) {
  uint32_t hash = 5381;
  for (const char *at = str_end(text); at > text.data;) {
    uint32_t unit = utf8_peek(at = utf8_previous(at));
    if (unit > 0xFFFF) {
      hash = hash * 33 ^ (0xDC00 | (unit & 0x3FF));
      unit = 0xD7C0 + (unit >> 10);
    }
    hash = hash * 33 ^ unit;
  }
  enum { MAX_DIGITS = 7, KEPT_DIGITS = 5 };
  char *end = arena_text(MAX_DIGITS) + MAX_DIGITS;
  char *start = end;
  do *--start = "0123456789abcdefghijklmnopqrstuvwxyz"[hash % 36];
  while (hash /= 36);
  return str_between(start, end - start > KEPT_DIGITS ? start + KEPT_DIGITS : end);
}

LocalNames local_names_for(Str sheet) {
  LocalNames names = {.hash = short_hash(sheet)};
  uint32_t line = 1; // CRLF counts as two breaks
  for (const char *at = sheet.data; at < str_end(sheet);) {
    line += is_css_newline(*at);
    if (*at++ != '.') continue;
    first_line(&names.classes, str_between(at, css_name_end(at, str_end(sheet))), line);
    while (at < str_end(sheet) && (is_css_name_character(*at) || *at == '\\' || at[-1] == '\\')) {
      line += is_css_newline(*at++);
    }
  }
  return names;
}

Str default_local_name(LocalNames *names, Str name) {
  return FORMAT("_%_%_%", name, names->hash, str_of_number(first_line(&names->classes, name, 1)));
}
