// The compiler's host for native test programs.
#pragma once

#include "base/host.h"
#include "blocks.h"
#include "compile.h"
#include "request/lookup.h" // Each program defines `host_look_up`.

// In the order of protocol.js.
#define REPLY_TEXTS(reply)                                                                 \
  (reply)->code, (reply)->preamble, (reply)->css, (reply)->mappings, (reply)->names,       \
      (reply)->spans, (reply)->tree, (reply)->blocks, (reply)->bindings, (reply)->imports, \
      (reply)->linkage, (reply)->summary

// The tags that count as custom elements, separated by spaces.
extern Str custom_elements;

// Why the latest compilation was abandoned.
extern Str abort_message;

// Gives NULL if a limit was exceeded.
const Reply *compile_natively(Str template, const Options *given);
