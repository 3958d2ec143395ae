// Errors and warnings. They are collected, and compilation goes on.
#pragma once

#include "base/list.h"
#include "request/errors.h"
#include "request/source.h"

typedef enum {
  WARNING = 0,
  // Their messages are where they are reported. Those from 100 on are ours.
  ERROR_INVALID_EXPRESSION = 46,
  ERROR_SSR_UNSAFE_ATTRIBUTE = 65,
  ERROR_SSR_NO_TELEPORT_TARGET = 66,
  ERROR_NOT_IN_VUE_3_0 = 100,
  ERROR_INVALID_COMPONENT = 101, // its blocks do not fit together
  ERROR_INVALID_SCRIPT = 102,
  ERROR_INVALID_STYLE = 103,
  ERROR_NOT_OURS = 104, // a language or a feature that needs another tool
#define X(name, number, message) ERROR_##name = (number),
  COMMON_ERRORS(X) BINDING_ERRORS(X)
#undef X
} ErrorCode;

// Its layout is part of the module's calling convention.
typedef struct {
  uint32_t code; // ErrorCode
  Str message;
  Position start, end; // zeroed if the fault is in the options
  const File *file;    // NULL if it is in the text of the request
} Diagnostic;

extern List diagnostics;

// Whether a report would be dropped, so that a search for more can stop.
bool has_reported_enough(void);

// Whether there is an error, not only warnings, from the diagnostic with this index on.
bool has_errors_since(uint32_t first);

// Reports with the code's standard message.
void report(ErrorCode code, Loc loc);
void report_at(ErrorCode code, Offset offset);
void report_option(ErrorCode code);

// These put a subject before the standard message: <tag> or "subject".
void report_tag(ErrorCode code, Loc loc, Str tag);
void report_about(ErrorCode code, Loc loc, Str subject);

void report_message(ErrorCode code, Loc loc, Str message);
