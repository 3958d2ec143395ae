// compiler.wasm: templates, with every option of the official compilers.
#include "syntax/options.h"

const Profile profile = FULL_PROFILE;
