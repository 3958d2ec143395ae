// What the command does with a .vue file.
#pragma once

#include "compile.h"

// Narrows `input.template` to the content of the <template> block, or reports why it cannot.
bool find_template_block(const Options *given);

// The command's own TASK_BLOCKS and TASK_UNIT.
void split_file(Reply *reply);
void assemble_file(Reply *reply);
