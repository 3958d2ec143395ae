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
  js_take(AST_KEY);
  js_next();
  js_parse_type();
}

static void expect_member_end(void) {
  if (!js_accept(TOKEN_COMMA)) js_expect_semicolon();
}

// index signature = key variable "]" [ ":" type ] ( ";" | "," )
bool js_accept_index_signature(const char *start) {
  if (!is_typescript() || !is_at_key_variable(TOKEN_COLON)) return false;
  parse_key_variable();
  js_expect(TOKEN_CLOSE_BRACKET);
  js_accept_annotation();
  expect_member_end();
  js_node(AST_INDEX_SIGNATURE, start, 0);
  return true;
}

static bool accept_sign(void) { return js_accept(TOKEN_PLUS) || js_accept(TOKEN_MINUS); }

// mapping = [ [ sign ] "readonly" ] key variable [ "as" type ] "]" [ [ sign ] "?" ] [ ":" type ]
static bool accept_mapping(uint32_t *flags) {
  bool may_start = is_between(js.token, TOKEN_PLUS, TOKEN_MINUS) || js.token == WORD_READONLY ||
                   js.token == TOKEN_OPEN_BRACKET;
  if (!may_start) return false;
  JsPlace place = js_here();
  if (accept_sign() || js.token == WORD_READONLY) js_expect(WORD_READONLY);
  if (!is_at_key_variable(WORD_IN)) {
    js_rewind(place);
    return false;
  }
  parse_key_variable();
  if (js_accept(WORD_AS)) js_parse_type();
  js_expect(TOKEN_CLOSE_BRACKET);
  uint32_t flag = js.token == TOKEN_MINUS ? AST_IS_REQUIRED : AST_IS_OPTIONAL;
  if (accept_sign() || js.token == TOKEN_QUESTION) {
    js_expect(TOKEN_QUESTION);
    *flags = flag;
  }
  js_accept_annotation();
  js_expect_semicolon();
  return true;
}

static bool starts_signature(JsToken token) {
  return token == TOKEN_OPEN_PAREN || token == TOKEN_LESS;
}

// member = [ "readonly" ] ( index signature | key [ "?" ] [ ":" type ] )
//        | [ "new" | [ "get" | "set" ] key [ "?" ] ] [ type parameters ] parameters [ return type ]
static void parse_type_member(void) {
  const char *start = js.start;
  bool is_readonly = js_accept_modifier(WORD_READONLY);
  if (js_accept_index_signature(start)) return;
  uint32_t kind = js_accept_modifier(WORD_GET)   ? KIND_GETTER
                  : js_accept_modifier(WORD_SET) ? KIND_SETTER
                                                 : 0;
  uint32_t flags = js_flags_of(kind);
  if (js.token == WORD_NEW && !kind && starts_signature(js_peek())) {
    js_next();
    flags = AST_IS_CONSTRUCTOR;
  }
  AstKind member = starts_signature(js.token) ? AST_CALL_SIGNATURE : AST_METHOD_SIGNATURE;
  if (member != AST_CALL_SIGNATURE) {
    flags |= js_parse_key();
    if (js_accept(TOKEN_QUESTION)) flags |= AST_IS_OPTIONAL;
  }
  if (kind || starts_signature(js.token)) {
    if (is_readonly) js_unexpected();
    js_accept_type_parameters(MAY_BE_CONST);
    if (!js_has_right_arity(kind, js_parse_parameters(KIND_TYPE))) js_unexpected();
    js_accept_return_type();
  } else {
    member = AST_PROPERTY_SIGNATURE;
    js_accept_annotation();
  }
  expect_member_end();
  js_node(member, start, flags);
}

// object type = "{" ( mapping | { member } ) "}"
void js_parse_object_type(void) {
  const char *start = js.start;
  uint32_t outer = js_open(TOKEN_OPEN_BRACE);
  uint32_t flags = 0;
  bool is_mapped = accept_mapping(&flags);
  while (!is_mapped && js.token != TOKEN_CLOSE_BRACE && !js.failed) parse_type_member();
  js_close(TOKEN_CLOSE_BRACE, outer);
  js_node(is_mapped ? AST_MAPPED_TYPE : AST_OBJECT_TYPE, start, flags);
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
  js_change_kind(AST_BINDING);
  uint32_t outer = js_open(TOKEN_OPEN_BRACE);
  while (is_word(js.token) || js.token == TOKEN_STRING) {
    const char *start = js.start;
    js_take(js.token == TOKEN_STRING ? AST_STRING : AST_BINDING);
    if (js_accept(TOKEN_EQUALS)) js_parse_assignment();
    js_node(AST_ENUM_MEMBER, start, 0);
    if (!js_accept(TOKEN_COMMA)) break;
  }
  js_close(TOKEN_CLOSE_BRACE, outer);
}

