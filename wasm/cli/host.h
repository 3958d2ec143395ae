// The command's side of base/host.h.
#pragma once

// Frees all that the latest compilation took, its result included.
void release_compiler_memory(void);
