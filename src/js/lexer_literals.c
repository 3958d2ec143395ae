// Finds the end of numbers, strings, templates and regular expressions, and checks their spelling.
#include "base/chunk.h"
#include "base/unicode.h"
#include "js/lexer.h"

// Returns whether there were any. An underscore counts only between two digits.
static bool skip_digits(uint32_t radix) {
  const char *start = js.at;
  while (digit_value(js.at[*js.at == '_' && js.at > start]) < radix) js.at++;
  return js.at > start;
}

// [ "." digits ] [ "e" [ "+" | "-" ] digits ]
static bool skip_fraction_and_exponent(void) {
  if (*js.at == '.') {
    js.at++;
    skip_digits(10);
  }
  if ((*js.at | 0x20) != 'e') return true;
  js.at += js.at[1] == '+' || js.at[1] == '-' ? 2 : 1;
  return skip_digits(10);
}

// A zero and more digits: octal if it can be, else decimal.
static bool skip_legacy_number(void) {
  bool is_octal = true;
  for (; is_digit(*js.at); js.at++) is_octal &= *js.at < '8';
  return !is_strict() && (is_octal || skip_fraction_and_exponent());
}

static bool skip_number(void) {
  uint32_t radix = 10;
  if (*js.at == '0') {
    char mark = (char)(js.at[1] | 0x20);
    if (is_digit(js.at[1]) || js.at[1] == '_') return skip_legacy_number();
    radix = mark == 'x' ? 16 : mark == 'o' ? 8 : mark == 'b' ? 2 : 10;
    if (radix != 10) js.at += 2;
  }
  bool has_digits = skip_digits(radix);
  if (*js.at == 'n') {
    js.at++;
    return has_digits;
  }
  return radix == 10 ? skip_fraction_and_exponent() : has_digits;
}

// The sign of an exponent is left to pass for an operator.
static JsToken skip_unchecked_number(void) {
  while (is_digit(*js.at) || *js.at == '_') js.at++;
  js.at += *js.at == '.';
  while (is_word_character(*js.at)) js.at++;
  return TOKEN_NUMBER;
}

NOINLINE JsToken js_read_number(void) {
  js.at = js.start;
  if (!profile.early_errors && !profile.syntax_tree) return skip_unchecked_number();
  return skip_number() && !is_word_character(*js.at) ? TOKEN_NUMBER : js_fail("Invalid number");
}

// Reads `length` digits, or any number of them and a closing brace if `length` is 0.
static uint32_t read_hex_escape(uint32_t length) {
  uint32_t value = 0;
  uint32_t count = 0;
  do {
    uint32_t digit = digit_value(*js.at);
    value = value << 4 | digit;
    if (digit == 16 || value > MAX_CODE_POINT) return ESCAPE_INVALID;
    js.at++;
  } while (length ? ++count < length : *js.at != '}');
  js.at += !length;
  return value;
}

uint32_t js_read_escape(void) {
  if (js.at == js.end) return ESCAPE_INVALID;
  uint32_t newline = js_newline_length(js.at);
  if (newline) {
    js.at += newline + (js.at[0] == '\r' && js.at[1] == '\n');
    return ESCAPE_EMPTY;
  }
  uint32_t first = utf8_next(&js.at);
  // Where nothing checks or cooks a string, only a name needs its escapes.
  if (!profile.early_errors && !profile.syntax_tree && first != 'u') return first;
  if (first == 'x') return read_hex_escape(2);
  if (first == 'u') {
    bool is_braced = *js.at == '{';
    js.at += is_braced;
    return read_hex_escape(is_braced ? 0 : 4);
  }
  if (first - '0' >= 10) return first;
  return first == '0' && !is_digit(*js.at) ? 0 : ESCAPE_OCTAL;
}

// `\101` and the like, from the first digit. `\8` and `\9` stand for those digits.
static uint32_t read_octal_escape(void) {
  if (*js.at >= '8') return (uint8_t)*js.at++;
  uint32_t value = 0;
  for (int i = 0; i < 3 && value < 040 && digit_value(*js.at) < 8; i++) {
    value = 8 * value + digit_value(*js.at++);
  }
  return value;
}

