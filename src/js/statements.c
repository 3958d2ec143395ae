// Statements, and lists of them.
#include "js/parser.h"

typedef struct JsLabel {
  const Name *name;
  const char *statement; // where it starts, after any further labels
  bool is_loop;
  struct JsLabel *outer;
} JsLabel;

static JsForm parse_statement(JsPosition position);

bool js_accept_semicolon(void) {
  return js_accept(TOKEN_SEMICOLON) || js.after_newline || js.token == TOKEN_CLOSE_BRACE ||
         js.token == TOKEN_END;
}

void js_expect_semicolon(void) {
  if (!js_accept_semicolon()) js_unexpected();
}

static bool is_at_end_of_list(void) {
  return js.token == TOKEN_CLOSE_BRACE || js.token == TOKEN_END;
}

// body = { string ";" } { statement }
JsForm js_parse_body(uint32_t first, bool has_simple_parameters) {
  JsPlace start = js_here();
  JsForm form = FORM_STRING;
  while (form == FORM_STRING && !is_at_end_of_list()) {
    bool says_strict = profile.early_errors && js_key_is(STR("use strict"));
    form = parse_statement(IN_BODY);
    if (form == FORM_STRING) js_flag(AST_IS_DIRECTIVE);
    if (form != FORM_STRING || !says_strict) continue;
    if (!has_simple_parameters) js_unexpected();
    if (is_strict() || js.failed) continue;
    // It applies to what has been read already.
    js.context |= IN_STRICT;
    js_rewind(start);
    js_check_strict_names(first);
  }
  while (!is_at_end_of_list()) parse_statement(IN_BODY);
  return form;
}

void js_parse_module_items(void) {
  for (bool has_only_strings = true; !is_at_end_of_list();) {
    JsForm form = js_accept_module_declaration() ? FORM_OTHER : parse_statement(IN_BLOCK);
    has_only_strings &= form == FORM_STRING;
    if (has_only_strings) js_flag(AST_IS_DIRECTIVE);
  }
}

// Leaves the context strict if the body is.
void js_parse_function_block(uint32_t first, bool has_simple_parameters) {
  const char *start = js.start;
  JsLabel *labels = js.labels;
  js.labels = NULL;
  uint32_t outer = js_open(TOKEN_OPEN_BRACE);
  if (is_in_file()) js_nest(); // it takes twice the stack of any other level
  js_parse_body(first, has_simple_parameters);
  bool was_strict = is_strict();
  js_close(TOKEN_CLOSE_BRACE, outer);
  if (was_strict) js.context |= IN_STRICT;
  js.labels = labels;
  js_node(AST_BLOCK, start, 0);
}

// block = "{" { statement } "}"
//
// Its scope takes in the identifiers from `first` on.
static void parse_block(uint32_t first) {
  const char *start = js.start;
  uint32_t body = js.count;
  uint32_t outer = js_open(TOKEN_OPEN_BRACE);
  while (!is_at_end_of_list()) parse_statement(IN_BLOCK);
  js_close_scope(SCOPE_BLOCK, first, body);
  js_close(TOKEN_CLOSE_BRACE, outer);
  js_node(AST_BLOCK, start, 0);
}

// A statement inside another. A block counts its own level of nesting.
static void parse_inner_statement(JsPosition position, uint32_t context) {
  uint32_t outer = js.token == TOKEN_OPEN_BRACE ? js.context : js_nest();
  if (profile.early_errors) js.context |= context;
  parse_statement(position);
  js.context = outer;
}

// condition = "(" expression ")"
static void parse_condition(void) {
  uint32_t outer = js_open(TOKEN_OPEN_PAREN);
  js_parse_expression();
  js_close(TOKEN_CLOSE_PAREN, outer);
}

static void parse_expression_before(JsToken end) {
  if (js.token == end) {
    js_nothing();
  } else {
    js_parse_expression();
  }
}

// Parses what comes first in the head of a loop. Returns whether `in` or `of` continues it.
static bool parse_loop_variables(bool is_async) {
  if (js.token == TOKEN_SEMICOLON) {
    js_nothing();
    return false;
  }
  if (js_is_at_variables()) return js_parse_variables(false);
  JsToken first = js.token;
  JsForm form = js_parse_expression();
  if (!js_is_at_in_or_of()) return false;
  bool is_ambiguous = first == WORD_LET || (first == WORD_ASYNC && form == FORM_NAME && !is_async);
  JS_FORBID(is_ambiguous && js.token == WORD_OF);
  js_check_target(form, TOKEN_END);
  return true;
}

