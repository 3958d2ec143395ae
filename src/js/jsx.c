// Each rule here ends with `js.at` just after its last character, since what follows may be text
// that has no tokens.
#include "js/jsx.h"

#include "base/unicode.h"
#include "js/parser.h"

static void parse_element(void);

// The lexer may have read more, as in ">=".
static bool accept_character(char wanted) {
  if (js.token == TOKEN_END || *js.start != wanted) return false;
  js.at = js.start + 1;
  return true;
}

static void expect_character(char wanted) {
  if (!accept_character(wanted)) js_unexpected();
}

// Moves to the first of these characters, and says whether there is one.
static bool skip_to(Str characters) {
  while (js.at < js.end && !str_contains(characters, *js.at)) js.at++;
  if (js.at < js.end) return !js.failed;
  js_next();
  js_unexpected();
  return false;
}

static void skip_blanks(void) { js.at = str_trim_start(str_between(js.at, js.end)).data; }

// name = word { "-" | "." | ":" | word }. It ends at the token after it.
static Str parse_name(void) {
  const char *start = js.start;
  if (!is_word(js.token)) js_unexpected();
  while (!js.failed &&
         (is_word_character(*js.at) || !is_ascii(*js.at) || str_contains(STR("$-.:"), *js.at))) {
    js.at++;
  }
  Str name = js.failed ? STR("") : str_between(start, js.at);
  js_next();
  return name;
}

// container = "{" [ [ "..." ] expression ] "}"
static void parse_container(void) {
  uint32_t outer = js_nest_in_brackets();
  js_next();
  if (js_accept(TOKEN_ELLIPSIS) || js.token != TOKEN_CLOSE_BRACE) js_parse_expression();
  js.context = outer;
  expect_character('}');
}

// value = string | container | element. A string has no escapes, and may span lines.
static void parse_value(void) {
  skip_blanks();
  Str quote = {js.at, 1};
  if (*js.at == '"' || *js.at == '\'') {
    js.at++;
    js.at += skip_to(quote);
    return;
  }
  js_next();
  if (accept_character('<')) {
    parse_element();
  } else {
    expect_character('{');
    parse_container();
  }
}

// attributes = { container | name [ "=" value ] }. It ends at the "/" or ">" after them.
static void parse_attributes(void) {
  while (!js.failed && *js.start != '/' && *js.start != '>') {
    if (accept_character('{')) {
      parse_container();
    } else {
      parse_name();
      if (!accept_character('=')) continue;
      parse_value();
    }
    js_next();
  }
}

// children = { text | container | element } "<" "/" [ name ] ">"
static void parse_children(Str name) {
  while (skip_to(STR("{<"))) {
    if (*js.at++ == '{') {
      parse_container();
      continue;
    }
    skip_blanks();
    if (*js.at == '/') {
      js.at++;
      js_next();
      Str closed = name.length ? parse_name() : name;
      if (!js.failed && !str_equals(closed, name)) js_fail_on("Wrong closing tag", closed);
      expect_character('>');
      return;
    }
    parse_element();
  }
}

// element = "<" [ name [ type arguments ] attributes ] ( "/" ">" | ">" children ), after its "<"
static void parse_element(void) {
  uint32_t outer = js_nest();
  js_next();
  Str name = *js.start == '>' ? STR("") : parse_name();
  if (name.length && is_typescript() && *js.start == '<') js_parse_type_arguments();
  parse_attributes();
  bool is_empty = accept_character('/');
  if (is_empty) js_next();
  expect_character('>');
  if (!is_empty && !js.failed) parse_children(name);
  js.context = outer;
}

void js_parse_jsx(void) {
  const char *start = js.start;
  parse_element();
  js_next();
  js_node(AST_JSX, start, 0);
}
