// Users' transforms, and trees that come from JavaScript. See docs/transforms.md.
#pragma once

#include "template/tree/template.h"

// In place of parsing and transforming. JavaScript says which of the two are still to do, and is
// left with the transformed tree. `root` is NULL, or a tree that has been parsed already.
Root *transform_with_users(Root *root);

// Called from inside a transform, which has read a field that was kept back. See messages.h.
void reveal_field(void);
