// Putting a component's attribute into the selectors of one rule.
#pragma once

#include "css/selector.h"

typedef struct {
  Str attribute, slotted_attribute; // with their brackets
  bool has_child_rules;
  // What the selectors turn out to mean for the rule.
  bool is_deep;       // its child rules are out of the component's scope
  bool needs_wrapper; // the attribute is left to its child rules, so its declarations need one
  bool uses_old_deep; // `>>>`, `/deep/` or `::v-deep` as a combinator
  Str fault;
} RuleScope;

// `is_deep` says that an enclosing rule has left the scope.
void scope_selectors(RuleScope *rule, List *selectors, bool is_deep);
