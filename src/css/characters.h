// The classes of characters in CSS.
#pragma once

#include "base/str.h"

static inline bool is_css_newline(char c) { return c == '\n' || c == '\r'; }
static inline bool is_css_space(char c) {
  return c == ' ' || c == '\t' || c == '\f' || is_css_newline(c);
}
static inline bool is_css_quote(char c) { return c == '"' || c == '\''; }
static inline bool is_css_name_character(char c) {
  return is_word_character(c) || c == '-' || !is_ascii(c);
}

static inline const char *skip_css_spaces(const char *at, const char *end) {
  while (at < end && is_css_space(*at)) at++;
  return at;
}

// Whether the parenthesis at `at` is that of `url(`.
bool opens_url(Str text, const char *at);

// The end of the comment that starts at `at`, or NULL if it has none.
const char *css_comment_end(const char *at, const char *end);

// The first `closer` from `at` on that no backslash escapes, or NULL.
const char *find_unescaped(const char *at, const char *end, char closer);
