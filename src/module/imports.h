// What a module needs from others: the records of `ImportRecord` in web/core/unit.js.
#pragma once

#include "base/buffer.h"
#include "edit/mapped.h"
#include "js/tree.h"

typedef enum {
  IMPORT_STATIC,  // `import … from "a"`, `export … from "a"`
  IMPORT_DYNAMIC, // `import("a")`
  IMPORT_GLOB,    // `import.meta.glob("./*.js")`
  IMPORT_URL,     // `new URL("a", import.meta.url)`
  IMPORT_WORKER,  // the same, as the argument of `new Worker`
  IMPORT_CLASSES, // the names that a style block exports
  IMPORT_CSS,     // a style block's text
} ImportKind;

typedef struct {
  ImportKind kind;
  Str specifier;
  bool is_pattern;        // a "*" in the specifier stands for each part that is computed
  Loc loc;                // of the specifier in the source; NO_LOC if the compiler has added it
  const JsNode *node;     // the statement, call or `new`
  const JsNode *argument; // the specifier in the code, with its quotes
  Str details;            // the members of JSON that only its kind has, each after a comma
  Str stand_in, variable; // the specifier that the code imports in its place, and as what
} Import;

// Reads an expression that imports something. False for any other node, and for an import of which
// nothing is known before it runs. Reports what is wrong with a glob.
bool read_import_expression(const MappedCode *code, const JsTree *tree, const JsNode *node,
                            Import *import);

// An Import for each statement that names a module, then for each such expression. The statement
// of one of the `stand_ins` gets that record.
List find_imports(const MappedCode *code, const JsTree *tree, const List *stand_ins);

void add_import_json(Buffer *json, const Import *import);

// `,"span":[start,end]`, in UTF-16 units.
void add_span_json(Buffer *json, Loc loc);
