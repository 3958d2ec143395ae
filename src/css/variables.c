// `v-bind()`: finding its expressions, and naming their custom properties.
#include "css/variables.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "base/name.h"
#include "base/unicode.h"
#include "css/tokens.h"

static int64_t fold(int64_t sum, Str text) {
  uint32_t hash = (uint32_t)sum;
  for (const char *at = text.data; at < str_end(text);) {
    uint32_t unit = utf8_next(&at);
    if (unit > 0xFFFF) {
      hash = hash * 31 + 0xD7C0 + (unit >> 10);
      unit = 0xDC00 | (unit & 0x3FF);
    }
    hash = hash * 31 + unit;
  }
  if (!text.length) return sum;
  return (int32_t)hash < 0 ? (int64_t)(int32_t)hash * -2 : hash;
}

Str hash_sum(Str text) {
  int64_t sum = fold(fold(fold(0, STR("[object String]")), STR("string")), text);
  uint32_t length = sum >> 32 ? 9 : 8;
  char *digits = arena_text(length);
  for (uint32_t i = length; i--; sum >>= 4) digits[i] = "0123456789abcdef"[sum & 15];
  return (Str){digits, length};
}

Str css_variable_name(Str id, Str expression, bool is_production, bool is_for_server) {
  if (is_production) {
    Str hash = hash_sum(str_concat(id, expression));
    return is_digit(hash.data[0]) ? str_concat(STR("v"), hash) : hash;
  }
  Buffer name = {0};
  buffer_add(&name, id);
  buffer_add_byte(&name, '-');
  for (uint32_t i = 0; i < expression.length; i++) {
    char c = expression.data[i];
    if (c >= ' ' && c <= '~' && !is_css_name_character(c)) {
      uint32_t backslashes = is_for_server ? 2 + (c == '"') : 1;
      buffer_add(&name, str_slice(STR("\\\\\\"), 0, backslashes));
    }
    buffer_add_byte(&name, c);
  }
  return buffer_text(&name);
}

typedef struct {
  const char *start, *end;
  Str expression;
} Call;

// A search for the calls in a text.
typedef struct {
  Str text;
  uint32_t at;
  uint32_t *closings; // see find_closings
} Search;

// For each offset, the ")" that would close a "(" just before it, or the text's length. Strings
// have no escapes here. One pass from the end keeps many unclosed calls from taking square time.
static uint32_t *find_closings(Str text) {
  uint32_t none = text.length;
  uint32_t *closings = NEW_ARRAY(uint32_t, none + 2);
  uint32_t next_quote[2] = {none, none};
  closings[none] = closings[none + 1] = none;
  for (uint32_t i = none; i--;) {
    char c = text.data[i];
    uint32_t last = c == '(' ? closings[i + 1] : i;
    if (is_css_quote(c)) {
      last = next_quote[c == '"'];
      next_quote[c == '"'] = i;
    }
    closings[i] = c == ')' ? i : closings[last + 1];
  }
  return closings;
}

static Str unquoted(Str text) {
  bool is_quoted = text.length > 1 && is_css_quote(text.data[0]) && str_end(text)[-1] == *text.data;
  return is_quoted ? str_slice(text, 1, text.length - 1) : text;
}

static bool next_call(Search *search, Call *call) {
  Str text = search->text;
  while ((search->at += str_find(str_from(text, search->at), STR("v-bind"))) < text.length) {
    call->start = text.data + search->at;
    search->at += STR("v-bind").length;
    Str rest = str_trim_start(str_from(text, search->at));
    if (!str_starts_with(rest, STR("("))) continue;
    if (!search->closings) search->closings = find_closings(text);
    uint32_t start = text.length - rest.length + 1;
    uint32_t end = search->closings[start];
    if (end == text.length) continue;
    search->at = end + 1;
    call->end = text.data + search->at;
    call->expression = unquoted(str_trim(str_slice(text, start, end)));
    return true;
  }
  return false;
}

Str replace_css_variables(Str value, const StyleOptions *style) {
  Search search = {.text = value};
  Buffer replaced = {0};
  const char *from = value.data;
  for (Call call; next_call(&search, &call); from = call.end) {
    buffer_add(&replaced, str_between(from, call.start));
    buffer_add(&replaced, STR("var(--"));
    buffer_add(&replaced,
               css_variable_name(style->id, call.expression, style->is_production, false));
    buffer_add_byte(&replaced, ')');
  }
  if (from == value.data) return value;
  buffer_add(&replaced, str_between(from, str_end(value)));
  return buffer_text(&replaced);
}

// Removes line comments too, which only preprocessors have. Those may also have lone quotes.
NOINLINE static Str without_any_comments(Str text) {
  Buffer kept = {0};
  CssCursor at = {.is_as_browser = true, .end = text.data, .limit = str_end(text)};
  for (css_advance(&at); at.kind != CSS_TOKEN_END; css_advance(&at)) {
    Str rest = str_between(at.start, at.limit);
    at.end += str_starts_with(rest, STR("\\/*")); // here the official compiler does see an escape
    if (str_starts_with(rest, STR("//"))) {
      while (at.end < at.limit && !is_css_newline(*at.end)) at.end++;
    } else if (!str_starts_with(rest, STR("/*"))) {
      buffer_add(&kept, css_token(&at));
    }
  }
  return buffer_text(&kept);
}

NOINLINE void find_css_variables(Str text, List *variables) {
  if (str_find(text, STR("v-bind")) == text.length) return;
  Search search = {.text = without_any_comments(text)};
  for (Call call; next_call(&search, &call);) {
    Note *listed = lasting_note(variables, call.expression);
    if (listed->item) continue;
    listed->item = intern(call.expression);
    list_push(variables, listed->item);
  }
}

bool mentions_slotted(Str text) {
  return str_find(text, STR(":slotted(")) < text.length ||
         str_find(text, STR("::v-slotted(")) < text.length;
}
