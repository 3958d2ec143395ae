// What a module may not have, but its linkable form would hide from the engine.
#pragma once

#include "js/tree.h"

// Reports the first such thing in a resolved tree.
void check_linkable(const JsTree *tree);

// Whether `arguments` and `new.target` would be those of the function that holds the module.
bool is_outside_functions(const JsNode *node);
