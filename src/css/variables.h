// `v-bind()` in a declaration's value.
#pragma once

#include "css/css.h"

// The value with `var()` in place of each `v-bind()`.
Str replace_css_variables(Str value, const StyleOptions *style);
