// Checks of the compiler's own invariants. Only a build with AddressSanitizer makes them: the
// native tests and the fuzzer. There a failure is a trap, with a stack trace. The static analyser
// takes them as facts.
#pragma once

#ifndef __has_feature
#define __has_feature(name) 0
#endif

#if __has_feature(address_sanitizer) || defined(__SANITIZE_ADDRESS__) || defined(__clang_analyzer__)
enum { CHECKS_INVARIANTS = 1 };
#else
enum { CHECKS_INVARIANTS = 0 };
#endif

#define ASSERT(condition) (CHECKS_INVARIANTS && !(condition) ? __builtin_trap() : (void)0)
