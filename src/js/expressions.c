// The operators, from the comma down to `++`.
#include "base/arena.h"
#include "base/chunk.h"
#include "js/parser.h"

void js_check_target(JsForm form, JsToken token) {
  JsForm kind = form & FORM_KIND;
  if (kind == FORM_NAME) js_check_writable();
  // Sloppy code may assign to a call, and fails only when it runs.
  bool is_old_style = kind == FORM_CALL && !is_strict() && token != TOKEN_LOGICAL_ASSIGNMENT &&
                      token != TOKEN_COMMA;
  bool is_target = kind == FORM_NAME || kind == FORM_MEMBER || kind == FORM_PATTERN || is_old_style;
  if (!is_target || (profile.typescript && form & FORM_CAST && token >= TOKEN_EQUALS)) {
    js_fail("Invalid assignment target");
  }
}

static JsSpan token_span(void) { return (JsSpan){js_offset(js.start), js_offset(js.at)}; }

// Checks the target of an operator. If it is a variable, gives it the role, and may return a
// JsWrite to complete.
static JsWrite *write_to(JsForm form, JsToken token, JsSpan symbol, JsRole role) {
  js_check_target(form, token);
  if (!tracks_writes() || unparenthesized(form) != FORM_NAME) return NULL;
  js_latest()->roles |= role;
  JsWrite *write = NEW(JsWrite);
  write->operator= symbol;
  js_latest()->write = write;
  return write;
}

static void update(JsForm operand, JsSpan symbol, uint32_t start, uint32_t end) {
  JsWrite *write = write_to(operand, TOKEN_END, symbol, JS_UPDATED);
  if (write) write->extent = (JsSpan){start, end};
}

static void check_deletion(JsForm operand) {
  operand = unparenthesized(operand);
  if (!is_strict() || !is_between(operand, FORM_NAME, FORM_OPTIONAL_MEMBER)) return;
  const Name *name = js.count && js.previous_end[-1] != ']' ? js_latest()->name : NULL;
  if (adds_nodes() && operand != FORM_NAME) name = js_latest_node()[-2].name; // the MEMBER's key
  if (operand == FORM_NAME || (name && name->text.data[0] == '#')) js_fail("Invalid `delete`");
}

static bool is_at_prefix_operator(void) {
  switch (js.token) {
  case TOKEN_BANG:
  case TOKEN_TILDE:
  case TOKEN_PLUS:
  case TOKEN_MINUS:
  case TOKEN_INCREMENT:
  case TOKEN_DECREMENT:
  case WORD_DELETE:
  case WORD_TYPEOF:
  case WORD_VOID: return true;
  case WORD_AWAIT: return (js.context & (IN_ASYNC | IN_DEFAULTS)) == IN_ASYNC;
  case TOKEN_LESS: return is_typescript() && !(js.context & IN_JSX);
  default: return false;
  }
}

static JsForm parse_unary(void);

// prefixed = ( "!" | "-" | "++" | "typeof" | "await" | ... | "<" type ">" ) unary
NOINLINE static JsForm parse_prefixed(void) {
  JsToken token = js.token;
  const char *start = js.start;
  JsSpan symbol = token_span();
  bool is_assertion = profile.typescript && token == TOKEN_LESS;
  bool is_update = is_between(token, TOKEN_INCREMENT, TOKEN_DECREMENT);
  Name *name = is_assertion ? NULL : js_token_name();
  if (is_assertion) {
    js_parse_type_assertion();
  } else {
    js_next();
  }
  uint32_t outer = js_nest();
  JsForm operand = parse_unary();
  js.context = outer;
  AstKind kind = is_update ? AST_UPDATE : token == WORD_AWAIT ? AST_AWAIT : AST_UNARY;
  js_named_node(is_assertion ? AST_CAST : kind, start, name);
  if (is_assertion) return wrapped(operand) | FORM_CAST;
  if (token == WORD_DELETE) check_deletion(operand);
  if (!is_update) return FORM_UNARY;
  js_flag(AST_IS_PREFIX);
  update(operand, symbol, symbol.start, js_offset(js.previous_end));
  return FORM_OTHER;
}

// unary = prefixed | operand [ "++" | "--" ]
static JsForm parse_unary(void) {
  if (js.token != TOKEN_NAME && is_at_prefix_operator()) return parse_prefixed();
  const char *start = js.start;
  JsForm form = js_parse_operand();
  if (!is_between(js.token, TOKEN_INCREMENT, TOKEN_DECREMENT) || js.after_newline) return form;
  update(form, token_span(), js_offset(start), js_offset(js.at));
  Name *name = js_token_name();
  js_next();
  js_named_node(AST_UPDATE, start, name);
  return FORM_OTHER;
}

