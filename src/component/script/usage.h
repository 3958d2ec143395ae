// What a template asks of its script.
#pragma once

#include "base/table.h"
#include "request/options.h"
#include "template/tree/template.h"

// The tables are sets: each value is the node that mentions the name.
typedef struct {
  Table used;                    // names that it may look up: tags, directives, refs, variables
  Table modeled;                 // names that are the whole value of a v-model
  const Expression *first_typed; // the first that may have TypeScript, or NULL
  bool is_exact;
} TemplateUsage;

// Unless `is_exact`, it has the official compiler's gaps: it misses `is="vue:a"` and the defaults
// of a loop's aliases, and takes `<component :is>` for a use of `Component`.
TemplateUsage find_template_usage(const List *nodes, bool is_exact);

// Whether the template's code may hold TypeScript. Users' transforms could write anything.
static inline bool may_write_types(const TemplateUsage *usage) {
  return usage->first_typed || has_option(OPTION_USER_TRANSFORMS);
}
