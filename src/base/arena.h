// The one allocator: a bump arena that is reset per compilation. Nothing is freed before that.
#pragma once

#include "base/str.h"

// Where strings are put, one after the other, so that the latest can grow in place.
typedef struct {
  char *next, *end;
} TextRoom;

typedef struct {
  char *next, *end; // zeroed room for objects
  TextRoom text;
  TextRoom long_text; // for `str_concat` alone: no short string gets in the way of a long one
  size_t taken;       // from the host, in all
} Arena;

extern Arena arena;

void arena_reset(void);

// Uninitialised memory, followed by SPARE_BYTES that chunk operations may run over.
char *arena_block(size_t size);

// Zeroed memory, aligned for a pointer.
void *arena_allocate(size_t size);

// Room for a string of this length, which the caller fills.
char *arena_text_in(TextRoom *room, uint32_t length);
static inline char *arena_text(uint32_t length) { return arena_text_in(&arena.text, length); }

#define NEW(Type) ((Type *)arena_allocate(sizeof(Type)))
#define NEW_ARRAY(Type, count) ((Type *)arena_allocate(sizeof(Type) * (count)))