// A private name is an operand only on the left of `in`.
static JsForm parse_binary_operand(void) {
  if (js.token != TOKEN_PRIVATE_NAME) return parse_unary();
  js_parse_private_name(JS_REFERENCE);
  JS_FORBID(js.token != WORD_IN);
  return FORM_OTHER;
}

static bool is_at_binary_operator(void) {
  if (js.token >= TOKEN_COALESCE) return js.token != TOKEN_QUESTION;
  return js.token == WORD_INSTANCEOF || (js.token == WORD_IN && !(js.context & IN_FOR_HEAD));
}

// cast = "as" ( "const" | type ) | "satisfies" type
static bool accept_cast(const char *chain) {
  JsToken word = js.token;
  if ((word != WORD_AS && word != WORD_SATISFIES) || js.after_newline || !is_typescript()) {
    return false;
  }
  const char *operand = builds_tree() ? js_end_operators(chain) : chain;
  const char *start = js.start;
  Name *name = js.name;
  js_next();
  js_parse_asserted_type(word == WORD_AS);
  js_node(AST_ANNOTATION, start, 0);
  js_named_node(AST_CAST, operand, name);
  return true;
}

// binary = unary { operator unary | cast }
//
// Here precedence matters only where it makes a text invalid. A tree gets it from precedence.c.
JsForm js_parse_binary(void) {
  uint32_t outer = js.context;
  const char *start = js.start;
  bool has_coalesce = false;
  bool has_logical = false;
  for (JsForm mask = ~0U;; mask = FORM_OTHER) {
    JsForm form = parse_binary_operand();
    while (accept_cast(start)) form = wrapped(form) | FORM_CAST;
    if (js.token == TOKEN_POWER) {
      js_nest();
    } else {
      js.context = outer;
    }
    if (!is_at_binary_operator()) {
      js.context = outer;
      if (builds_tree() && js.operators) js_end_operators(start);
      return form & mask;
    }
    has_coalesce |= js.token == TOKEN_COALESCE;
    has_logical |= is_between(js.token, TOKEN_AND, TOKEN_OR);
    bool is_ambiguous =
        (has_coalesce && has_logical) || (js.token == TOKEN_POWER && form == FORM_UNARY);
    if (profile.early_errors && is_ambiguous) js_fail("Parentheses needed");
    if (builds_tree()) {
      js_push_operator(start);
    } else {
      js_next();
    }
  }
}

JsForm js_parse_nested_assignment(void) {
  uint32_t outer = js_nest();
  JsForm form = js_parse_assignment();
  js.context = outer;
  return form;
}

// assigned = ( "=" | "+=" | "&&=" | ... ) assignment
NOINLINE static void parse_assigned(JsForm target, const char *target_start) {
  JsWrite *write = write_to(target, js.token, token_span(), JS_ASSIGNED);
  Name *name = js_token_name();
  js_next();
  uint32_t start = js_offset(js.start);
  JsForm value = js_parse_nested_assignment();
  js_named_node(AST_ASSIGNMENT, target_start, name);
  if (!write) return;
  JsSpan whole = {start, js_offset(js.previous_end)};
  write->extent = value & FORM_PARENTHESIZED ? js.in_parentheses : whole;
}

// plain = binary [ assigned ] | identifier "=>" body
static JsForm parse_plain_assignment(void) {
  const char *start = js.start;
  JsForm form = js_parse_binary();
  if (is_between(js.token, TOKEN_EQUALS, TOKEN_LOGICAL_ASSIGNMENT)) {
    parse_assigned(form, start);
    return FORM_OTHER | FORM_CLOSED;
  }
  if (js.token != TOKEN_ARROW || form != FORM_NAME) return form;
  js_latest()->roles = (js_latest()->roles & JS_RESPELLED) | DECLARES_PARAMETER;
  js_check_writable();
  js_change_kind(AST_BINDING);
  js_node(AST_PARAMETER, start, 0);
  js_node(AST_PARAMETERS, start, 0);
  js_parse_arrow_body(start, js.count - 1, 0, true);
  return FORM_FUNCTION | FORM_CLOSED;
}

// yield = "yield" [ [ "*" ] assignment ]
NOINLINE static JsForm parse_yield(void) {
  const char *start = js.start;
  uint32_t flags = 0;
  js_next();
  bool ends = js.token == TOKEN_END || js.token == WORD_IN ||
              is_between(js.token, TOKEN_CLOSE_PAREN, TOKEN_SEMICOLON);
  if (!ends && !js.after_newline) {
    if (js_accept(TOKEN_STAR)) flags = AST_IS_GENERATOR;
    js_parse_nested_assignment();
  }
  js_node(AST_YIELD, start, flags);
  return FORM_OTHER | FORM_CLOSED;
}

