// Turns TypeScript into JavaScript that a browser runs, by edits that leave each line where it was.
#pragma once

#include "component/script/table.h"
#include "edit/edits.h"
#include "js/tree.h"

typedef struct {
  const char *error; // NULL if there is none; else it names what no browser could run
  JsSpan error_span;
  bool has_insertions; // beyond what takes the place of removed text
  bool has_aliases;    // `import a = b.c`, whose use of `b` only the second step finds
} Erasure;

// Removes types and the imports that only they use, and writes out enums, namespaces and parameter
// properties. `tree` is of `edits->source`, parsed with JS_TYPESCRIPT | JS_MODULE. This resolves
// it, and flags each import, export and specifier that it removes AST_IS_TYPE_ONLY.
Erasure erase_types(JsTree *tree, Edits *edits);

// The same in two steps, for a script whose imports other code may use.
typedef struct Eraser Eraser;
// Leaves the imports. Adds each name that the JavaScript uses but does not declare to `free_names`,
// which may be NULL.
Eraser *erase_begin(JsTree *tree, Edits *edits, Table *free_names);
// Also keeps the imports whose local names are in `used_elsewhere`, which may be NULL.
Erasure erase_finish(Eraser *eraser, const Table *used_elsewhere);
