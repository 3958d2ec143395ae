// What `String(value)` gives for a number's literal, found without floating point.
#pragma once

#include "base/str.h"

// Absent for a BigInt, and for a literal with more digits than a double is sure to keep.
Str js_number_text(Str literal);

// A BigInt's digits, in the base that they are written in.
Str js_bigint_text(Str literal);
