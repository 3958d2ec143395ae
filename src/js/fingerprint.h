#pragma once

#include "js/tree.h"

// A hash that tells two scripts apart unless they differ only in comments and layout.
uint32_t js_fingerprint(const JsTree *tree);
