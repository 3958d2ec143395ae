// Template tree to the statements of `ssrRender`.
#pragma once

#include "template/tree/template.h"

void transform_for_server(Root *root);
