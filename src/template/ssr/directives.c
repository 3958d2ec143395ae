// v-model and v-show on the server, where they set attributes.
#include "base/arena.h"
#include "template/ssr/server.h"

void replace_children(Element *element, Expression *text, Loc loc) {
  Wrapper *interpolation = NEW_NODE(Wrapper, NODE_INTERPOLATION, loc);
  interpolation->content = &text->node;
  element->children = list_new();
  list_push(element->children, interpolation);
}

static Expression *target_of(Transform *t, const Directive *model) {
  return model->value ? model->value : new_missing(t, ERROR_MODEL_NO_EXPRESSION, model->node.loc);
}

static Expression *value_or(const Prop *value, Str fallback) {
  return value ? value_of(value) : new_expression(fallback, NO_LOC);
}

static void check_no_value(const ModelSite *site) {
  if (site->value) report(ERROR_MODEL_WITH_VALUE, site->value->node.loc);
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

// An <option> that v-model may select.
typedef struct {
  List *start_tag;
  Expression *value;
} Choice;

static void select_option(Transform *t, const Choice *option, Expression *target) {
  Expression *value = option->value;
  Call *is_included = call_helper(t, HELPER_SSR_INCLUDE_BOOLEAN_ATTR, NULL, NULL);
  Call *contains = call_helper(t, HELPER_SSR_LOOSE_CONTAIN, target, value);
  Call *equals = call_helper(t, HELPER_SSR_LOOSE_EQUAL, target, value);
  Call *is_array = new_call_of(STR("Array.isArray"), target);
  list_push(&is_included->arguments, new_conditional(is_array, contains, equals, IS_MULTILINE));
  list_push(option->start_tag, boolean_attribute(is_included, STR("selected")));
}

static void collect_options(List *options, const List *children) {
  FOR_EACH(Element, child, children) {
    Word tag = child->node.type == NODE_ELEMENT ? child->tag->word : WORD_NONE;
    if (tag == WORD_OPTGROUP || is_control_flow(&child->node)) {
      collect_options(options, child->children);
    } else if (tag == WORD_OPTION && child->tag_type == TAG_ELEMENT && !has_selected(child)) {
      Choice *option = NEW(Choice);
      option->start_tag = &((Group *)child->server->code)->parts;
      option->value = value_or(find_prop_with_value(child, WORD_VALUE), STR("null"));
      list_push(options, option);
    }
  }
}

static void model_select(Transform *t, ModelSite *select, Expression *target) {
  if (!select->options) collect_options(select->options = list_new(), select->element->children);
  FOR_EACH(Choice, option, select->options) select_option(t, option, target);
}

// ssrRenderDynamicModel(type, model, value, trueValue) gives the attribute's whole text.
static Call *dynamic_model(Transform *t, const ModelSite *input, const Directive *model) {
  Call *call =
      call_helper(t, HELPER_SSR_RENDER_DYNAMIC_MODEL, value_of(input->type), target_of(t, model));
  list_push(&call->arguments, value_or(input->value, STR("undefined")));
  if (input->true_value) list_push(&call->arguments, value_of(input->true_value));
  return call;
}

static void model_input(Transform *t, const ModelSite *input, const Directive *model, List *props) {
  const Prop *type = input->type;
  Str kind = type ? type->value->text : STR("");
  if (type && (type->kind == PROP_BIND || str_equals(kind, STR("checkbox")))) {
    list_push(props, dynamic_model(t, input, model));
  } else if (str_equals(kind, STR("radio"))) {
    Expression *value = value_or(input->value, STR("undefined"));
    Call *equals = call_helper(t, HELPER_SSR_LOOSE_EQUAL, target_of(t, model), value);
    list_push(props, new_property(STR("checked"), equals));
  } else if (str_equals(kind, STR("file"))) {
    report(ERROR_MODEL_ON_FILE_INPUT, model->node.loc);
  } else if (type || !input->has_dynamic_names) {
    check_no_value(input);
    list_push(props, new_property(STR("value"), target_of(t, model)));
  }
}

static void transform_server_model(Transform *t, Element *element, Directive *model, List *props) {
  Word tag = element->tag->word;
  if (element->tag_type != TAG_ELEMENT) {
    add_model_props(t, element, model, props);
  } else if (tag == WORD_INPUT || is_custom_element(element->tag)) {
    model_input(t, model_site(&t->model_site, element), model, props);
  } else if (tag == WORD_TEXTAREA) {
    check_no_value(model_site(&t->model_site, element));
    Expression *target = target_of(t, model);
    replace_children(element, target, target->node.loc);
  } else if (tag == WORD_SELECT) {
    model_select(t, model_site(&t->model_site, element), target_of(t, model));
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
