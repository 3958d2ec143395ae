// A component's template, and how its script gets at it.
#pragma once

#include "component/blocks.h"
#include "component/script/script.h"
#include "template/generate/generate.h"

// Has the server's render function set these variables of `v-bind()`, a list of Name.
void set_css_variables(const List *variables, Str id);

// Compiles `root` with the current options, to which it adds what the component's styles call for.
// `id` is without "data-v-".
Output compile_component_template(const Component *component, Str id, Root *root);

// Makes the current options those of a template with these bindings.
void set_bindings(const ScriptBinding *bindings, uint32_t count, bool is_ts);

// The options for compiling the component's scripts: its blocks, a template that is compiled with
// the current options, and whatever else follows from those.
ScriptOptions script_options_of(const Component *component, Str id);
