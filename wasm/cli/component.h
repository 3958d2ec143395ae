// What the command does with a .vue file.
#pragma once

#include "compile.h"

// Narrows `input.template` to the content of the <template> block, or reports why it cannot.
bool find_template_block(const Options *given);

// For --component. The result's `code` is the module, and `css` gets the stylesheet.
const Result *compile_whole_file(const Options *given, Str *css);
