// Source maps of whole files. The strings live until the next compilation.
#pragma once

#include "compile.h"

// The JSON of a map from the preamble and the code, one after the other, to the current input,
// which it calls `name`.
Str source_map_json(const Reply *result, Str name);

// What a sourceMappingURL comment needs, to hold a map or to name its file.
Str data_url(Str json);
Str relative_url(Str name);

// A path as one of a map's `sources`. Tools show these, so it escapes only what a URL would
// misread.
Str source_url(Str path);
