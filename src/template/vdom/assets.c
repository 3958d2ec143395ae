// How generated code gets hold of components and custom directives.
#include "base/spelling.h"
#include "template/vdom/transform.h"

static bool has_setup_assets(void) {
  return has_option(OPTION_BINDINGS) && !has_option(OPTION_NOT_SCRIPT_SETUP);
}

void list_asset(List *assets, Name *name, Fact is_listed) {
  if (!(name->facts & is_listed)) list_push(assets, name);
  name->facts |= is_listed;
}

// "src/tree-item.vue?query" gives "TreeItem".
static Str own_name(void) {
  Str path = setting_or(SETTING_FILENAME, STR(""));
  path.length = str_find_byte(path, '?');
  uint32_t end = path.length;
  while (end && is_word_character(path.data[end - 1])) end--;
  if (!end || end == path.length || path.data[--end] != '.') return STR("");
  uint32_t start = end;
  while (start && path.data[start - 1] != '/' && path.data[start - 1] != '\\') start--;
  return capitalize(camelize(str_slice(path, start, end)));
}

NOINLINE static bool may_be_itself(Transform *t, Str tag) {
  if (!setting(SETTING_FILENAME).length) return false;
  if (!t->own_name.data) t->own_name = own_name();
  return t->own_name.length && str_equals(capitalize(camelize(tag)), t->own_name);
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
  Name *listed =
      may_be_itself(t, tag->text) ? intern(str_concat(tag->text, STR(SELF_SUFFIX))) : tag;
  list_asset(&t->root->components, listed, FACT_LISTED_COMPONENT);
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
