// Facts about attributes that matter only where the compiler writes HTML itself.
#pragma once

#include "base/name.h"

typedef enum { NAMESPACE_HTML, NAMESPACE_SVG, NAMESPACE_MATH } Namespace;

// Whether it means the same in HTML text as when Vue sets it on an element.
bool is_known_attribute(Str name, Namespace ns);

// Whether its presence alone counts.
bool is_boolean_attribute(Str name);

// The attribute for a DOM property such as `className`, or an absent string.
Str attribute_for_property(Str property);
