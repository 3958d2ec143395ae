#include "template/analysis/scope.h"

#include "base/spelling.h"

void change_scope_of(Binder *binder, Name *name, int32_t change) {
  name->in_scope += (uint32_t)change;
  binder->names_in_scope += (uint32_t)change;
  if (profile.user_transforms && binder->on_scope_change) binder->on_scope_change(name, change);
}

static void change_scope(Binder *binder, Expression *parameters, int32_t change) {
  if (!parameters || !has_option(OPTION_PREFIX_IDENTIFIERS)) return;
  const JsScan *scan = parameters->scan;
  if (!scan) {
    change_scope_of(binder, name_of(parameters), change);
    return;
  }
  for (uint32_t i = 0; i < scan->identifier_count; i++) {
    const JsIdentifier *identifier = &scan->identifiers[i];
    if (identifier->roles & JS_PARAMETER) change_scope_of(binder, identifier->name, change);
  }
}

void enter_scope(Binder *binder, Expression *parameters) { change_scope(binder, parameters, 1); }
void leave_scope(Binder *binder, Expression *parameters) { change_scope(binder, parameters, -1); }

// For the vnodes of server code, the official compiler keeps its scope in an object that inherits.
static bool is_inherited(Str name) {
  Str names = STR("toString valueOf constructor hasOwnProperty toLocaleString isPrototypeOf "
                  "propertyIsEnumerable __proto__");
  return has_option(OPTION_SSR) && name.length >= 7 && str_has_word(names, name);
}

// Any identifier counts, so `a.item` is taken for a use of `item`, as in the official compiler.
static bool bound_uses_scope(const Expression *bound) {
  for (uint32_t i = 0; i < bound->scan->identifier_count; i++) {
    const JsIdentifier *identifier = &bound->scan->identifiers[i];
    if (identifier->roles & ROLE_REWRITTEN) continue;
    Name *name = identifier->name;
    if (profile.shortcuts && !name) name = intern(identifier_code(bound, identifier));
    if (name->in_scope || is_inherited(name->text)) return true;
  }
  return false;
}

bool any_uses_scope(const Binder *binder, const List *nodes) {
  if (!binder->names_in_scope) return false;
  FOR_EACH(Node, node, nodes) {
    if (uses_scope(binder, node)) return true;
  }
  return false;
}

bool uses_scope(const Binder *binder, AnyNode *any) {
  const Node *node = any;
  if (!node || !binder->names_in_scope) return false;
  bool is_used = false;
  switch (node->type) {
  case NODE_EXPRESSION:
    return !is_static(node) && is_simple_identifier(((Expression *)any)->text) &&
           name_of(any)->in_scope;
  case NODE_BOUND: return bound_uses_scope(any);
  case NODE_COMPOUND: return any_uses_scope(binder, &((Group *)any)->parts);
  case NODE_INTERPOLATION:
  case NODE_TEXT_CALL: return uses_scope(binder, ((Wrapper *)any)->content);
  case NODE_DIRECTIVE:
    return uses_scope(binder, ((Prop *)any)->argument) || uses_scope(binder, ((Prop *)any)->value);
  case NODE_ELEMENT: is_used = any_uses_scope(binder, &((Element *)any)->props); break;
  case NODE_FOR: is_used = uses_scope(binder, ((For *)any)->loop->source); break;
  case NODE_BRANCH: is_used = uses_scope(binder, ((Branch *)any)->condition); break;
  case NODE_IF: break;
  default: return false;
  }
  return is_used || any_uses_scope(binder, ((Parent *)any)->children);
}
