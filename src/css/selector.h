// Selectors as chains of parts. Printing each part's slices gives the text back.
#pragma once

#include "base/buffer.h"

typedef enum {
  PART_CLASS,
  PART_ID,
  PART_OTHER_SIMPLE, // a type, an attribute or `&`
  PART_UNIVERSAL,
  PART_DESCENDANT, // its text is the whitespace
  PART_COMBINATOR,
  PART_DEEP_COMBINATOR, // `>>>` or `/deep/`
  // The rest are pseudo-classes and pseudo-elements.
  PART_PSEUDO,
  PART_IS, // or :where
  PART_HAS,
  PART_NOT,
  PART_LOCAL,
  PART_DEEP,
  PART_SLOTTED,
  PART_GLOBAL,
} PartKind;

typedef struct Selector Selector;

typedef struct Part {
  PartKind kind;
  Str before, text, after; // the outer two are whitespace
  Selector *arguments;     // NULL without parentheses
  Selector *chosen;        // while scoping writes one selector for each argument: the current one
  struct Part *next;
} Part;

struct Selector {
  Part *first;      // NULL if it is empty
  Str text;         // all of it
  bool is_deep;     // it has a :deep() or an older spelling of that, at any depth
  bool has_nesting; // the same for `&`
  Selector *next;   // in its list
};

typedef struct {
  Selector *first;
  bool has_trailing_comma;
  bool has_old_deep; // a deprecated spelling of :deep()
  Str fault;         // the message, if the text is no list of selectors
} SelectorList;

SelectorList read_selectors(Str text);

static inline bool is_combinator(const Part *part) {
  return part->kind >= PART_DESCENDANT && part->kind <= PART_DEEP_COMBINATOR;
}

// Removes the whitespace at both ends.
void trim_selector(const Selector *selector);
