// What the expression parser finds in one expression.
#pragma once

#include "base/name.h"

// What the whole text is, ignoring parentheses and TypeScript wrappers.
typedef enum {
  JS_SHAPE_OTHER,
  JS_SHAPE_MEMBER,   // a member access, or an identifier other than `undefined`; never statements
  JS_SHAPE_FUNCTION, // an arrow or a function expression; of statements, the first one
} JsShape;

// Those for inlining are given under OPTION_INLINE, and always by a profile with components.
typedef enum {
  JS_REFERENCE = 1 << 0, // reads or writes a variable
  JS_LOCAL = 1 << 1,     // a reference to something that the text itself declares
  JS_SHORTHAND = 1 << 2, // a reference that is also its property's key: `{ a }`
  JS_OPERAND = 1 << 3,   // a direct part of a call, `new` or member access, but not of `?.` forms
  JS_ASSIGNED = 1 << 4,  // for inlining: the whole left side of an assignment
  JS_UPDATED = 1 << 5,   // for inlining: the operand of `++` or `--`
  JS_DESTRUCTURED = 1 << 6, // a target inside the pattern of an assignment
  JS_IN_NEW = 1 << 7,       // for inlining: reaches a `new` through member accesses alone
  JS_PARAMETER = 1 << 8,    // with JS_SHAPE_FUNCTION, declared by that function's parameters
  JS_RESPELLED = 1 << 9,    // its span is more than its name: escapes, or a type annotation
  JS_DECLARATION = 1 << 10, // for trees: declares a variable, anywhere in the text

  // These mean something only during the scan. A declaration keeps its own until its scope closes.
  DECLARES_LEXICAL = 1 << 11,
  DECLARES_VAR = 1 << 12,
  DECLARES_PARAMETER = 1 << 13,
  DECLARES_BLOCK_FUNCTION = 1 << 14, // the highest of the four
  DECLARES_ANY = DECLARES_LEXICAL | DECLARES_VAR | DECLARES_PARAMETER | DECLARES_BLOCK_FUNCTION,
  OUT_OF_NEW = 1 << 15,    // something other than a member access is in between
  MAY_LACK_NAME = 1 << 16, // asked of a declaration after `export default`

  JS_FIRST_FREE_ROLE = 1 << 17, // the scan never sets this bit or one above it: see BoundRole
} JsRole;

// Byte offsets into the text as given, without the wrapping.
typedef struct {
  uint32_t start, end;
} JsSpan;

typedef struct {
  JsSpan operator;
  JsSpan
      extent; // JS_ASSIGNED: the right side, without its parentheses. JS_UPDATED: the whole update
} JsWrite;

typedef struct {
  JsSpan span;
  Name *name;           // may be NULL for a property name after a dot, unless JS_RESPELLED
  uint32_t roles;       // JsRole bits
  const JsWrite *write; // with JS_ASSIGNED or JS_UPDATED, for inlining
  Str replacement;      // the caller's; starts absent
} JsIdentifier;

typedef struct {
  const char *error; // NULL if the text is valid; else what is wrong, and the rest is unspecified
  uint32_t error_at; // with an error: the offset of the token at fault, or beyond the text
  JsShape shape;
  bool is_wrapped; // in TypeScript's `!`, `as` or the like
  bool uses_this;
  bool needs_tree; // with `profile.components`: it may have types, `import()` or `import.meta`
  bool is_empty;   // statements that are nothing but comments and strings
  // In source order. Leaves out plain keys of object literals and patterns, and all within types.
  JsIdentifier *identifiers;
  uint32_t identifier_count;
} JsScan;
