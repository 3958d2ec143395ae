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
    ['~'] = TOKEN_TILDE, ['!'] = TOKEN_BANG, ['='] = TOKEN_EQUALS, ['?'] = TOKEN_QUESTION,
    ['+'] = TOKEN_PLUS, ['-'] = TOKEN_MINUS, ['*'] = TOKEN_STAR, ['/'] = TOKEN_SLASH,
    ['%'] = TOKEN_OTHER_OPERATOR, ['^'] = TOKEN_OTHER_OPERATOR,
    ['&'] = TOKEN_AMPERSAND, ['|'] = TOKEN_BAR, ['<'] = TOKEN_LESS, ['>'] = TOKEN_GREATER,
};

// Where runs of name characters start and end, in turn. Unicode's own tables would take 2 KB: this
// one leaves out the blocks of spaces, punctuation and symbols, and admits whole scripts.
static const uint16_t name_ranges[] = {
    '$', '%', '0', ':', 'A', '[', '_', '`', 'a', '{', 0xAA, 0xAB, 0xB5, 0xB6, 0xB7, 0xB8, 0xBA, 0xBB,
    0xC0, 0xD7, 0xD8, 0xF7, 0xF8, 0x1680, 0x1681, 0x2000, 0x200C, 0x200E,
    0x2C00, 0x2E00, 0x3005, 0x3008, 0x3021, 0x3200, 0x3400, 0xD800, 0xF900, 0xFE10, 0xFE70, 0xFEFD,
    0xFF10, 0xFF1A, 0xFF21, 0xFF3B, 0xFF41, 0xFF5B, 0xFF66, 0xFFE0,
};
// clang-format on

static bool is_name_character(uint32_t code_point) {
  if (code_point > 0xFFFF) return code_point < 0x1F000 || code_point - 0x20000 < 0x20000;
  uint32_t passed = 0;
  while (passed < COUNT_OF(name_ranges) && name_ranges[passed] <= code_point) passed++;
  return passed & 1;
}

void js_begin(Str before, Str text, Str after) {
  enum { PADDING = 4 }; // of zeros, so that looking ahead needs no bounds check
  char *copy = arena_text(before.length + text.length + after.length + PADDING);
  char *end = copy_text(copy_text(copy_text(copy, before), text), after);
  memset(end, 0, PADDING);
  js.at = copy;
  js.text = copy + before.length;
  js.end = end;
  js.failed = js.too_deep = js.uses_this = false;
  js.error = NULL;
  js.notes = NULL;
  js.count = 0;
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

// Skips one comment or one unusual space, if there is any.
NOINLINE static bool skip_trivia(void) {
  if (is_at_line_comment()) {
    while (js.at < js.end && !js_newline_length(js.at)) js.at++;
    return true;
  }
  if (is_ahead(STR("/*"))) {
    for (js.at += 2; js.at < js.end; js.at++) {
      if (js.at[0] == '*' && js.at[1] == '/') {
        js.at += 2;
        return true;
      }
      if (js_newline_length(js.at)) js.after_newline = true;
    }
    js_fail("Unclosed comment");
    return true;
  }
  const char *next = js.at;
  if (!is_js_space(utf8_next(&next))) return false;
  if (js_newline_length(js.at)) js.after_newline = true;
  js.at = next;
  return true;
}

// Reads a name of any kind from `js.start`, and interns it with its escapes decoded.
NOINLINE static JsToken read_unusual_name(void) {
  bool is_private = *js.start == '#';
  const char *first = js.at = js.start + is_private;
  Str name = str_between(js.start, first);
  for (;;) {
    const char *start = js.at;
    uint32_t code_point = utf8_next(&js.at);
    bool is_escape = code_point == '\\' && *js.at == 'u';
    if (is_escape) code_point = js_read_escape();
    if (!is_name_character(code_point) || (start == first && code_point - '0' < 10)) {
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
  if (*at == '\\' || !is_ascii(*at)) return read_unusual_name();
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

// Reads what the table does not tell, such as a number. Returns false if it was no token after all.
NOINLINE static bool read_other_token(JsToken token) {
  if (js.at == js.end) {
    js.token = TOKEN_END;
  } else if (is_digit(*js.at)) {
    js.token = js_read_number();
  } else if (skip_trivia()) {
    return false;
  } else {
    js.at++;
    js.token = token ? read_operator(token) : read_unusual_name();
  }
  return true;
}

static inline const char *skip_blanks(const char *at) {
  at += *at == ' '; // the usual gap, without a branch
  while (*at == ' ' || *at == '\n' || *at == '\t' || *at == '\r') {
    js.after_newline |= *at == '\n' || *at == '\r';
    at++;
    SKIP_UNTIL(at, js.end, chunk != ' ');
  }
  return at;
}

static inline bool read_token(void) {
  const char *at = js.start = js.at = skip_blanks(js.at);
  JsToken token = first_tokens[(uint8_t)*at];
  if (is_letter(*at) || token == TOKEN_NAME) {
    js.token = read_name(at);
    return true;
  }
  bool may_be_comment = token >= TOKEN_SLASH && (*at == '/' || at[1] == '!' || at[1] == '-');
  if (!token || may_be_comment) return read_other_token(token);
  js.at++;
  if (token >= TOKEN_DOT) {
    token = read_operator(token);
  } else if (token == TOKEN_STRING) {
    token = js_read_string();
  }
  js.token = token;
  return true;
}

NOINLINE void js_next_property(void) {
  js.previous_end = js.at;
  js.after_newline = false;
  while (!read_token()) continue;
}

static void identify_name(void) {
  Name *name = js.name;
  if (!name) {
    name = js.name = intern(js_token_text());
  } else if (is_between(name->word, WORD_BREAK, WORD_VOID) &&
             name->text.length != js_token_text().length) {
    js_unexpected(); // a reserved word may not hide behind escapes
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
  if (js.token == TOKEN_NAME && *js.at != ':') identify_name();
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

NOINLINE void js_rewind(JsPlace place) {
  js.at = place.at;
  js.count = place.count;
  js.failed = false;
  js_next();
}

static JsToken peek(bool across_lines) {
  JsPlace place = js_here();
  js_next();
  JsToken token = across_lines || !js.after_newline ? js.token : TOKEN_END;
  js_rewind(place);
  return token;
}

JsToken js_peek(void) { return peek(true); }
JsToken js_peek_on_line(void) { return peek(false); }
