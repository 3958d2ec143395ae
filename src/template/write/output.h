// What a back end gives.
#pragma once

#include "edit/places.h"

typedef struct Output {
  Str code;
  Str preamble;
  Str mappings; // of the source map
  Str names;    // of the source map, separated by commas
  // Under OPTION_OUTPUT_SPANS, a flat JSON array with five numbers for each span: its SpanKind,
  // then its start and end in the template and in the preamble and the code together, in UTF-16
  // units.
  Str spans;
  Places places;           // under OPTION_PLACES, in place of the mappings
  uint32_t function_start; // where the render function starts in `code`
  bool imports_unref;      // the script around an inlined template must not do so again
} Output;
