// Binding: deciding what each identifier of an expression refers to, and marking it for its prefix.
#pragma once

#include "js/js.h"
#include "template/tree/template.h"

typedef struct {
  HelperSet *helpers; // gets those that the bound code calls
  uint32_t names_in_scope;
  uint32_t nested_writes; // to a `let` of the script, each in the right side of the one before
  void (*on_scope_change)(Name *name, int32_t change); // may be NULL
} Binder;

void bind_expression(Binder *binder, Expression *expression, JsEntry entry);
// The same, but it keeps what it has learnt of constness under OPTION_AS_FULL_BUILD too.
void bind_names(Binder *binder, Expression *expression, JsEntry entry);
// The code for part of an expression, bound again by itself. `first` is its first identifier.
Str bind_excerpt(Binder *binder, const Expression *whole, JsSpan span, const JsIdentifier *first);

JsShape shape_of(const Expression *expression);
