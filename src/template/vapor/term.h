// A value in the template, and what can be known of it without running it.
#pragma once

#include "js/literal.h"
#include "js/tree.h"
#include "template/tree/template.h"

typedef enum {
  TERM_STRING,   // `text` is its content
  TERM_NAME,     // one word
  TERM_TREE,     // any other code
  TERM_VERBATIM, // blank or invalid code, which is written as it is
  TERM_ADDRESS,  // the code for an imported asset
} TermKind;

// A part of a term that a variable stands for. See emit/sharing.c.
typedef struct {
  const JsNode *node;
  struct Shared *shared;
} Cut;

typedef struct Term {
  TermKind kind;
  Str text;            // of a tree, a slice of `tree->text`
  Name *name;          // `text` interned: of a name, and once asked for
  Expression *written; // where it comes from; NULL if it is made up
  const Node *holder;  // the text or the interpolation that it is all of
  const JsTree *tree;
  const JsNode *node;
  List cuts;            // Cut: in order, and none inside another
  struct Shared *whole; // the variable that stands for all of it
} Term;

// These take NULL, and then give it.
Term *term_of(Expression *expression);
// `node` is the PARAMETERS.
Term *term_of_parameters(Expression *expression);

// The value of an attribute or of a v-bind with an argument. `:a-b` stands for `:a-b="aB"`.
Term *term_of_prop(const Prop *prop);

Term *string_term(Str content);
Term *name_term(Str name);
Term *term_of_code(Str code);
// Shares the tree and the cuts of `whole`.
Term *term_within(const Term *whole, const JsNode *node);

Name *name_of_term(Term *term);

static inline bool is_string(const Term *term) { return term->kind == TERM_STRING; }
static inline bool term_is(const Term *term, AstKind kind) { return js_is(term->node, kind); }

// Whether the node reads or writes a variable that the expression does not declare.
static inline bool is_free_name(const JsNode *node) {
  return node->kind == AST_NAME && !node->declaration && node->name->word != WORD_ARGUMENTS;
}

// The key of a PROPERTY, or an absent string for any other member and for a computed key.
Str property_key(const JsTree *tree, const JsNode *member);

// constants.c

typedef enum { ONLY_STRINGS, NUMBERS_TOO } Literals;

// The text of a literal, or an absent string.
Str literal_of(const Term *term, Literals which);
// A literal as a string, and any other term as it is.
Term *resolved(Term *term, Literals which);

// A literal, a keyword or a global: it needs neither an effect nor a prefix.
bool is_inert(const Term *term);
// It has the same value each time, or makes an equal one.
bool is_unchanging(const Term *term);
// Literals, and arrays and objects of these: reading it cannot touch any state.
bool is_plain_data(const Term *term);
// NULL unless the term is simple enough to be written into HTML.
const JsValue *value_of_term(const Term *term);
