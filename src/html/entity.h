// Character references: `&amp;`, `&#38;`, `&#x26;`.
#pragma once

#include "base/str.h"

typedef struct {
  Str text;
  uint32_t length; // of the reference; 0 if the `&` is plain text
} Entity;

// The text of "&name;" or "&name", or an absent string. In entity_table.c.
Str find_in_entity_table(Str name, bool has_semicolon);

// `input` starts at the `&`. In an attribute value, `&copy=1` and `&copyx` are plain text.
Entity read_entity(Str input, bool in_attribute);

Str decode_entities(Str text, bool in_attribute);

// Appends `text` to `html`, with `"`, `&`, `'`, `<` and `>` escaped.
Str append_escaped(Str html, Str text);
