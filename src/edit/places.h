// Where the parts of an output come from in a source, in bytes: a source map before it is encoded.
#pragma once

#include "base/list.h"

typedef struct {
  uint32_t output, source;
  uint32_t length; // how much is copied unchanged; 0 if the output only stands for that place
} Place;

// Of Place, in the order of the output. Empty when zeroed.
typedef List Places;

void places_add(Places *places, Place place);

// For a text that has become part of a longer output, or whose source is part of a longer one.
void places_add_all(Places *places, const Places *more, uint32_t output_shift,
                    uint32_t source_shift);

// If `earlier` leads from B to A, and `later` from C to B, the result leads from C to A.
Places places_compose(const Places *later, const Places *earlier);

// The last place that starts at or before `output`, or NULL.
const Place *places_find(const Places *places, uint32_t output);

// Where the text at `output`, or else the last before it that has a place, comes from.
uint32_t places_source_of(const Places *places, uint32_t output);

// The `mappings` of a version 3 source map that leads to the current source. Copied text gets one
// for each word and each other sign.
Str places_to_mappings(const Places *places, Str output);

// Writes `value` as its difference from `*previous`, which it replaces. Returns the end.
char *put_vlq_difference(char *to, int32_t *previous, int32_t value);
