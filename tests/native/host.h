// The compiler's host for native test programs.
#pragma once

#include "base/host.h"
#include "blocks.h"
#include "compile.h"
#include "component/script/files.h" // Each program defines `host_read_file`.

// The tags that count as custom elements, separated by spaces.
extern Str custom_elements;

// Why the latest compilation was abandoned.
extern Str abort_message;

// Gives NULL if a limit was exceeded.
const Result *compile_natively(Str template, const Options *given);
