// What operators work on: names and literals, with their member accesses and calls.
#include "base/chunk.h"
#include "js/parser.h"

static bool tracks_new(void) { return has_option(OPTION_INLINE) && js.context & IN_NEW; }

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
      bool is_spread = js_accept(TOKEN_ELLIPSIS);
      JsForm form = js_parse_assignment();
      if (are_operands) use_as_operand(is_spread ? FORM_OTHER : form, first);
    }
    if (!js_accept(TOKEN_COMMA)) break;
  }
  js_close(closer, outer);
}

// template = "`" text { "${" substitution "}" text } "`"
void js_parse_template(JsTemplate kind) {
  while (js_read_template_text(kind == TEMPLATE_TAGGED) == TOKEN_OPEN_BRACE) {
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
}

// property = "..." assignment | identifier | key ":" assignment | modifiers key method
//
// Returns whether it sets the object's prototype.
static bool parse_property(void) {
  if (js_accept(TOKEN_ELLIPSIS)) {
    js_parse_assignment();
    return false;
  }
  uint32_t modifiers = 0;
  if (js.token != TOKEN_NAME) modifiers = js_parse_method_modifiers();
  JsPlace place = js_here();
  bool may_be_shorthand = !modifiers && is_word(js.token);
  bool is_prototype = profile.early_errors && js_key_is(STR("__proto__"));
  js_parse_key();
  if (!modifiers && js_accept(TOKEN_COLON)) {
    js_parse_assignment();
    return is_prototype;
  }
  if (may_be_shorthand && is_between(js.token, TOKEN_CLOSE_BRACE, TOKEN_COMMA)) {
    js_rewind(place);
    js_parse_identifier(JS_REFERENCE | JS_SHORTHAND);
  } else {
    js_parse_method(modifiers);
  }
  return false;
}

// object = "{" [ property { "," property } [ "," ] ] "}"
static void parse_object(void) {
  uint32_t outer = js_nest_in_brackets();
  uint32_t prototypes = 0;
  do {
    js_next_key();
    if (js.token == TOKEN_CLOSE_BRACE) break;
    prototypes += parse_property();
  } while (js.token == TOKEN_COMMA);
  if (profile.early_errors && prototypes > 1) js_fail("Repeated `__proto__`");
  js_close(TOKEN_CLOSE_BRACE, outer);
}

// parenthesized = "(" expression ")"
static JsForm parse_parenthesized(void) {
  uint32_t outer = js_open(TOKEN_OPEN_PAREN);
  uint32_t start = js_offset(js.start);
  JsForm form = js_parse_expression();
  if (has_option(OPTION_INLINE) && !(form & FORM_PARENTHESIZED)) {
    js.in_parentheses = (JsSpan){start, js_offset(js.previous_end)};
  }
  js_close(TOKEN_CLOSE_PAREN, outer);
  return (form & ~(JsForm)FORM_CAST) | FORM_PARENTHESIZED;
}

// meta property = "new" "." "target" | "import" "." "meta"
static bool accept_meta_property(Str property, JsContext needed) {
  if (js_peek() != TOKEN_DOT) return false;
  js_record(0);
  js_next();
  js_next();
  JS_FORBID(!str_equals(js_token_text(), property) || !(js.context & needed));
  js_record(0);
  js_next();
  return true;
}

// import call = "import" "(" assignment [ "," assignment ] [ "," ] ")"
static void parse_import_call(void) {
  js_next();
  if (!profile.early_errors) return; // it passes for any other call
  uint32_t outer = js_open(TOKEN_OPEN_PAREN);
  for (int i = 0; i < 2; i++) {
    use_as_operand(js_parse_assignment(), js.count);
    if (!js_accept(TOKEN_COMMA) || js.token == TOKEN_CLOSE_PAREN) break;
  }
  js_close(TOKEN_CLOSE_PAREN, outer);
}

// "super" is never a value: a call or a member access follows.
static void parse_super(void) {
  js_next();
  bool is_access = js.token == TOKEN_DOT || js.token == TOKEN_OPEN_BRACKET;
  uint32_t needed = is_access ? IN_METHOD : js.token == TOKEN_OPEN_PAREN ? IN_SUBCLASS : 0;
  JS_FORBID(!(js.context & needed) || (js.token == TOKEN_DOT && js_peek() == TOKEN_PRIVATE_NAME));
}

static JsForm parse_accesses(bool with_calls);

// new = "new" accesses [ "(" elements ")" ]
static void parse_new(void) {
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
}

// The primary expressions that are rare in templates.
NOINLINE static JsForm parse_rare_primary(void) {
  if (js.token == WORD_FUNCTION || js_is_at_async_function()) {
    js_parse_function(0);
    return FORM_FUNCTION;
  }
  switch (js.token) {
  case WORD_CLASS: js_parse_class(0, false); break;
  case WORD_SUPER: parse_super(); break;
  case WORD_NEW:
    if (!accept_meta_property(STR("target"), IN_OWN_THIS)) parse_new();
    break;
  case WORD_IMPORT:
    if (!accept_meta_property(STR("meta"), IN_MODULE)) parse_import_call();
    break;
  default:
    if (*js.start != '/') {
      js_parse_identifier(JS_REFERENCE);
      return FORM_NAME;
    }
    js_read_regex();
    js_next();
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
  case TOKEN_NUMBER: js_next(); return FORM_OTHER;
  case TOKEN_STRING: js_next(); return FORM_STRING;
  case TOKEN_BACKTICK: js_parse_template(TEMPLATE_PLAIN); return FORM_OTHER;
  case TOKEN_OPEN_BRACKET: parse_elements(TOKEN_CLOSE_BRACKET, false); return FORM_ARRAY_OR_OBJECT;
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
    js_record(is_operand ? JS_OPERAND : 0);
    js_next();
  }
}

// Accepts TypeScript's "!" or type arguments after an operand of this form, and updates it.
NOINLINE static bool accept_typescript_suffix(JsForm *form, bool with_calls) {
  if (js.token == TOKEN_BANG && !js.after_newline) {
    js_next();
    *form = wrapped(*form);
    return true;
  }
  if (!js_accept_type_arguments()) return false;
  if (js.token == TOKEN_DOT || (js.token == TOKEN_QUESTION_DOT && js_peek() != TOKEN_OPEN_PAREN)) {
    js_unexpected();
  }
  if (with_calls && js.token != TOKEN_OPEN_PAREN) *form = wrapped(*form) | FORM_CAST;
  return true;
}

// accesses = primary { "." member | "[" ... "]" | [ "?." ] call | "?." member | template | ... }
static JsForm parse_accesses(bool with_calls) {
  uint32_t first = js.count;
  JsForm form = parse_primary();
  for (bool is_optional = false;;) {
    JsToken token = js.token;
    if (token == TOKEN_QUESTION_DOT && with_calls) {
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
      form = FORM_OTHER;
      continue;
    } else if (token != TOKEN_OPEN_BRACKET && (token != TOKEN_OPEN_PAREN || !with_calls)) {
      JS_FORBID(token == TOKEN_BACKTICK || token == TOKEN_QUESTION_DOT);
      bool may_be_suffix = token == TOKEN_BANG || *js.start == '<';
      if (may_be_suffix && is_typescript() && accept_typescript_suffix(&form, with_calls)) continue;
      return form;
    }
    if (!is_optional) first = use_as_operand(form, first);
    if (token == TOKEN_OPEN_PAREN) {
      parse_elements(TOKEN_CLOSE_PAREN, !is_optional);
      form = is_optional ? FORM_OTHER : FORM_CALL;
    } else {
      parse_member(token == TOKEN_OPEN_BRACKET, !is_optional);
      form = is_optional ? FORM_OPTIONAL_MEMBER : FORM_MEMBER;
    }
  }
}

JsForm js_parse_operand(void) { return parse_accesses(true); }
