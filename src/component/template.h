// A component's template, and how its script gets at it.
#pragma once

#include "component/blocks.h"
#include "component/script/script.h"
#include "template/write/output.h"

// Has the server's render function set these variables of `v-bind()`, a list of Name.
void set_css_variables(Options *given, const List *variables, Str id);

// The request's options, with what the component's styles call for. `id` is without "data-v-".
Options template_options_of(const Component *component, Str id);

void set_bindings(Options *given, const ScriptBinding *bindings, uint32_t count);

// The options for compiling the component's scripts: its blocks, a template that is compiled with
// the current options, and whatever else follows from those.
ScriptOptions script_options_of(const Component *component, Str id);

// Whether the component needs `__multiRoot` for this template, which may be NULL.
bool is_multi_root(const Component *component, const Root *root);
