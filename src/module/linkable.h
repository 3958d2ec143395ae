// Turns an ES module into a script that the loader links and runs. Browsers cannot do that for
// modules made in the page: those have no address until their text is final, so none can be in a
// cycle.
//
//   import { f } from './a.js'        function* (__module, __from0) {
//   export let b = f()                  __module.export([["b", () => b]]); yield
//                                       let b = (0, __from0.f)()
//                                     }
//
// Up to the `yield`, the function only declares, as linking does. An import is read from its
// module's namespace at each use, so it is live. Every line stays where it was.
#pragma once

#include "base/buffer.h"
#include "edit/places.h"
#include "js/tree.h"

// The script, which leaves its function in `document.currentScript.result`. Adds to `places`,
// unless that is NULL, and adds two members to the JSON object that is open in `description`:
//
//   "imports":  [specifier, name...] for each parameter after `__module`, with the names it needs
//   "forwards": [specifier, imported, exported] for each re-export, or [specifier] for `export *`
Str link_module(JsTree *tree, Places *places, Buffer *description);
