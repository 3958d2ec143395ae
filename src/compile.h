// The compiler's interface to its entry points. See base/host.h for what they give in return.
#pragma once

#include "request/diagnostic.h"
#include "request/options.h"

// The text and all settings must be UTF-8 (or WTF-8). NULL if the profile lacks the task or one of
// the options.
const Reply *serve_request(Str text, const Options *given);
