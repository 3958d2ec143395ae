// What a caller needs to finish a module whose script `is_javascript`.
#pragma once

#include "base/list.h"

// Adds a ModuleImport for each of the imports that generated code starts with, one to a line.
// False if it would take a parser to read them.
bool add_generated_imports(List *imports, Str code);
