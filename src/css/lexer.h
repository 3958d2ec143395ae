// The coarse tokens that tell where rules and declarations end. They are PostCSS's, not those of
// the CSS standard: a word may hold commas, and plain parentheses are one token with their content.
#pragma once

#include "base/str.h"

// Any other token is one of ( ) [ ] { } : ; and its kind is that character.
enum {
  CSS_TOKEN_END,
  CSS_TOKEN_SPACE,
  CSS_TOKEN_COMMENT,
  CSS_TOKEN_WORD,
  CSS_TOKEN_AT_WORD,
  CSS_TOKEN_OPAQUE, // a string, or parentheses with their content
};

typedef struct {
  char kind;
  Str text;
} CssToken;

typedef struct {
  Str text;
  const char *at;
  const char *intricate_until; // no parentheses that start before this are plain
  bool has_failed;
} CssLexer;

CssToken next_css_token(CssLexer *lexer);

// Reports the first error only. No token follows it.
void fail_css(CssLexer *lexer, Str place, Str message);
