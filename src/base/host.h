// What the compiler needs from the program around it. Each entry point defines these functions.
#pragma once

#include "base/str.h"

typedef enum {
  LIMIT_TEMPLATE_SIZE,
  LIMIT_CODE_SIZE,
  LIMIT_MEMORY,
  LIMIT_ELEMENT_DEPTH,
  LIMIT_EXPRESSION_DEPTH,
} Limit;

enum {
  MAX_TEMPLATE_SIZE = 8 << 20,
  MAX_CODE_SIZE = 64 << 20,
  MAX_MEMORY = 1 << 30,
  MAX_ELEMENT_DEPTH = 256,
  MAX_EXPRESSION_DEPTH = 128,
};

// Ends the compilation through `host_abort`, with a message that names the limit.
_Noreturn void exceed_limit(Limit limit);

// Leaves the compiler for good: throws, exits or jumps. The next compilation starts afresh.
_Noreturn void host_abort(Str message);

// Uninitialised memory, aligned for a pointer, that the host keeps until it has read the result.
// NULL if there is none left.
void *host_allocate(size_t size);

// Asked at most once per distinct tag, and only under OPTION_CUSTOM_ELEMENTS.
bool host_is_custom_element(Str tag);

// Asked only by a profile without the entity table. Writes what "&name;" or "&name" stands for to
// `decoded`, which has room for 8 bytes, and returns its length: 0 if there is no such entity.
uint32_t host_decode_entity(Str reference, char *decoded);

// Asked only by a profile without early errors, under OPTION_ASK_ENGINE. Writes why a JavaScript
// engine refuses `script` to `fault`, and returns the length: 0 if it does not.
enum { MAX_FAULT_LENGTH = 255 };
uint32_t host_find_fault(Str script, char *fault);

// Asked only for text that is not ASCII. Writes it in upper or lower case to `changed`, which has
// room for three times its length, and returns the new length.
uint32_t host_change_case(Str text, bool upper, char *changed);
