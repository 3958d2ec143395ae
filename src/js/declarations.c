// The statements that declare something.
#include "js/parser.h"

bool js_is_at_variables(void) {
  switch (js.token) {
  case WORD_VAR:
  case WORD_CONST: return true;
  case WORD_LET: {
    JsToken next = js_peek();
    return is_identifier(next) || next == TOKEN_OPEN_BRACKET || next == TOKEN_OPEN_BRACE;
  }
  case WORD_AWAIT: return js.context & IN_ASYNC && js_peek_on_line() == WORD_USING;
  case WORD_USING: return is_identifier(js_peek_on_line()) && js_peek() != WORD_OF;
  default: return false;
  }
}

// declarators = declarator { "," declarator }
// declarator = target [ "!" ] [ ":" type ] [ "=" assignment ]
//
// Returns whether this can stand before the `in` or `of` of a loop.
static bool parse_declarators(JsToken keyword) {
  for (bool is_first = true;; is_first = false) {
    const char *start = js.start;
    bool is_name = is_word(js.token);
    JS_FORBID(keyword == WORD_USING && !is_name);
    js_parse_target(keyword == WORD_VAR ? DECLARES_VAR : DECLARES_LEXICAL);
    const char *after_target = js.start;
    js_parse_target_type(is_name, js.after_newline ? TOKEN_END : TOKEN_BANG);
    bool may_be_ambient = keyword == WORD_CONST && js.start == after_target;
    bool has_value = js_accept(TOKEN_EQUALS);
    if (has_value) js_parse_assignment();
    js_node(AST_DECLARATOR, start, 0);
    if (is_first && js_is_at_in_or_of()) {
      bool is_old_style = keyword == WORD_VAR && is_name && js.token == WORD_IN && !is_strict();
      JS_FORBID(has_value ? !is_old_style : keyword == WORD_USING && js.token == WORD_IN);
      return true;
    }
    bool needs_value = !is_name || keyword == WORD_CONST || keyword == WORD_USING;
    JS_FORBID(js.context & IN_AMBIENT ? has_value && !may_be_ambient : needs_value && !has_value);
    if (!js_accept(TOKEN_COMMA)) return false;
  }
}

// variables = ( "var" | "let" | "const" | [ "await" ] "using" ) declarators
bool js_parse_variables(bool is_statement) {
  const char *start = js.start;
  uint32_t flags = js_accept(WORD_AWAIT) ? AST_IS_ASYNC : 0;
  JsToken keyword = js.token;
  Name *name = js.name;
  js_next();
  bool iterates = parse_declarators(keyword);
  if (is_statement) js_expect_semicolon();
  js_named_node(AST_VARIABLES, start, name);
  js_flag(flags);
  return iterates;
}

// declaration = variables ";" | function | class | type declaration
bool js_accept_declaration(JsPosition position) {
  bool is_allowed = is_in_list(position);
  if (is_typescript() && js_accept_type_declaration()) return true;
  if (js_is_at_variables()) {
    // Where it can declare nothing, a `let` that ends its line is a variable.
    if (!is_allowed && js.token == WORD_LET && !js_peek_on_line() &&
        js_peek() != TOKEN_OPEN_BRACKET)
      return false;
    bool is_top_level = position == IN_BODY && !(js.context & (IN_FUNCTION | IN_FIELD));
    if (js.token == WORD_USING && (is_top_level || position == IN_CASE)) is_allowed = false;
    JS_FORBID(!is_allowed && js.token != WORD_VAR);
    js_parse_variables(true);
  } else if (js.token == WORD_FUNCTION || js_is_at_async_function()) {
    bool is_sloppy = position == IN_BRANCH && !is_strict() && js.token == WORD_FUNCTION;
    JS_FORBID(!is_allowed && (!is_sloppy || js_peek() == TOKEN_STAR));
    bool is_in_block = position == IN_BLOCK || position == IN_CASE;
    js_parse_function(is_in_block ? DECLARES_BLOCK_FUNCTION : DECLARES_VAR);
  } else if (js_is_at_class()) {
    JS_FORBID(!is_allowed && js.token != WORD_ABSTRACT);
    js_parse_class(DECLARES_LEXICAL);
  } else {
    return false;
  }
  return true;
}

void js_parse_declaration(void) {
  if (!js_accept_declaration(IN_BLOCK)) js_unexpected();
}
