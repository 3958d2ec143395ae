// What operators work on: names and literals, with their member accesses and calls.
#include "base/chunk.h"
#include "js/jsx.h"
#include "js/parser.h"

static bool tracks_new(void) { return tracks_writes() && js.context & IN_NEW; }

// Notes that the expression whose identifiers start at `first` is a direct part of a call, `new`
// or member access. Returns where the identifiers start that could still reach a `new`.
static uint32_t use_as_operand(JsForm form, uint32_t first) {
  form = unparenthesized(form);
  if (form == FORM_NAME) {
    js_latest()->roles |= JS_OPERAND;
  } else if (form != FORM_MEMBER && tracks_new()) {
    for (; first < js.count; first++) js.identifiers[first].roles |= OUT_OF_NEW;
  }
  return first;
}

// elements = [ [ "..." ] assignment ] { "," [ [ "..." ] assignment ] }, with gaps only in arrays
static void parse_elements(JsToken closer, bool are_operands) {
  uint32_t outer = js_open(js.token);
  while (js.token != closer) {
    if (js.token != TOKEN_COMMA || closer != TOKEN_CLOSE_BRACKET) {
      uint32_t first = js.count;
      const char *start = js.start;
      bool is_spread = js_accept(TOKEN_ELLIPSIS);
      JsForm form = js_parse_assignment();
      if (are_operands) use_as_operand(is_spread ? FORM_OTHER : form, first);
      if (is_spread) js_node(AST_SPREAD, start, 0);
    } else {
      js_nothing();
    }
    if (!js_accept(TOKEN_COMMA)) break;
  }
  js_close(closer, outer);
}

// Returns whether a substitution follows.
static bool read_template_text(JsTemplate kind) {
  const char *start = js.at;
  bool goes_on = js_read_template_text(kind == TEMPLATE_TAGGED) == TOKEN_OPEN_BRACE;
  if (adds_nodes()) js_add_span(AST_TEXT, start, js.at - (goes_on ? 2 : 1));
  return goes_on;
}

// template = "`" text { "${" substitution "}" text } "`"
void js_parse_template(JsTemplate kind) {
  const char *start = js.start;
  while (read_template_text(kind)) {
    uint32_t outer = js_nest_in_brackets();
    js_next();
    if (profile.typescript && kind == TEMPLATE_TYPE) {
      js_parse_type();
    } else {
      js_parse_expression();
    }
    js.context = outer;
    if (js.token != TOKEN_CLOSE_BRACE) js_unexpected();
  }
  js_next();
  js_node(AST_TEMPLATE, start, 0);
}

// property = "..." assignment | identifier | key ":" assignment | modifiers key method
//
// Returns whether it sets the object's prototype.
static bool parse_property(void) {
  const char *start = js.start;
  if (js_accept(TOKEN_ELLIPSIS)) {
    js_parse_assignment();
    js_node(AST_SPREAD, start, 0);
    return false;
  }
  uint32_t modifiers = 0;
  if (js.token != TOKEN_NAME) modifiers = js_parse_method_modifiers();
  JsPlace place = js_here();
  bool may_be_shorthand = !modifiers && is_word(js.token);
  bool is_prototype = profile.early_errors && js_key_is(STR("__proto__"));
  uint32_t flags = js_parse_key();
  if (!modifiers && js_accept(TOKEN_COLON)) {
    js_parse_assignment();
    js_node(AST_PROPERTY, start, flags);
    return is_prototype;
  }
  if (may_be_shorthand && is_between(js.token, TOKEN_CLOSE_BRACE, TOKEN_COMMA)) {
    js_rewind(place);
    js_leaf(AST_KEY);
    js_parse_identifier(JS_REFERENCE | JS_SHORTHAND);
    js_node(AST_PROPERTY, start, AST_IS_SHORTHAND);
  } else {
    js_parse_method(modifiers);
    js_node(AST_METHOD, start, flags | js_flags_of(modifiers));
  }
  return false;
}

// object = "{" [ property { "," property } [ "," ] ] "}"
static void parse_object(void) {
  uint32_t outer = js_nest_in_brackets();
  const char *start = js.start;
  uint32_t prototypes = 0;
  do {
    js_next_key();
    if (js.token == TOKEN_CLOSE_BRACE) break;
    prototypes += parse_property();
  } while (js.token == TOKEN_COMMA);
  if (profile.early_errors && prototypes > 1) js_fail("Repeated `__proto__`");
  js_close(TOKEN_CLOSE_BRACE, outer);
  js_node(AST_OBJECT, start, 0);
}

// array = "[" elements "]"
static void parse_array(void) {
  const char *start = js.start;
  parse_elements(TOKEN_CLOSE_BRACKET, false);
  js_node(AST_ARRAY, start, 0);
}

