// What a module needs from others.
#pragma once

#include "js/tree.h"

typedef enum {
  IMPORT_STATIC,    // `import … "a"`
  IMPORT_RE_EXPORT, // `export … from "a"`
  IMPORT_DYNAMIC,   // `import(…)`
  IMPORT_META,      // `import.meta`
} ImportKind;

typedef struct {
  ImportKind kind;
  const JsNode *node;   // the IMPORT, EXPORT_LIST, EXPORT_ALL, IMPORT_CALL or IMPORT_META
  const JsNode *source; // the SOURCE, or the call's first argument; NULL for IMPORT_META
  Str specifier;        // the value of `source`; absent if only running the code would tell
} ModuleImport;

// Of ModuleImport, in the order in which they end. Leaves out all that is flagged AST_IS_TYPE_ONLY,
// so after `erase_types` this is what the JavaScript imports. For a module's exports, see
// `js_exported_names`.
List list_imports(const JsTree *tree);
