// The host's memory for native test programs.
#pragma once

// Frees all that `host_allocate` has given, the result included.
void free_host_memory(void);
