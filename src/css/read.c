// Text to a tree. One pass over a statement's tokens finds its end and notes some landmarks, which
// tell its kind and where its slices meet.
#include "base/arena.h"
#include "base/buffer.h"
#include "base/chunk.h"
#include "css/sheet.h"
#include "css/tokens.h"
#include "request/diagnostic.h"
#include "request/options.h"

typedef struct {
  const char *start;
  const char *solid_end;  // after the last token that is no blank
  const char *last_colon; // outside brackets, as is the next
  const char *last_bang;  // of "!important", with the whitespace before it
  bool has_comment;
} Landmarks;

typedef struct {
  CssCursor at;
  Landmarks marks; // of the current statement
  Buffer closers;  // of its open brackets
  uint32_t depth;
  bool has_failed;
} Reader;

// Only the first error is reported: the text ends with it.
NOINLINE static void fail(Reader *r, Str place, Str message) {
  if (!r->has_failed) report_message(ERROR_INVALID_STYLE, loc_of(place), message);
  r->has_failed = true;
  r->at = css_cursor((Str){r->at.limit, 0});
}

NOINLINE static void fail_unclosed(Reader *r) {
  const char *start = r->at.start;
  if (is_css_quote(*start)) {
    fail(r, (Str){start, 1}, STR("The string is not closed. Add its quote."));
  } else if (*start == '/') {
    fail(r, (Str){start, 1}, STR("The comment is not closed. Add \"*/\"."));
  } else {
    fail(r, (Str){start + STR("url").length, 1}, STR("url( has no \")\"."));
  }
}

NOINLINE static void fail_stray(Reader *r, Str token) {
  Str advice = STR(" is part of no rule or declaration. Look for a missing \":\" or \"{\".");
  fail(r, token, str_concat(str_to_json(token), advice));
}

static void advance(Reader *r) {
  if (r->at.kind == CSS_TOKEN_UNCLOSED) fail_unclosed(r);
  r->marks.has_comment |= r->at.kind == CSS_TOKEN_COMMENT;
  if (!css_is_blank(&r->at)) r->marks.solid_end = r->at.end;
  css_advance(&r->at);
}

// The official compiler takes that for spacing.
static bool ends_in_escaped_space(Str text) { return str_ends_with(text, STR("\\ ")); }

// ---- Finding the end of a statement

// Most parentheses hold no string, comment, escape, line break or other parentheses. They become
// one token, whatever brackets they leave open.
static bool join_plain_parentheses(CssCursor *cursor) {
  if (!css_opens_parentheses(cursor)) return false;
  const char *at = cursor->end;
  SKIP_UNTIL(at, cursor->limit,
             (chunk == ')') | (chunk == '(') | (chunk == '"') | (chunk == '\'') | (chunk == '/') |
                 (chunk == '\\') | (chunk == '\n') | (chunk == '\r'));
  if (at == cursor->limit || *at != ')') return false;
  cursor->end = at + 1;
  return true;
}

static uint8_t closer_of(const CssCursor *at, bool braces_nest) {
  if (css_opens_parentheses(at)) return ')';
  return at->kind == '[' ? ']' : at->kind == '{' && braces_nest ? '}' : 0;
}

// Moves past a bracket and all that it holds. Tells whether it is closed.
static bool skip_brackets(Reader *r, bool braces_nest) {
  if (join_plain_parentheses(&r->at)) {
    advance(r);
    return true;
  }
  Buffer *closers = &r->closers;
  closers->next = closers->start;
  do {
    uint8_t closer = closer_of(&r->at, braces_nest);
    if (closer) {
      buffer_add_byte(closers, (char)closer);
    } else if (r->at.kind == (uint8_t)closers->next[-1]) {
      closers->next--;
    }
    advance(r);
  } while (closers->next > closers->start && r->at.kind != CSS_TOKEN_END);
  return closers->next == closers->start;
}

// Passes at once the words, signs and spaces before the next token that could matter.
static void skip_plain_tokens(Reader *r) {
  const char *at = r->at.start;
  SKIP_UNTIL(at, r->at.limit,
             (chunk == ':') | (chunk == ';') | (chunk == '{') | (chunk == '}') | (chunk == '(') |
                 (chunk == '[') | (chunk == '"') | (chunk == '\'') | (chunk == '/') |
                 (chunk == '!') | (chunk == '\\'));
  bool is_in_word = at < r->at.limit && (*at == '(' || *at == '\\');
  while (is_in_word && at > r->at.start && !is_css_space(at[-1])) at--;
  while (at > r->at.start && is_css_space(at[-1])) at--;
  if (at < r->at.end) return;
  r->marks.solid_end = r->at.end = at;
  css_advance(&r->at);
}

