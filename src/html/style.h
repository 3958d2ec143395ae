// Inline CSS, with the object semantics that Vue gives it.
#pragma once

#include "js/literal.h"

// "a: b" gives {"a":"b"}.
Str style_to_json(Str css);

// "a: b" as an object of strings.
JsValue *parse_style(Str css);

// The text of a `style` attribute for a string, an object, or an array of these.
Str style_to_css(const JsValue *style);

// The same for a `class` attribute.
Str class_names(const JsValue *value);
