// The last step for any file: its module loses its types, and its imports are listed.
#pragma once

#include "component/file.h"

// Takes `js` and `places` of `file`, and leaves them as plain JavaScript.
void finish_module(CompiledFile *file, bool is_ts, bool lists_imports);
