// What a template asks of its script.
#pragma once

#include "script/table.h"

// Both are sets: each value is the node that mentions the name.
typedef struct {
  Table used;    // names that it may look up: tags, directives, refs, variables
  Table modeled; // names that are the whole value of a v-model
} TemplateUsage;

TemplateUsage find_template_usage(const List *nodes);
