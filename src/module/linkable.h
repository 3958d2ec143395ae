// Turns an ES module into a script that the loader links and runs. Browsers cannot do that for
// modules made in the page: those have no address until their text is final, so none can be in a
// cycle.
//
//   import { f } from './a.js'     __vuewasm(function* (module, from0) {
//                                    module.declare([() => b], views => [from0] = views); yield
//   export let b = f()               let b = (0, from0.f)()
//                                  })
//
// Up to the `yield`, the function only declares, as linking does. An import is read from a view of
// its module at each use, so it is live. Every line stays where it was, and the real names of
// `module` and `from0` are ones that the text does not have. web/loader/modules/link.js is the
// other half.
#pragma once

#include "base/buffer.h"
#include "edit/places.h"
#include "js/tree.h"

// The script. Adds to `places`, unless that is NULL, and adds these members to the JSON object that
// is open in `description`. A statement is numbered among those that name another module.
//
//   "locals":   [exported, getter] for each export of one of its own variables
//   "forwards": [exported, statement, imported] for each re-export; a namespace has no `imported`
//   "stars":    the statement of each `export *`
//   "hasTopLevelAwait"
//
// What the engine would let pass only because the module is now a function is reported, at offsets
// in the tree's text.
Str link_module(JsTree *tree, Places *places, Buffer *description);
