// What TypeScript has in angle brackets: type arguments, assertions and type parameters.
#include "js/parser.h"

// Angle brackets come one at a time in types, though the lexer reads ">>" or "<=" as one token.
static void expect_angle(char angle) {
  if (*js.start == angle) {
    js.at = js.start + 1;
    js_next();
  } else {
    js_unexpected();
  }
}

static uint32_t open_angle(void) {
  uint32_t outer = js_nest_in_brackets();
  expect_angle('<');
  return outer;
}

static void close_angle(uint32_t outer) {
  js.context = outer;
  expect_angle('>');
}

void js_parse_type_name(void) {
  if (!is_identifier(js.token)) js_unexpected();
  JS_FORBID(js.token == WORD_AWAIT && js.context & IN_ASYNC);
  js_take(AST_KEY);
}

// Stops at the closing bracket.
static uint32_t parse_open_type_arguments(void) {
  const char *start = js.previous_end;
  uint32_t outer = open_angle();
  do js_parse_type();
  while (js_accept(TOKEN_COMMA) && *js.start != '>');
  if (*js.start != '>') js_unexpected();
  // In `[a < b, a < b, ...]` this saves a guess at every "<". But a list that had little room to
  // nest in may yet succeed on its own.
  bool had_room = !js.too_deep || outer / ONE_LEVEL < js_max_depth() / 2;
  if (js.failed && had_room) js_note(start, NOTE_NO_TYPE_ARGUMENTS);
  return outer;
}

// type arguments = "<" type { "," type } [ "," ] ">"
void js_parse_type_arguments(void) {
  const char *start = js.start;
  close_angle(parse_open_type_arguments());
  js_node(AST_TYPE_ARGUMENTS, start, 0);
}

static bool is_at_start_of_operand(void) {
  JsToken token = js.token;
  if (token == WORD_AS || token == WORD_SATISFIES) return false;
  return is_between(token, WORD_CLASS, TOKEN_TILDE) || token == TOKEN_BANG ||
         is_between(token, TOKEN_INCREMENT, TOKEN_DECREMENT) ||
         is_between(token, TOKEN_PLUS, TOKEN_MINUS);
}

// What follows decides: `a < b > c` compares twice, and `a < b > (c)` is a call.
static void parse_type_arguments_of_operand(void) {
  const char *start = js.start;
  js.context = parse_open_type_arguments();
  js_expect(TOKEN_GREATER);
  js_node(AST_TYPE_ARGUMENTS, start, 0);
  if (js.token == TOKEN_OPEN_PAREN || js.token == TOKEN_BACKTICK) return;
  bool compares = js.token == TOKEN_GREATER || js.token == TOKEN_SHIFT_RIGHT;
  if (compares || (is_at_start_of_operand() && !js.after_newline)) js_unexpected();
}

bool js_accept_type_arguments(void) {
  return (js.token == TOKEN_LESS || js.token == TOKEN_SHIFT_LEFT) &&
         js_attempt(parse_type_arguments_of_operand, NOTE_NO_TYPE_ARGUMENTS);
}

// asserted type = "const" | type
void js_parse_asserted_type(bool may_be_const) {
  const char *start = js.start;
  if (may_be_const && js.token == WORD_CONST) {
    js_take(AST_KEY);
    js_node(AST_TYPE_REFERENCE, start, 0);
  } else {
    js_parse_type();
  }
}

// type assertion = "<" asserted type ">"
void js_parse_type_assertion(void) {
  const char *start = js.start;
  uint32_t outer = open_angle();
  js_parse_asserted_type(true);
  close_angle(outer);
  js_node(AST_ANNOTATION, start, 0);
}

// type parameters = "<" parameter { "," parameter } [ "," ] ">"
// parameter = { "const" | "in" | "out" } name [ "extends" type ] [ "=" type ]
void js_accept_type_parameters(uint32_t allowed) {
  if (js.token != TOKEN_LESS || !is_typescript()) return;
  const char *list = js.start;
  uint32_t outer = open_angle();
  do {
    const char *start = js.start;
    uint32_t seen = 0;
    while ((js.token == WORD_CONST || js.token == WORD_IN || js.token == WORD_OUT) &&
           is_word(js_peek_on_line()) && js_peek() != WORD_EXTENDS) {
      uint32_t modifier = js.token == WORD_CONST ? MAY_BE_CONST
                          : js.token == WORD_IN  ? MAY_BE_IN
                                                 : MAY_BE_OUT;
      if (!(allowed & ~seen & modifier)) js_unexpected();
      seen |= modifier == MAY_BE_OUT ? MAY_VARY : modifier;
      js_next();
    }
    js_parse_type_name();
    if (js_accept(WORD_EXTENDS)) {
      js_parse_type();
    } else {
      js_nothing();
    }
    if (js_accept(TOKEN_EQUALS)) js_parse_type();
    js_node(AST_TYPE_PARAMETER, start, 0);
  } while (js_accept(TOKEN_COMMA) && *js.start != '>');
  close_angle(outer);
  js_node(AST_TYPE_PARAMETERS, list, 0);
}
