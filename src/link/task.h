// The requests of `vuewasm/loader`, which web/loader/compiler.js makes. With neither task, the text
// is a template.
//
// TASK_STYLE gives the pieces of link/stylesheet.h as `code`. With SETTING_ID, the text is first
// compiled as a block of that component.
//
// TASK_FILE gives the script of link/module.h as `code`, unless there is an error or the host has
// yet to supply a file. `preamble` is a JSON object with that header's members, and:
//
//   "isTyped"  whether the script is TypeScript
//   "styles"   for each style block, {"id", "isScoped", "lang", "src"} and its "pieces", or its
//              "content" if the host has to read or translate it first
//   "foreign"  alone, for a script or template that the host has to translate first:
//              {"lang", "attribute", "content"}, the last two as [start, end] in UTF-16 units
#pragma once

#include "generate/generate.h"

Output link_task(void);
