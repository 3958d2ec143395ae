#include "blocks.h"

#include <stdlib.h>

#include "base/host.h"

// Each request gets a block of its own, so that the sanitizer sees any access beyond it.
typedef struct Block {
  struct Block *previous;
  char bytes[];
} Block;

static Block *latest_block;

void *host_allocate(size_t size) {
  Block *block = malloc(sizeof(Block) + size);
  if (!block) return NULL;
  block->previous = latest_block;
  latest_block = block;
  return block->bytes;
}

void free_host_memory(void) {
  while (latest_block) {
    Block *block = latest_block;
    latest_block = block->previous;
    free(block);
  }
}
