// What the server transforms share.
//
// The first pass is the client's walk with other steps. It leaves a ServerElement on each element.
// The second pass strings those together into statements that push HTML.
#pragma once

#include "template/vdom/directives/directives.h"

// A slot function that the second pass has to give its body.
typedef struct {
  Function *function;
  List *children;
  Node *vnodes; // the statement that it runs when called for vnodes
} ServerSlot;

// root_attrs.c
void prepare_root_attrs(const Root *root);
void add_root_attrs(const Transform *t, Parent *node);

// element.c
void exit_server_element(Transform *t, Element *element);

// merged.c
// The props and what custom directives add to them, or NULL if there are none.
Node *merged_props(Transform *t, const Props *props);
// The call that writes all attributes at run time, or NULL if there are none.
Node *merged_attributes(Transform *t, Element *element);

// directives.c
void transform_server_directive(Transform *t, Element *element, Directive *directive, List *props);
void replace_children(Element *element, Expression *text, Loc loc);
// The text " name" if the call gives true.
Node *boolean_attribute(Call *is_included, Str name);

// component.c
void enter_server_component(Transform *t, Element *component);
void exit_server_component(Transform *t, Element *component);
void enter_server_outlet(Transform *t, Element *outlet);
Helper server_built_in(const AnyNode *node);

// copy.c
Element *copy_element(const Element *element);

// statements.c
Node *build_statements(Transform *t, Node *first_statement);
