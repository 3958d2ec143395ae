// The tokens of CSS Syntax Level 3, and comments. Each byte of a text is in exactly one.
#pragma once

#include "base/str.h"

// Any other token is one ASCII character, which is its kind.
enum {
  CSS_TOKEN_END = 0x80,
  CSS_TOKEN_SPACE,
  CSS_TOKEN_COMMENT,
  CSS_TOKEN_IDENT,
  CSS_TOKEN_NUMERIC,  // a word that starts with a digit. Nothing here needs a number whole
  CSS_TOKEN_FUNCTION, // with its "("
  CSS_TOKEN_AT_KEYWORD,
  CSS_TOKEN_HASH,
  CSS_TOKEN_URL, // `url(a)`. With quotes it is a function and a string
  CSS_TOKEN_STRING,
  CSS_TOKEN_UNCLOSED, // a string, a comment or a URL
};

// A place in a text, with the token that starts there. A copy of it looks ahead.
typedef struct {
  uint8_t kind;
  // Otherwise as the official compiler, for which a string may go on over lines, and `*url(` is a
  // function.
  bool is_as_browser;
  const char *start, *end, *limit;
} CssCursor;

CssCursor css_cursor(Str text);
void css_advance(CssCursor *cursor);

// Moves past the current token if it is of this kind.
bool css_accept(CssCursor *cursor, uint8_t kind);
// Moves past whitespace and comments.
void css_skip_blanks(CssCursor *cursor);
// Moves past the current token, or if that opens parentheses, past their end.
void css_skip_value(CssCursor *cursor);
// The same for a token that opens parentheses. Gives what is between them.
Str css_take_arguments(CssCursor *cursor);

// Whether the current token is this one, in any case.
bool css_is(const CssCursor *cursor, Str lower_case);

static inline Str css_token(const CssCursor *cursor) {
  return str_between(cursor->start, cursor->end);
}
static inline bool css_is_blank(const CssCursor *cursor) {
  return cursor->kind == CSS_TOKEN_SPACE || cursor->kind == CSS_TOKEN_COMMENT;
}
// Whether it starts with a name or a number.
static inline bool css_is_word(const CssCursor *cursor) {
  return cursor->kind >= CSS_TOKEN_IDENT && cursor->kind <= CSS_TOKEN_URL;
}
static inline bool css_opens_parentheses(const CssCursor *cursor) {
  return cursor->kind == '(' || cursor->kind == CSS_TOKEN_FUNCTION;
}
static inline bool css_ends_statement(const CssCursor *cursor) {
  return cursor->kind == ';' || cursor->kind == '{' || cursor->kind == '}' ||
         cursor->kind == CSS_TOKEN_END;
}

// What a name stands for, or the inside of a string.
Str css_unescape(Str text);
// What the current token stands for, which is a string or a URL.
Str css_string_value(const CssCursor *cursor);

// The end of the name characters and escapes from `at` on.
const char *css_name_end(const char *at, const char *limit);

static inline bool is_css_newline(char c) { return c == '\n' || c == '\r'; }
static inline bool is_css_space(char c) {
  return c == ' ' || c == '\t' || c == '\f' || is_css_newline(c);
}
static inline bool is_css_quote(char c) { return c == '"' || c == '\''; }
static inline bool is_css_name_character(char c) {
  return is_word_character(c) || c == '-' || !is_ascii(c);
}
