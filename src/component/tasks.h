// The requests of `vuewasm/sfc`. Each gives its main text as `code`, and all else as JSON.
#pragma once

#include "base/buffer.h"
#include "component/script/script.h"
#include "component/settings.h"
#include "template/generate/generate.h"

// Does what the request's settings ask for.
Output run_task(void);

// `code` is the JSON.
Output parse_task(void);
Output template_task(void);
// `preamble` is the JSON, but for the bindings, which few callers read: those are in `names`. A
// file's styles are in `spans`.
Output script_task(void);
// Its JSON is an array, which is quicker to read: status, dependencies, imports, dynamic imports.
Output file_task(void);

Output rewrite_default_task(void);
Output style_task(void);

// What the tasks share.

void read_asset_settings(void);
// A JSON array of the texts of Names.
void add_json_names(Buffer *json, const List *names);
// A flat array: `is_options_api`, then each name with its Binding, or with the prop that it
// aliases.
Str bindings_json(const Script *script);
