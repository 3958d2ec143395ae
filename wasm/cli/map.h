// Source maps of whole files. The strings live until the next compilation.
#pragma once

#include "compile.h"

// The JSON of a map from the preamble and the code, one after the other, to the current input.
Str source_map_json(const Result *result);

// What a sourceMappingURL comment needs, to hold a map or to name its file.
Str data_url(Str json);
Str relative_url(Str name);
