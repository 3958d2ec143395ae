#include "js/lexer.h"

#include "base/arena.h"
#include "base/chunk.h"
#include "base/unicode.h"

JsParser js;

// clang-format off
// The token that a character starts. Letters and digits are not listed.
static const uint8_t first_tokens[256] = {
    ['$'] = TOKEN_NAME, ['_'] = TOKEN_NAME,
    ['"'] = TOKEN_STRING, ['\''] = TOKEN_STRING, ['`'] = TOKEN_BACKTICK,
    ['('] = TOKEN_OPEN_PAREN, ['['] = TOKEN_OPEN_BRACKET, ['{'] = TOKEN_OPEN_BRACE,
    [')'] = TOKEN_CLOSE_PAREN, [']'] = TOKEN_CLOSE_BRACKET, ['}'] = TOKEN_CLOSE_BRACE,
    [','] = TOKEN_COMMA, [':'] = TOKEN_COLON, [';'] = TOKEN_SEMICOLON, ['.'] = TOKEN_DOT,
    ['@'] = TOKEN_AT,
    ['~'] = TOKEN_TILDE, ['!'] = TOKEN_BANG, ['='] = TOKEN_EQUALS, ['?'] = TOKEN_QUESTION,
    ['+'] = TOKEN_PLUS, ['-'] = TOKEN_MINUS, ['*'] = TOKEN_STAR, ['/'] = TOKEN_SLASH,
    ['%'] = TOKEN_OTHER_OPERATOR, ['^'] = TOKEN_OTHER_OPERATOR,
    ['&'] = TOKEN_AMPERSAND, ['|'] = TOKEN_BAR, ['<'] = TOKEN_LESS, ['>'] = TOKEN_GREATER,
};
// clang-format on

void js_begin(Str before, Str text, Str after) {
  enum { PADDING = 4 }; // of zeros, so that looking ahead needs no bounds check
  char *copy = arena_text(before.length + text.length + after.length + PADDING);
  char *end = copy_text(copy_text(copy_text(copy, before), text), after);
  memset(end, 0, PADDING);
  js.at = copy;
  js.text = copy + before.length;
  js.end = end;
  js.failed = js.too_deep = js.uses_this = false;
  if (profile.components) js.needs_tree = false;
  js.error = NULL;
  js.notes = NULL;
  js.count = 0;
  if (profile.syntax_tree) js.builds_tree = false;
}

NOINLINE JsToken js_fail_on(const char *message, Str culprit) {
  if (!js.failed && (!js.error || js.start > js.error_at)) {
    js.error = message;
    js.error_at = js.start;
    js.culprit = culprit;
  }
  js.failed = true;
  js.name = intern(STR("_")); // for a rule that goes on as if it had found a name
  js.start = js.at = js.end;
  return js.token = TOKEN_END;
}

NOINLINE JsToken js_fail(const char *message) { return js_fail_on(message, js_token_text()); }

NOINLINE void js_unexpected(void) { js_fail("Unexpected token"); }

void js_drop_guess(void) {
  js.failed = true;
  js_unexpected();
}

uint32_t js_newline_length(const char *at) {
  if (*at == '\n' || *at == '\r') return 1;
  return *at == '\xE2' && utf8_peek(at) >> 1 == 0x2028 >> 1 ? 3 : 0;
}

static bool is_ahead(Str text) { return str_starts_with(str_between(js.at, js.end), text); }

// Scripts still honour the comment marks of HTML.
static bool is_at_line_comment(void) {
  if (is_ahead(STR("//"))) return true;
  if (js.context & IN_MODULE) return false;
  return is_ahead(STR("<!--")) || (js.after_newline && is_ahead(STR("-->")));
}

// U+2028 and U+2029 end lines too. This is their first byte.
enum { SEPARATOR_LEAD_BYTE = 0xE2 };

void js_skip_line(void) {
  const char *at = js.at;
  for (;; at++) {
    SKIP_UNTIL(at, js.end, (chunk == '\n') | (chunk == '\r') | (chunk == SEPARATOR_LEAD_BYTE));
    if (at == js.end || js_newline_length(at)) break;
  }
  js.at = at;
}

