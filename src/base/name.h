// Interned names: within one compilation, equal text is the same Name, and facts hang off it.
#pragma once

#include "base/str.h"
#include "base/words.h"

// What a piece of work, such as one check for duplicates, remembers about a name. Starts zeroed.
typedef union {
  void *item;
  uint32_t number;
} Note;

typedef struct Name {
  Str text;
  struct Name *lower_case; // once an end tag has needed it
  uint8_t word;            // Word
  uint8_t binding;         // Binding: what the component's script declares it as
  uint16_t traits;         // Trait bits
  uint8_t facts;           // Fact bits
  uint32_t in_scope;       // not 0 while a v-for or a v-slot declares it
  void *declaration;       // the expression parser's, during one scan

  // Only name.c touches the rest.
  struct Name *sides[2]; // in the tree of its hash bucket
  uint8_t level;         // of that tree
  const void *note_owner;
  Note note;
} Name;

// What has been learnt about a name so far in this compilation.
typedef enum {
  FACT_CUSTOM_ELEMENT_ASKED = 1 << 0,
  FACT_CUSTOM_ELEMENT = 1 << 1,
  FACT_LISTED_COMPONENT = 1 << 2,
  FACT_LISTED_DIRECTIVE = 1 << 3,
  FACT_HELPER_ALIAS = 1 << 4, // Vapor's code calls a helper so
  FACT_LOCAL = 1 << 5,        // it has a variable of this name
} Fact;

// Forgets all names. The table is sized for an input of this many bytes.
void names_reset(uint32_t input_size);

// Keeps `text` itself, which must therefore stay unchanged.
Name *intern(Str text);

// A name has room for one note, which lasts until another owner asks for it. So this is for work
// that calls nothing else between its visits. `owner` is any address that only that work uses.
Note *brief_note(const void *owner, Name *name);

// A note that lasts until the names are reset. It costs a copy of the text, and a look-up.
Note *lasting_note(const void *owner, Str text);
