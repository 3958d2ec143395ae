// Where the walk gives users' transforms their turn. src/template/plugins defines these functions,
// and they are called only under OPTION_USER_TRANSFORMS.
#pragma once

#include "template/vdom/transform.h"

static inline bool has_user_transforms(void) {
  return profile.user_transforms && has_option(OPTION_USER_TRANSFORMS);
}

static inline bool has_user_transform(const Directive *directive) {
  return has_user_transforms() && directive->has_transform;
}

// Runs the transforms on a node, walks what is below it, and runs their exit functions. Returns
// what stands in the node's place then. If that is NULL, no exit step follows, not even one that
// ends a scope: the official walk skips them all.
Parent *user_descend(Transform *t, Parent *node);

// Appends the properties that a directive's own transform gives.
void user_transform_directive(Transform *t, Element *element, Directive *directive, List *props);

void user_change_scope(Name *name, int32_t change);

// A deep copy of children that have not been walked, as the transforms have left them so far.
List *user_copy_children(const Element *element);
