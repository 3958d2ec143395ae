// Text to a tree of rules. A statement's kind shows only at its end, so its tokens are read first
// and then shared out among the fields of its node.
#include "base/arena.h"
#include "base/buffer.h"
#include "base/spelling.h"
#include "css/lexer.h"
#include "css/sheet.h"

typedef struct {
  CssLexer lexer;
  Buffer tokens;  // CssToken: of the current statement
  Buffer closers; // of its open brackets
  uint32_t depth;
} CssParser;

// Some tokens of a statement. There is always a token at `end`, so an empty run has a place too.
typedef struct {
  const CssToken *start, *end;
} Run;

static Str text_of(Run run) { return str_between(run.start->text.data, run.end->text.data); }

static bool is_blank(const CssToken *token) {
  return token->kind == CSS_TOKEN_SPACE || token->kind == CSS_TOKEN_COMMENT;
}

static bool is_word(const CssToken *token, Str lower_case) {
  return token->kind == CSS_TOKEN_WORD && equals_ignoring_case(token->text, lower_case);
}

static const CssToken *first_solid(Run run) {
  while (run.start < run.end && is_blank(run.start)) run.start++;
  return run.start;
}

static const CssToken *solid_end(Run run) {
  while (run.start < run.end && is_blank(run.end - 1)) run.end--;
  return run.end;
}

// A comment stays in the plain text if it alone keeps two tokens apart.
static bool separates(Run run, const CssToken *comment, Str so_far) {
  return comment > run.start && comment + 1 < run.end && comment[-1].kind != CSS_TOKEN_SPACE &&
         comment[1].kind != CSS_TOKEN_SPACE && !str_ends_with(so_far, STR(","));
}

static void set_text(CssNode *node, Run run, bool keeps_last_space) {
  node->plain = node->text = text_of(run);
  bool drops_space =
      !keeps_last_space && run.start < run.end && run.end[-1].kind == CSS_TOKEN_SPACE;
  Str kept = {node->text.data, 0};
  const CssToken *from = run.start;
  for (const CssToken *token = from; token < run.end; token++) {
    if (token->kind != CSS_TOKEN_COMMENT) continue;
    kept = str_concat(kept, text_of((Run){from, token}));
    from = separates(run, token, kept) ? token : token + 1;
  }
  if (drops_space || from > run.start) {
    node->plain = str_concat(kept, text_of((Run){from, run.end - drops_space}));
  }
}

// ---- Reading a statement

typedef struct {
  Run run; // up to the ";", "{" or "}" that ends it, or the end of the text
  bool is_custom_property, has_colon;
  Str open_bracket; // the outermost that is not closed, if any
} Statement;

static void keep_token(CssParser *p, CssToken token) {
  buffer_reserve(&p->tokens, sizeof token);
  *(CssToken *)p->tokens.next = token;
  p->tokens.next += sizeof token;
}

static Statement read_statement(CssParser *p, CssToken token) {
  Statement statement = {.is_custom_property = str_starts_with(token.text, STR("--"))};
  bool is_at_rule = token.kind == CSS_TOKEN_AT_WORD;
  p->tokens.next = p->tokens.start;
  p->closers.next = p->closers.start;
  for (;; token = next_css_token(&p->lexer)) {
    keep_token(p, token);
    bool is_nested = p->closers.next != p->closers.start;
    bool braces_nest = is_at_rule ? is_nested : statement.is_custom_property && statement.has_colon;
    if (token.kind == CSS_TOKEN_END) break;
    if (token.kind == '(' || token.kind == '[' || (token.kind == '{' && braces_nest)) {
      if (!is_nested) statement.open_bracket = token.text;
      buffer_add_byte(&p->closers, token.kind == '(' ? ')' : token.kind == '[' ? ']' : '}');
    } else if (is_nested) {
      p->closers.next -= token.kind == p->closers.next[-1];
    } else if (token.kind == ';' || token.kind == '{' || token.kind == '}') {
      break;
    } else {
      statement.has_colon |= token.kind == ':';
    }
  }
  if (p->closers.next == p->closers.start) statement.open_bracket = (Str){0};
  statement.run = (Run){(CssToken *)p->tokens.start, (CssToken *)p->tokens.next - 1};
  return statement;
}