// parenthesized = "(" expression ")"
static JsForm parse_parenthesized(void) {
  uint32_t outer = js_open(TOKEN_OPEN_PAREN);
  uint32_t start = js_offset(js.start);
  JsForm form = js_parse_expression();
  if (tracks_writes() && !(form & FORM_PARENTHESIZED)) {
    js.in_parentheses = (JsSpan){start, js_offset(js.previous_end)};
  }
  js_close(TOKEN_CLOSE_PAREN, outer);
  js_flag(AST_IS_PARENTHESIZED);
  return (form & ~(JsForm)FORM_CAST) | FORM_PARENTHESIZED;
}

// meta property = "new" "." "target" | "import" "." "meta"
static bool accept_meta_property(Str property, JsContext needed) {
  if (js_peek() != TOKEN_DOT) return false;
  const char *start = js.start;
  js_record(0);
  js_next();
  js_next();
  JS_FORBID(!str_equals(js_token_text(), property) || !(js.context & needed));
  js_record(0);
  js_next();
  js_node(needed == IN_MODULE ? AST_IMPORT_META : AST_NEW_TARGET, start, 0);
  return true;
}

// import call = "import" "(" assignment [ "," assignment ] [ "," ] ")"
static void parse_import_call(void) {
  const char *start = js.start;
  js_next();
  js_note_need_of_tree(true);
  if (!profile.early_errors && !builds_tree()) return; // it passes for any other call
  uint32_t outer = js_open(TOKEN_OPEN_PAREN);
  for (int i = 0; i < 2; i++) {
    use_as_operand(js_parse_assignment(), js.count);
    if (!js_accept(TOKEN_COMMA) || js.token == TOKEN_CLOSE_PAREN) break;
  }
  js_close(TOKEN_CLOSE_PAREN, outer);
  js_node(AST_IMPORT_CALL, start, 0);
}

// "super" is never a value: a call or a member access follows.
NOINLINE static void parse_super(void) {
  js_take(AST_SUPER);
  bool is_access = js.token == TOKEN_DOT || js.token == TOKEN_OPEN_BRACKET;
  uint32_t needed = is_access ? IN_METHOD : js.token == TOKEN_OPEN_PAREN ? IN_SUBCLASS : 0;
  JS_FORBID(!(js.context & needed) || (js.token == TOKEN_DOT && js_peek() == TOKEN_PRIVATE_NAME));
}

static JsForm parse_accesses(bool with_calls);

// new = "new" accesses [ "(" elements ")" ]
NOINLINE static void parse_new(void) {
  const char *start = js.start;
  uint32_t first = js.count;
  uint32_t outer = js_nest();
  js.context |= IN_NEW;
  js_next();
  bool is_call_word = js.token == WORD_IMPORT || js.token == WORD_SUPER;
  JS_FORBID(is_call_word && js_peek() == TOKEN_OPEN_PAREN);
  use_as_operand(parse_accesses(false), first);
  js.context = outer | IN_NEW;
  if (js.token == TOKEN_OPEN_PAREN) parse_elements(TOKEN_CLOSE_PAREN, true);
  for (uint32_t i = first; tracks_new() && i < js.count; i++) {
    uint32_t *roles = &js.identifiers[i].roles;
    *roles = *roles & OUT_OF_NEW ? *roles & ~(uint32_t)OUT_OF_NEW : *roles | JS_IN_NEW;
  }
  js.context = outer;
  js_node(AST_NEW, start, 0);
}

static void note_jsx(void) {
  if (!js.jsx && js.token == TOKEN_LESS && (is_letter(*js.at) || *js.at == '>')) js.jsx = js.start;
}

// The primary expressions that are rare in templates.
NOINLINE static JsForm parse_rare_primary(void) {
  if (is_in_file() && js.token == TOKEN_LESS && js.context & IN_JSX) {
    js_parse_jsx();
    return FORM_OTHER;
  }
  if (js.token == WORD_FUNCTION || js_is_at_async_function()) {
    js_parse_function(0);
    return FORM_FUNCTION;
  }
  switch (js.token) {
  case TOKEN_AT:
  case WORD_CLASS: js_parse_class(0); break;
  case WORD_SUPER: parse_super(); break;
  case WORD_NEW:
    if (!accept_meta_property(STR("target"), IN_OWN_THIS)) parse_new();
    break;
  case WORD_IMPORT:
    if (!accept_meta_property(STR("meta"), IN_MODULE)) parse_import_call();
    break;
  default:
    if (is_in_file()) note_jsx();
    if (*js.start != '/') {
      js_parse_identifier(JS_REFERENCE);
      return FORM_NAME;
    }
    js_read_regex();
    js_take(AST_REGEX);
  }
  return FORM_OTHER;
}

