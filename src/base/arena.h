// The one allocator: a bump arena that is reset per compilation. Nothing is freed before that.
#pragma once

#include "base/str.h"

typedef struct {
  char *next, *end;           // zeroed room for objects
  char *text_next, *text_end; // room for strings, apart so that the latest one can grow in place
  size_t taken;               // from the host, in all
} Arena;

extern Arena arena;

void arena_reset(void);

// Uninitialised memory, followed by SPARE_BYTES that chunk operations may run over.
char *arena_block(size_t size);

// Zeroed memory, aligned for a pointer.
void *arena_allocate(size_t size);

// Room for a string of this length, which the caller fills.
char *arena_text(uint32_t length);

#define NEW(Type) ((Type *)arena_allocate(sizeof(Type)))
#define NEW_ARRAY(Type, count) ((Type *)arena_allocate(sizeof(Type) * (count)))
