// What a template asks of its script.
#pragma once

#include "component/script/table.h"

// The tables are sets: each value is the node that mentions the name.
typedef struct {
  Table used;    // names that it may look up: tags, directives, refs, variables
  Table modeled; // names that are the whole value of a v-model
  // Its code has TypeScript or imports, or uses names in a way that `used` does not show.
  bool needs_second_look;
} TemplateUsage;

TemplateUsage find_template_usage(const List *nodes);
