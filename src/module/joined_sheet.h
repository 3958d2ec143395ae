// A component's finished styles as one sheet that lies beside it, and means the same there.
#pragma once

#include "base/buffer.h"

// Empty when zeroed.
typedef struct {
  Buffer rules;
  Buffer imports; // of all but the first block: after a rule they would have no effect
} JoinedSheet;

void join_sheet(JoinedSheet *sheet, Str css);
Str joined_text(const JoinedSheet *sheet);

// A sheet that the specifier `src` leads to, with its relative addresses as its importer would
// write them.
Str rebase_sheet(Str css, Str src);

// An expression for a sheet that stays in the component's code, as a custom element's does. Its
// relative addresses lead from the module, and not from the page.
Str sheet_as_code(Str css);
