#include "syntax/options.h"

Options options;
