#include "css/tokens.h"

#include "base/buffer.h"
#include "base/chunk.h"
#include "base/spelling.h"
#include "base/unicode.h"

enum { MAX_ESCAPE_DIGITS = 6 };

static const char *spaces_end(const char *at, const char *limit) {
  while (at < limit && is_css_space(*at)) at++;
  return at;
}

static const char *character_end(const char *at, const char *limit) {
  return at + 1 + str_starts_with(str_between(at, limit), STR("\r\n"));
}

// escape = "\" ( 1*6 hex-digit [ whitespace ] | character )
NOINLINE static const char *escape_end(const char *backslash, const char *limit) {
  const char *at = backslash + 1;
  while (at < limit && at - backslash <= MAX_ESCAPE_DIGITS && digit_value(*at) < 16) at++;
  bool takes_character = at < limit && (at == backslash + 1 || is_css_space(*at));
  return takes_character ? character_end(at, limit) : at;
}

// As in the official compiler, a backslash does not stop a comment.
static bool is_escape(const char *at, const char *limit) {
  if (limit - at < 2 || *at != '\\') return false;
  return !is_css_newline(at[1]) && !str_starts_with(str_between(at + 1, limit), STR("/*"));
}

const char *css_name_end(const char *at, const char *limit) {
  for (;; at = escape_end(at, limit)) {
    SKIP_UNTIL(at, limit, ~(word_characters(chunk) | (chunk == '-') | (chunk > 0x7F)));
    if (!is_escape(at, limit)) return at;
    // The hack `red\9` for old browsers is meant to end its word.
    if (at[1] == '9' && limit - at > 2 && is_css_space(at[2])) return escape_end(at, limit);
  }
}

// The functions below move the cursor's `end` to that of its token, and return the kind.

NOINLINE static uint8_t scan_through(CssCursor *cursor, char closer, uint8_t kind) {
  const char *at = cursor->end;
  uint8_t breaker = kind == CSS_TOKEN_STRING && cursor->is_as_browser ? '\n' : '\\';
  for (;; at = escape_end(at, cursor->limit)) {
    SKIP_UNTIL(at, cursor->limit,
               (chunk == (uint8_t)closer) | (chunk == '\\') | (chunk == breaker));
    if (at == cursor->limit || *at != '\\') break;
  }
  bool is_closed = at < cursor->limit && *at == closer;
  cursor->end = at + is_closed;
  return is_closed ? kind : CSS_TOKEN_UNCLOSED;
}

NOINLINE static uint8_t scan_comment(CssCursor *cursor) {
  Str rest = str_between(cursor->start + 2, cursor->limit);
  uint32_t length = str_find(rest, STR("*/"));
  cursor->end = length < rest.length ? rest.data + length + 2 : cursor->limit;
  return length < rest.length ? CSS_TOKEN_COMMENT : CSS_TOKEN_UNCLOSED;
}

// word = ident | numeric | function | url
static uint8_t scan_word(CssCursor *cursor) {
  const char *at = cursor->start;
  cursor->end = css_name_end(at, cursor->limit);
  if (is_digit(at[*at == '-' && cursor->end - at > 1])) return CSS_TOKEN_NUMERIC;
  if (cursor->end == cursor->limit || *cursor->end != '(') return CSS_TOKEN_IDENT;
  cursor->end++;
  if (!css_is(cursor, STR("url("))) return CSS_TOKEN_FUNCTION;
  bool follows_sign = str_contains(STR("!%&*+.>~"), (char)cursor->kind); // still the last token's
  if (follows_sign && !cursor->is_as_browser) return CSS_TOKEN_FUNCTION;
  at = spaces_end(cursor->end, cursor->limit);
  if (at < cursor->limit && is_css_quote(*at)) return CSS_TOKEN_FUNCTION;
  return scan_through(cursor, ')', CSS_TOKEN_URL);
}

static uint8_t scan_token(CssCursor *cursor) {
  const char *at = cursor->start;
  const char *limit = cursor->limit;
  if (at == limit) return CSS_TOKEN_END;
  if (is_css_name_character(*at) || is_escape(at, limit)) return scan_word(cursor);
  cursor->end = at + 1;
  if (is_css_space(*at)) {
    cursor->end = spaces_end(at + 1, limit);
    return CSS_TOKEN_SPACE;
  }
  if (is_css_quote(*at)) return scan_through(cursor, *at, CSS_TOKEN_STRING);
  if (*at == '/' && limit - at > 1 && at[1] == '*') return scan_comment(cursor);
  if (*at == '#' || *at == '@') cursor->end = css_name_end(at + 1, limit);
  if (cursor->end == at + 1) return (uint8_t)*at;
  return *at == '#' ? CSS_TOKEN_HASH : CSS_TOKEN_AT_KEYWORD;
}

void css_advance(CssCursor *cursor) {
  cursor->start = cursor->end;
  cursor->kind = scan_token(cursor);
}

CssCursor css_cursor(Str text) {
  CssCursor cursor = {.end = text.data, .limit = str_end(text)};
  css_advance(&cursor);
  return cursor;
}

bool css_accept(CssCursor *cursor, uint8_t kind) {
  if (cursor->kind != kind) return false;
  css_advance(cursor);
  return true;
}

void css_skip_blanks(CssCursor *cursor) {
  while (css_is_blank(cursor)) css_advance(cursor);
}

// Returns where the last token that it passed starts, or the end of the text if it wanted more.
static const char *pass_value(CssCursor *cursor) {
  for (int32_t depth = 0;;) {
    const char *start = cursor->start;
    depth += css_opens_parentheses(cursor) - (cursor->kind == ')');
    css_advance(cursor);
    if (depth <= 0 || start == cursor->limit) return start;
  }
}

void css_skip_value(CssCursor *cursor) { pass_value(cursor); }

Str css_take_arguments(CssCursor *cursor) {
  const char *start = cursor->end;
  return str_between(start, pass_value(cursor));
}

bool css_is(const CssCursor *cursor, Str lower_case) {
  Str token = css_token(cursor);
  return token.length == lower_case.length && equals_ignoring_case(token, lower_case);
}

// `escape` is without its backslash.
static Str value_of_escape(Str escape) {
  if (!escape.length || is_css_newline(*escape.data)) return STR("");
  if (digit_value(*escape.data) == 16) return escape;
  uint32_t code_point = 0;
  for (uint32_t i = 0; i < escape.length && !is_css_space(escape.data[i]); i++) {
    code_point = code_point * 16 + digit_value(escape.data[i]);
  }
  bool is_valid = code_point && code_point <= MAX_CODE_POINT && !is_surrogate(code_point);
  return str_of_code_point(is_valid ? code_point : 0xFFFD);
}

Str css_unescape(Str text) {
  Str value = STR("");
  for (uint32_t at; (at = str_find_byte(text, '\\')) < text.length;) {
    const char *end = escape_end(text.data + at, str_end(text));
    Str character = value_of_escape(str_between(text.data + at + 1, end));
    value = str_concat3(value, str_slice(text, 0, at), character);
    text = str_between(end, str_end(text));
  }
  return str_concat(value, text);
}

Str css_string_value(const CssCursor *cursor) {
  const char *end = cursor->end - 1;
  if (cursor->kind == CSS_TOKEN_STRING) return css_unescape(str_between(cursor->start + 1, end));
  return css_unescape(str_trim(str_between(cursor->start + STR("url(").length, end)));
}
