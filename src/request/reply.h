// What a request gives. It lives in the host's memory until the next, like all that it points to.
#pragma once

#include "base/list.h"

// A task leaves empty what it does not make.
typedef struct {
  List diagnostics; // Diagnostic, in the official order
  Str code;
  Str preamble; // of an inlined template: what has to stand before `setup`
  Str css;
  Str mappings; // of the source map
  Str names;    // of the source map, separated by commas

  // These are JSON, which the glue parses only if someone reads them.
  Str spans;
  Str tree;
  Str blocks;
  Str bindings;
  Str imports;
  Str linkage;
  Str summary; // the few small facts that every caller of the task needs
} Reply;
