// What a bundler's settings do to a module: `define`, auto-imports, and stand-ins for what only the
// host can know. No line moves.
#pragma once

#include "module/unit.h"

// `tree` is of the unit's code. Returns whether that has changed.
bool rewrite_module(Unit *unit, JsTree *tree);

// The rest is for the steps.

typedef struct {
  Unit *unit;
  JsTree *tree;
  Edits edits;
  Buffer head, tail; // statements that go before and after the module's own
  bool is_resolved;
} Rewriter;

// Whether a NAME is declared nowhere in the module.
bool is_free(Rewriter *rewriter, const JsNode *name);

// Whether an expression is assigned to, and so cannot be replaced by a value.
bool is_target(const JsNode *node);

// Puts any expression in the place of another.
void replace_expression(Rewriter *rewriter, const JsNode *node, Str code);

// define.c
void apply_definitions(Rewriter *rewriter);

// auto_imports.c
void import_free_names(Rewriter *rewriter);
void import_names_of_template(Rewriter *rewriter);
void import_assets(Rewriter *rewriter);
