// Names that the component's script declares: `bindingMetadata` and `inline`.
#pragma once

#include "template/analysis/expression.h"

// Notes the options' bindings on their Names.
void declare_bindings(void);

static inline Binding binding_of(const Name *name) {
  return has_option(OPTION_BINDINGS) ? name->binding : BINDING_NONE;
}
static inline bool is_const_binding(Binding binding) {
  return binding == BINDING_SETUP_CONST || binding == BINDING_LITERAL_CONST;
}
static inline bool may_be_ref(Binding binding) {
  return binding == BINDING_SETUP_LET || binding == BINDING_SETUP_REF ||
         binding == BINDING_SETUP_MAYBE_REF;
}
// Whether a binding can be a component or a directive.
static inline bool has_setup_assets(void) {
  return has_option(OPTION_BINDINGS) && !has_option(OPTION_NOT_SCRIPT_SETUP);
}

// The code that reads a name of BINDING_PROPS or BINDING_PROPS_ALIASED.
Str prop_access(const Name *name);

void rewrite_binding(Binder *binder, const Expression *expression, JsIdentifier *identifier);

// The binding for a component's tag or for "v-name", or NULL.
const Name *find_asset_binding(Str name);
Str code_for_asset_binding(Binder *binder, const Name *found);