// Stops at the ";", "{" or "}" that ends the statement. A custom property's value may hold braces.
static void find_landmarks(Reader *r) {
  Landmarks *marks = &r->marks;
  *marks = (Landmarks){.start = r->at.start, .solid_end = r->at.start};
  bool is_at_rule = *marks->start == '@';
  bool is_custom = str_starts_with(css_token(&r->at), STR("--"));
  if (profile.shortcuts) skip_plain_tokens(r);
  for (const char *previous_end = r->at.start;;) {
    CssCursor token = r->at;
    bool is_custom_value = is_custom && marks->last_colon;
    if (closer_of(&token, is_custom_value)) {
      if (!skip_brackets(r, is_at_rule || is_custom_value) && !is_at_rule) {
        fail(r, (Str){token.end - 1, 1}, STR("The bracket is not closed."));
      }
    } else if (css_ends_statement(&token)) {
      break;
    } else {
      if (token.kind == ':') marks->last_colon = token.start;
      if (token.kind == '!') marks->last_bang = previous_end;
      advance(r);
      if (token.kind == ':' && profile.shortcuts) skip_plain_tokens(r);
    }
    if (token.kind != CSS_TOKEN_SPACE) previous_end = r->at.start;
  }
  marks->solid_end -= ends_in_escaped_space(str_between(marks->start, marks->solid_end));
}

// ---- Slicing it

// A comment stays if it alone keeps two tokens apart.
NOINLINE static Str without_comments(Str text, bool keeps_last_space) {
  Str kept = STR("");
  bool follows_space = true;
  for (CssCursor at = css_cursor(text); at.kind != CSS_TOKEN_END;) {
    CssCursor token = at;
    css_advance(&at);
    bool is_kept = token.kind != CSS_TOKEN_SPACE || at.kind != CSS_TOKEN_END || keeps_last_space;
    if (token.kind == CSS_TOKEN_COMMENT) {
      is_kept = !follows_space && at.kind != CSS_TOKEN_SPACE && at.kind != CSS_TOKEN_END &&
                !str_ends_with(kept, STR(","));
    }
    if (is_kept) kept = str_concat(kept, css_token(&token));
    follows_space = token.kind == CSS_TOKEN_SPACE || ends_in_escaped_space(css_token(&token));
  }
  return kept;
}

// What stands between the node's name and `end` becomes its gap, text and tail.
static void slice(const Reader *r, CssNode *node, Str text, const char *end) {
  bool is_custom = node->kind == CSS_DECLARATION && str_starts_with(node->name, STR("--"));
  node->gap = str_between(str_end(node->name), text.data);
  node->plain = node->text = text;
  node->tail = str_between(str_end(text), end);
  bool ends_in_space = text.length && is_css_space(str_end(text)[-1]);
  if (r->marks.has_comment || ends_in_space) node->plain = without_comments(text, is_custom);
}

static const char *first_solid(const char *start, const char *end) {
  CssCursor at = css_cursor(str_between(start, end));
  css_skip_blanks(&at);
  return at.start;
}

// rule = selectors block
// at-rule = at-keyword prelude ( ";" | block )
static void slice_rule(Reader *r, CssNode *node) {
  const Landmarks *marks = &r->marks;
  const char *prelude = marks->start;
  node->name = (Str){marks->start, 0};
  if (*marks->start == '@') {
    node->kind = CSS_AT_RULE;
    do prelude++;
    while (prelude < marks->solid_end && !str_contains(STR(" \t\n\f\r\"'#/\\()[]"), *prelude));
    node->name = str_between(marks->start, prelude);
    if (node->name.length == 1) fail(r, node->name, STR("The at-rule has no name."));
    prelude = first_solid(prelude, marks->solid_end);
  }
  slice(r, node, str_between(prelude, marks->solid_end), r->at.start);
}

// A colon in a value belongs to the next declaration, but for that of Internet Explorer's filters.
NOINLINE static void check_colons(Reader *r, CssCursor at) {
  bool is_filter = false;
  bool follows_sign = false; // which the official compiler joins to the next word
  for (int32_t depth = 0; at.kind != CSS_TOKEN_END; css_advance(&at)) {
    if (!join_plain_parentheses(&at)) depth += css_opens_parentheses(&at) - (at.kind == ')');
    if (at.kind != ':' || depth) {
      is_filter = str_equals(css_token(&at), STR("progid")) && !follows_sign;
      is_filter |= at.kind == CSS_TOKEN_AT_KEYWORD; // to which the official compiler joins a colon
    } else if (!is_filter) {
      fail(r, css_token(&at), STR("The value has a colon. Look for a missing \";\" before it."));
    }
    follows_sign = str_contains(STR("!%*+,./"), (char)at.kind);
  }
}

// Whether the last "!" is that of "!important".
NOINLINE static bool has_priority(const Landmarks *marks) {
  const char *bang = first_solid(marks->last_bang, marks->solid_end);
  CssCursor word =
      css_cursor(str_between(first_solid(bang + 1, marks->solid_end), marks->solid_end));
  return css_is(&word, STR("important")) && word.end == word.limit;
}

static bool has_word_character(Str text) {
  while (text.length && !is_word_character(*text.data)) text = str_from(text, 1);
  return text.length;
}

static void pass_token(CssCursor *at) {
  join_plain_parentheses(at);
  css_advance(at);
}

