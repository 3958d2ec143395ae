// The compiler's host for native test programs.
#pragma once

#include "compile.h"

// The tags that count as custom elements, separated by spaces.
extern Str custom_elements;

// Why the latest compilation was abandoned.
extern Str abort_message;

// Gives NULL if a limit was exceeded. The result is valid until the next call.
const Result *compile_natively(Str template, const Options *given);