// ---- Declarations

static void fail_unexpected(CssParser *p, const CssToken *token) {
  fail_css(
      &p->lexer, token->text,
      str_concat(str_to_json(token->text),
                 STR(" is part of no rule or declaration. Look for a missing \":\" or \"{\".")));
}

static bool has_word_character(Str text) {
  for (uint32_t i = 0; i < text.length; i++) {
    if (is_word_character(text.data[i])) return true;
  }
  return false;
}

// Where "!important" starts, with the spaces before it, or the end of the value.
static const CssToken *find_priority(Run value) {
  const CssToken *end = solid_end(value);
  if (end == value.start) return value.end;
  if (is_word(end - 1, STR("important"))) {
    end = solid_end((Run){value.start, end - 1});
    if (end == value.start || !is_word(end - 1, STR("!"))) return value.end;
  } else if (!is_word(end - 1, STR("!important"))) {
    return value.end;
  }
  end--;
  return end > value.start && end[-1].kind == CSS_TOKEN_SPACE ? end - 1 : end;
}

// A colon in a value belongs to the next declaration, but for that of Internet Explorer's filters.
static void check_semicolon(CssParser *p, Run value) {
  int32_t depth = 0;
  bool is_filter = false;
  for (const CssToken *token = value.start; token < value.end; token++) {
    depth += (token->kind == '(') - (token->kind == ')');
    if (token->kind != ':' || depth) {
      is_filter = str_equals(token->text, STR("progid"));
    } else if (!is_filter) {
      fail_css(&p->lexer, token->text,
               STR("The value has a colon. Look for a missing \";\" before it."));
    }
  }
}

// Returns the token after the colon. Punctuation before the name, and a first "*" or "_", are
// hacks for old browsers, and count as spacing.
static const CssToken *parse_property(CssParser *p, CssNode *node, Run run) {
  const CssToken *token = run.start;
  while (token < run.end && token->kind != CSS_TOKEN_WORD) token++;
  if (token == run.end) {
    fail_unexpected(p, run.start);
    return run.end;
  }
  const char *name = token->text.data;
  name += *name == '*' || *name == '_';
  node->before = str_between(node->before.data, name);
  while (token < run.end && token->kind != ':' && !is_blank(token)) token++;
  node->name = str_between(name, token->text.data);
  for (; token < run.end && token->kind != ':'; token++) {
    if (token->kind == CSS_TOKEN_WORD && has_word_character(token->text)) fail_unexpected(p, token);
  }
  return token + (token < run.end);
}

// declaration = property ":" value [ "!important" ]
static void parse_declaration(CssParser *p, CssNode *node, const Statement *statement) {
  Run run = statement->run;
  if (run.end->kind != ';') {
    if (!statement->is_custom_property) run.end = solid_end(run);
    p->lexer.at = run.end->text.data;
  }
  node->kind = CSS_DECLARATION;
  const CssToken *after_colon = parse_property(p, node, run);
  if (p->lexer.has_failed) return;
  Run value = {first_solid((Run){after_colon, run.end}), run.end};
  value.end = find_priority(value);
  if (first_solid(value) == value.end) value.start = after_colon;
  node->gap = str_between(str_end(node->name), value.start->text.data);
  set_text(node, value, statement->is_custom_property);
  node->tail = text_of((Run){value.end, run.end});
  if (!statement->is_custom_property) check_semicolon(p, value);
}

// ---- Rules

static void parse_block(CssParser *p, CssNode *node, bool is_root);

// What stands before a "{": a selector, or an at-rule's parameters.
static void set_prelude(CssNode *node, Run run) {
  const CssToken *end = solid_end(run);
  set_text(node, (Run){run.start, end}, false);
  node->tail = text_of((Run){end, run.end});
}

