#include "html/entity.h"

#include "base/arena.h"
#include "base/chunk.h"
#include "base/host.h"
#include "base/unicode.h"
#include "html/generated/entities.h"
#include "syntax/options.h"

enum { LONGEST_LEGACY_NAME = 6, LONGEST_NAME = 31 };

static const Entity no_entity = {0};

// "&#" digits [ ";" ] | "&#x" hex-digits [ ";" ]
static Entity read_numeric(Str input) {
  bool is_hex = input.length > 2 && (input.data[2] | 0x20) == 'x';
  uint32_t base = is_hex ? 16 : 10;
  uint32_t first_digit = 2 + is_hex;
  uint32_t end = first_digit;
  uint32_t code_point = 0;
  for (; end < input.length && digit_value(input.data[end]) < base; end++) {
    if (code_point <= MAX_CODE_POINT) code_point = code_point * base + digit_value(input.data[end]);
  }
  if (end == first_digit) return no_entity;
  if (end < input.length && input.data[end] == ';') end++;
  if (!code_point || code_point > MAX_CODE_POINT || is_surrogate(code_point)) code_point = 0xFFFD;
  if (code_point - 0x80 < COUNT_OF(windows_1252)) code_point = windows_1252[code_point - 0x80];
  return (Entity){str_of_code_point(code_point), end};
}

// A list is pairs of a name and its text, all separated by spaces.
static Str find_in_list(Str list, Str name) {
  while (list.length) {
    bool is_match = str_equals(str_take_word(&list), name);
    Str text = str_take_word(&list);
    if (is_match) return text;
  }
  return (Str){0};
}

// The names that work without a semicolon.
static Str find_legacy(Str name) {
  if (name.length < 2 || name.length > LONGEST_LEGACY_NAME) return (Str){0};
  Str text = find_in_list(STR(LEGACY_ENTITIES), name);
  Str latin_1 = STR(LATIN_1_ENTITIES);
  for (uint32_t code_point = 0xA0; !text.data && latin_1.length; code_point++) {
    if (str_equals(str_take_word(&latin_1), name)) text = str_of_code_point(code_point);
  }
  return text;
}

// Entries are sorted. Each is the length that its name shares with the one before, the rest of its
// name, the length of its text (less than any character of a name), and its text.
static Str find_in_table(Str name) {
  if (!is_letter(name.data[0])) return (Str){0};
  const uint16_t *starts = &entity_starts[name.data[0] - 'A'];
  uint32_t matched = 0;
  for (const char *at = entity_table + starts[0]; at < entity_table + starts[1];) {
    uint32_t shared = (uint8_t)*at++;
    if (shared < matched) break;
    bool is_candidate = shared == matched;
    for (; *at >= '0'; at++) {
      is_candidate = is_candidate && matched < name.length && *at == name.data[matched];
      matched += is_candidate;
    }
    Str text = {at + 1, (uint8_t)*at};
    if (is_candidate && matched == name.length) return text;
    at = str_end(text);
  }
  return (Str){0};
}

// `reference` is "&name;".
static Str find_terminated(Str reference) {
  Str name = str_slice(reference, 1, reference.length - 1);
  if (profile.entity_table) return find_in_table(name);
  Str text = find_legacy(name);
  if (!text.data) text = find_in_list(STR(COMMON_ENTITIES), name);
  if (text.data) return text;
  char *decoded = arena_allocate(8);
  return (Str){decoded, host_decode_entity(reference, decoded)};
}

static Entity read_named(Str input, bool in_attribute) {
  uint32_t end = 1;
  while (end < input.length && end <= LONGEST_NAME && is_alphanumeric(input.data[end])) end++;
  char after = end < input.length ? input.data[end] : ' ';
  if (after == ';' && end > 2) {
    Str text = find_terminated(str_slice(input, 0, end + 1));
    if (text.length) return (Entity){text, end + 1};
  }
  if (end < 3) return no_entity;
  if (in_attribute && after == '=') return no_entity;
  // In text, the longest legacy name counts even if more letters follow.
  for (uint32_t shortest = in_attribute ? end : 1; end >= shortest; end--) {
    Str text = find_legacy(str_slice(input, 1, end));
    if (text.data) return (Entity){text, end};
  }
  return no_entity;
}

Entity read_entity(Str input, bool in_attribute) {
  bool is_numeric = input.length > 1 && input.data[1] == '#';
  return is_numeric ? read_numeric(input) : read_named(input, in_attribute);
}

Str decode_entities(Str text, bool in_attribute) {
  Str decoded = STR("");
  while (text.length) {
    uint32_t plain = str_find_byte(text, '&');
    decoded = str_concat(decoded, str_slice(text, 0, plain));
    text = str_from(text, plain);
    if (!text.length) break;
    Entity entity = read_entity(text, in_attribute);
    if (!entity.length) entity = (Entity){str_slice(text, 0, 1), 1};
    decoded = str_concat(decoded, entity.text);
    text = str_from(text, entity.length);
  }
  return decoded;
}

Str append_escaped(Str html, Str text) {
  for (const char *at = text.data, *end = str_end(text); at < end;) {
    const char *plain = at;
    SKIP_UNTIL(at, end,
               (chunk == '"') | (chunk == '&') | (chunk == '\'') | (chunk == '<') | (chunk == '>'));
    html = str_concat(html, str_between(plain, at));
    if (at == end) break;
    Str escapes = STR("\" &quot; & &amp; ' &#39; < &lt; > &gt;");
    html = str_concat(html, find_in_list(escapes, (Str){at++, 1}));
  }
  return html;
}
