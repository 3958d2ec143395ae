// How generated code gets hold of components and custom directives.
#include "template/vdom/transform.h"

// Inside `setup`, a variable of v-for or v-slot would hide a binding of the same name. Such a
// binding gets another, at the top of the render function.
static Str code_for_setup_asset(Transform *t, Str name) {
  const Name *found = find_asset_binding(name);
  if (!found) return (Str){0};
  Str code = code_for_asset_binding(&t->binder, found);
  if (!found->in_scope || !has_option(OPTION_INLINE) || found->binding == BINDING_PROPS)
    return code;
  Str variable = str_concat(STR("_setup_"), found->text);
  if (!lasting_note(t->root, variable)->number++) {
    list_push(&t->root->renamed_assets, new_pair(new_code(variable), new_code(code)));
  }
  return variable;
}

// `<Form.Input>` is a property of the binding `Form`.
static Str code_for_setup_component(Transform *t, Str tag) {
  Str code = code_for_setup_asset(t, tag);
  uint32_t dot = str_find_byte(tag, '.');
  if (code.data || !dot || dot == tag.length) return code;
  code = code_for_setup_asset(t, str_slice(tag, 0, dot));
  return code.data ? str_concat(code, str_from(tag, dot)) : code;
}

static Node *resolve_by_name(Transform *t, Name *tag) {
  Helper built_in = built_in_component(tag);
  if (built_in) return new_helper(on_server(t) ? built_in : use_helper(t, built_in));
  Str code = has_setup_assets() ? code_for_setup_component(t, tag->text) : (Str){0};
  if (code.data) return new_code(code);
  use_helper(t, HELPER_RESOLVE_COMPONENT);
  list_component(t->root, &t->own_name, tag);
  return new_code(asset_variable(STR("_component_"), tag->text));
}

Node *resolve_component(Transform *t, Element *element) {
  Prop *is = find_prop(element, WORD_IS);
  if (!is || !is->value) return resolve_by_name(t, element->tag);
  if (is_dynamic_component_tag(element->tag)) {
    Call *resolved = call_helper(t, HELPER_RESOLVE_DYNAMIC_COMPONENT, value_of(is), NULL);
    trace(resolved, is);
    return &resolved->node;
  }
  bool is_named = is->kind == PROP_ATTRIBUTE && names_vue_component(is);
  return resolve_by_name(t, is_named ? intern(str_from(is->value->text, 4)) : element->tag);
}

static Str resolve_directive(Transform *t, const Directive *directive) {
  if (directive->runtime) return helper_alias(use_helper(t, directive->runtime));
  if (has_setup_assets()) {
    Str code = code_for_setup_asset(t, str_concat(STR("v-"), directive->name));
    if (code.data) return code;
  }
  use_helper(t, HELPER_RESOLVE_DIRECTIVE);
  list_asset(&t->root->directives, intern(directive->name), FACT_LISTED_DIRECTIVE);
  return asset_variable(STR("_directive_"), directive->name);
}

static Group *modifiers_object(const Directive *directive) {
  Group *object = NEW_NODE(Group, NODE_OBJECT, origin(directive->node.loc));
  Expression *yes = new_expression(STR("true"), origin(directive->node.loc));
  FOR_EACH(Node, modifier, &directive->modifiers)
  list_push(&object->parts, new_pair(modifier, yes));
  return object;
}

// [directive, value, argument, modifiers], as far as there are any
Array *directive_arguments(Transform *t, const Directive *directive) {
  Array *array = new_array_of(new_code(resolve_directive(t, directive)), NULL);
  set_origin(array, directive->node.loc);
  trace(array, directive);
  AnyNode *parts[] = {directive->value, directive->argument,
                      directive->modifiers.count ? modifiers_object(directive) : NULL};
  for (uint32_t i = 0; i < COUNT_OF(parts); i++) {
    if (!parts[i]) continue;
    while (array->items->count <= i) list_push(array->items, CODE("void 0"));
    list_push(array->items, parts[i]);
  }
  return array;
}
