// Turns TypeScript into JavaScript that a browser runs, by edits that leave each line where it was.
#pragma once

#include "base/table.h"
#include "edit/edits.h"
#include "js/tree.h"

typedef struct {
  const char *error; // NULL if there is none; else it names what no browser could run
  JsSpan error_span;
  const JsTree *tree; // that has the error
} Erasure;

// Removes types and the imports that only they use, and writes out enums, namespaces and parameter
// properties. `tree` is of `edits->source`, parsed with JS_TYPESCRIPT | JS_MODULE. This resolves
// it, and flags each import, export and specifier that it removes AST_IS_TYPE_ONLY.
Erasure erase_types(JsTree *tree, Edits *edits);

// The same for a module that is put together from parts, each of which may use what another
// imports. The imports of the names in `used` stay too, and it gets the names that a part uses but
// does not declare. Edits that are added later may replace, remove or move any node.
typedef struct {
  JsTree *tree;
  Edits *edits;
} ModulePart;

Erasure erase_module(const ModulePart *parts, uint32_t count, Table *used);
