// Codegen nodes to text.
#pragma once

#include "syntax/codegen.h"

typedef struct {
  Str code;
  Str preamble;
  Str mappings; // of the source map
  Str names;    // of the source map, separated by commas
  Str spans;    // under OPTION_OUTPUT_SPANS: see spans.h
} Output;

// Only reads the tree, and reports nothing.
Output generate_code(const Root *root);

// JSON in the official node shapes. In a transformed tree each node has an "$id", and stands as
// {"$ref": id} wherever it appears again.
Str generate_tree(const Root *root, bool is_transformed);
