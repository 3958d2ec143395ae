// Text from a pattern, in which each % stands for the next Str.
#pragma once

#include "base/buffer.h"

void buffer_add_format(Buffer *buffer, const char *pattern, const Str *parts);
Str format(const char *pattern, const Str *parts);

#define ADD_FORMAT(buffer, pattern, ...) \
  buffer_add_format(buffer, pattern, (const Str[]){__VA_ARGS__})
#define FORMAT(pattern, ...) format(pattern, (const Str[]){__VA_ARGS__})

// A literal if the condition holds, else nothing.
#define WHEN(condition, literal) ((condition) ? STR(literal) : STR(""))

// Adds `separator` unless the buffer is empty.
void buffer_separate(Buffer *buffer, Str separator);