static void skip_block_comment(void) {
  for (const char *at = js.at + 2; at < js.end; at++) {
    if (profile.shortcuts && js.after_newline) {
      SKIP_UNTIL(at, js.end, (chunk == '*') & (chunk_load(at + 1) == '/'));
    }
    if (at[0] == '*' && at[1] == '/') {
      js.at = at + 2;
      return;
    }
    if (js_newline_length(at)) js.after_newline = true;
  }
  js_fail("Unclosed comment");
}

static void record_comment(void) {
  if (js.comment_count == js.comment_capacity) {
    js.comment_capacity = 2 * js.comment_capacity + 16;
    JsSpan *comments = NEW_ARRAY(JsSpan, js.comment_capacity);
    if (js.comment_count) memcpy(comments, js.comments, js.comment_count * sizeof *comments);
    js.comments = comments;
  }
  js.comments[js.comment_count++] = (JsSpan){js_offset(js.start), js_offset(js.at)};
}

// Skips one comment or one unusual space, if there is any.
NOINLINE static bool skip_trivia(void) {
  bool is_block = is_ahead(STR("/*"));
  if (is_block || is_at_line_comment()) {
    if (is_block) {
      skip_block_comment();
    } else {
      js_skip_line();
    }
    if (is_in_file()) record_comment();
    return true;
  }
  const char *next = js.at;
  if (!is_js_space(utf8_next(&next))) return false;
  if (js_newline_length(js.at)) js.after_newline = true;
  js.at = next;
  return true;
}

// Reads a name of any kind from `js.start`, and interns it with its escapes decoded.
NOINLINE static JsToken read_any_name(void) {
  bool is_private = *js.start == '#';
  const char *first = js.at = js.start + is_private;
  Str name = str_between(js.start, first);
  for (;;) {
    const char *start = js.at;
    uint32_t code_point = utf8_next(&js.at);
    bool is_escape = code_point == '\\' && *js.at == 'u';
    if (is_escape) code_point = js_read_escape();
    if (js_name_part(code_point) < (start == first ? ANY_PART : LATER_PART)) {
      if (is_escape || start == first) return js_fail("Unexpected character");
      js.at = start;
      break;
    }
    name = str_concat(name, is_escape ? str_of_code_point(code_point) : str_between(start, js.at));
  }
  js.name = intern(name);
  return is_private ? TOKEN_PRIVATE_NAME : TOKEN_NAME;
}

static inline JsToken read_name(const char *at) {
  SKIP_UNTIL(at, js.end,
             ((chunk | 0x20) - 'a' > 25) & (chunk - '0' > 9) & (chunk != '_') & (chunk != '$'));
  if (*at == '\\' || !is_ascii(*at)) return read_any_name();
  js.at = at;
  js.name = NULL;
  return TOKEN_NAME;
}

static bool take(char wanted) {
  if (*js.at != wanted) return false;
  js.at++;
  return true;
}

static JsToken read_after_dot(void) {
  if (is_digit(*js.at)) return js_read_number();
  if (js.at[0] != '.' || js.at[1] != '.') return TOKEN_DOT;
  js.at += 2;
  return TOKEN_ELLIPSIS;
}

// Reads the longest operator that starts with `token`, which is one character.
static JsToken read_operator(JsToken token) {
  if (token == TOKEN_DOT) return read_after_dot();
  if (token <= TOKEN_EQUALS) {
    if (!take('=')) return token == TOKEN_EQUALS && take('>') ? TOKEN_ARROW : token;
    take('=');
    return TOKEN_OTHER_OPERATOR;
  }
  if (token >= TOKEN_PLUS && take(*js.start)) {
    token -= TOKEN_PLUS - TOKEN_INCREMENT;
    if (token <= TOKEN_DECREMENT) return token;
    if (token == TOKEN_SHIFT_RIGHT) take('>');
  } else if (token == TOKEN_QUESTION) {
    return !is_digit(js.at[1]) && take('.') ? TOKEN_QUESTION_DOT : token;
  }
  if (!take('=')) return token;
  if (token >= TOKEN_LESS) return TOKEN_OTHER_OPERATOR;
  bool is_logical = token <= TOKEN_OR && token != TOKEN_POWER;
  return is_logical ? TOKEN_LOGICAL_ASSIGNMENT : TOKEN_COMPOUND_ASSIGNMENT;
}

// Reads on after the first character of a token that is neither a name nor a number.
static inline JsToken read_rest(JsToken token) {
  if (token >= TOKEN_DOT) return read_operator(token);
  return token == TOKEN_STRING ? js_read_string() : token;
}

