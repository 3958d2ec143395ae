// CSS modules for a caller that takes finished CSS: the modules that one composes come with it.
#pragma once

#include "css/css.h"
#include "module/unit.h"

// The file's text is a slice of the current source.
Style compile_css_module(Unit *unit, File file, StyleOptions wanted);

// The request's text, as the unit's CSS and as code that exports its classes.
void compile_css_module_file(Unit *unit);
