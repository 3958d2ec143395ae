// What the official nodes hold and ours do not.
#pragma once

#include "template/tree/node.h"

// The code of a NODE_BOUND from the offset `from` up to this identifier, with a shorthand's key.
Str code_before(const Expression *bound, const JsIdentifier *identifier, uint32_t from);

// The Names that a function or a parameter list declares, or NULL if the node has no such field.
List *declared_names(const Node *expression);
