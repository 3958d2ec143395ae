// What the files that remove TypeScript share.
#pragma once

#include "component/script/erase.h"
#include "request/options.h"

// An enum or a namespace. It becomes a function that fills in an object.
typedef struct Container {
  JsNode *node;
  struct Container *outer;
  const void *identity; // the same for all declarations that merge
  uint32_t depth;
} Container;

// A node whose turn comes once the whole tree has been seen.
typedef struct {
  JsNode *node;
  const Container *container; // the innermost one around it
} Deferred;

// What the JavaScript does with a variable.
typedef struct {
  const JsNode *first_binding; // of those that stay, and are no import
  bool is_used;
} Usage;

typedef struct {
  JsTree *tree;
  Edits *edits;
  Table *used;      // the names that other code uses, and that this adds to; may be NULL
  Edits insertions; // these are played last, so that no removal takes them along
  Erasure result;
  Usage *usage; // for each node; only a variable's first BINDING uses its own
  Container *container;
  List containers;             // Container
  List classes;                // JsNode: each CLASS_BODY
  List aliases;                // Deferred: each IMPORT_ALIAS
  List inner_names;            // Deferred: each NAME and BINDING in a container
  List may_need_semicolon;     // JsNode
  uint32_t latest_parenthesis; // where one was added
  Str unused_prefix;           // once needed
} Eraser;

static inline Usage *usage_of(const Eraser *eraser, const JsNode *name) {
  return &eraser->usage[eraser->tree->root - name->declaration];
}
static inline bool is_erased(const JsNode *node) { return node->flags & AST_IS_TYPE_ONLY; }
static inline bool ends_with_semicolon(const Eraser *eraser, const JsNode *node) {
  return eraser->tree->text.data[node->span.end - 1] == ';';
}

// In erase.c.

void erase_refuse(Eraser *eraser, const JsNode *node, const char *message);
// Replaces a range by `text`, and the line breaks that it had.
void erase_range(Eraser *eraser, uint32_t start, uint32_t end, Str text);
// Removes a node, and flags it.
void erase_node(Eraser *eraser, JsNode *node);
// Likewise, with the comma after it.
void erase_item(Eraser *eraser, JsNode *node);
// Where the token after `offset` starts.
uint32_t erase_find_token(const Eraser *eraser, uint32_t offset);
// Whether a statement or a member leaves nothing behind, whatever the rest of the text is.
bool erase_is_only_type(const JsNode *node);
// No name in the text starts with it, private or not.
Str erase_unused_prefix(Eraser *eraser);
void erase_note_name(Eraser *eraser, JsNode *name, const Container *container);

// In erase_imports.c.

// These can still add uses, so all parts of a module take this step before any takes the next.
void erase_exports_and_aliases(Eraser *eraser);
void erase_unused_imports(Eraser *eraser);

// In erase_classes.c.

void erase_write_class(Eraser *eraser, const JsNode *members);

// In erase_containers.c.

void erase_enter_container(Eraser *eraser, JsNode *node);
void erase_write_containers(Eraser *eraser);
