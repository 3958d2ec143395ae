// The trees of files of types, kept from one call to the next. A library's declarations are many
// times as long as the component that names one of them, and seldom change.
#pragma once

#include "js/tree.h"
#include "request/source.h"

typedef struct {
  const JsTree *trees[2];
  bool has_ignores;
} ParsedFile;

// What was kept of a file with this path and this very text, or NULL. Its Names are copies, which
// are good only for their texts and words.
const ParsedFile *find_kept(const File *file);

// Does nothing if there is no room. Then all are forgotten when the next call begins.
void keep_parsed(const File *file, ParsedFile parsed);

// To be called before a call asks for any.
void begin_keeping(void);
