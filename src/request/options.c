#include "request/options.h"

Options options;
