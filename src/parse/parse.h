// Template text to tree.
#pragma once

#include "syntax/template.h"

// Parses `source`. It recovers from every error, in the way that the official parser does.
Root *parse_template(void);
