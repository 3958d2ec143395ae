// What is wrong with the current input, on standard error. Places are those in the file.
#pragma once

#include "base/list.h"
#include "request/source.h"

// "file:line:column: severity: message"
void show_heading(Position position, const char *severity, Str message);

// Takes a list of Diagnostic, and returns whether it holds only warnings.
bool show_diagnostics(const List *found);
