// Selectors, parsed as far as scoping needs: `a.b#c` is one part.
#pragma once

#include "base/list.h"

typedef enum {
  PART_SIMPLE,
  PART_UNIVERSAL,
  PART_COMBINATOR, // the descendant combinator's text is its whitespace
  // The rest are pseudo-classes and pseudo-elements.
  PART_PSEUDO,
  PART_IS, // or :where
  PART_HAS,
  PART_NOT,
  PART_DEEP,
  PART_SLOTTED,
  PART_GLOBAL,
} PartKind;

typedef struct {
  PartKind kind;
  Str before, text, after; // the outer two are whitespace
  List arguments;          // Selector
} SelectorPart;

typedef struct {
  List parts; // SelectorPart
} Selector;

typedef struct {
  List selectors; // Selector
  bool has_trailing_comma;
  Str fault; // the message, if the text is no list of selectors
} SelectorList;

SelectorList parse_selectors(Str text);
Str print_selectors(const SelectorList *list);

SelectorPart *new_selector_part(PartKind kind, Str text);
Selector *copy_selector(const Selector *selector);
