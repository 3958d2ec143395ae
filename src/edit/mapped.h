// Code that is made from the source in steps, and still knows where its parts come from.
#pragma once

#include "edit/edits.h"
#include "request/diagnostic.h"

typedef struct {
  Str text;
  Places places; // from `text` to the source
} MappedCode;

// The current source, as it is.
MappedCode mapped_source(void);

// The code after a step that has made `text` of it, with these places from the one to the other.
MappedCode mapped_step(const MappedCode *code, Str text, const Places *places);
MappedCode mapped_edit(const MappedCode *code, const Edits *edits);

// The range of the source that a range of the code comes from, or else the nearest before it.
Loc mapped_loc(const MappedCode *code, uint32_t start, uint32_t end);
