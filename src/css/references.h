// What a stylesheet refers to, and what in it is meant for another tool.
#pragma once

#include "base/buffer.h"
#include "base/list.h"
#include "request/source.h"

typedef enum {
  STYLE_URL, // `url()`, or a string in `image-set()`
  STYLE_IMPORT,
  STYLE_LATE_IMPORT, // an `@import` after a rule, which has no effect
  STYLE_CHARSET,
  STYLE_FOREIGN,  // one of Tailwind's at-rules
  STYLE_COMPOSES, // the string of `composes: a from "b.css"`
  STYLE_UNCLOSED, // the end of a sheet that leaves blocks open. Its address is what closes them
} StyleReferenceKind;

typedef struct {
  StyleReferenceKind kind;
  Loc loc;     // of the token; of `@import` and `@charset`, the whole rule with its ";"
  Str address; // unescaped. Of a foreign rule, its name with the "@"
  // The conditions of an import, where it has them. An anonymous layer's name is empty.
  Str layer, supports, media;
} StyleReference;

// A list of StyleReference, in the order of `text`, which is a slice of the current source. As in
// a browser, any text will do.
List find_style_references(Str text);

// Writes them as the `imports` of a Style in web/core/unit.js.
void add_style_references(Buffer *json, Str text, const List *references);
