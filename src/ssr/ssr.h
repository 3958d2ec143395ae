// Template tree to the statements of `ssrRender`.
#pragma once

#include "syntax/template.h"

void transform_for_server(Root *root);
