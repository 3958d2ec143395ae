// TypeScript's types. They are checked and skipped.
#include "base/host.h"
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

static void parse_nested_type(void) {
  uint32_t outer = js_nest_in_brackets();
  js_parse_type();
  js.context = outer;
}

static void expect_name(void) {
  if (!is_identifier(js.token)) js_unexpected();
  js_next();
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
  bool had_room = !js.too_deep || outer / ONE_LEVEL < MAX_EXPRESSION_DEPTH / 2;
  if (js.failed && had_room) js_note(start, NOTE_NO_TYPE_ARGUMENTS);
  return outer;
}

// type arguments = "<" type { "," type } [ "," ] ">"
void js_parse_type_arguments(void) { close_angle(parse_open_type_arguments()); }

static bool is_at_start_of_operand(void) {
  JsToken token = js.token;
  if (token == WORD_AS || token == WORD_SATISFIES) return false;
  return is_between(token, WORD_CLASS, TOKEN_TILDE) || token == TOKEN_BANG ||
         is_between(token, TOKEN_INCREMENT, TOKEN_DECREMENT) ||
         is_between(token, TOKEN_PLUS, TOKEN_MINUS);
}

// What follows decides: `a < b > c` compares twice, and `a < b > (c)` is a call.
static void parse_type_arguments_of_operand(void) {
  js.context = parse_open_type_arguments();
  js_expect(TOKEN_GREATER);
  if (js.token == TOKEN_OPEN_PAREN || js.token == TOKEN_BACKTICK) return;
  bool compares = js.token == TOKEN_GREATER || js.token == TOKEN_SHIFT_RIGHT;
  if (compares || (is_at_start_of_operand() && !js.after_newline)) js_unexpected();
}

bool js_accept_type_arguments(void) {
  return (js.token == TOKEN_LESS || js.token == TOKEN_SHIFT_LEFT) &&
         js_attempt(parse_type_arguments_of_operand, NOTE_NO_TYPE_ARGUMENTS);
}

// type assertion = "<" ( "const" | type ) ">"
void js_parse_type_assertion(void) {
  uint32_t outer = open_angle();
  if (!js_accept(WORD_CONST)) js_parse_type();
  close_angle(outer);
}

// type parameters = "<" parameter { "," parameter } [ "," ] ">"
// parameter = { "const" | "in" | "out" } name [ "extends" type ] [ "=" type ]
void js_accept_type_parameters(uint32_t allowed) {
  if (js.token != TOKEN_LESS || !is_typescript()) return;
  uint32_t outer = open_angle();
  do {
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
    expect_name();
    if (js_accept(WORD_EXTENDS)) js_parse_type();
    if (js_accept(TOKEN_EQUALS)) js_parse_type();
  } while (js_accept(TOKEN_COMMA) && *js.start != '>');
  close_angle(outer);
}

// qualifiers = { "." name } [ type arguments ]
static void parse_qualifiers(void) {
  while (js.token == TOKEN_DOT) {
    js_next_property();
    js_expect(TOKEN_NAME);
  }
  if (*js.start == '<' && !js.after_newline) js_parse_type_arguments();
}

// reference = name qualifiers
static void parse_reference(void) {
  Str name = js_token_text();
  if (!is_word(js.token)) js_unexpected();
  js_next();
  // These take no arguments, so `a as number < b` compares.
  Str primitives = STR("any bigint boolean never null number object string symbol undefined "
                       "unknown void");
  if (*js.start != '<' || !str_has_word(primitives, name)) parse_qualifiers();
}

// heritage = reference { "," reference }
void js_parse_heritage(void) {
  do parse_reference();
  while (js_accept(TOKEN_COMMA) && js.token != TOKEN_OPEN_BRACE);
}

// import type = "import" "(" string [ "," object ] ")" qualifiers
static void parse_import_type(void) {
  js_next();
  js_expect(TOKEN_OPEN_PAREN);
  js_expect(TOKEN_STRING);
  if (js_accept(TOKEN_COMMA)) js_parse_object_type();
  js_expect(TOKEN_CLOSE_PAREN);
  parse_qualifiers();
}

static bool is_at_tuple_label(void) {
  if (!is_word(js.token)) return false;
  JsPlace place = js_here();
  js_next();
  js_accept(TOKEN_QUESTION);
  bool is_label = js.token == TOKEN_COLON;
  js_rewind(place);
  return is_label;
}

// tuple = "[" [ element { "," element } [ "," ] ] "]"
// element = [ "..." ] ( name [ "?" ] ":" type | type [ "?" ] )
static void parse_tuple(void) {
  uint32_t outer = js_open(TOKEN_OPEN_BRACKET);
  for (bool follows_optional = false; js.token != TOKEN_CLOSE_BRACKET;) {
    bool is_rest = js_accept(TOKEN_ELLIPSIS);
    bool is_labeled = is_at_tuple_label();
    if (is_labeled) {
      js_next();
    } else {
      js_parse_type();
    }
    bool is_optional = js_accept(TOKEN_QUESTION);
    if (is_labeled) js_accept_annotation();
    if (follows_optional && !is_optional && !is_rest) js_unexpected();
    follows_optional |= is_optional && !is_rest;
    if (!js_accept(TOKEN_COMMA)) break;
  }
  js_close(TOKEN_CLOSE_BRACKET, outer);
}

