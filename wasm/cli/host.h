// The command's side of base/host.h.
#pragma once

#include "compile.h"

// Serves a request. That frees all that the one before took, its reply too.
const Reply *run_compiler(Str text, const Options *given);
