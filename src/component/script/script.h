// A component's scripts, compiled as the official `compileScript` does. All places are bytes of the
// current source, which is the whole .vue file.
#pragma once

#include "component/script/files.h"
#include "edit/places.h"
#include "js/tree.h"
#include "request/options.h"

typedef struct {
  Str content; // a slice of the source; absent if there is no such block
  Str lang;    // absent if it has none
  Str generic; // likewise
} ScriptBlock;

// The render function of a <script setup>, compiled with OPTION_INLINE.
typedef struct {
  Str code; // absent after an error, which has been reported
  Str preamble;
  Places places; // from `code` to the source
  bool uses_unref;
} InlineTemplate;

// The component's template, asked for only when it is needed.
typedef struct {
  void *context;
  bool has_lang;
  // Its top-level nodes, parsed with OPTION_PREFIX_IDENTIFIERS and not yet transformed. They are
  // only read, and always before `compile`, which may therefore go on from the same tree.
  const List *(*nodes)(void *context);
  InlineTemplate (*compile)(void *context, const ScriptBinding *bindings, uint32_t count,
                            bool is_ts);
} ScriptTemplate;

typedef enum {
  DESTRUCTURE_REACTIVELY,
  DESTRUCTURE_PLAINLY,   // `propsDestructure: false`
  DESTRUCTURE_FORBIDDEN, // `propsDestructure: 'error'`
} PropsDestructuring;

// Zeroed fields give the official defaults, but for `is_mapped`.
typedef struct {
  ScriptBlock plain, setup;
  const ScriptTemplate *template; // NULL if there is none, or it has `src`
  bool has_external_template;     // it has `src`
  List css_variables;             // Name
  List css_modules;               // Name: those that `default_as` is given as `__cssModules`
  Str id;                         // without "data-v-"
  Str filename;
  Str default_as;          // `genDefaultAs`
  Str runtime_module_name; // for the import of helpers
  List global_type_files;  // Str
  FileReader *read_file;   // NULL if no types can be imported
  // For a .vue file that `read_file` has found, and that is now the current source: gives its
  // scripts, in any order. What it reports is dropped.
  void (*find_scripts)(ScriptBlock blocks[2]);
  PropsDestructuring props_destructuring;
  bool is_production, is_for_server, is_custom_element;
  bool is_vapor, has_multiple_roots;
  bool inlines_template;
  bool keeps_constants;  // `hoistStatic: false`
  bool wants_javascript; // with no types
  bool is_mapped;        // fill `places`
} ScriptOptions;

typedef struct {
  Str local, imported, source; // `imported` is "default" or "*" for those forms
  bool is_type, is_from_setup, is_used_in_template;
} ScriptImport;

typedef enum {
  SCRIPT_COMPILED,
  SCRIPT_FOREIGN,    // in a language that is not ours to read: only `content` is set, unchanged
  SCRIPT_FAILED,     // one error has been reported
  SCRIPT_INCOMPLETE, // `read_file` said FILE_NOT_YET: get every file that it was asked for, and
                     // retry
} ScriptStatus;

typedef struct {
  ScriptStatus status;
  Str content;
  Places places;
  const ScriptBinding *bindings; // in the order that they were found
  uint32_t binding_count;
  bool is_options_api; // the bindings are those of an options object: `__isScriptSetup` is false
  const JsTree *plain, *setup; // either may be NULL
  bool is_ts;
  List imports;      // ScriptImport
  List dependencies; // Name: the paths of the files that types came from
} Script;

// Needs at least one block. Warnings go to `diagnostics`. Leaves `options` as it found them.
Script compile_script(const ScriptOptions *given);

// `code`, a slice of the source, with its default export turned into `const name = ...`. Absent
// after an error, which has been reported.
Str rewrite_default(Str code, Str name, bool is_ts);
