// How the parser's rules add to the tree. All of this does nothing in a scan, and after a failure.
//
// A rule notes where it starts, parses its parts, and then adds its node, which adopts all that
// has been added since that place. So a rule needs no handle on its children, and going back only
// has to forget the nodes that end after a place.
#pragma once

#include "js/lexer.h"

// In nodes.c. The node ends with the previous token, and adopts `most_children` at most.
JsNode *js_add_node(AstKind kind, const char *start, uint32_t most_children);
void js_add_token(AstKind kind);
void js_add_span(AstKind kind, const char *start, const char *end);
void js_restart_node(const char *start);
// Fills in `first`, `next` and `parent`, moves all spans by `offset`, and gives the root.
JsNode *js_link_nodes(uint32_t offset);

static inline bool adds_nodes(void) { return builds_tree() && !js.failed; }
static inline JsNode *js_latest_node(void) { return &js.nodes[js.node_count - 1]; }

// For `needs_tree` of a scan.
static inline void js_note_need_of_tree(bool is_needed) {
  if (profile.components && is_needed && !js.failed) js.needs_tree = true;
}

static inline void js_node(AstKind kind, const char *start, uint32_t flags) {
  js_note_need_of_tree(ast_is_extra(kind) || ast_is_type_declaration(kind) ||
                       kind == AST_INDEX_SIGNATURE || kind == AST_IMPORT_META);
  if (adds_nodes()) js_add_node(kind, start, ~0U)->flags = flags;
}

// The current token as a name, for `js_named_node`.
static inline Name *js_token_name(void) {
  if (!builds_tree()) return NULL;
  return is_word(js.token) && js.name ? js.name : intern(js_token_text());
}

static inline void js_named_node(AstKind kind, const char *start, Name *name) {
  if (adds_nodes()) js_add_node(kind, start, ~0U)->name = name;
}

// Adds the current token, and stays on it.
static inline void js_leaf(AstKind kind) {
  js_note_need_of_tree(kind == AST_MARK);
  if (adds_nodes()) js_add_token(kind);
}

// The kind of leaf that a literal's token makes.
static inline AstKind js_kind_of_token(void) {
  switch (js.token) {
  case TOKEN_STRING: return AST_STRING;
  case TOKEN_NUMBER: return AST_NUMBER;
  case WORD_NULL: return AST_NULL;
  case WORD_THIS: return AST_THIS;
  default: return AST_BOOLEAN;
  }
}

// Adds the current token, and moves on.
static inline void js_take(AstKind kind) {
  js_leaf(kind);
  js_next();
}

static inline bool js_accept_mark(JsToken token) {
  if (js.token == token) js_leaf(AST_MARK);
  return js_accept(token);
}

// It is placed at the end of the previous token: no later sibling adopts it, and it is forgotten
// with that token.
static inline void js_nothing(void) {
  if (adds_nodes()) js_add_span(AST_NOTHING, js.previous_end - 1, js.previous_end);
}

// These three change the latest node.

static inline void js_flag(uint32_t flags) {
  if (adds_nodes()) js_latest_node()->flags |= flags;
}

static inline void js_change_kind(AstKind kind) {
  if (adds_nodes()) js_latest_node()->kind = kind;
}

static inline void js_extend_to(const char *start) {
  if (adds_nodes()) js_restart_node(start);
}

// Binary operators, in precedence.c. `chain` is where the first operand of the chain starts.

// Takes the current token.
void js_push_operator(const char *chain);
// Adds the nodes of the operators that bind at least as tightly as the current token: all of them,
// if it is no operator. Returns where the operand before the current token starts.
const char *js_end_operators(const char *chain);
