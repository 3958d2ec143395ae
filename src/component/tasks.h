// The tasks of `vuewasm/sfc`. request/options.h says which fields of the reply each fills.
#pragma once

#include "base/buffer.h"
#include "component/script/script.h"

void blocks_task(Reply *reply);
// A template's task, with the settings that only a component's has.
void component_template_task(Reply *reply);
void script_task(Reply *reply);
void rewrite_default_task(Reply *reply);
void find_use_task(Reply *reply);
void style_task(Reply *reply);
void style_imports_task(Reply *reply);

// What the tasks share.

// Each Block of a list as an object, with commas between them.
void add_blocks_json(Buffer *json, const List *blocks);
// A JSON array of the texts of Names.
void add_json_names(Buffer *json, const List *names);
// A flat array: `is_options_api`, then each name with its Binding, or with the prop that it
// aliases.
Str bindings_json(const Script *script);
