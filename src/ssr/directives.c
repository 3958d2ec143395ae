// v-model and v-show on the server, where they set attributes.
#include "ssr/server.h"

void replace_children(Element *element, Expression *text, Loc loc) {
  Wrapper *interpolation = NEW_NODE(Wrapper, NODE_INTERPOLATION, loc);
  interpolation->content = &text->node;
  element->children = list_new();
  list_push(element->children, interpolation);
}

static Expression *target_of(const Directive *model) {
  return model->value ? model->value : new_missing(ERROR_MODEL_NO_EXPRESSION, model->node.loc);
}

static Expression *value_or(const Element *element, Str fallback) {
  const Prop *value = find_prop_with_value(element, WORD_VALUE);
  return value ? value_of(value) : new_expression(fallback, NO_LOC);
}

static void check_no_value(const Element *element) {
  const Prop *value = find_prop_with_value(element, WORD_VALUE);
  if (value) report(ERROR_MODEL_WITH_VALUE, value->node.loc);
}

Node *boolean_attribute(Call *is_included, Str name) {
  Expression *attribute = new_string(str_concat(STR(" "), name), NO_LOC);
  return &new_conditional(is_included, attribute, new_string(STR(""), NO_LOC), 0)->node;
}

static bool has_selected(const Element *option) {
  FOR_EACH(Prop, prop, &option->props) {
    Str name = prop->kind == PROP_ATTRIBUTE ? prop->argument->text : ((Directive *)prop)->name;
    if (str_equals(name, STR("selected"))) return true;
  }
  return false;
}

static void select_option(Transform *t, const Element *option, Expression *target) {
  Expression *value = value_or(option, STR("null"));
  Call *is_included = call_helper(t, HELPER_SSR_INCLUDE_BOOLEAN_ATTR, NULL, NULL);
  Call *contains = call_helper(t, HELPER_SSR_LOOSE_CONTAIN, target, value);
  Call *equals = call_helper(t, HELPER_SSR_LOOSE_EQUAL, target, value);
  Call *is_array = new_call_of(STR("Array.isArray"), target);
  list_push(&is_included->arguments, new_conditional(is_array, contains, equals, IS_MULTILINE));
  list_push(&((Group *)option->server->code)->parts,
            boolean_attribute(is_included, STR("selected")));
}

static void select_options(Transform *t, const List *children, Expression *target) {
  FOR_EACH(Element, child, children) {
    NodeType type = child->node.type;
    Word tag = type == NODE_ELEMENT ? child->tag->word : WORD_NONE;
    if (tag == WORD_OPTGROUP || (type >= NODE_IF && type <= NODE_FOR)) {
      select_options(t, child->children, target);
    } else if (tag == WORD_OPTION && child->tag_type == TAG_ELEMENT && !has_selected(child)) {
      select_option(t, child, target);
    }
  }
}

// ssrRenderDynamicModel(type, model, value, trueValue) gives the attribute's whole text.
static Call *dynamic_model(Transform *t, const Element *input, Directive *model, Expression *type) {
  Call *call = call_helper(t, HELPER_SSR_RENDER_DYNAMIC_MODEL, type, target_of(model));
  list_push(&call->arguments, value_or(input, STR("undefined")));
  const Prop *true_value = find_prop_with_value(input, WORD_TRUE_VALUE);
  if (true_value) list_push(&call->arguments, value_of(true_value));
  return call;
}

static void model_input(Transform *t, const Element *input, Directive *model, List *props) {
  const Prop *type = find_prop_with_value(input, WORD_TYPE);
  Str kind = type ? type->value->text : STR("");
  if (type && (type->kind == PROP_BIND || str_equals(kind, STR("checkbox")))) {
    list_push(props, dynamic_model(t, input, model, value_of(type)));
  } else if (str_equals(kind, STR("radio"))) {
    Expression *value = value_or(input, STR("undefined"));
    Call *equals = call_helper(t, HELPER_SSR_LOOSE_EQUAL, target_of(model), value);
    list_push(props, new_property(STR("checked"), equals));
  } else if (str_equals(kind, STR("file"))) {
    report(ERROR_MODEL_ON_FILE_INPUT, model->node.loc);
  } else if (type || !has_dynamic_prop_names(input)) {
    check_no_value(input);
    list_push(props, new_property(STR("value"), target_of(model)));
  }
}

static void transform_server_model(Transform *t, Element *element, Directive *model, List *props) {
  Word tag = element->tag->word;
  if (element->tag_type != TAG_ELEMENT) {
    add_model_props(t, element, model, props);
  } else if (tag == WORD_INPUT || is_custom_element(element->tag)) {
    model_input(t, element, model, props);
  } else if (tag == WORD_TEXTAREA) {
    check_no_value(element);
    Expression *target = target_of(model);
    replace_children(element, target, target->node.loc);
  } else if (tag == WORD_SELECT) {
    select_options(t, element->children, target_of(model));
  } else {
    report(ERROR_MODEL_ON_WRONG_ELEMENT, model->node.loc);
  }
}

// Appends properties, or one node of another type that goes into the tag as it is.
void transform_server_directive(Transform *t, Element *element, Directive *directive, List *props) {
  if (directive->kind == PROP_MODEL) transform_server_model(t, element, directive, props);
  if (directive->kind != PROP_SHOW) return;
  if (!directive->value) report(ERROR_SHOW_NO_EXPRESSION, directive->node.loc);
  Node *is_shown = directive->value ? &directive->value->node : EXPRESSION("undefined");
  Pair *none = new_property(STR("display"), new_string(STR("none"), NO_LOC));
  Group *hidden = new_group(NODE_OBJECT, none, NULL);
  list_push(props,
            new_property(STR("style"), new_conditional(is_shown, EXPRESSION("null"), hidden, 0)));
}