// for = [ "await" ] "(" ( left "in" expression | left "of" assignment | three parts ) ")" statement
static void parse_for(const char *start) {
  uint32_t first = js.count;
  bool is_async = js.context & IN_ASYNC && js_accept(WORD_AWAIT);
  uint32_t outer = js_open(TOKEN_OPEN_PAREN);
  js.context |= IN_FOR_HEAD;
  bool iterates = parse_loop_variables(is_async);
  js.context &= ~(uint32_t)IN_FOR_HEAD;
  AstKind kind = !iterates ? AST_FOR : js.token == WORD_OF ? AST_FOR_OF : AST_FOR_IN;
  if (iterates && js_accept(WORD_OF)) {
    js_parse_assignment();
  } else if (profile.early_errors && is_async) {
    js_unexpected();
  } else if (iterates) {
    js_next();
    js_parse_expression();
  } else {
    js_expect(TOKEN_SEMICOLON);
    parse_expression_before(TOKEN_SEMICOLON);
    js_expect(TOKEN_SEMICOLON);
    parse_expression_before(TOKEN_CLOSE_PAREN);
  }
  js_close(TOKEN_CLOSE_PAREN, outer);
  parse_inner_statement(IN_OTHER, IN_LOOP);
  js_close_block_scope(first);
  js_node(kind, start, is_async ? AST_IS_ASYNC : 0);
}

// if = condition statement { "else" "if" condition statement } [ "else" statement ]
static void parse_if(void) {
  do {
    parse_condition();
    parse_inner_statement(IN_BRANCH, 0);
    if (!js_accept(WORD_ELSE)) return;
  } while (js_accept(WORD_IF));
  parse_inner_statement(IN_BRANCH, 0);
}

// do = statement "while" condition [ ";" ]
static void parse_do(void) {
  parse_inner_statement(IN_OTHER, IN_LOOP);
  js_expect(WORD_WHILE);
  parse_condition();
  js_accept(TOKEN_SEMICOLON);
}

// switch = condition "{" { ( "case" expression | "default" ) ":" { statement } } "}"
static void parse_switch(void) {
  parse_condition();
  uint32_t first = js.count;
  uint32_t outer = js_open(TOKEN_OPEN_BRACE);
  js.context |= IN_SWITCH;
  for (bool has_default = false; !is_at_end_of_list();) {
    const char *start = js.start;
    if (js_accept(WORD_DEFAULT)) {
      js_nothing();
      JS_FORBID(has_default);
      has_default = true;
    } else {
      js_expect(WORD_CASE);
      js_parse_expression();
    }
    js_expect(TOKEN_COLON);
    while (!is_at_end_of_list() && js.token != WORD_CASE && js.token != WORD_DEFAULT) {
      parse_statement(IN_CASE);
    }
    js_node(AST_CASE, start, 0);
  }
  js_close_block_scope(first);
  js_close(TOKEN_CLOSE_BRACE, outer);
}

// try = block [ "catch" [ "(" target [ ":" type ] ")" ] block ] [ "finally" block ]
static void parse_try(void) {
  parse_block(js.count);
  if (js.token != WORD_FINALLY) {
    const char *start = js.start;
    js_expect(WORD_CATCH);
    uint32_t first = js.count;
    if (js_accept(TOKEN_OPEN_PAREN)) {
      bool is_name = is_word(js.token);
      // A `var` may repeat a plain name, but none of a pattern.
      js_parse_target(DECLARES_PARAMETER |
                      (profile.early_errors && !is_name ? DECLARES_LEXICAL : 0));
      js_parse_target_type(is_name, TOKEN_END);
      js_expect(TOKEN_CLOSE_PAREN);
    } else {
      js_nothing();
    }
    parse_block(first);
    js_node(AST_CATCH, start, 0);
  }
  if (js_accept(WORD_FINALLY)) parse_block(js.count);
}

static const JsLabel *find_label(const Name *name) {
  const JsLabel *label = js.labels;
  while (label && label->name != name) label = label->outer;
  return label;
}

