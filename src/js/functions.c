// Functions, arrows and methods.
#include "js/parser.h"

enum {
  // What any function's inside takes from its surroundings, and what an arrow's takes besides.
  INHERITED =
      IN_TYPESCRIPT | IN_MODULE | IN_JSX | IN_STRICT | IN_CLASS | IN_NEW | IN_AMBIENT | -ONE_LEVEL,
  INHERITED_BY_ARROW = IN_OWN_THIS | IN_METHOD | IN_SUBCLASS | IN_FIELD | IN_FOR_HEAD | IN_THEN,
};

uint32_t js_enter_function(uint32_t kind) {
  uint32_t outer = js.context;
  js.context = (outer & (uint32_t)INHERITED) | (kind & (ONE_LEVEL - 1));
  return outer;
}

uint32_t js_flags_of(uint32_t kind) {
  return (kind & IN_ASYNC ? AST_IS_ASYNC : 0) | (kind & IN_GENERATOR ? AST_IS_GENERATOR : 0) |
         (kind & KIND_GETTER ? AST_IS_GETTER : 0) | (kind & KIND_SETTER ? AST_IS_SETTER : 0) |
         (kind & KIND_CONSTRUCTOR ? AST_IS_CONSTRUCTOR : 0);
}

bool js_has_right_arity(uint32_t kind, JsParameters parameters) {
  if (!(kind & (KIND_GETTER | KIND_SETTER))) return true;
  return !parameters.has_rest && parameters.count == (kind & KIND_SETTER ? 1 : 0);
}

// signature and body = [ type parameters ] parameters [ return type ] block
//
// The function's own name, if any, is the identifier at `name`.
static bool parse_signature_and_body(uint32_t kind, uint32_t name) {
  uint32_t first = js.count;
  uint32_t outer = js_enter_function(kind | IN_FUNCTION | IN_OWN_THIS);
  js_accept_type_parameters(MAY_BE_CONST);
  JsParameters parameters = js_parse_parameters(kind);
  if (profile.early_errors && !js_has_right_arity(kind, parameters)) {
    js_fail("Wrong number of parameters");
  }
  js_accept_return_type();
  bool is_overload = is_typescript() && kind & KIND_OVERLOADABLE && js.token != TOKEN_OPEN_BRACE &&
                     js_accept_semicolon();
  js_note_need_of_tree(is_overload);
  if (is_overload) {
    js.count = first;
  } else {
    uint32_t body = js.count;
    JS_FORBID(kind & KIND_BODILESS || parameters.forbid_body);
    js_parse_function_block(name, parameters.is_simple);
    bool is_sloppy =
        profile.early_errors && parameters.is_simple && !(js.context & (IN_STRICT | IN_METHOD));
    js_close_scope(is_sloppy ? SCOPE_SLOPPY_FUNCTION : SCOPE_FUNCTION, first, body);
  }
  js.context = outer;
  return !is_overload;
}

bool js_is_at_async_function(void) {
  return js.token == WORD_ASYNC && js_peek_on_line() == WORD_FUNCTION;
}

// function = [ "async" ] "function" [ "*" ] [ identifier ] signature and body
void js_parse_function(uint32_t roles) {
  const char *start = js.start;
  uint32_t first = js.count;
  uint32_t kind = js_accept(WORD_ASYNC) ? IN_ASYNC : 0;
  js_next();
  if (js_accept(TOKEN_STAR)) kind |= IN_GENERATOR;
  if (js_lacks_name(roles, is_word(js.token))) {
    js_nothing();
  } else if (roles) {
    bool is_lexical =
        profile.early_errors && roles == DECLARES_BLOCK_FUNCTION && (kind || is_strict());
    js_parse_identifier(is_lexical ? DECLARES_LEXICAL : roles);
  } else {
    uint32_t outer = js_enter_function(kind);
    js_parse_identifier(DECLARES_BLOCK_FUNCTION);
    js.context = outer;
  }
  if (roles && is_typescript()) {
    kind |= KIND_OVERLOADABLE | (js.context & IN_AMBIENT ? KIND_BODILESS : 0);
  }
  if (!parse_signature_and_body(kind, first)) js.count = first;
  if (!roles) js_close_block_scope(first);
  js_node(AST_FUNCTION, start, js_flags_of(kind) | (roles ? AST_IS_STATEMENT : 0));
}

