// Sixteen bytes at a time. This is the only file that knows about the processor.
//
// With SIMD, loads and copies run past the end of a string. That is safe where all of memory is
// one readable array and every block that is written has CHUNK_SIZE spare bytes. The portable
// versions touch only the string, so sanitizers can check their callers.
#pragma once

#include <string.h>

#include "base/str.h"

#define NOINLINE __attribute__((noinline))

enum { CHUNK_SIZE = 16 };

// Comparing a Chunk with a byte gives Matches, which combine with | and &.
typedef uint8_t Chunk __attribute__((vector_size(CHUNK_SIZE)));
typedef signed char Matches __attribute__((vector_size(CHUNK_SIZE)));

#ifdef __wasm_simd128__

// The bytes from `end` on have any value.
static inline Chunk chunk_load(const char *at, const char *end) {
  (void)end;
  Chunk chunk;
  memcpy(&chunk, at, CHUNK_SIZE);
  return chunk;
}

// Bit n tells whether byte n matched.
static inline uint32_t match_bits(Matches matches) { return __builtin_wasm_bitmask_i8x16(matches); }

// Returns the end of the copy. Engines run `memcpy` as a call out of the module, too slow for this.
static inline char *copy_text(char *to, Str text) {
  uint32_t copied = 0;
  do {
    memcpy(to + copied, text.data + copied, CHUNK_SIZE);
    copied += CHUNK_SIZE;
  } while (copied < text.length);
  return to + text.length;
}

static inline char *fill_text(char *to, uint8_t byte, uint32_t count) {
  Chunk chunk = (Chunk){0} + byte;
  uint32_t filled = 0;
  do {
    memcpy(to + filled, &chunk, CHUNK_SIZE);
    filled += CHUNK_SIZE;
  } while (filled < count);
  return to + count;
}

#else

static inline Chunk chunk_load(const char *at, const char *end) {
  Chunk chunk = {0};
  if (at < end) memcpy(&chunk, at, end - at < CHUNK_SIZE ? (size_t)(end - at) : CHUNK_SIZE);
  return chunk;
}

static inline uint32_t match_bits(Matches matches) {
  uint32_t bits = 0;
  for (int i = 0; i < CHUNK_SIZE; i++) bits |= (uint32_t)(matches[i] & 1) << i;
  return bits;
}

static inline char *copy_text(char *to, Str text) {
  if (text.length) memcpy(to, text.data, text.length);
  return to + text.length;
}

static inline char *fill_text(char *to, uint8_t byte, uint32_t count) {
  return (char *)memset(to, byte, count) + count;
}

#endif

static inline Matches word_characters(Chunk chunk) {
  return ((chunk | 0x20) - 'a' < 26) | (chunk - '0' < 10) | (chunk == '_');
}

// One bit for each of the first `count` bytes of a chunk.
static inline uint32_t first_bits(uint32_t count) {
  return count < CHUNK_SIZE ? (1U << count) - 1 : 0xFFFF;
}

// Moves `at` to the first byte for which `test`, an expression over `chunk`, holds, or to `end`.
#define SKIP_UNTIL(at, end, test)                     \
  do {                                                \
    uint32_t hits;                                    \
    do {                                              \
      Chunk chunk = chunk_load(at, end);              \
      hits = match_bits(test);                        \
      (at) += __builtin_ctz(hits | 1U << CHUNK_SIZE); \
    } while (!hits && (at) < (end));                  \
    if ((at) > (end)) (at) = (end);                   \
  } while (0)