// The labels right before this one get its statement too.
static void push_label(JsLabel *label) {
  if (find_label(label->name)) js_fail_on("Repeated declaration", label->name->text);
  js.labels = label;
  for (const char *own = label->statement; label && label->statement == own; label = label->outer) {
    label->statement = js.start;
    label->is_loop = js.token == WORD_FOR || js.token == WORD_WHILE || js.token == WORD_DO;
  }
}

// labeled = identifier ":" statement, of which the identifier has been taken for a variable
NOINLINE static void parse_labeled(JsPosition position) {
  JsIdentifier *identifier = js_latest();
  identifier->roles &= JS_RESPELLED;
  js_change_kind(AST_KEY);
  js_next();
  JsLabel label = {identifier->name, js.text + identifier->span.start, false, js.labels};
  if (profile.early_errors) push_label(&label);
  parse_inner_statement(is_in_list(position) ? IN_BRANCH : IN_OTHER, 0);
  js.labels = label.outer;
}

// jump = [ identifier ] ";", after "break" or "continue"
static void parse_jump(bool is_break) {
  bool has_target = js.context & (is_break ? IN_LOOP | IN_SWITCH : IN_LOOP);
  if (is_word(js.token) && !js.after_newline) {
    const JsLabel *label = profile.early_errors ? find_label(js.name) : NULL;
    has_target = label && (is_break || label->is_loop);
    js_parse_identifier(0);
  }
  if (profile.early_errors && !has_target) js_fail("Nothing to break or continue");
  js_expect_semicolon();
}

static AstKind kind_of_statement(JsToken keyword) {
  switch (keyword) {
  case WORD_IF: return AST_IF;
  case WORD_DO: return AST_DO;
  case WORD_SWITCH: return AST_SWITCH;
  case WORD_TRY: return AST_TRY;
  case WORD_BREAK: return AST_BREAK;
  case WORD_CONTINUE: return AST_CONTINUE;
  case WORD_WITH: return AST_WITH;
  case WORD_WHILE: return AST_WHILE;
  case WORD_RETURN: return AST_RETURN;
  case WORD_THROW: return AST_THROW;
  default: return AST_DEBUGGER;
  }
}

// Accepts a statement that starts with a keyword of its own, but not a declaration.
static bool accept_control_statement(void) {
  JsToken keyword = js.token;
  if (!is_between(keyword, WORD_BREAK, WORD_WITH)) return false;
  JS_FORBID(keyword == WORD_WITH ? is_strict()
                                 : keyword == WORD_RETURN && !(js.context & IN_FUNCTION));
  const char *start = js.start;
  JsPlace place = js_here();
  if (js.failed) return false;
  js_next();
  switch (keyword) {
  case WORD_IF: parse_if(); break;
  case WORD_FOR: parse_for(start); return true;
  case WORD_DO: parse_do(); break;
  case WORD_SWITCH: parse_switch(); break;
  case WORD_TRY: parse_try(); break;
  case WORD_BREAK:
  case WORD_CONTINUE: parse_jump(keyword == WORD_BREAK); break;
  case WORD_DEBUGGER: js_expect_semicolon(); break;
  case WORD_WITH:
  case WORD_WHILE:
    parse_condition();
    parse_inner_statement(IN_OTHER, keyword == WORD_WHILE ? IN_LOOP : 0);
    break;
  case WORD_RETURN:
  case WORD_THROW:
    if (keyword == WORD_RETURN && js_accept_semicolon()) break;
    JS_FORBID(js.after_newline);
    js_parse_expression();
    js_expect_semicolon();
    break;
  default: js_rewind(place); return false;
  }
  js_node(kind_of_statement(keyword), start, 0);
  return true;
}

// statement = block | ";" | declaration | control statement | labeled | expression ";"
static JsForm parse_statement(JsPosition position) {
  if (js.token == TOKEN_OPEN_BRACE) {
    parse_block(js.count);
    return FORM_OTHER;
  }
  const char *start = js.start;
  if (js_accept(TOKEN_SEMICOLON)) {
    js_node(AST_EMPTY, start, 0);
    return FORM_OTHER;
  }
  if (js_accept_declaration(position) || accept_control_statement()) return FORM_OTHER;
  JsForm form = js_parse_expression();
  if (form == FORM_NAME && js.token == TOKEN_COLON) {
    parse_labeled(position);
    js_node(AST_LABELED, start, 0);
  } else {
    js_expect_semicolon();
    js_node(AST_EXPRESSION_STATEMENT, start, 0);
  }
  return form;
}
