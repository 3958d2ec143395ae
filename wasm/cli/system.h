// The C library with its POSIX parts, and the ways in which the command ends. Include it first.
#pragma once

#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): the library's own switch
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/str.h"

enum { EXIT_FAULTY_TEMPLATE = 1, EXIT_WRONG_CALL = 2 };

// The two arguments of "%.*s".
#define SPREAD(text) (int)(text).length, (text).data

__attribute__((format(printf, 1, 2))) _Noreturn void wrong_call(const char *format, ...);

// Ends as a wrong call: "cannot VERB PATH", with the reason in `errno`.
_Noreturn void cannot(const char *verb, const char *path);

// Passes on what an allocation gave, unless it failed.
void *checked(void *allocated);

// A new string.
__attribute__((format(printf, 1, 2))) char *formatted(const char *format, ...);
