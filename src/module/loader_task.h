// The requests of `vuewasm/loader`, which web/loader/compiler.js makes. With neither task, the text
// is a template.
//
// TASK_STYLE compiles the text as a style block of the component that SETTING_ID names.
//
// TASK_UNIT gives the script of module/linkable.h as `code`, unless there is an error or the host
// has yet to supply a file. `summary` is a JSON object with that header's members, and:
//
//   "isTyped"  whether the script is TypeScript
//   "styles"   for each style block, {"id", "isScoped", "lang", "src"} and its "css", or its
//              "content" if the host has to read or translate it first
//   "foreign"  alone, for a script or template that the host has to translate first:
//              {"lang", "attribute", "content"}, the last two as [start, end] in UTF-16 units
#pragma once

#include "template/generate/generate.h"

void link_task(Reply *reply);
