// Classes and their members.
#include "js/parser.h"

// Field initializers and static blocks run like methods without parameters.
enum { INITIALIZER = IN_METHOD | IN_OWN_THIS | IN_FIELD };

// static block = "static" block
static void parse_static_block(void) {
  uint32_t first = js.count;
  uint32_t outer = js_enter_function(INITIALIZER | IN_ASYNC | IN_DEFAULTS); // `await` is reserved
  js_next();
  js_parse_function_block(true);
  js_close_scope(SCOPE_FUNCTION, first, first);
  js.context = outer;
}

// field = [ "!" ] [ ":" type ] [ "=" assignment ] ";"
static void parse_field(void) {
  if (is_typescript()) js_accept(TOKEN_BANG);
  js_accept_annotation();
  if (js_accept(TOKEN_EQUALS)) {
    uint32_t outer = js_enter_function(INITIALIZER);
    js_parse_assignment();
    js.context = outer;
  }
  js_expect_semicolon();
}

// Returns whether "static" is among them, the only one in JavaScript.
static bool parse_member_modifiers(void) {
  bool is_static = false;
  for (;;) {
    JsToken word = js.token;
    bool is_modifier = word == WORD_STATIC
                           ? !is_static
                           : is_typescript() && is_between(word, WORD_PRIVATE, WORD_DECLARE);
    if (!is_modifier || !js_accept_modifier(word)) return is_static;
    is_static |= word == WORD_STATIC;
  }
}

// Unlike an object's keys, those of a class count as identifiers.
static void parse_member_key(uint32_t kind) {
  if (js.token == TOKEN_PRIVATE_NAME) {
    if (js_key_is(STR("#constructor"))) js_unexpected();
    // A getter and a setter share their name, as sloppy functions may.
    bool is_accessor = kind & (KIND_GETTER | KIND_SETTER);
    js_parse_private_name(is_accessor ? DECLARES_BLOCK_FUNCTION : DECLARES_LEXICAL);
    return;
  }
  if (is_word(js.token)) js_record(0);
  js_parse_key();
}

// member = static block | index signature | modifiers key [ "?" ] ( method | field )
static void parse_member(bool has_superclass) {
  if (js.token == WORD_STATIC && js_peek() == TOKEN_OPEN_BRACE) {
    parse_static_block();
    return;
  }
  uint32_t first = js.count;
  bool is_static = parse_member_modifiers();
  if (js_accept_index_signature()) return;
  uint32_t kind = js_parse_method_modifiers();
  bool is_named_constructor = js_key_is(STR("constructor"));
  if (is_static && js_key_is(STR("prototype"))) js_unexpected();
  parse_member_key(kind);
  if (is_typescript()) js_accept(TOKEN_QUESTION);
  bool is_field = !kind && js.token != TOKEN_OPEN_PAREN && js.token != TOKEN_LESS;
  if (is_named_constructor && (is_field || !is_static)) {
    if (is_field || kind) js_fail("Invalid constructor");
    kind = KIND_CONSTRUCTOR | (has_superclass ? IN_SUBCLASS : 0);
  }
  if (is_field) {
    parse_field();
  } else if (!js_parse_method(kind | KIND_OVERLOADABLE)) {
    js.count = first;
  }
}

// heritage = [ "extends" operand [ type arguments ] ] [ "implements" types ]
static bool parse_heritage(void) {
  bool has_superclass = js_accept(WORD_EXTENDS);
  if (has_superclass) {
    uint32_t outer = js_nest();
    js_parse_operand();
    js.context = outer;
    if (is_typescript() && *js.start == '<') js_parse_type_arguments();
  }
  if (is_typescript() && js_accept(WORD_IMPLEMENTS)) js_parse_heritage();
  return has_superclass;
}

// class = "class" [ identifier ] [ type parameters ] heritage "{" { member | ";" } "}"
void js_parse_class(uint32_t roles) {
  uint32_t outer = js.context;
  uint32_t first = js.count + (roles != 0); // a statement's name belongs to the scope around it
  js.context |= IN_STRICT;
  js_next();
  if (roles || (is_identifier(js.token) && js.token != WORD_IMPLEMENTS)) {
    js_parse_identifier(DECLARES_LEXICAL);
  }
  js_accept_type_parameters();
  bool has_superclass = parse_heritage();
  js_open(TOKEN_OPEN_BRACE);
  js.context |= IN_CLASS;
  while (js.token != TOKEN_CLOSE_BRACE && !js.failed) {
    if (!js_accept(TOKEN_SEMICOLON)) parse_member(has_superclass);
  }
  js_close_block_scope(first);
  if (!(outer & IN_CLASS)) js_finish_private_names(first);
  js_close(TOKEN_CLOSE_BRACE, outer);
}
