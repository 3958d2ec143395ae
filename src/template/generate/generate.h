// Codegen nodes to text.
#pragma once

#include "edit/places.h"
#include "template/tree/codegen.h"

typedef struct Output {
  Str code;
  Str preamble;
  Str mappings; // of the source map
  Str names;    // of the source map, separated by commas
  // Under OPTION_OUTPUT_SPANS, a flat JSON array with five numbers for each span: its SpanKind,
  // then its start and end in the template and in the preamble and the code together, in UTF-16
  // units.
  Str spans;
  Places places;           // under OPTION_PLACES, in place of the mappings
  uint32_t function_start; // where the render function starts in `code`
} Output;

// Only reads the tree, and reports nothing.
Output generate_code(const Root *root);

// JSON in the official node shapes. In a transformed tree each node has an "$id", and stands as
// {"$ref": id} wherever it appears again.
Str generate_tree(const Root *root, bool is_transformed);
