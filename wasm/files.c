// Two more imports, for request/lookup.h. web/core/lookups.js serves them.
#include "base/arena.h"
#include "import.h"
#include "request/lookup.h"

// Returns a FileStatus, and writes the most bytes that the answer's path and text can take.
IMPORT("lookUp")
uint32_t import_look_up(Lookup kind, const char *from, uint32_t from_length, const char *what,
                        uint32_t what_length, uint32_t rooms[2]);
// Writes the path (0) or the text (1) of the latest answer, and returns its length.
IMPORT("copyAnswer") uint32_t import_copy_answer(uint32_t part, char *to);

static Str take_part(uint32_t part, uint32_t room) {
  if (!room) return STR("");
  char *text = arena_block(room);
  return (Str){text, import_copy_answer(part, text)};
}

FileStatus host_look_up(Lookup kind, Str from, Str what, File *answer) {
  uint32_t rooms[2] = {0};
  FileStatus status = import_look_up(kind, from.data, from.length, what.data, what.length, rooms);
  answer->path = take_part(0, rooms[0]);
  answer->text = take_part(1, rooms[1]);
  return status;
}
