// The render function is drafted out of order: a helper is listed, and a variable gets its number,
// at a moment that need not be where it stands in the code. So the draft is a chain of pieces, and
// a place can be kept in it to write at later.
#pragma once

#include "template/vapor/emit/helpers.h"
#include "template/vapor/plan.h"
#include "template/write/writer.h"

typedef struct Piece *DraftPlace;

void start_draft(void);
// Ends the draft, and leaves the writer free.
void end_draft(void);
// Writes the draft in its order, with its mappings and spans.
void copy_draft(void);

// Writes a pattern. In it "\n" starts an indented line, "%>" one that is indented further, and "%<"
// one that is indented less. These take an argument:
//   %n a number    %c a C string    %s a `Str *`    %j the same, as JSON
//   %h a Runtime, which is listed now    %e a `Term *`
void emit(const char *pattern, ...);

DraftPlace keep_place(void);
// A place that is not part of the code: only what writing there lists has an effect.
DraftPlace nowhere(void);
// Goes on at `*place`, and leaves the present place there. A second call comes back.
void swap_place(DraftPlace *place);

// "helper(" and ")" around the arguments, which list their own helpers before this one.
DraftPlace open_call(Runtime helper);
void close_call(DraftPlace call);

// Optional arguments. One that is missing is written only if a later one is there.
typedef struct {
  const char *missing;
  uint32_t skipped;
  bool is_first;
} Arguments;

// Writes what comes before the argument if it is present, and returns `is_present`.
bool next_argument(Arguments *arguments, bool is_present);

typedef struct {
  uint8_t bit;
  char name[sizeof "SHARED_FALLBACK"];
} FlagName;

// `12 /* A, B */`. The last of `names` is empty.
void emit_flags(uint32_t flags, const FlagName *names);

// What is written next comes from this offset.
void map_to(Offset offset);
// These take NULL.
void begin_span(Span *span);
void end_span(Span *span);
Span *begin_span_of(const AnyNode *origin);
