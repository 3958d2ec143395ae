// The files that sources refer to, which no output may replace.
#pragma once

#include <stdbool.h>

#include "jobs.h"

// Notes a file that the compiler has read.
void protect_file(const char *real);

// Notes the inputs, what they refer to, what that refers to, and so on.
void protect_references(const Job *jobs);

bool is_protected(const char *real);
