#include "css/lexer.h"

#include "base/chunk.h"
#include "base/spelling.h"
#include "css/characters.h"
#include "request/diagnostic.h"

enum { ENDS_WORD = 1, ENDS_AT_WORD = 2, ENDS_BOTH = 3 };

// clang-format off
static const uint8_t endings[256] = {
  [' '] = ENDS_BOTH, ['\t'] = ENDS_BOTH, ['\n'] = ENDS_BOTH, ['\f'] = ENDS_BOTH, ['\r'] = ENDS_BOTH,
  ['"'] = ENDS_BOTH, ['\''] = ENDS_BOTH, ['\\'] = ENDS_BOTH, ['#'] = ENDS_BOTH, [';'] = ENDS_BOTH,
  ['('] = ENDS_BOTH, [')'] = ENDS_BOTH, ['['] = ENDS_BOTH, [']'] = ENDS_BOTH,
  ['{'] = ENDS_BOTH, ['}'] = ENDS_BOTH, ['/'] = ENDS_BOTH,
  ['!'] = ENDS_WORD, [':'] = ENDS_WORD, ['@'] = ENDS_WORD,
};
// clang-format on

void fail_css(CssLexer *lexer, Str place, Str message) {
  if (!lexer->has_failed) report_message(ERROR_INVALID_STYLE, loc_of(place), message);
  lexer->has_failed = true;
}

static bool opens_comment(const char *at, const char *end) {
  return end - at > 1 && at[0] == '/' && at[1] == '*';
}

static const char *word_end(const char *at, const char *end) {
  for (at++; at < end; at++) {
    if (endings[(uint8_t)*at] & ENDS_WORD && (*at != '/' || opens_comment(at, end))) break;
  }
  return at;
}

static const char *at_word_end(const char *at, const char *end) {
  do at++;
  while (at < end && !(endings[(uint8_t)*at] & ENDS_AT_WORD));
  return at;
}

// A run of backslashes, with what the last of them escapes.
NOINLINE static const char *escape_end(const char *at, const char *end) {
  const char *start = at;
  while (at < end && *at == '\\') at++;
  if ((at - start) % 2 == 0 || at == end || *at == '/' || is_css_space(*at)) return at;
  if (digit_value(*at) == 16) return at + 1;
  while (at < end && digit_value(*at) < 16) at++;
  if (str_starts_with(str_between(at, end), STR("\r\n"))) return at + 2;
  return at + (at < end && is_css_space(*at));
}

static bool opens_bare_url(const CssLexer *lexer, const char *at) {
  const char *end = str_end(lexer->text);
  if (!opens_url(lexer->text, at)) return false;
  bool stands_alone = at - lexer->text.data == 3 || is_css_space(at[-4]) ||
                      str_contains(STR("\"'(),/:;[]{}"), at[-4]);
  at = skip_css_spaces(at + 1, end);
  return stands_alone && (at == end || !is_css_quote(*at));
}

// The end of parentheses that hold nothing of interest, else of the opening one.
static const char *parentheses_end(CssLexer *lexer, const char *start) {
  if (start < lexer->intricate_until) return start + 1;
  const char *at = start + 1;
  const char *end = str_end(lexer->text);
  SKIP_UNTIL(at, end,
             (chunk == ')') | (chunk == '(') | (chunk == '"') | (chunk == '\'') | (chunk == '/') |
                 (chunk == '\\') | (chunk == '\n') | (chunk == '\r'));
  if (at < end && *at == ')') return at + 1;
  lexer->intricate_until = at + str_find_byte(str_between(at, end), ')');
  return start + 1;
}

static CssToken take(CssLexer *lexer, char kind, const char *end) {
  CssToken token = {kind, str_between(lexer->at, end)};
  lexer->at = end;
  return token;
}

static CssToken fail_unclosed(CssLexer *lexer, Str message) {
  fail_css(lexer, (Str){lexer->at, 1}, message);
  return take(lexer, CSS_TOKEN_END, lexer->at);
}

static CssToken take_through(CssLexer *lexer, char closer, Str message) {
  const char *last = find_unescaped(lexer->at + 1, str_end(lexer->text), closer);
  return last ? take(lexer, CSS_TOKEN_OPAQUE, last + 1) : fail_unclosed(lexer, message);
}

CssToken next_css_token(CssLexer *lexer) {
  const char *at = lexer->at;
  const char *end = str_end(lexer->text);
  if (at == end || lexer->has_failed) return take(lexer, CSS_TOKEN_END, at);
  if (is_css_space(*at)) return take(lexer, CSS_TOKEN_SPACE, skip_css_spaces(at, end));
  switch (*at) {
  case ')':
  case '[':
  case ']':
  case '{':
  case '}':
  case ':':
  case ';': return take(lexer, *at, at + 1);
  case '"':
  case '\'': return take_through(lexer, *at, STR("The string is not closed. Add its quote."));
  case '@': return take(lexer, CSS_TOKEN_AT_WORD, at_word_end(at, end));
  case '\\': return take(lexer, CSS_TOKEN_WORD, escape_end(at, end));
  case '(':
    if (opens_bare_url(lexer, at)) return take_through(lexer, ')', STR("url( has no \")\"."));
    end = parentheses_end(lexer, at);
    return take(lexer, end == at + 1 ? '(' : CSS_TOKEN_OPAQUE, end);
  default:
    if (!opens_comment(at, end)) return take(lexer, CSS_TOKEN_WORD, word_end(at, end));
    end = css_comment_end(at, end);
    return end ? take(lexer, CSS_TOKEN_COMMENT, end)
               : fail_unclosed(lexer, STR("The comment is not closed. Add \"*/\"."));
  }
}