// primary = literal | template | reference | "typeof" ... | import type | tuple | object type
//         | "this" [ "is" type ] | "(" type ")"
static void parse_primary_type(void) {
  switch (js.token) {
  case TOKEN_MINUS: js_next(); // fall through
  case TOKEN_NUMBER: js_expect(TOKEN_NUMBER); break;
  case TOKEN_STRING:
  case WORD_TRUE:
  case WORD_FALSE: js_next(); break;
  case TOKEN_BACKTICK: js_parse_template(TEMPLATE_TYPE); break;
  case TOKEN_OPEN_BRACKET: parse_tuple(); break;
  case TOKEN_OPEN_BRACE: js_parse_object_type(); break;
  case WORD_IMPORT: parse_import_type(); break;
  case TOKEN_OPEN_PAREN:
    js_next();
    parse_nested_type();
    js_expect(TOKEN_CLOSE_PAREN);
    break;
  case WORD_THIS:
    js_next();
    if (!js.after_newline && js_accept(WORD_IS)) parse_nested_type();
    break;
  case WORD_TYPEOF:
    js_next();
    if (js.token == WORD_IMPORT) {
      parse_import_type();
    } else {
      parse_reference();
    }
    break;
  default:
    if (!is_identifier(js.token) && js.token != WORD_VOID && js.token != WORD_NULL) js_unexpected();
    parse_reference();
  }
}

// In `A extends infer B extends C ? D : E`, the second "extends" starts no conditional type.
static void parse_infer_constraint(void) {
  js_next();
  uint32_t outer = js_nest();
  js.context |= IN_EXTENDS;
  js_parse_type();
  js.context = outer;
  if (!(outer & IN_EXTENDS) && js.token == TOKEN_QUESTION) js_unexpected();
}

// After "extends" there is no other reading, whatever an attempt in another context has noted.
static void parse_optional_constraint(void) {
  if (js.context & IN_EXTENDS) {
    parse_infer_constraint();
  } else {
    js_attempt(parse_infer_constraint, NOTE_NO_CONSTRAINT);
  }
}

// operand = { "keyof" | "readonly" | "unique" } ( infer | primary { "[" [ type ] "]" } )
// infer = "infer" name [ "extends" type ]
static void parse_type_operand(void) {
  bool needs_array = false;
  for (; js.token == WORD_KEYOF || js.token == WORD_READONLY || js.token == WORD_UNIQUE;
       js_next()) {
    if (needs_array) js_unexpected();
    needs_array = js.token == WORD_READONLY;
  }
  bool is_array = js.token == TOKEN_OPEN_BRACKET;
  if (js_accept(WORD_INFER)) {
    expect_name();
    if (js.token == WORD_EXTENDS) parse_optional_constraint();
  } else {
    parse_primary_type();
    while (!js.after_newline && js_accept(TOKEN_OPEN_BRACKET)) {
      is_array = js.token == TOKEN_CLOSE_BRACKET;
      if (!is_array) parse_nested_type();
      js_expect(TOKEN_CLOSE_BRACKET);
    }
  }
  if (needs_array && !is_array) js_unexpected();
}

// return type = [ "asserts" ] ( name | "this" ) "is" type | "asserts" ( name | "this" ) | type
static void parse_return_type(void) {
  JsToken next = is_identifier(js.token) ? js_peek_on_line() : TOKEN_END;
  if (js.token == WORD_ASSERTS && (is_identifier(next) || next == WORD_THIS)) {
    js_next();
    js_next();
    if (js.after_newline || !js_accept(WORD_IS)) return;
  } else if (next == WORD_IS) {
    js_next();
    js_next();
  }
  js_parse_type();
}

static void parse_function_type_head(void) {
  js_accept_type_parameters(MAY_BE_CONST);
  js_parse_parameters(KIND_TYPE);
  js_expect(TOKEN_ARROW);
}

// function type = [ [ "abstract" ] "new" ] [ type parameters ] parameters "=>" return type
static bool accept_function_type(void) {
  if (js.token == WORD_ABSTRACT && js_peek() == WORD_NEW) js_next();
  if (js_accept(WORD_NEW) || js.token == TOKEN_LESS) {
    parse_function_type_head();
  } else if (js.token != TOKEN_OPEN_PAREN ||
             !js_attempt(parse_function_type_head, NOTE_NO_FUNCTION_TYPE)) {
    return false;
  }
  uint32_t outer = js_nest_in_brackets();
  parse_return_type();
  js.context = outer;
  return true;
}

// union = function type | [ "|" ] intersection { "|" intersection }
// intersection = [ "&" ] operand { "&" operand }
static void parse_union(void) {
  if (accept_function_type()) return;
  js_accept(TOKEN_BAR);
  do {
    js_accept(TOKEN_AMPERSAND);
    do parse_type_operand();
    while (js_accept(TOKEN_AMPERSAND));
  } while (js_accept(TOKEN_BAR));
}

// type = union [ "extends" union "?" type ":" type ]
void js_parse_type(void) {
  uint32_t count = js.count;
  parse_union();
  if (!(js.context & IN_EXTENDS) && !js.after_newline && js_accept(WORD_EXTENDS)) {
    uint32_t outer = js.context;
    js.context |= IN_EXTENDS;
    parse_union();
    js_close(TOKEN_QUESTION, outer);
    parse_nested_type();
    js_expect(TOKEN_COLON);
    parse_nested_type();
  }
  js.count = count;
}

bool js_accept_annotation(void) {
  if (!is_typescript() || !js_accept(TOKEN_COLON)) return false;
  js_parse_type();
  return true;
}

bool js_accept_return_type(void) {
  if (!is_typescript() || !js_accept(TOKEN_COLON)) return false;
  parse_return_type();
  return true;
}
