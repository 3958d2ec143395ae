// What takes a value apart: in declarations, in parameters, and on the left of an assignment.
#include "js/parser.h"

static bool is_at_pattern(void) {
  return js.token == TOKEN_OPEN_BRACKET || js.token == TOKEN_OPEN_BRACE;
}

// default = [ "=" assignment ]
static bool accept_default(bool after_name) {
  if (!js_accept(TOKEN_EQUALS)) return false;
  // The official compiler takes a name with a default for a reference, so it is not constant.
  if (after_name && js_latest()->name->word != WORD_ARGUMENTS) js_latest()->roles |= JS_REFERENCE;
  js_parse_nested_assignment();
  return true;
}

// Unlike other nodes, a DEFAULT may start together with its elder sibling: `{ a = 1 }`.
static void accept_default_of_element(const char *start, bool after_name) {
  if (accept_default(after_name) && adds_nodes()) js_add_node(AST_DEFAULT, start, 2);
}

// element = target default
static void parse_element(uint32_t roles) {
  const char *start = js.start;
  bool declares_name = roles && !is_at_pattern();
  js_parse_target(roles);
  accept_default_of_element(start, declares_name);
}

// property = identifier default | key ":" element
static void parse_property(uint32_t roles) {
  const char *start = js.start;
  uint32_t flags = AST_IS_SHORTHAND;
  if (is_word(js.token) && js_peek() != TOKEN_COLON) {
    js_leaf(AST_KEY);
    js_parse_identifier(roles ? roles : JS_REFERENCE | JS_SHORTHAND | JS_DESTRUCTURED);
    accept_default_of_element(start, true);
  } else {
    flags = js_parse_key();
    js_expect(TOKEN_COLON);
    parse_element(roles);
  }
  js_node(AST_PROPERTY, start, flags);
}

// pattern = "[" { [ element ] "," } [ element | "..." target ] "]"
//         | "{" { property "," } [ property | "..." target ] "}"
static void parse_pattern(uint32_t roles) {
  const char *start = js.start;
  bool is_array = js.token == TOKEN_OPEN_BRACKET;
  JsToken closer = is_array ? TOKEN_CLOSE_BRACKET : TOKEN_CLOSE_BRACE;
  uint32_t outer = js_open(js.token);
  while (js.token != closer) {
    const char *element = js.start;
    if (js_accept(TOKEN_ELLIPSIS)) {
      JS_FORBID(!is_array && is_at_pattern());
      js_parse_target(roles);
      js_node(AST_REST, element, 0);
      break;
    }
    if (!is_array) {
      parse_property(roles);
    } else if (js.token != TOKEN_COMMA) {
      parse_element(roles);
    } else {
      js_nothing();
    }
    if (!js_accept(TOKEN_COMMA)) break;
  }
  js_close(closer, outer);
  js_node(is_array ? AST_ARRAY_PATTERN : AST_OBJECT_PATTERN, start, 0);
}

static void parse_assigned_pattern(void) {
  const char *start = js.start;
  parse_pattern(0);
  while (is_typescript() && !js.after_newline && js_accept_mark(TOKEN_BANG)) {
    js_node(AST_CAST, start, 0);
  }
  if (js.token == TOKEN_DOT || js.token == TOKEN_OPEN_BRACKET) js_drop_guess();
}

// target = pattern | identifier | member access, the last only in an assignment
void js_parse_target(uint32_t roles) {
  if (is_at_pattern() && roles) {
    parse_pattern(roles);
  } else if (roles) {
    js_parse_identifier(roles);
  } else if (!is_at_pattern() || !js_attempt(parse_assigned_pattern, NOTE_ACCESSED)) {
    JsForm form = js_parse_binary();
    js_check_target(form, TOKEN_COMMA);
    if (unparenthesized(form) == FORM_NAME) js_latest()->roles |= JS_DESTRUCTURED;
  }
}

// Babel counts the type as part of the name, so the official compiler drops it from the code.
bool js_parse_target_type(bool is_name, JsToken mark) {
  if (!is_typescript()) return false;
  bool is_optional = is_name && mark && js_accept_mark(mark) && mark == TOKEN_QUESTION;
  if ((js_accept_annotation() || is_optional) && is_name && !builds_tree()) {
    js_latest()->span.end = js_offset(js.previous_end);
    js_latest()->roles |= JS_RESPELLED;
  }
  return is_optional;
}

// parameter = ( target | "this" ) [ "?" ] [ ":" type ] default
//
// Returns whether it has the "?".
static bool parse_parameter(JsParameters *all, uint32_t kind) {
  bool is_name = !is_at_pattern();
  if (js.token == WORD_THIS && is_typescript() && !(kind & KIND_ARROW)) {
    js_note_need_of_tree(true);
    js_record(0);
    js_take(AST_THIS);
  } else {
    js_parse_target(DECLARES_PARAMETER);
  }
  bool is_optional_pattern = !is_name && is_typescript() && js_accept_mark(TOKEN_QUESTION);
  bool is_optional = js_parse_target_type(is_name, TOKEN_QUESTION) || is_optional_pattern;
  if (profile.typescript && kind & KIND_TYPE) return is_optional;
  bool has_default = accept_default(is_name);
  all->is_simple &= is_name && !has_default;
  all->forbid_body |= is_optional_pattern && !has_default;
  return is_optional;
}

// parameters = "(" { decorated "," } [ decorated | "..." target [ ":" type ] ] ")"
// decorated = decorators modifiers parameter
JsParameters js_parse_parameters(uint32_t kind) {
  enum { PROPERTY_MODIFIERS = ACCESS_MODIFIERS | MODIFIER(OVERRIDE) | MODIFIER(READONLY) };
  JsParameters parameters = {.is_simple = true};
  const char *list = js.start;
  uint32_t outer = js_open(TOKEN_OPEN_PAREN);
  js.context |= IN_DEFAULTS | (is_in_file() && kind & KIND_TYPE ? IN_AMBIENT : 0);
  while (js.token != TOKEN_CLOSE_PAREN) {
    const char *start = js.start;
    if (js_accept(TOKEN_ELLIPSIS)) {
      js_parse_target(DECLARES_PARAMETER);
      if (is_typescript() && !(kind & KIND_ARROW)) js_accept_mark(TOKEN_QUESTION);
      js_accept_annotation();
      js_node(AST_PARAMETER, start, AST_IS_REST);
      parameters.has_rest = true;
      parameters.is_simple = false;
      break;
    }
    if (!(kind & KIND_ARROW)) js_accept_decorators();
    bool is_property =
        kind & KIND_CONSTRUCTOR && is_typescript() && js_parse_modifiers(PROPERTY_MODIFIERS);
    JS_FORBID(is_property && builds_tree() && is_at_pattern());
    parameters.count += parameters.count < 2 && js.token != WORD_THIS;
    uint32_t flags = parse_parameter(&parameters, kind) ? AST_IS_OPTIONAL : 0;
    js_node(AST_PARAMETER, start, flags | (is_property ? AST_IS_PROPERTY : 0));
    if (!js_accept(TOKEN_COMMA)) break;
  }
  js_close(TOKEN_CLOSE_PAREN, outer);
  js_node(AST_PARAMETERS, list, 0);
  return parameters;
}