// module block = "{" module items "}", with imports and exports only in a tree's text
static void parse_module_block(void) {
  const char *start = js.start;
  uint32_t count = js.count;
  uint32_t outer = js_enter_function(0);
  if (is_in_file()) {
    js_open(TOKEN_OPEN_BRACE);
    js_parse_module_items();
    js_close_scope(SCOPE_SCRIPT, count, count);
    js_close(TOKEN_CLOSE_BRACE, outer);
    js_node(AST_BLOCK, start, 0);
  } else {
    js_parse_function_block(count, true);
  }
  js.context = outer;
  js.count = count;
}

// namespace = name ( "." namespace | module block )
static void parse_namespace(void) {
  js_change_kind(AST_BINDING);
  if (!js_accept(TOKEN_DOT)) {
    parse_module_block();
    return;
  }
  const char *start = js.start;
  uint32_t outer = js_nest();
  js_parse_identifier(0);
  parse_namespace();
  js.context = outer;
  js_node(AST_NAMESPACE, start, 0);
}

// external module = ( "global" | "module" string ) ( module block | ";" )
static void parse_external_module(void) {
  const char *start = js.start;
  js_take(js_accept(WORD_MODULE) ? AST_STRING : AST_KEY);
  (js.token == TOKEN_OPEN_BRACE ? parse_module_block : js_expect_semicolon)();
  js_node(AST_EXTERNAL_MODULE, start, 0);
}

// Starts at the keyword, and leaves all after the name to `rule`. The official compiler does not
// look inside these, so they leave no identifiers.
static void parse_named(AstKind kind, void (*rule)(void)) {
  const char *start = js.start;
  uint32_t count = js.count;
  uint32_t flags = js_accept(WORD_CONST) ? AST_IS_CONST : 0;
  js_next();
  js_parse_identifier(0);
  rule();
  js.count = count;
  js_node(kind, start, flags);
}

// A keyword of TypeScript's starts a declaration only if a name follows on its line.
static bool accept_named(AstKind kind, void (*rule)(void)) {
  if (js.failed || !is_identifier(js_peek_on_line())) return false;
  parse_named(kind, rule);
  return true;
}

// ambient = "declare" declaration
static bool accept_ambient(void) {
  JsToken next = js_peek_on_line();
  if (!is_word(next) || is_between(next, WORD_IN, WORD_INSTANCEOF)) return false;
  const char *start = js.start;
  uint32_t outer = js_nest();
  js.context |= IN_AMBIENT;
  js_next();
  js_parse_declaration();
  js.context = outer;
  js_note_need_of_tree(true);
  js_extend_to(start);
  js_flag(AST_IS_DECLARE);
  return true;
}

// type declaration = "type" alias | "interface" interface | [ "const" ] "enum" enum
//                  | ( "namespace" | "module" ) namespace | external module | ambient
bool js_accept_type_declaration(void) {
  switch (js.token) {
  case WORD_CONST:
    if (js_peek() != WORD_ENUM) return false;
    // fall through
  case WORD_ENUM: parse_named(AST_ENUM, parse_enum); return true;
  case WORD_TYPE: return accept_named(AST_TYPE_ALIAS, parse_alias);
  case WORD_INTERFACE:
    if (!is_identifier(js_peek_on_line()) && (js_peek_on_line() || !js_peek())) js_unexpected();
    return accept_named(AST_INTERFACE, parse_interface);
  case WORD_GLOBAL:
  case WORD_MODULE:
    if (js_peek_on_line() == (js.token == WORD_GLOBAL ? TOKEN_OPEN_BRACE : TOKEN_STRING)) {
      parse_external_module();
      return true;
    }
    if (js.token == WORD_GLOBAL) return false;
    // fall through
  case WORD_NAMESPACE: return accept_named(AST_NAMESPACE, parse_namespace);
  case WORD_DECLARE: return accept_ambient();
  default: return false;
  }
}
