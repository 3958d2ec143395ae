// The members of TypeScript's object types, and the statements that only TypeScript has.
#include "js/parser.h"

// Whether "[", a name and `separator` come next.
static bool is_at_key_variable(JsToken separator) {
  if (js.token != TOKEN_OPEN_BRACKET) return false;
  JsPlace place = js_here();
  js_next();
  bool matches = is_identifier(js.token) && js_peek() == separator;
  js_rewind(place);
  return matches;
}

// key variable = "[" name ( ":" | "in" ) type
static void parse_key_variable(void) {
  js_next();
  js_next();
  js_next();
  js_parse_type();
}

static void expect_member_end(void) {
  if (!js_accept(TOKEN_COMMA)) js_expect_semicolon();
}

// index signature = key variable "]" [ ":" type ] ( ";" | "," )
bool js_accept_index_signature(void) {
  if (!is_typescript() || !is_at_key_variable(TOKEN_COLON)) return false;
  parse_key_variable();
  js_expect(TOKEN_CLOSE_BRACKET);
  js_accept_annotation();
  expect_member_end();
  return true;
}

static bool accept_sign(void) { return js_accept(TOKEN_PLUS) || js_accept(TOKEN_MINUS); }

// mapping = [ [ sign ] "readonly" ] key variable [ "as" type ] "]" [ [ sign ] "?" ] [ ":" type ]
static bool accept_mapping(void) {
  if (js.failed) return false;
  JsPlace place = js_here();
  if (accept_sign() || js.token == WORD_READONLY) js_expect(WORD_READONLY);
  if (!is_at_key_variable(WORD_IN)) {
    js_rewind(place);
    return false;
  }
  parse_key_variable();
  if (js_accept(WORD_AS)) js_parse_type();
  js_expect(TOKEN_CLOSE_BRACKET);
  if (accept_sign() || js.token == TOKEN_QUESTION) js_expect(TOKEN_QUESTION);
  js_accept_annotation();
  js_expect_semicolon();
  return true;
}

static bool is_at_signature(void) { return js.token == TOKEN_OPEN_PAREN || js.token == TOKEN_LESS; }

// member = [ "readonly" ] ( index signature | key [ "?" ] [ ":" type ] )
//        | [ [ "get" | "set" ] key [ "?" ] ] [ type parameters ] parameters [ return type ]
static void parse_type_member(void) {
  bool is_readonly = js_accept_modifier(WORD_READONLY);
  if (js_accept_index_signature()) return;
  uint32_t kind = js_accept_modifier(WORD_GET)   ? KIND_GETTER
                  : js_accept_modifier(WORD_SET) ? KIND_SETTER
                                                 : 0;
  if (!is_at_signature()) {
    js_parse_key();
    js_accept(TOKEN_QUESTION);
  }
  if (kind || is_at_signature()) {
    if (is_readonly) js_unexpected();
    js_accept_type_parameters(MAY_BE_CONST);
    if (!js_has_right_arity(kind, js_parse_parameters(KIND_TYPE))) js_unexpected();
    js_accept_return_type();
  } else {
    js_accept_annotation();
  }
  expect_member_end();
}

// object type = "{" ( mapping | { member } ) "}"
void js_parse_object_type(void) {
  uint32_t outer = js_open(TOKEN_OPEN_BRACE);
  if (!accept_mapping()) {
    while (js.token != TOKEN_CLOSE_BRACE && !js.failed) parse_type_member();
  }
  js_close(TOKEN_CLOSE_BRACE, outer);
}

// alias = name [ type parameters ] "=" type ";"
static void parse_alias(void) {
  js_accept_type_parameters(MAY_VARY);
  js_expect(TOKEN_EQUALS);
  js_parse_type();
  js_expect_semicolon();
}

// interface = name [ type parameters ] [ "extends" heritage ] object type
static void parse_interface(void) {
  js_accept_type_parameters(MAY_BE_CONST | MAY_VARY);
  if (js_accept(WORD_EXTENDS)) js_parse_heritage();
  js_parse_object_type();
}

// enum = name "{" [ member { "," member } [ "," ] ] "}"
// member = ( name | string ) [ "=" assignment ]
static void parse_enum(void) {
  uint32_t outer = js_open(TOKEN_OPEN_BRACE);
  while (is_word(js.token) || js.token == TOKEN_STRING) {
    js_next();
    if (js_accept(TOKEN_EQUALS)) js_parse_assignment();
    if (!js_accept(TOKEN_COMMA)) break;
  }
  js_close(TOKEN_CLOSE_BRACE, outer);
}

static void parse_module_block(void) {
  uint32_t count = js.count;
  uint32_t outer = js_enter_function(0);
  js_parse_function_block(count, true);
  js.context = outer;
  js.count = count;
}

// namespace = name { "." name } block
static void parse_namespace(void) {
  while (js_accept(TOKEN_DOT)) js_parse_identifier(0);
  parse_module_block();
}

// external module = ( "global" | "module" string ) ( block | ";" )
static void parse_external_module(void) {
  js_accept(WORD_MODULE);
  js_next();
  (js.token == TOKEN_OPEN_BRACE ? parse_module_block : js_expect_semicolon)();
}

// The official compiler does not look inside these, so they leave no identifiers.
static void parse_named(void (*rule)(void)) {
  uint32_t count = js.count;
  js_next();
  js_parse_identifier(0);
  rule();
  js.count = count;
}

// ambient = "declare" declaration
static void parse_ambient(void) {
  uint32_t outer = js_nest();
  js.context |= IN_AMBIENT;
  js_next();
  js_parse_declaration();
  js.context = outer;
}

// type declaration = "type" alias | "interface" interface | [ "const" ] "enum" enum
//                  | ( "namespace" | "module" ) namespace | external module
//                  | "abstract" class | ambient
bool js_accept_type_declaration(void) {
  if (js.token == WORD_CONST && js_peek() == WORD_ENUM) js_next();
  void (*rule)(void) = NULL;
  switch (js.token) {
  case WORD_ENUM: parse_named(parse_enum); return true;
  case WORD_TYPE: rule = parse_alias; break;
  case WORD_INTERFACE:
    rule = parse_interface;
    if (!is_identifier(js_peek_on_line()) && (js_peek_on_line() || !js_peek())) js_unexpected();
    break;
  case WORD_GLOBAL:
  case WORD_MODULE:
    if (js_peek_on_line() == (js.token == WORD_GLOBAL ? TOKEN_OPEN_BRACE : TOKEN_STRING)) {
      parse_external_module();
      return true;
    }
    if (js.token == WORD_GLOBAL) return false;
    // fall through
  case WORD_NAMESPACE: rule = parse_namespace; break;
  case WORD_ABSTRACT:
    if (js_peek_on_line() != WORD_CLASS) return false;
    js_next();
    js_parse_class(DECLARES_LEXICAL, true);
    return true;
  case WORD_DECLARE: {
    JsToken next = js_peek_on_line();
    if (!is_word(next) || is_between(next, WORD_IN, WORD_INSTANCEOF)) return false;
    parse_ambient();
    return true;
  }
  default: return false;
  }
  if (js.failed || !is_identifier(js_peek_on_line())) return false;
  parse_named(rule);
  return true;
}
