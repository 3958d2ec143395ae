// The command's side of base/host.h.
#pragma once

#include "compile.h"

// Has the compiler run `task` on the text. That frees all that the run before took, its result too.
const Result *run_compiler(Output (*task)(void), Str text, const Options *given);
