#include "syntax/source.h"

#include "base/arena.h"
#include "base/chunk.h"
#include "base/list.h"
#include "base/unicode.h"
#include "syntax/options.h"

// Offsets from here on are indices into `odd_places`.
enum { FIRST_ODD_OFFSET = 1 << 30 };

enum { STRIDE = 16 };

typedef struct {
  Offset offset;
  Position position;
} OddPlace;

Str source;
static Position *checkpoints; // one per STRIDE bytes of the template, made when first needed
static List odd_places;

void source_reset(Str template) {
  source = template;
  checkpoints = NULL;
  odd_places = (List){0};
}

Offset offset_moved(Offset from, int32_t units) {
  if (!profile.oddities) return from + units;
  int32_t step = units < 0 ? -1 : 1;
  while (units * step > 0) {
    bool is_wide = false;
    do {
      uint32_t crossed = (uint32_t)(from - (step < 0));
      is_wide |= crossed < source.length && (uint8_t)source.data[crossed] >= 0xF0;
      from += step;
    } while ((uint32_t)from < source.length && is_continuation_byte(source.data[from]));
    units -= step * (1 + is_wide);
  }
  return from;
}

Offset offset_unaware_of_lines(Offset from, Offset to) {
  if (!profile.oddities) return to;
  Position start = position_at(from);
  int32_t units = position_at(to).offset - start.offset;
  OddPlace *place = NEW(OddPlace);
  *place = (OddPlace){to, {start.offset + units, start.line, start.column + units}};
  list_push(&odd_places, place);
  return FIRST_ODD_OFFSET + (Offset)odd_places.count - 1;
}

static bool is_odd(Offset offset) { return profile.oddities && offset >= FIRST_ODD_OFFSET; }

static const OddPlace *odd_place(Offset offset) {
  return odd_places.items[offset - FIRST_ODD_OFFSET];
}

static uint32_t clamped(Offset offset) {
  if (is_odd(offset)) offset = odd_place(offset)->offset;
  if (offset < 0) return 0;
  return (uint32_t)offset < source.length ? (uint32_t)offset : source.length;
}

Str source_at(Loc loc) {
  // As in JavaScript's `slice`, a negative start counts from the end.
  if (profile.oddities && loc.start < 0) loc.start = offset_moved((Offset)source.length, loc.start);
  uint32_t start = clamped(loc.start);
  uint32_t end = clamped(loc.end);
  return str_slice(source, start, end < start ? start : end);
}

Position position_after(Position start, Str text) {
  for (uint32_t at = 0; at < text.length; at += CHUNK_SIZE) {
    Chunk chunk = chunk_load(text.data + at);
    uint32_t inside = first_bits(text.length - at);
    uint32_t breaks = match_bits(chunk == '\n') & inside;
    // Two bits per four-byte character, which is two units: its second byte stands for the second.
    uint32_t units =
        (match_bits((chunk & 0xC0) != 0x80) & inside) | (match_bits(chunk >= 0xF0) & inside) << 1;
    start.offset += __builtin_popcount(units);
    start.column += __builtin_popcount(units);
    if (breaks) {
      start.line += __builtin_popcount(breaks);
      start.column = __builtin_popcount(units >> (31 - __builtin_clz(breaks)));
    }
  }
  return start;
}

NOINLINE static void make_checkpoints(void) {
  uint32_t count = source.length / STRIDE + 1;
  checkpoints = (Position *)arena_block(count * sizeof(Position));
  checkpoints[0] = FIRST_POSITION;
  for (uint32_t i = 1; i < count; i++) {
    Str chunk = str_slice(source, (i - 1) * STRIDE, i * STRIDE);
    checkpoints[i] = position_after(checkpoints[i - 1], chunk);
  }
}

Position position_at(Offset offset) {
  if (is_odd(offset)) return odd_place(offset)->position;
  if (!checkpoints) make_checkpoints();
  uint32_t inside = clamped(offset);
  Position position = position_after(checkpoints[inside / STRIDE],
                                     str_slice(source, inside - inside % STRIDE, inside));
  if (!profile.oddities) return position;
  position.offset += offset - (Offset)inside;
  position.column += offset - (Offset)inside;
  return position;
}