// Reads any token, with no shortcut. Returns false if it was a comment or a space.
NOINLINE static bool read_any_token(JsToken token) {
  if (js.at == js.end) {
    js.token = TOKEN_END;
  } else if (is_digit(*js.at)) {
    js.token = js_read_number();
  } else if (skip_trivia()) {
    return false;
  } else {
    js.at++;
    js.token = token && token != TOKEN_NAME ? read_rest(token) : read_any_name();
  }
  return true;
}

NOINLINE static const char *skip_many_blanks(const char *at) {
  while (*at == ' ' || *at == '\n' || *at == '\t' || *at == '\r') {
    js.after_newline |= *at == '\n' || *at == '\r';
    at++;
    SKIP_UNTIL(at, js.end, chunk != ' ');
  }
  return at;
}

static inline const char *skip_blanks(const char *at) {
  at += *at == ' '; // the usual gap, without a branch
  return (uint8_t)*at > ' ' ? at : skip_many_blanks(at);
}

static inline bool read_token(void) {
  if (profile.shortcuts) js.at = skip_blanks(js.at);
  const char *at = js.start = js.at;
  JsToken token = first_tokens[(uint8_t)*at];
  bool may_be_comment = token >= TOKEN_SLASH && (*at == '/' || at[1] == '!' || at[1] == '-');
  if (profile.shortcuts && (is_letter(*at) || token == TOKEN_NAME)) {
    js.token = read_name(at);
  } else if (profile.shortcuts && token && !may_be_comment) {
    js.at++;
    js.token = read_rest(token);
  } else {
    return read_any_token(token);
  }
  return true;
}

NOINLINE void js_next_property(void) {
  js.previous_end = js.at;
  js.after_newline = false;
  while (!read_token()) continue;
}

static void identify_name(void) {
  Name *name = js.name;
  if (profile.shortcuts && !name) {
    name = js.name = intern(js_token_text());
  } else if (js_has_escapes() && is_between(name->word, WORD_BREAK, WORD_VOID)) {
    js.token = WORD_EXPORT; // like this word, it can be a key and nothing else
    return;
  }
  if (is_word(name->word) && name->word != TOKEN_NAME) js.token = name->word;
}

NOINLINE void js_next(void) {
  js_next_property();
  if (js.token == TOKEN_NAME) identify_name();
}

void js_next_key(void) {
  js_next_property();
  if (js.token == TOKEN_NAME && !(profile.shortcuts && *js.at == ':')) identify_name();
}

bool js_accept(JsToken token) {
  if (js.token != token) return false;
  js_next();
  return true;
}

void js_expect(JsToken token) {
  if (!js_accept(token)) js_unexpected();
}

bool js_key_is(Str name) {
  bool is_quoted = js.token == TOKEN_STRING;
  return str_equals(str_between(js.start + is_quoted, js.at - is_quoted), name);
}

static void forget_tree_after(uint32_t offset) {
  while (js.node_count && js.nodes[js.node_count - 1].span.end > offset) js.node_count--;
  while (is_in_file() && js.comment_count && js.comments[js.comment_count - 1].end > offset)
    js.comment_count--;
}

NOINLINE void js_rewind(JsPlace place) {
  if (builds_tree()) forget_tree_after(js_offset(place.at));
  js.at = place.at;
  js.count = place.count;
  js.failed = false;
  js_next();
}

static JsToken read_ahead(bool across_lines) {
  js_next();
  return across_lines || !js.after_newline ? js.token : TOKEN_END;
}

// Putting the token back saves reading it again.
static JsToken peek_quickly(bool across_lines) {
  const char *previous_end = js.previous_end, *start = js.start, *at = js.at;
  JsToken token = js.token;
  Name *name = js.name;
  bool after_newline = js.after_newline;
  JsToken next = read_ahead(across_lines);
  if (builds_tree()) forget_tree_after(js_offset(at));
  js.previous_end = previous_end;
  js.start = start;
  js.at = at;
  js.token = token;
  js.name = name;
  js.after_newline = after_newline;
  js.failed = false;
  return next;
}

static JsToken peek(bool across_lines) {
  if (profile.shortcuts) return peek_quickly(across_lines);
  JsPlace place = js_here();
  JsToken next = read_ahead(across_lines);
  js_rewind(place);
  return next;
}

JsToken js_peek(void) { return peek(true); }
JsToken js_peek_on_line(void) { return peek(false); }
