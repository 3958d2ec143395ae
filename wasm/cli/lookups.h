// Where an import leads. This file also serves request/lookup.h.
#pragma once

#include "request/options.h"

// The real path of the file that an import of code in the present input means. NULL if there is
// none, or if only a resolver could tell.
char *find_code(Str specifier);

// Sets those that the input's tsconfig.json has, if a resolver can tell.
void add_project_flags(Options *given);
