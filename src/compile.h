// The compiler's interface to its entry points. See base/host.h for what they give in return.
#pragma once

#include "request/diagnostic.h"
#include "request/options.h"
#include "template/generate/generate.h"

// Lives in host memory, like everything that it points to.
typedef struct {
  Str code; // or the JSON of a tree, if the options ask for one
  Str preamble;
  Str mappings;     // of the source map
  Str names;        // of the source map, separated by commas
  List diagnostics; // Diagnostic, in the official order
  Str spans;        // JSON, under OPTION_OUTPUT_SPANS
} Result;

// The template and all option texts must be UTF-8 (or WTF-8).
const Result *serve_request(Str template, const Options *given);

// The rest is for a profile's `task`, during that call.

// Does what the options ask with the current source, as a template.
Output compile_template(void);
// The stages after parsing. Without a `root`, it parses the current source first.
Output compile_tree(Root *root);
