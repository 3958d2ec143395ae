// The command's arguments. docs/command-line.md describes them.
#pragma once

#include "request/options.h"

typedef struct {
  Options options;
  bool is_component;
  Str id;              // of the component, if --scope-id gives one
  const char *out_dir; // NULL for standard output
  const char **paths;  // of the inputs; "-" is standard input
  uint32_t path_count;
  const char **custom_elements; // shell patterns
  uint32_t custom_element_count;
} Invocation;

extern Invocation call;

// Fills `call`. Exits after --help and --version, and if the call is wrong.
void read_arguments(int count, char **arguments);

static inline bool wants_tree(void) {
  return call.options.task == TASK_PARSE_TREE || call.options.task == TASK_TRANSFORMED_TREE;
}
