// Components and custom directives that the runtime finds by their names.
#pragma once

#include "template/tree/template.h"

void list_asset(List *assets, Name *name, Fact is_listed);

// Gives the name as it is listed. `own_name` keeps that of the file, and starts absent.
Name *list_component(Root *root, Str *own_name, Name *tag);

// The variable that holds a resolved component or directive: `_component_a_b` for "a-b".
Str asset_variable(Str prefix, Str name);

static inline bool is_dynamic_component_tag(const Name *tag) {
  return tag->word == WORD_COMPONENT || tag->word == WORD_COMPONENT_PASCAL;
}
