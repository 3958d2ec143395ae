#include "base/arena.h"

#include "base/chunk.h"
#include "base/host.h"

// Sanitizer builds set this to 0, which gives every allocation a checked block of its own.
#ifndef ARENA_BLOCK_SIZE
#define ARENA_BLOCK_SIZE 4096
#endif

Arena arena;

void arena_reset(void) { arena = (Arena){0}; }

char *arena_block(size_t size) {
  size_t padded = (size + SPARE_BYTES + 7) & ~(size_t)7;
  char *block = padded <= MAX_MEMORY - arena.taken ? host_allocate(padded) : NULL;
  if (!block) exceed_limit(LIMIT_MEMORY);
  arena.taken += padded;
  return block;
}

NOINLINE static void *allocate_in_new_block(size_t size) {
  char *block = memset(arena_block(size + ARENA_BLOCK_SIZE), 0, size + ARENA_BLOCK_SIZE);
  arena.next = block + size;
  arena.end = arena.next + ARENA_BLOCK_SIZE;
  return block;
}

void *arena_allocate(size_t size) {
  size = (size + sizeof(void *) - 1) & ~(sizeof(void *) - 1);
  char *object = arena.next;
  if (size >= (size_t)(arena.end - object)) return allocate_in_new_block(size);
  arena.next = object + size;
  return object;
}

char *arena_text_in(TextRoom *room, uint32_t length) {
  if (length >= (size_t)(room->end - room->next)) {
    // Twice the room keeps the copying of a string that grows and grows linear.
    size_t size = 2 * (size_t)length + ARENA_BLOCK_SIZE;
    room->next = arena_block(size);
    room->end = room->next + size;
  }
  char *text = room->next;
  room->next += length;
  return text;
}
