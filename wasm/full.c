// compiler.wasm: everything.
#include "syntax/options.h"

const Profile profile = FULL_PROFILE;
