#include "html/entity.h"

#include "base/arena.h"
#include "base/chunk.h"
#include "base/host.h"
#include "base/unicode.h"
#include "html/generated/entities.h"
#include "request/options.h"

enum { LONGEST_LEGACY_NAME = 6, LONGEST_NAME = 31 };

static const Entity no_entity = {0};

static Str ask_host(Str reference) {
  char *decoded = arena_allocate(8);
  return (Str){decoded, host_decode_entity(reference, decoded)};
}

// "&#" digits [ ";" ] | "&#x" hex-digits [ ";" ]
NOINLINE static Entity read_numeric(Str input) {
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
  static const uint16_t windows_1252[] = WINDOWS_1252;
  if (code_point - 0x80 < COUNT_OF(windows_1252)) {
    if (!profile.entity_table) return (Entity){ask_host(str_slice(input, 0, end)), end};
    code_point = windows_1252[code_point - 0x80];
  }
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

// `reference` is "&name;" or "&name". Gives an empty text if there is no such entity.
static Str find_named(Str reference, bool has_semicolon) {
  Str name = str_slice(reference, 1, reference.length - has_semicolon);
  if (profile.entity_table) return find_in_entity_table(name, has_semicolon);
  Str common = STR(COMMON_LEGACY_ENTITIES " " COMMON_ENTITIES);
  if (!has_semicolon) common.length = STR(COMMON_LEGACY_ENTITIES).length;
  Str text = find_in_list(common, name);
  return text.data ? text : ask_host(reference);
}

NOINLINE static Entity read_named(Str input, bool in_attribute) {
  uint32_t end = 1;
  while (end < input.length && end <= LONGEST_NAME && is_alphanumeric(input.data[end])) end++;
  char after = end < input.length ? input.data[end] : ' ';
  if (in_attribute && after == '=') return no_entity;
  // In text, the longest legacy name counts even if more letters follow.
  for (uint32_t length = end + (after == ';'); length >= (in_attribute ? end : 1); length--) {
    bool has_semicolon = length > end;
    uint32_t letters = length - 1 - has_semicolon;
    if (letters < 2 || (!has_semicolon && letters > LONGEST_LEGACY_NAME)) continue;
    Str text = find_named(str_slice(input, 0, length), has_semicolon);
    if (text.length) return (Entity){text, length};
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