// Moves past the colon. Punctuation before the name, and a first "*" or "_", are hacks for old
// browsers, and count as spacing.
static void take_property(Reader *r, CssNode *node, CssCursor *at) {
  while (!css_is_word(at) && (css_is_blank(at) || at->kind == CSS_TOKEN_STRING ||
                              str_contains(STR(":()[]"), (char)at->kind))) {
    pass_token(at);
  }
  Str name = str_between(at->start, at->start);
  while (at->kind != ':' && at->kind != CSS_TOKEN_END && !css_is_blank(at)) pass_token(at);
  name = str_between(name.data, at->start);
  if (!name.length || str_contains(name, '@') || str_find(name, STR("\\ ")) < name.length) {
    fail_stray(r, name.length ? name : (Str){r->marks.start, 1});
    return;
  }
  node->name = str_from(name, *name.data == '*' || *name.data == '_');
  node->before = str_between(node->before.data, node->name.data);
  for (; at->kind != CSS_TOKEN_END && !css_accept(at, ':'); pass_token(at)) {
    if (css_is_word(at) && has_word_character(css_token(at))) fail_stray(r, css_token(at));
  }
}

// declaration = property ":" value [ "!important" ]
static void slice_declaration(Reader *r, CssNode *node, CssCursor at) {
  const Landmarks *marks = &r->marks;
  bool is_custom = str_starts_with(str_between(marks->start, marks->solid_end), STR("--"));
  if (r->at.kind != ';' && !is_custom) { // the blanks before a "}" are the block's
    r->at = css_cursor(str_between(marks->solid_end, r->at.limit));
  }
  const char *end = r->at.start;
  at.limit = end;
  node->kind = CSS_DECLARATION;
  take_property(r, node, &at);
  if (r->has_failed) return;
  if (!is_custom && marks->last_colon >= at.start) check_colons(r, at);
  const char *after_colon = at.start;
  css_skip_blanks(&at);
  const char *value_end = marks->last_bang && has_priority(marks) ? marks->last_bang : end;
  bool is_empty = value_end <= at.start;
  slice(r, node, str_between(is_empty ? after_colon : at.start, is_empty ? at.start : value_end),
        end);
}

// ---- Blocks

static void read_block(Reader *r, CssNode *node);

static void read_statement(Reader *r, CssNode *parent, CssNode *node) {
  CssCursor first = r->at;
  find_landmarks(r);
  if (r->has_failed) return;
  node->head = loc_of(str_between(first.start, r->marks.solid_end));
  if (r->at.kind == '{' || *first.start == '@') {
    slice_rule(r, node);
  } else if (r->marks.last_colon) {
    slice_declaration(r, node, first);
  } else {
    fail_stray(r, css_token(&first));
  }
  parent->ends_in_semicolon = css_accept(&r->at, ';');
  node->has_block = !parent->ends_in_semicolon && css_accept(&r->at, '{');
  node->loc.end = offset_of(r->at.start);
  if (!node->has_block) return;
  if (++r->depth > MAX_STYLE_DEPTH) {
    fail(r, source_at(node->loc),
         STR("Rule nesting depth limit of 64 exceeded. Look for unclosed blocks."));
  }
  read_block(r, node);
  if (r->at.kind != '}') fail(r, source_at(node->loc), STR("The block is not closed. Add \"}\"."));
  node->loc.end = offset_of(r->at.end);
  advance(r);
  r->depth--;
}

// block = { rule | at-rule | declaration | comment | ";" }
// A stray semicolon is spacing, but for the first after a rule, which trimming leaves alone.
static void read_block(Reader *r, CssNode *node) {
  const char *spacing = r->at.start;
  while (r->at.kind != CSS_TOKEN_END && r->at.kind != '}') {
    if (css_accept(&r->at, CSS_TOKEN_SPACE)) continue;
    CssNode *child = list_last(&node->children);
    if (css_accept(&r->at, ';')) {
      if (!child || child->kind != CSS_RULE || child->own_semicolon.length) continue;
      child->own_semicolon = str_between(spacing, r->at.start);
    } else {
      list_push(&node->children, child = NEW(CssNode));
      child->before = str_between(spacing, r->at.start);
      child->text = css_token(&r->at);
      child->loc = loc_of(child->text);
      if (css_accept(&r->at, CSS_TOKEN_COMMENT)) {
        child->kind = CSS_COMMENT;
      } else {
        read_statement(r, node, child);
      }
    }
    spacing = r->at.start;
  }
  node->after = str_between(spacing, r->at.start);
}

CssNode *read_sheet(Str text) {
  CssNode *root = NEW(CssNode);
  if (str_starts_with(text, STR("\uFEFF"))) root->before = STR("\uFEFF");
  Reader reader = {.at = css_cursor(str_from(text, root->before.length))};
  read_block(&reader, root);
  if (reader.at.kind == '}') {
    fail(&reader, css_token(&reader.at), STR("This \"}\" closes no block. Remove it."));
  }
  return reader.has_failed ? NULL : root;
}
