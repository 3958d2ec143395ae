// The first thing that is wrong. Work goes on after it, with empty results, so that nothing has to
// unwind and a host can learn of all the files that are needed.
#pragma once

#include "component/script/files.h"
#include "js/scan.h"
#include "request/diagnostic.h"

typedef struct {
  Str message;      // absent while all is well
  const File *file; // NULL for the current source
  JsSpan span;
} Fault;

static inline bool has_fault(const Fault *fault) { return fault->message.data; }

static inline void note_fault(Fault *first, Fault fault) {
  if (!has_fault(first)) *first = fault;
}

void report_fault(ErrorCode code, const Fault *fault);