// at-rule = at-word parameters ( ";" | block )
static void parse_at_rule(CssParser *p, CssNode *node, Run run) {
  node->kind = CSS_AT_RULE;
  node->name = run.start++->text;
  if (node->name.length == 1) fail_css(&p->lexer, node->name, STR("The at-rule has no name."));
  const CssToken *parameters = first_solid((Run){run.start, solid_end(run)});
  node->gap = text_of((Run){run.start, parameters});
  set_prelude(node, (Run){parameters, run.end});
  if (run.end->kind == '}') p->lexer.at--;
}

// Returns whether the statement ends in a semicolon.
static bool parse_statement(CssParser *p, CssNode *node, CssToken first) {
  Statement statement = read_statement(p, first);
  char ending = statement.run.end->kind;
  if (first.kind == CSS_TOKEN_AT_WORD) {
    parse_at_rule(p, node, statement.run);
  } else if (statement.open_bracket.data) {
    fail_css(&p->lexer, statement.open_bracket, STR("The bracket is not closed."));
  } else if (ending == '{') {
    set_prelude(node, statement.run);
  } else if (statement.has_colon) {
    parse_declaration(p, node, &statement);
  } else {
    fail_unexpected(p, statement.run.start);
  }
  node->loc = loc_of(str_between(first.text.data, p->lexer.at));
  node->has_block = ending == '{';
  return ending == ';';
}

// Gives a stray semicolon to the rule before it, and tells whether there was one to take it.
static bool adopt_semicolon(const CssNode *parent, Str spacing) {
  CssNode *previous = list_last(&parent->children);
  if (!previous || previous->kind != CSS_RULE || previous->own_semicolon.length) return false;
  previous->own_semicolon = spacing;
  return true;
}

static void parse_child(CssParser *p, CssNode *parent, CssToken first, const char *spacing) {
  CssNode *node = NEW(CssNode);
  list_push(&parent->children, node);
  node->before = str_between(spacing, first.text.data);
  if (first.kind == CSS_TOKEN_COMMENT) {
    node->kind = CSS_COMMENT;
    node->text = first.text;
    node->loc = loc_of(first.text);
    return;
  }
  parent->ends_in_semicolon = parse_statement(p, node, first);
  if (!node->has_block) return;
  if (++p->depth > MAX_STYLE_DEPTH) {
    fail_css(&p->lexer, source_at(node->loc),
             STR("Rule nesting depth limit of 64 exceeded. Look for unclosed blocks."));
  }
  parse_block(p, node, false);
  p->depth--;
}

// block = "{" { rule | at-rule | declaration | comment | ";" } "}"
static void parse_block(CssParser *p, CssNode *node, bool is_root) {
  const char *spacing = p->lexer.at;
  CssToken token;
  while ((token = next_css_token(&p->lexer)).kind != CSS_TOKEN_END && token.kind != '}') {
    if (token.kind == CSS_TOKEN_SPACE) continue;
    if (token.kind != ';') {
      parse_child(p, node, token, spacing);
    } else if (!adopt_semicolon(node, str_between(spacing, p->lexer.at))) {
      continue;
    }
    spacing = p->lexer.at;
  }
  node->after = str_between(spacing, token.text.data);
  if (is_root && token.kind == '}') {
    fail_css(&p->lexer, token.text, STR("This \"}\" closes no block. Remove it."));
  } else if (!is_root && token.kind != '}') {
    fail_css(&p->lexer, source_at(node->loc), STR("The block is not closed. Add \"}\"."));
  }
  node->loc.end = offset_of(p->lexer.at);
}

CssNode *parse_sheet(Str text) {
  CssNode *root = NEW(CssNode);
  if (str_starts_with(text, STR("\uFEFF"))) root->before = STR("\uFEFF");
  text = str_from(text, root->before.length);
  CssParser parser = {.lexer = {.text = text, .at = text.data, .intricate_until = text.data},
                      .tokens.is_data = true};
  parse_block(&parser, root, true);
  return parser.lexer.has_failed ? NULL : root;
}