// primary = identifier | literal | template | array | object | parenthesized | function | ...
static JsForm parse_primary(void) {
  switch (js.token) {
  case TOKEN_NAME: js_parse_identifier(JS_REFERENCE); return FORM_NAME;
  case WORD_THIS: js.uses_this = true; // fall through
  case WORD_TRUE:
  case WORD_FALSE:
  case WORD_NULL:
  case TOKEN_NUMBER: js_take(js_kind_of_token()); return FORM_OTHER;
  case TOKEN_STRING: js_take(AST_STRING); return FORM_STRING;
  case TOKEN_BACKTICK: js_parse_template(TEMPLATE_PLAIN); return FORM_OTHER;
  case TOKEN_OPEN_BRACKET: parse_array(); return FORM_ARRAY_OR_OBJECT;
  case TOKEN_OPEN_BRACE: parse_object(); return FORM_ARRAY_OR_OBJECT;
  case TOKEN_OPEN_PAREN: return parse_parenthesized();
  default: return parse_rare_primary();
  }
}

// member = name | private name | "[" expression "]"
static void parse_member(bool is_computed, bool is_operand) {
  if (is_computed) {
    uint32_t first = js.count;
    uint32_t outer = js_open(TOKEN_OPEN_BRACKET);
    JsForm index = js_parse_expression();
    if (is_operand) use_as_operand(index, first);
    js_close(TOKEN_CLOSE_BRACKET, outer);
  } else if (js.token == TOKEN_PRIVATE_NAME) {
    js_parse_private_name(JS_REFERENCE);
  } else {
    if (js.token != TOKEN_NAME) js_unexpected();
    if (!builds_tree()) js_record(is_operand ? JS_OPERAND : 0);
    js_take(AST_KEY);
  }
}

// Accepts TypeScript's "!" or type arguments after an operand of this form, and updates it.
NOINLINE static bool accept_typescript_suffix(JsForm *form, const char *start, bool with_calls) {
  if (js.token == TOKEN_BANG && !js.after_newline) {
    js_take(AST_MARK);
    js_node(AST_CAST, start, 0);
    *form = wrapped(*form);
    return true;
  }
  if (!js_accept_type_arguments()) return false;
  if (js.token == TOKEN_DOT || (js.token == TOKEN_QUESTION_DOT && js_peek() != TOKEN_OPEN_PAREN)) {
    js_unexpected();
  }
  if (!with_calls || js.token == TOKEN_OPEN_PAREN) return true;
  *form = wrapped(*form) | FORM_CAST;
  if (js.token != TOKEN_BACKTICK) js_node(AST_CAST, start, 0);
  return true;
}

// accesses = primary { "." member | "[" ... "]" | [ "?." ] call | "?." member | template | ... }
static JsForm parse_accesses(bool with_calls) {
  uint32_t first = js.count;
  const char *start = js.start;
  JsForm form = parse_primary();
  for (bool is_optional = false;;) {
    JsToken token = js.token;
    uint32_t flags = is_optional ? AST_IS_IN_CHAIN : 0;
    if (token == TOKEN_QUESTION_DOT && with_calls) {
      flags = AST_IS_OPTIONAL | AST_IS_IN_CHAIN;
      is_optional = true;
      js_next_property();
      if (*js.start == '<' && is_typescript()) {
        js_parse_type_arguments();
        if (js.token != TOKEN_OPEN_PAREN) js_unexpected();
      }
      if (is_between(js.token, TOKEN_OPEN_BRACKET, TOKEN_OPEN_PAREN)) token = js.token;
    } else if (token == TOKEN_DOT) {
      js_next_property();
    } else if (token == TOKEN_BACKTICK && !is_optional) {
      js_parse_template(TEMPLATE_TAGGED);
      js_node(AST_TAGGED_TEMPLATE, start, 0);
      form = FORM_OTHER;
      continue;
    } else if (token != TOKEN_OPEN_BRACKET && (token != TOKEN_OPEN_PAREN || !with_calls)) {
      JS_FORBID(token == TOKEN_BACKTICK || token == TOKEN_QUESTION_DOT);
      bool may_be_suffix = (token == TOKEN_BANG || *js.start == '<') && is_typescript();
      if (may_be_suffix && accept_typescript_suffix(&form, start, with_calls)) continue;
      return form;
    }
    if (!is_optional) first = use_as_operand(form, first);
    if (token == TOKEN_OPEN_PAREN) {
      parse_elements(TOKEN_CLOSE_PAREN, !is_optional);
      js_node(AST_CALL, start, flags);
      form = is_optional ? FORM_OTHER : FORM_CALL;
    } else {
      parse_member(token == TOKEN_OPEN_BRACKET, !is_optional);
      js_node(AST_MEMBER, start, flags | (token == TOKEN_OPEN_BRACKET ? AST_IS_COMPUTED : 0));
      form = is_optional ? FORM_OPTIONAL_MEMBER : FORM_MEMBER;
    }
  }
}

JsForm js_parse_operand(void) { return parse_accesses(true); }