// arrow body = "=>" ( block | assignment )
void js_parse_arrow_body(const char *start, uint32_t first, uint32_t kind, bool is_simple) {
  JS_FORBID(js.after_newline);
  js_expect(TOKEN_ARROW);
  uint32_t body = js.count;
  uint32_t outer = js_enter_function(kind | IN_FUNCTION | (js.context & INHERITED_BY_ARROW));
  if (js.token == TOKEN_OPEN_BRACE) {
    js_parse_function_block(first, is_simple);
  } else {
    js_parse_nested_assignment();
  }
  js.context = outer;
  js_close_scope(SCOPE_FUNCTION, first, body);
  js_node(AST_ARROW, start, js_flags_of(kind));
}

// Whether the parentheses ahead start as no expression can: `()`, `(...`, `(a:` or `(a?:`.
static bool is_at_certain_parameters(void) {
  if (js.token != TOKEN_OPEN_PAREN) return false;
  JsPlace place = js_here();
  js_next();
  bool is_certain = js.token == TOKEN_CLOSE_PAREN || js.token == TOKEN_ELLIPSIS;
  if (is_word(js.token)) {
    js_next();
    is_certain = js.token == TOKEN_COLON || js.token == TOKEN_QUESTION;
  }
  js_rewind(place);
  return is_certain;
}

// arrow = [ "async" ] [ type parameters ] ( identifier | parameters [ return type ] ) arrow body
bool js_parse_arrow(void) {
  const char *start = js.start;
  uint32_t first = js.count;
  uint32_t outer = js.context;
  uint32_t kind = js_accept(WORD_ASYNC) ? IN_ASYNC : 0;
  if (kind && js.after_newline) js_unexpected();
  js.context |= kind;
  bool is_simple = true;
  bool has_return_type = false;
  // To TypeScript, `a ? () => (b) : c => d` lacks its colon: `c` is the return type of `(b)`.
  bool frees_colons = is_typescript() && outer & IN_THEN && is_at_certain_parameters();
  js_accept_type_parameters(MAY_BE_CONST);
  if (is_word(js.token)) {
    const char *name = js.start;
    js_parse_identifier(DECLARES_PARAMETER);
    js_node(AST_PARAMETER, name, 0);
    js_node(AST_PARAMETERS, name, 0);
  } else {
    JsParameters parameters = js_parse_parameters(KIND_ARROW);
    JS_FORBID(parameters.forbid_body);
    is_simple = parameters.is_simple;
    has_return_type = js_accept_return_type();
  }
  js.context = frees_colons ? outer & ~(uint32_t)IN_THEN : outer;
  if (js.token != TOKEN_ARROW) js_drop_guess();
  js_parse_arrow_body(start, first, kind, is_simple);
  js.context = outer;
  return has_return_type && !frees_colons;
}

bool js_accept_modifier(JsToken word) {
  if (js.token != word) return false;
  bool is_accessor = word == WORD_GET || word == WORD_SET;
  JsToken next = is_accessor || word == WORD_STATIC ? js_peek() : js_peek_on_line();
  bool is_modifier =
      is_between(next, WORD_BREAK, TOKEN_OPEN_BRACKET) || (next == TOKEN_STAR && !is_accessor);
  if (is_modifier) js_next();
  return is_modifier;
}

// modifiers = "get" | "set" | [ "async" ] [ "*" ]
uint32_t js_parse_method_modifiers(void) {
  if (js_accept_modifier(WORD_GET)) return KIND_GETTER;
  if (js_accept_modifier(WORD_SET)) return KIND_SETTER;
  uint32_t kind = js_accept_modifier(WORD_ASYNC) ? IN_ASYNC : 0;
  return js_accept(TOKEN_STAR) ? kind | IN_GENERATOR : kind;
}

// key = name | string | number | "[" assignment "]"
uint32_t js_parse_key(void) {
  if (js.token == TOKEN_OPEN_BRACKET) {
    uint32_t outer = js_open(TOKEN_OPEN_BRACKET);
    js_parse_assignment();
    js_close(TOKEN_CLOSE_BRACKET, outer);
    return AST_IS_COMPUTED;
  }
  if (is_between(js.token, WORD_BREAK, TOKEN_NUMBER) && js.token != TOKEN_PRIVATE_NAME) {
    js_take(is_word(js.token) ? AST_KEY : js_kind_of_token());
  } else {
    js_unexpected();
  }
  return 0;
}

bool js_parse_method(uint32_t kind) { return parse_signature_and_body(kind | IN_METHOD, js.count); }
