// How the compiler asks for a file that types are imported from.
#pragma once

#include "request/lookup.h"

typedef FileStatus FileReader(Str importer, Str specifier, File *file);

static inline FileStatus host_read_file(Str importer, Str specifier, File *file) {
  return host_look_up(LOOKUP_TYPES, importer, specifier, file);
}
