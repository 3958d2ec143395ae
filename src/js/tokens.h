// The tokens of JavaScript and TypeScript.
#pragma once

#include "base/name.h"

// A keyword's token is its Word.
typedef uint32_t JsToken;

enum {
  TOKEN_END = WORD_NONE,
  TOKEN_NAME = WORD_UNDEFINED + 1,
  // Like names, these can be a member's key...
  TOKEN_PRIVATE_NAME,
  TOKEN_STRING,
  TOKEN_NUMBER,
  TOKEN_OPEN_BRACKET,
  // ...and these, too, can start an expression.
  TOKEN_OPEN_PAREN,
  TOKEN_OPEN_BRACE,
  TOKEN_BACKTICK,
  TOKEN_TILDE,
  TOKEN_CLOSE_PAREN,
  TOKEN_CLOSE_BRACKET,
  TOKEN_CLOSE_BRACE,
  TOKEN_COMMA,
  TOKEN_COLON,
  TOKEN_SEMICOLON,
  TOKEN_ELLIPSIS,
  TOKEN_QUESTION_DOT,
  TOKEN_ARROW,
  TOKEN_AT,
  // From here on, a token's first character does not tell its length.
  TOKEN_DOT,
  TOKEN_BANG,
  TOKEN_EQUALS,
  TOKEN_COMPOUND_ASSIGNMENT,
  TOKEN_LOGICAL_ASSIGNMENT,
  // Doubled characters, in the order of the single ones below. Binary operators start at "??".
  TOKEN_INCREMENT,
  TOKEN_DECREMENT,
  TOKEN_COALESCE,
  TOKEN_POWER,
  TOKEN_AND,
  TOKEN_OR,
  TOKEN_SHIFT_LEFT,
  TOKEN_SHIFT_RIGHT,
  TOKEN_SLASH,
  TOKEN_OTHER_OPERATOR,
  TOKEN_PLUS,
  TOKEN_MINUS,
  TOKEN_QUESTION,
  TOKEN_STAR,
  TOKEN_AMPERSAND,
  TOKEN_BAR,
  TOKEN_LESS,
  TOKEN_GREATER,
  TOKEN_COUNT,
};

// The lexer and the parser test for runs of tokens and of words. These are the runs.
#define ASSERT_RUN(...) \
  _Static_assert(IS_RUN(__VA_ARGS__, 0, 0, 0, 0, 0, 0, 0, 0, 0), "out of order")
#define IS_RUN(a, b, c, d, e, f, g, h, i, j, ...)                                       \
  (IS_NEXT(a, b) && IS_NEXT(b, c) && IS_NEXT(c, d) && IS_NEXT(d, e) && IS_NEXT(e, f) && \
   IS_NEXT(f, g) && IS_NEXT(g, h) && IS_NEXT(h, i) && IS_NEXT(i, j))
#define IS_NEXT(a, b) ((int)(b) == 0 || (int)(b) == (int)(a) + 1)

ASSERT_RUN(TOKEN_END, WORD_BREAK);
ASSERT_RUN(WORD_IN, WORD_INSTANCEOF);
ASSERT_RUN(WORD_WITH, WORD_CLASS);
ASSERT_RUN(WORD_VOID, WORD_IMPLEMENTS);
ASSERT_RUN(WORD_PRIVATE, WORD_PROTECTED, WORD_PUBLIC, WORD_STATIC, WORD_ABSTRACT, WORD_OVERRIDE,
           WORD_READONLY, WORD_DECLARE);
ASSERT_RUN(WORD_ARGUMENTS, WORD_EVAL);
ASSERT_RUN(WORD_UNDEFINED, TOKEN_NAME, TOKEN_PRIVATE_NAME, TOKEN_STRING, TOKEN_NUMBER,
           TOKEN_OPEN_BRACKET, TOKEN_OPEN_PAREN, TOKEN_OPEN_BRACE, TOKEN_BACKTICK, TOKEN_TILDE);
ASSERT_RUN(TOKEN_CLOSE_PAREN, TOKEN_CLOSE_BRACKET, TOKEN_CLOSE_BRACE, TOKEN_COMMA, TOKEN_COLON,
           TOKEN_SEMICOLON);
ASSERT_RUN(TOKEN_DOT, TOKEN_BANG, TOKEN_EQUALS, TOKEN_COMPOUND_ASSIGNMENT, TOKEN_LOGICAL_ASSIGNMENT,
           TOKEN_INCREMENT);
ASSERT_RUN(TOKEN_INCREMENT, TOKEN_DECREMENT, TOKEN_COALESCE, TOKEN_POWER, TOKEN_AND, TOKEN_OR,
           TOKEN_SHIFT_LEFT, TOKEN_SHIFT_RIGHT, TOKEN_SLASH, TOKEN_OTHER_OPERATOR);
ASSERT_RUN(TOKEN_OTHER_OPERATOR, TOKEN_PLUS, TOKEN_MINUS, TOKEN_QUESTION, TOKEN_STAR,
           TOKEN_AMPERSAND, TOKEN_BAR, TOKEN_LESS, TOKEN_GREATER, TOKEN_COUNT);

// The ends of the lists in keywords.h.
#define X(id, spelling) 1,
_Static_assert(sizeof((char[]){STATEMENT_WORDS(X)}) == WORD_WITH, "out of order");
_Static_assert(sizeof((char[]){RESERVED_WORDS(X)}) == WORD_VOID, "out of order");
_Static_assert(sizeof((char[]){RESERVED_WORDS(X) STRICT_WORDS(X)}) == WORD_STATIC, "out of order");
_Static_assert(sizeof((char[]){KEYWORDS(X)}) == WORD_UNDEFINED, "out of order");
#undef X

static inline bool is_between(JsToken token, JsToken first, JsToken last) {
  return token - first <= last - first;
}
static inline bool is_word(JsToken token) { return is_between(token, WORD_BREAK, TOKEN_NAME); }
static inline bool is_identifier(JsToken token) {
  return is_between(token, WORD_IMPLEMENTS, TOKEN_NAME);
}
