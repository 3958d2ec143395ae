// Putting a component's attribute into the selectors of one rule.
#pragma once

#include "css/selector.h"

typedef struct {
  Str own, slotted; // the attributes, with their brackets. Empty where a selector gets none
  bool is_nested;   // in a rule for the component's own elements, which `&` stands for
} Scope;

// Adds the list's new text to `out`, and gives it. Sets the list's `fault` if it cannot be scoped.
Str scope_selectors(SelectorList *list, Scope scope, Buffer *out);

// Whether the element that the selector styles is one of the component's template.
bool styles_own_element(const Selector *selector);
