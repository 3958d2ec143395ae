#include "request/source.h"

#include "base/arena.h"
#include "base/chunk.h"
#include "base/host.h"
#include "base/list.h"
#include "base/unicode.h"
#include "request/options.h"

// Offsets from here on are indices into `pins`. No text is nearly this long.
enum { FIRST_PINNED_OFFSET = 1 << 30 };
_Static_assert(FIRST_PINNED_OFFSET / 2 > MAX_CODE_SIZE, "a real offset must not pass for a pin");

enum { STRIDE = 16 };

typedef struct {
  Offset offset;
  Position position;
  Str text; // of the foreign place that starts here
} Pin;

typedef struct PushedSource {
  File file;
  struct PushedSource *outer;
  Str outer_source;
  Position *outer_checkpoints;
} PushedSource;

Str source;
static Position *checkpoints; // one per STRIDE bytes of the source, made when first needed
static List pins;
static PushedSource *pushed;

void source_reset(Str template) {
  source = template;
  checkpoints = NULL;
  if (profile.oddities) pins = (List){0};
  if (profile.components) pushed = NULL;
}

void push_source(File file) {
  PushedSource *next = NEW(PushedSource);
  *next = (PushedSource){file, pushed, source, checkpoints};
  pushed = next;
  source = file.text;
  checkpoints = NULL;
}

void pop_source(void) {
  source = pushed->outer_source;
  checkpoints = pushed->outer_checkpoints;
  pushed = pushed->outer;
}

const File *source_file(void) { return pushed ? &pushed->file : NULL; }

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

static Offset add_pin(Pin given) {
  Pin *pin = NEW(Pin);
  *pin = given;
  list_push(&pins, pin);
  return FIRST_PINNED_OFFSET + (Offset)pins.count - 1;
}

static bool is_pinned(Offset offset) { return profile.oddities && offset >= FIRST_PINNED_OFFSET; }

static const Pin *pin_at(Offset offset) { return pins.items[offset - FIRST_PINNED_OFFSET]; }

Offset offset_unaware_of_lines(Offset from, Offset to) {
  if (!profile.oddities) return to;
  Position start = position_at(from);
  int32_t units = position_at(to).offset - start.offset;
  Position position = {start.offset + units, start.line, start.column + units};
  return add_pin((Pin){.offset = to, .position = position});
}

Loc loc_of_foreign(Position start, Position end, Str text) {
  Offset first = add_pin((Pin){.position = start, .text = text});
  return (Loc){first, add_pin((Pin){.position = end})};
}

static uint32_t clamped(Offset offset) {
  if (is_pinned(offset)) offset = pin_at(offset)->offset;
  if (offset < 0) return 0;
  return (uint32_t)offset < source.length ? (uint32_t)offset : source.length;
}

Str source_at(Loc loc) {
  if (profile.user_transforms && is_pinned(loc.start) && pin_at(loc.start)->text.data) {
    return pin_at(loc.start)->text;
  }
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
  if (is_pinned(offset)) return pin_at(offset)->position;
  if (!checkpoints) make_checkpoints();
  uint32_t inside = clamped(offset);
  Position position = position_after(checkpoints[inside / STRIDE],
                                     str_slice(source, inside - inside % STRIDE, inside));
  if (!profile.oddities) return position;
  position.offset += offset - (Offset)inside;
  position.column += offset - (Offset)inside;
  return position;
}

Offset offset_at(Position position) {
  if (!checkpoints) make_checkpoints();
  uint32_t low = 0;
  for (uint32_t high = source.length / STRIDE; low < high;) {
    uint32_t middle = (low + high + 1) / 2;
    if (checkpoints[middle].offset <= position.offset) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  // A checkpoint may lie inside a character, all of whose units come before it.
  uint32_t at = low * STRIDE;
  int32_t units = checkpoints[low].offset;
  while (at < source.length && is_continuation_byte(source.data[at])) at++;
  Offset offset = units < position.offset ? offset_moved((Offset)at, position.offset - units) : at;
  return (Offset)clamped(offset);
}
