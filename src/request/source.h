// Places in the template. Nodes keep byte offsets; lines, columns and UTF-16 are worked out on
// demand.
#pragma once

#include "base/str.h"

// A byte offset into the current source. As in the official compiler, recovery from an error can
// put one a little before the start or after the end. One whose position is not that of its byte is
// pinned: it is a handle that only the functions below can read.
typedef int32_t Offset;

typedef struct {
  Offset start, end;
} Loc;

#define NO_LOC ((Loc){0, 0})

// In UTF-16 units. Lines and columns count from 1.
typedef struct {
  int32_t offset, line, column;
} Position;

#define FIRST_POSITION ((Position){0, 1, 1})

// Its texts last for the whole call, and are followed by SPARE_BYTES.
typedef struct {
  Str path; // the same for one file, however it is reached
  Str text;
} File;

// The text that offsets count in: that of the request, or of the file that was pushed last.
extern Str source;

void source_reset(Str template);
void push_source(File file);
void pop_source(void);
// NULL for the text of the request.
const File *source_file(void);

static inline Offset offset_of(const char *at) { return (Offset)(at - source.data); }
static inline Loc loc_of(Str slice) {
  return (Loc){offset_of(slice.data), offset_of(str_end(slice))};
}

// The offset that lies `units` UTF-16 units after `from`, or before it if negative.
Offset offset_moved(Offset from, int32_t units);

// The offset `to`, but such that its position ignores any line break from `from` on. The official
// parser has not yet seen those when it looks ahead for the end of a tag.
Offset offset_unaware_of_lines(Offset from, Offset to);

// For a node that the host has made: a place with any positions and any text.
Loc loc_of_foreign(Position start, Position end, Str text);

// The part of the template that is there.
Str source_at(Loc loc);

Position position_at(Offset offset);
// The reverse, by the position's `offset` alone.
Offset offset_at(Position position);
Position position_after(Position start, Str text);
