// A unit's styles: described for a host that finishes them, or joined into one sheet.
#pragma once

#include "module/unit.h"

// Fills `styles` or `css`. Adds to `code` the statements that give the component what it needs of
// them: the classes of CSS modules, and a custom element's own styles.
void compile_styles(Unit *unit, Buffer *code);

// For a source that is a sheet.
void describe_sheet(Unit *unit);

static inline bool joins_styles(void) { return profile.tools && has_setting(SETTING_JOINS_STYLES); }
