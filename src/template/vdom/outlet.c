// <slot> becomes a call of renderSlot.
#include "base/buffer.h"
#include "base/spelling.h"
#include "template/vdom/transform.h"

Node *outlet_name_and_props(Transform *t, Element *outlet, Node **props) {
  Node *name = NULL;
  List passed = {0};
  FOR_EACH(Prop, prop, &outlet->props) {
    if (prop->kind == PROP_ATTRIBUTE && !prop->value) continue;
    if (is_attribute_or_bind(prop) && is_static(prop->argument)) {
      if (argument_word(prop) == WORD_NAME) {
        name =
            prop->kind == PROP_BIND ? &prop->value->node : new_code(str_to_json(prop->value->text));
        trace(name, prop);
        continue;
      }
      if (str_contains(prop->argument->text, '-')) {
        set_text(prop->argument, camelize(prop->argument->text));
      }
    }
    list_push(&passed, prop);
  }
  Props built = {0};
  build_props(t, outlet, &passed, 0, &built);
  const Node *directive = list_first(&built.directives);
  if (directive) report(ERROR_DIRECTIVE_ON_OUTLET, directive->loc);
  *props = built.code;
  return name ? name : CODE("\"default\"");
}

// renderSlot(slots, name, props, fallback, noSlotted), as far as needed
NOINLINE void enter_outlet(Transform *t, Element *outlet) {
  Node *props;
  Node *name = outlet_name_and_props(t, outlet, &props);
  Node *slots = has_option(OPTION_PREFIX_IDENTIFIERS) ? CODE("_ctx.$slots") : CODE("$slots");
  Call *call = call_helper(t, HELPER_RENDER_SLOT, slots, name);
  set_origin(call, outlet->node.loc);
  outlet->codegen = &call->node;
  trace(call, outlet);

  bool has_fallback = outlet->children->count;
  bool is_unslotted = has_option(OPTION_NOT_SLOTTED) && setting(SETTING_SCOPE_ID).length;
  if (props || has_fallback || is_unslotted)
    list_push(&call->arguments, props ? props : CODE("{}"));
  if (has_fallback) {
    Array *fallback = new_array(NODE_NODES, outlet->children);
    Array *no_parameters = new_array(NODE_NODES, list_new());
    list_push(&call->arguments, new_function(no_parameters, fallback, 0, outlet->node.loc));
  } else if (is_unslotted) {
    list_push(&call->arguments, CODE("undefined"));
  }
  if (is_unslotted) list_push(&call->arguments, CODE("true"));
}
