// The syntax tree of a whole script or module, for profiles with `syntax_tree`.
//
// The nodes lie in one array, each after its children, so a subtree is a range of it:
//
//   f(a as T, 1)     NAME f   NAME a   KEY T   TYPE_REFERENCE   ANNOTATION   CAST   NUMBER 1   CALL
//                                      '------------ ANNOTATION ---------'
//                             '------------------- CAST --------------------------'
//
// Recursion over the tree is safe but for one thing: chains that grow to the left, such as
// `a + b + c`, `a.b().c`, `a!!` and `T[][]`, are as deep as they are long. Follow `first` in a
// loop, or use FOR_EACH_NODE. All other nesting is at most MAX_SCRIPT_DEPTH.
#pragma once

#include "base/list.h"
#include "js/js.h"
#include "js/kinds.h"

typedef struct JsNode {
  uint32_t kind : 8;   // AstKind
  uint32_t flags : 24; // AstFlag bits
  uint32_t size;       // how many nodes its subtree has, itself included
  JsSpan span;         // without any parentheses around it
  Name *name; // of a leaf that is a word, and of the kinds that say so; escapes are decoded
  // The children in source order, without the extras. All three may be NULL.
  struct JsNode *first, *next;
  union {
    struct JsNode *parent;
    uint32_t parent_index; // while the parser runs, and the array may move
  };
  // After `js_resolve`, of a NAME or a BINDING: the variable's first BINDING. NULL for a global.
  struct JsNode *declaration;
} JsNode;

typedef struct {
  Str text;          // as given; spans are byte offsets into it
  const char *error; // NULL if the text is valid; else what is wrong, and there are no nodes
  JsSpan error_span;
  JsNode *root;     // a PROGRAM
  JsSpan *comments; // in source order, each with its `//` or `/* */`; needs `profile.components`
  uint32_t comment_count;
} JsTree;

enum {
  MAX_SCRIPT_DEPTH = 600, // the code for 256 nested elements fits, and so does a worker's stack
  MAX_CODE_DEPTH = 2400,  // in its place under TASK_CODE_TREE: what the deepest template gives
};

// Parses the `range` of `text`: as a module under JS_MODULE, else as a function's sloppy body.
// `dialect` has JsDialect bits. The result lives in the arena, and any number of trees may be alive
// at once. JSX and too much nesting are errors like any other.
JsTree *js_parse(Str text, JsSpan range, uint32_t dialect);

// Fills in `declaration`. Only values are resolved: a name in a type is a KEY. A function that is
// declared in a block belongs to that block, as in strict code.
void js_resolve(JsTree *tree);

// The node in which a BINDING is visible: a PROGRAM, BLOCK, loop, SWITCH, CATCH or ENUM; for a
// parameter, its function; for the name of a function or class expression, that expression.
JsNode *js_scope_of(const JsNode *binding);

// What a BINDING belongs to, outside any patterns: a DECLARATOR, PARAMETER, FUNCTION or the like.
JsNode *js_declarer_of(const JsNode *binding);

// The BINDINGs that a declaration or a target declares, in source order.
List js_bindings_of(const JsNode *node);

// A node for each name that a module exports, and the name that such a node stands for.
// Declarations of types have none, nor has what is flagged AST_IS_TYPE_ONLY.
List js_exported_names(const JsTree *tree);
Str js_exported_name(const JsTree *tree, const JsNode *node);

// Visits each child but the extras, as `JsNode *child`.
#define FOR_EACH_CHILD(child, node) \
  for (JsNode *child = (node)->first; child; (child) = (child)->next)

// Visits all of a subtree with its extras, as `JsNode *each`: children before their parent, and
// leaves in source order.
#define FOR_EACH_NODE(each, node) \
  for (JsNode *each = js_subtree_start(node); (each) <= (node); (each)++)

static inline JsNode *js_subtree_start(const JsNode *node) {
  return (JsNode *)node - (node->size - 1);
}
static inline bool js_contains(const JsNode *node, const JsNode *inner) {
  return js_subtree_start(node) <= inner && inner <= node;
}

// These give NULL if there is no such child. Only `js_find` sees extras; it gives the first match.
JsNode *js_child(const JsNode *node, uint32_t index);
JsNode *js_last_child(const JsNode *node);
JsNode *js_find(const JsNode *node, AstKind kind);
// The type in a node's ANNOTATION.
JsNode *js_type_of(const JsNode *node);

// These two take NULL, and then say no.
static inline bool js_is(const JsNode *node, AstKind kind) { return node && node->kind == kind; }
static inline bool js_is_named(const JsNode *node, Str name) {
  return node && node->name && str_equals(node->name->text, name);
}

// What is inside any CASTs. Takes NULL.
static inline JsNode *js_uncast(const JsNode *node) {
  while (js_is(node, AST_CAST)) node = node->first;
  return (JsNode *)node;
}

static inline Str js_text(const JsTree *tree, const JsNode *node) {
  return str_slice(tree->text, node->span.start, node->span.end);
}

// The value of a STRING, SOURCE or TEXT, with escapes decoded, or the name of a node that has one.
// Absent for any other node, and for a TEXT with an escape that only a tag allows.
Str js_string_value(const JsTree *tree, const JsNode *node);

// The index of the first comment that starts at or after `offset`, or `comment_count`.
uint32_t js_comment_from(const JsTree *tree, uint32_t offset);
