// Scans one JavaScript or TypeScript expression: validates it and records its identifiers, with no
// tree. For a whole script, see tree.h.
#pragma once

#include "js/scan.h"

// The entries wrap the text as the official compiler does before it parses, oddities included.
typedef enum {
  JS_BARE_EXPRESSION, // text
  JS_EXPRESSION,      // (text)
  JS_PARAMETERS,      // (text)=>{}
  JS_STATEMENTS,      // a script
} JsEntry;

typedef enum {
  JS_TYPESCRIPT = 1 << 0,
  JS_MODULE = 1 << 1, // strict, with `await` and `import.meta`; statements are one expression
  // For `js_parse` only.
  JS_JSX = 1 << 2,     // "<" starts an element, and no type assertion
  JS_AMBIENT = 1 << 3, // with JS_TYPESCRIPT: a .d.ts file
} JsDialect;

// Allocates its result in the arena. Nesting beyond MAX_EXPRESSION_DEPTH exceeds a limit.
JsScan *js_scan(Str text, JsEntry entry, uint32_t dialect);
