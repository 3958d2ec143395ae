// Interned names: within one compilation, equal text is the same Name, and facts hang off it.
#pragma once

#include "base/str.h"
#include "base/words.h"

typedef struct Name {
  Str text;
  struct Name *next;       // in its hash bucket
  struct Name *lower_case; // once an end tag has needed it
  uint8_t word;            // Word
  uint8_t binding;         // Binding: what the component's script declares it as
  uint16_t traits;         // Trait bits
  uint8_t facts;           // Fact bits
  uint8_t forms;           // the template parser's: how it was written on the element in `seen_by`
  uint32_t in_scope;       // how many enclosing v-for and v-slot declare it
  void *seen_by;           // whose duplicate check met it last,
  union {                  // and what that check wants to remember
    void *seen_as;
    uint32_t index;
  };
  void *declaration; // the expression parser's, during one scan
} Name;

// What has been learnt about a name so far in this compilation.
typedef enum {
  FACT_CUSTOM_ELEMENT_ASKED = 1 << 0,
  FACT_CUSTOM_ELEMENT = 1 << 1,
  FACT_LISTED_COMPONENT = 1 << 2,
  FACT_LISTED_DIRECTIVE = 1 << 3,
} Fact;

// Forgets all names. The table is sized for an input of this many bytes.
void names_reset(uint32_t input_size);

// Keeps `text` itself, which must therefore stay unchanged.
Name *intern(Str text);

// A name that is private to `owner`: a table entry for any check that outlasts `seen_by`.
Name *intern_for(const void *owner, Str text);
