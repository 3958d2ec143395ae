// Turns TypeScript into JavaScript that a browser runs, by edits that leave each line where it was.
#pragma once

#include "js/tree.h"
#include "script/edits.h"
#include "script/table.h"

typedef struct {
  const char *error; // NULL if there is none; else it names what no browser could run
  JsSpan error_span;
  bool has_insertions; // beyond what takes the place of removed text
} Erasure;

// Removes types and the imports that only they use, and writes out enums, namespaces and parameter
// properties. `tree` is of `edits->source`, parsed with JS_TYPESCRIPT | JS_MODULE. This resolves
// it, and flags each import, export and specifier that it removes AST_IS_TYPE_ONLY.
Erasure erase_types(JsTree *tree, Edits *edits);

// Likewise, but keeps the imports whose local names are in `used_elsewhere`.
Erasure erase_types_beside(JsTree *tree, Edits *edits, const Table *used_elsewhere);
