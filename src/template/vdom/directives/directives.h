// The built-in directives, one file each.
#pragma once

#include "template/vdom/transform.h"

// These return the node that takes the element's place: itself if the directive was faulty, or
// NULL.
Node *transform_if(Transform *t, Element *element, Siblings *siblings);
Node *transform_for(Transform *t, Element *element);

// Removes the first directive of one of these kinds, and returns it.
Directive *take_directive(Element *element, uint32_t kinds);

void enter_loop_scope(Transform *t, Loop *loop);
void leave_loop_scope(Transform *t, const Loop *loop);
Array *loop_parameters(const Loop *loop, Node *fourth);

// The exit step follows only if the enter step says so. `node` is what took the element's place.
bool enter_once(Transform *t, Element *element);
void exit_once(Transform *t, const Element *element, Parent *node);
Directive *enter_memo(Element *element);
void exit_memo(Transform *t, Element *element, const Parent *node, const Directive *memo);
void drop_memo_for_vue_3_0(Element *element);
Node *without_memo(Node *codegen);
// The body of the function that v-for calls for each item under v-memo.
Node *memoised_item(Transform *t, const Directive *memo, Node *key, Node *item);

void expand_shorthands(Element *element);

// These append properties.
void transform_bind(Transform *t, const Directive *bind, List *props);
void transform_on(Transform *t, const Element *element, const Directive *on, List *props);
void transform_model(Transform *t, Element *element, Directive *model, List *props);
// The part of v-model that is the same for elements and components. Returns false on an error.
bool add_model_props(Transform *t, const Element *element, const Directive *model, List *props);
void transform_content(Transform *t, const Element *element, const Directive *content, List *props);

static inline Str event_parameter(void) {
  return has_option(OPTION_IS_TS) ? STR("($event: any)") : STR("$event");
}
