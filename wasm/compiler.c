// compiler.wasm: templates, with every option of the official compilers.
#include "request/options.h"

const Profile profile = FULL_PROFILE;
