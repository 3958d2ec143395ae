// Codegen nodes to text.
#pragma once

#include "template/vdom/codegen.h"
#include "template/write/output.h"

// Only reads the tree, and reports nothing.
Output generate_code(const Root *root);

// JSON in the official node shapes. In a transformed tree each node has an "$id", and stands as
// {"$ref": id} wherever it appears again.
Str generate_tree(const Root *root, bool is_transformed);
