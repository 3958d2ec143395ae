// A whole file as what a browser runs: a module of JavaScript, and a style sheet.
#pragma once

#include "component/blocks.h"
#include "component/script/script.h"

// All else comes from the current options. SETTING_FILENAME tells the file's kind; without
// OPTION_DEV it is for production; OPTION_SOURCE_MAP asks for `places`; the rest is for the
// template.
typedef struct {
  Str id;                // without "data-v-"; by default a hash of the file's name
  FileReader *read_file; // for imported types, and for blocks with `src`; may be NULL
  File template;         // if it has a text, that stands in for the template's block
  bool leaves_styles;    // to the caller: `css` stays empty
  bool lists_imports;
} FileOptions;

typedef struct {
  ScriptStatus status; // never SCRIPT_FOREIGN
  Str js, css;
  Places places; // from `js` to the source
  Script script; // of a component, for its bindings and dependencies
  List imports;  // ModuleImport, of which only `kind` and `specifier` hold
} CompiledFile;

// What a template needs on top of a user's options, to be part of a module.
enum {
  COMPONENT_OPTIONS = OPTION_MODULE_MODE | OPTION_PREFIX_IDENTIFIERS | OPTION_HOIST_STATIC |
                      OPTION_CACHE_HANDLERS | OPTION_ASSET_URLS
};

// Compiles the current source, which has no BOM and no carriage returns: a .vue, .ts or .js file.
CompiledFile compile_file(const FileOptions *given);

// The same for a .vue file that the caller has split.
CompiledFile compile_component(const Component *component, const FileOptions *given);

Str component_id(const FileOptions *given);
