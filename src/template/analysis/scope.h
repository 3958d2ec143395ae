// The names that v-for and v-slot declare, and who uses them.
#pragma once

#include "template/analysis/expression.h"

void change_scope_of(Binder *binder, Name *name, int32_t change);
void enter_scope(Binder *binder, Expression *parameters);
void leave_scope(Binder *binder, Expression *parameters);
bool uses_scope(const Binder *binder, AnyNode *node);
bool any_uses_scope(const Binder *binder, const List *nodes);
