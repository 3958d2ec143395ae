// The command's arguments. docs/command-line.md describes them.
#pragma once

#include "request/options.h"

typedef struct {
  Options options;
  bool is_component;   // no input is a lone template
  const char *out_dir; // NULL for standard output
  const char **paths;  // of the inputs; "-" is standard input
  uint32_t path_count;
  const char **custom_elements; // shell patterns
  uint32_t custom_element_count;
} Invocation;

extern Invocation call;

// Fills `call`. Exits after --help and --version, and if the call is wrong.
void read_arguments(int count, char **arguments);

// Exits if the flags do not suit so many components, among so many modules in all.
void check_flags_for_modules(uint32_t components, uint32_t modules);
Options options_for_modules(void);

static inline bool wants_tree(void) {
  return call.options.task == TASK_PARSE_TREE || call.options.task == TASK_TRANSFORMED_TREE;
}
