// How the compiler asks for a file that types are imported from.
#pragma once

#include "request/source.h"

// These numbers are part of the module's calling convention.
typedef enum {
  FILE_NONE,
  FILE_NOT_YET,      // the host has noted the wish. The compiler goes on, to find all that it lacks
  FILE_FOUND,        // `text` is in the language that `path` ends in
  FILE_DECLARATIONS, // `text` is TypeScript that describes `path`, as x.d.vue.ts does x.vue
  FILE_REFUSED,      // `text` says why the host cannot look for it
} FileStatus;

// Resolves `specifier` as the file `importer` means it. With no importer, it is a path.
typedef FileStatus FileReader(Str importer, Str specifier, File *file);

// A FileReader that asks the module's host; in wasm/files.c.
FileStatus host_read_file(Str importer, Str specifier, File *file);
