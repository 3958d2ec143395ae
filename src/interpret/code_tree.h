// The syntax tree of generated code, for the interpreter in web/interpreter/.
#pragma once

#include "base/str.h"

// Parses a script, and gives JSON: an array of its nodes, each after its children, or a string that
// says why the script is not valid. web/interpreter/tree.js has the fields of a node.
Str write_code_tree(Str script);
