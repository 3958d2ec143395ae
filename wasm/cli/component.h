// The blocks of a single-file component.
#pragma once

#include <stdbool.h>

// Narrows `input.template` to the content of the <template> block, or reports why it cannot.
bool find_template_block(void);
