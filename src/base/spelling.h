// Vue's ways to respell a name.
#pragma once

#include "base/str.h"

// Letters, digits, `_`, `$` and everything from U+00A0, not starting with a digit.
bool is_simple_identifier(Str text);

// `str_equals` after lower-casing the ASCII letters of `text`.
bool equals_ignoring_case(Str text, Str lower_case);

Str str_lower(Str text);
Str capitalize(Str text); // a-b -> A-b
Str camelize(Str text);   // a-b -> aB
Str hyphenate(Str text);  // aB -> a-b
