// How the compiler asks its host for what is not in the request.
#pragma once

#include "request/source.h"

typedef enum {
  // `what` is a specifier as the file `from` means it. With no `from`, it is a path.
  LOOKUP_TYPES,
  LOOKUP_TEMPLATE,
  LOOKUP_STYLE,
  // `what` is the JSON of a TranslationRequest of web/core/unit.js. The answer has only a text.
  LOOKUP_TRANSLATION,
  // `what` is a name. The answer's path is the export to take, or "*", and its text the module's
  // specifier, then on a line each those that are imported for their effects.
  LOOKUP_FREE_NAME,
  LOOKUP_COMPONENT,
  LOOKUP_DIRECTIVE,
} Lookup;

typedef enum {
  FILE_NONE,
  FILE_NOT_YET, // the host has noted the wish. The compiler goes on, to find all that it lacks
  FILE_FOUND,   // `text` is in the language that `path` ends in
  FILE_REFUSED, // `text` says why the host cannot look for it
} FileStatus;

// Each entry point with components defines it.
FileStatus host_look_up(Lookup kind, Str from, Str what, File *answer);
