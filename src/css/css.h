// Styles: `v-bind()`, trimming, scoping and CSS modules. Other folders need only this header.
#pragma once

#include "base/list.h"
#include "css/references.h"
#include "request/source.h"

// Of blocks, and of parentheses in a selector. It keeps recursion within the stack.
enum { MAX_STYLE_DEPTH = 64 };

typedef struct {
  Str original; // the sheet before its imports were inlined, from which default names are made
  bool is_global, exports_globals;
  // Names, in pairs. After a local name: what it is to become, in place of the default. After
  // "title ./base.css": the classes that `composes: title from "./base.css"` stands for.
  List known;
} ModuleOptions;

typedef struct {
  Str id;                      // a component's, without "data-v-". Without one, `v-bind()` stays
  const ModuleOptions *module; // NULL unless the sheet is a CSS module
  bool is_scoped, is_trimmed, is_production, is_mapped;
} StyleOptions;

typedef struct {
  Str name, classes;
} StyleExport;

typedef struct {
  Str code;     // empty after an error
  Str mappings; // with `is_mapped`: of a source map that leads to the current source
  List exports; // StyleExport: of a module
} Style;

// `text` is a slice of the current source. Reports at most one error, and any warnings.
Style compile_style(Str text, const StyleOptions *given);

// A JSON object.
Str style_exports_json(const Style *style);

// Adds the expression of each `v-bind()` in a style block to `variables`, a list of Name, unless
// an earlier call has put it there. The block may be in any language.
void find_css_variables(Str text, List *variables);

// Whether a style block uses `:slotted()`.
bool mentions_slotted(Str text);

// The custom property that carries a `v-bind()`, without "--". The server's name is escaped
// twice, since it stands in a string of JavaScript.
Str css_variable_name(Str id, Str expression, bool is_production, bool is_for_server);

// What the `hash-sum` package makes of a string: eight or nine hexadecimal digits.
Str hash_sum(Str text);
