// Which elements the browser's HTML parser leaves inside which.
#pragma once

#include "base/name.h"

bool is_valid_nesting(const Name *parent, const Name *child);
