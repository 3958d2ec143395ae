// The Vapor back end: code that clones HTML and updates the DOM directly, with no vnodes.
//
//   template tree --plan/--> Plan (plan.h) --emit/--> code
#pragma once

#include "template/tree/template.h"
#include "template/write/output.h"

Output compile_for_vapor(Root *root);

// Whether the server wraps these top nodes of a template in a fragment, which hydration must know.
bool has_multiple_roots(const List *nodes);
