// Looking at many bytes at a time. This is the only file that knows about the processor.
//
// With WebAssembly's SIMD a chunk is sixteen bytes, and loads and copies run past the end of a
// string. That is safe where all of memory is one readable array and every block that is written
// has SPARE_BYTES. Anywhere else a chunk is one byte, which makes the same code a plain loop.
#pragma once

#include <string.h>

#include "base/str.h"

enum { SPARE_BYTES = 16 };

#ifdef __wasm_simd128__
#define CHUNK_SIZE 16
#else
#define CHUNK_SIZE 1
#endif

// Comparing a Chunk with a byte gives Matches, which combine with |, & and ~.
typedef uint8_t Chunk __attribute__((vector_size(CHUNK_SIZE)));
typedef signed char Matches __attribute__((vector_size(CHUNK_SIZE)));

// The bytes past the end of a string have any value.
static inline Chunk chunk_load(const char *at) {
  Chunk chunk;
  memcpy(&chunk, at, CHUNK_SIZE);
  return chunk;
}

// One bit for each of the first `count` bytes of a chunk. `count` is not 0.
static inline uint32_t first_bits(uint32_t count) {
  return CHUNK_SIZE > 1 && count < CHUNK_SIZE ? (1U << count) - 1 : (1U << CHUNK_SIZE) - 1;
}

static inline Matches word_characters(Chunk chunk) {
  return ((chunk | 0x20) - 'a' < 26) | (chunk - '0' < 10) | (chunk == '_');
}

#if CHUNK_SIZE > 1

// Bit n tells whether byte n matched.
static inline uint32_t match_bits(Matches matches) { return __builtin_wasm_bitmask_i8x16(matches); }

// Moves `at` to the first byte for which `test`, an expression over `chunk`, holds, or to `end`.
#define SKIP_UNTIL(at, end, test)                     \
  do {                                                \
    uint32_t hits;                                    \
    do {                                              \
      Chunk chunk = chunk_load(at);                   \
      hits = match_bits(test);                        \
      (at) += __builtin_ctz(hits | 1U << CHUNK_SIZE); \
    } while (!hits && (at) < (end));                  \
    if ((at) > (end)) (at) = (end);                   \
  } while (0)

// These return the end of what they wrote. Engines run `memcpy` and `memset` as calls out of the
// module, too slow for short strings.
// Here and below, the first chunk is outside the loop: most strings end in it, and engines check
// the stack on every turn.
static inline char *copy_text(char *to, Str text) {
  memcpy(to, text.data, CHUNK_SIZE);
  for (uint32_t copied = CHUNK_SIZE; copied < text.length; copied += CHUNK_SIZE) {
    memcpy(to + copied, text.data + copied, CHUNK_SIZE);
  }
  return to + text.length;
}

static inline char *fill_text(char *to, uint8_t byte, uint32_t count) {
  Chunk chunk = (Chunk){0} + byte;
  memcpy(to, &chunk, CHUNK_SIZE);
  for (uint32_t filled = CHUNK_SIZE; filled < count; filled += CHUNK_SIZE) {
    memcpy(to + filled, &chunk, CHUNK_SIZE);
  }
  return to + count;
}

static inline uint64_t load_word(const char *at) {
  uint64_t word;
  memcpy(&word, at, sizeof word);
  return word;
}

// The top bits of a hash are the good ones.
static inline uint32_t hash_text(Str text) {
  if (!text.length) return 0;
  // Which names are short is too hard to predict for a branch.
  uint32_t first_length = text.length < 8 ? text.length : 8;
  uint64_t first = load_word(text.data) << (64 - 8 * first_length);
  uint64_t last = load_word(str_end(text) - first_length) & -(uint64_t)(first_length / 8);
  uint64_t hash = (first ^ first >> 32 ^ text.length) * 0x9E3779B97F4A7C15U;
  for (uint32_t at = 8; at + 8 < text.length; at += 8) {
    hash = (hash ^ hash >> 32 ^ load_word(text.data + at)) * 0x9E3779B97F4A7C15U;
  }
  return (uint32_t)((hash ^ hash >> 32 ^ last) * 0xD6E8FEB86659FD93U >> 32);
}

#else

static inline uint32_t match_bits(Matches matches) { return matches[0] & 1; }

#define SKIP_UNTIL(at, end, test) \
  for (Chunk chunk; (at) < (end) && (chunk = chunk_load(at), !match_bits(test));) (at)++

static inline char *copy_text(char *to, Str text) {
  for (uint32_t i = 0; i < text.length; i++) *to++ = text.data[i];
  return to;
}

static inline char *fill_text(char *to, uint8_t byte, uint32_t count) {
  return (char *)memset(to, byte, count) + count;
}

static inline uint32_t hash_text(Str text) {
  uint32_t hash = text.length;
  for (uint32_t i = 0; i < text.length; i++)
    hash = (hash ^ hash >> 15 ^ (uint8_t)text.data[i]) * 0x9E3779B1U;
  return hash;
}

#endif
