// A list of splices to one text. They are only noted until `edits_apply`, which cuts the text at
// every offset that one of them names and then plays them in order. Offsets are bytes of the
// original text, whatever has been edited before.
#pragma once

#include "base/list.h"
#include "edit/places.h"

// Ready when zeroed but for `source`. Texts are kept, not copied.
typedef struct {
  Str source;
  List list;
} Edits;

// These also erase what has been attached to the range so far, at its ends too.
void edits_remove(Edits *edits, uint32_t start, uint32_t end);
void edits_overwrite(Edits *edits, uint32_t start, uint32_t end, Str text);

// Puts the range, with all that is attached to it, before the text that starts at `to`.
void edits_move(Edits *edits, uint32_t start, uint32_t end, uint32_t to);

// An insertion is attached to the text on one side of an offset, and moves or vanishes with it.
// Nothing removes one on the left of 0 or on the right of the end. Among the insertions on one side
// of one offset, "append" comes last and "prepend" first.
void edits_append_left(Edits *edits, uint32_t at, Str text);
void edits_prepend_left(Edits *edits, uint32_t at, Str text);
void edits_append_right(Edits *edits, uint32_t at, Str text);
void edits_prepend_right(Edits *edits, uint32_t at, Str text);

// Adds insertions that outlast the replacement of the text they are attached to, as a parenthesis
// around it must. Its removal still takes them along.
void edits_add_firmly(Edits *edits, const Edits *insertions);

// Says where in the source the parts of the latest insertion come from.
void edits_map_latest(Edits *edits, const Places *places);

// The edited text. Adds where its parts come from to `places`, unless that is NULL.
Str edits_apply(const Edits *edits, Places *places);