// Reads what follows a backslash, and gives the text that it stands for, if any.
NOINLINE static Str cook_escape(bool allows_octal) {
  const char *start = js.at;
  uint32_t control = str_find_byte(STR("bfnrtv"), *start);
  uint32_t code_point = js_read_escape();
  if (control < 6) return (Str){&"\b\f\n\r\t\v"[control], 1};
  if (code_point == ESCAPE_EMPTY) return STR("");
  if (code_point == ESCAPE_OCTAL && allows_octal) {
    js.at = start;
    code_point = read_octal_escape();
  }
  if (is_high_surrogate(code_point) && *js.at == '\\') {
    const char *backslash = js.at++;
    uint32_t low = js_read_escape();
    if (is_low_surrogate(low)) code_point = 0x10000 + ((code_point & 0x3FF) << 10 | (low & 0x3FF));
    if (!is_low_surrogate(low)) js.at = backslash;
  }
  return code_point <= MAX_CODE_POINT ? str_of_code_point(code_point) : (Str){0};
}

// The closing quote after `raw` stops every look ahead.
Str js_cook(Str raw, bool allows_octal) {
  const char *resume = js.at;
  const char *end = str_end(raw);
  Str text = STR("");
  for (js.at = raw.data; js.at < end && text.data;) {
    const char *plain = js.at;
    while (js.at < end && *js.at != '\\' && *js.at != '\r') js.at++;
    text =
        plain == raw.data ? str_between(plain, js.at) : str_concat(text, str_between(plain, js.at));
    if (js.at == end) break;
    if (*js.at++ == '\\') {
      Str cooked = cook_escape(allows_octal);
      text = cooked.data ? str_concat(text, cooked) : cooked;
    } else if (*js.at != '\n') {
      text = str_concat(text, STR("\n"));
    }
  }
  js.at = resume;
  return text;
}

// Skips to the next byte that may end a literal, or start an escape or a substitution, and takes
// it.
static char take_special(char quote, char other) {
  const char *at = js.at;
  SKIP_UNTIL(at, js.end,
             (chunk == (uint8_t)quote) | (chunk == (uint8_t)other) | (chunk == '\\') |
                 (chunk == '\r'));
  js.at = at + (at < js.end);
  return *at;
}

JsToken js_read_string(void) {
  for (char quote = *js.start;;) {
    char special = take_special(quote, '\n');
    if (special == quote) return TOKEN_STRING;
    if (special != '\\') return js_fail_on("Unclosed string", (Str){js.start, 1});
    uint32_t first_fault = is_strict() ? ESCAPE_OCTAL : ESCAPE_INVALID;
    if (js_read_escape() >= first_fault && profile.early_errors) return js_fail("Invalid escape");
  }
}

JsToken js_read_template_text(bool is_tagged) {
  for (;;) {
    char special = take_special('`', '$');
    if (special == '`') return TOKEN_BACKTICK;
    if (!special && js.at == js.end) return js_fail_on("Unclosed string", (Str){js.start, 1});
    if (special == '$' && *js.at == '{') {
      js.at++;
      return TOKEN_OPEN_BRACE;
    }
    if (special == '\\' && js_read_escape() >= ESCAPE_OCTAL && !is_tagged && profile.early_errors) {
      return js_fail("Invalid escape");
    }
  }
}

static bool skip_regex_flags(void) {
  Str flags = STR("uvdgimsy");
  for (uint32_t seen = 1U << flags.length; is_word_character(*js.at);) {
    uint32_t index = str_find_byte(flags, *js.at++);
    uint32_t flag = 1U << (index ? index : 1); // "u" and "v" exclude each other
    if (profile.early_errors && seen & flag) return false;
    seen |= flag;
  }
  return true;
}

// Like Babel, this leaves the pattern's own grammar to the engine.
NOINLINE JsToken js_read_regex(void) {
  bool in_class = false;
  bool is_escaped = false;
  for (js.at = js.start + 1; js.at < js.end && !js_newline_length(js.at);) {
    char c = *js.at++;
    if (!is_escaped) {
      if (c == '[' || c == ']') in_class = c == '[';
      if (c == '/' && !in_class) {
        if (skip_regex_flags()) return TOKEN_STRING;
        break;
      }
    }
    is_escaped = !is_escaped && c == '\\';
  }
  return js_fail("Invalid regular expression");
}