bool js_is_at_in_or_of(void) {
  return js.context & IN_FOR_HEAD && (js.token == WORD_IN || js.token == WORD_OF);
}

static bool is_at_arrow_return_type(const char *parameters) {
  JsPlace place = js_here();
  if (!js_accept_return_type()) return false;
  bool has_arrow = js.token == TOKEN_ARROW;
  if (!has_arrow) js_note(parameters, NOTE_NO_PATTERN);
  js_rewind(place);
  return has_arrow;
}

// Whether what was just read as an expression, from `start`, may have been a pattern.
static bool suggests_pattern(JsForm form, const char *start) {
  if (js.failed || js.token == TOKEN_ARROW) return true;
  if (form == FORM_ARRAY_OR_OBJECT) return js_is_at_in_or_of();
  return form & FORM_PARENTHESIZED && is_at_arrow_return_type(start);
}

// with pattern = arrow | pattern "=" assignment
NOINLINE static JsForm parse_with_pattern(void) {
  if (js.token != TOKEN_OPEN_BRACKET && js.token != TOKEN_OPEN_BRACE) {
    // In `a ? (b) : c => d`, the colon is the conditional's unless another follows.
    if (js_parse_arrow() && js.context & IN_THEN && js.token != TOKEN_COLON) js_unexpected();
    return FORM_FUNCTION | FORM_CLOSED;
  }
  const char *start = js.start;
  js_parse_target(0);
  if (js_is_at_in_or_of()) return FORM_PATTERN;
  Name *name = js_token_name();
  if (!js_accept(TOKEN_EQUALS)) js_drop_guess();
  js_parse_nested_assignment();
  js_named_node(AST_ASSIGNMENT, start, name);
  return FORM_OTHER | FORM_CLOSED;
}

// Only what follows a bracket tells a pattern from an expression. Reads the likelier one first.
static JsForm parse_ambiguous(bool is_pattern_likelier) {
  JsPlace start = js_here();
  uint32_t notes = js_notes(start.at);
  if (!(notes & NOTE_NO_PATTERN)) {
    if (!is_pattern_likelier && !(notes & NOTE_PATTERN)) {
      JsForm form = parse_plain_assignment();
      if (!suggests_pattern(form, start.at)) return form;
      js_note(start.at, NOTE_PATTERN);
      js_rewind(start);
    }
    JsForm form = parse_with_pattern();
    if (!js.failed) return form;
    js_note(start.at, NOTE_NO_PATTERN);
    js_rewind(start);
  }
  return parse_plain_assignment();
}

// branchless = yield | with pattern | plain
static inline JsForm parse_branchless(void) {
  JsToken token = js.token;
  if (is_between(token, TOKEN_OPEN_BRACKET, TOKEN_OPEN_BRACE)) {
    return parse_ambiguous(profile.shortcuts &&
                           (js.start == js.outermost_parameters || *js.at == ')'));
  }
  if (token == WORD_ASYNC || (token == TOKEN_LESS && is_typescript())) return parse_ambiguous(true);
  if (token == WORD_YIELD && (js.context & (IN_GENERATOR | IN_DEFAULTS)) == IN_GENERATOR) {
    return parse_yield();
  }
  return parse_plain_assignment();
}

// Many expressions are one name or string, which need not go down through the operators.
static bool is_at_lone_operand(void) {
  return (js.token == TOKEN_NAME || js.token == TOKEN_STRING) && (*js.at == ',' || *js.at == ')');
}

static JsForm parse_lone_operand(void) {
  if (js.token == TOKEN_STRING) {
    js_take(AST_STRING);
    return FORM_STRING;
  }
  js_parse_identifier(JS_REFERENCE);
  return FORM_NAME;
}

// assignment = { binary "?" assignment ":" } branchless
JsForm js_parse_assignment(void) {
  if (profile.shortcuts && is_at_lone_operand()) return parse_lone_operand();
  const char *start = js.start;
  for (bool is_conditional = false;; is_conditional = true) {
    JsForm form = parse_branchless();
    if (js.token != TOKEN_QUESTION || form & FORM_CLOSED) {
      if (!is_conditional) return form & ~(JsForm)FORM_CLOSED;
      js_node(AST_CONDITIONAL, start, 0);
      return FORM_OTHER;
    }
    uint32_t outer = js_open(TOKEN_QUESTION);
    if (profile.typescript) js.context |= IN_THEN;
    js_parse_assignment();
    js_close(TOKEN_COLON, outer);
  }
}

// expression = assignment { "," assignment }
JsForm js_parse_expression(void) {
  const char *start = js.start;
  JsForm form = js_parse_assignment();
  if (js.token != TOKEN_COMMA) return form;
  while (js_accept(TOKEN_COMMA)) js_parse_assignment();
  js_node(AST_SEQUENCE, start, 0);
  return FORM_OTHER;
}
