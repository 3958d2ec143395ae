// What any file compiles to. web/core/unit.js describes it in full.
//
//   .vue   blocks ── script, template ──┐
//               └─── styles ────────────┤
//   .ts    types removed ───────────────┼── a module ── rewritten ── imports listed ── linked
//   .js    ─────────────────────────────┘
#pragma once

#include "component/assembly.h"
#include "module/imports.h"

typedef enum { UNIT_DONE, UNIT_FAILED, UNIT_INCOMPLETE } UnitStatus;

// Unless it is done, only `status` holds.
typedef struct {
  UnitStatus status;
  MappedCode code;
  bool is_typed;
  List imports; // Import: one for each statement that names a module, in order; then the rest
  Str linkage;  // JSON, under SETTING_LINKABLE
  Str css;      // under SETTING_JOINS_STYLES
  Str styles;   // otherwise: JSON, without the outer brackets

  // Of a component.
  Component component;
  Script script;
  Str id; // empty if nothing needs one
  bool is_custom_element;
  Str script_hash; // under SETTING_HOT

  // While it is being made.
  List stand_ins; // Import
  Str variable_prefix;
  uint32_t variable_count;
} Unit;

// What a template needs on top of a user's options, to be part of a module.
#define COMPONENT_OPTIONS                                                                         \
  (OPTION_MODULE_MODE | OPTION_PREFIX_IDENTIFIERS | OPTION_HOIST_STATIC | OPTION_CACHE_HANDLERS | \
   OPTION_ASSET_URLS)

// Compiles the current source, which has no BOM and no carriage returns, as the options say.
Unit compile_unit(void);

void unit_task(Reply *reply);

// A name for the module's scope that its author cannot have used.
Str new_variable(Unit *unit);

// Has the module import a value from the host for this record, and gives the variable.
Str add_stand_in(Unit *unit, Import import);
