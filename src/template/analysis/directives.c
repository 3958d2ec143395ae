#include "template/analysis/directives.h"

#include "request/diagnostic.h"

static const Directive *find_first_bind(const ModelSite *site) {
  if (!has_option(OPTION_VAPOR) || !site->skips_key)
    return find_directive_with_value(site->element, HAS(BIND));
  FOR_EACH(Directive, bind, &site->element->props) {
    if (bind->kind == PROP_BIND && bind->value && argument_word(&bind->as_prop) != WORD_KEY)
      return bind;
  }
  return NULL;
}

// Searching for each of many v-models would be quadratic. Among few props it is done again, since
// a modifier of v-bind may have renamed one.
ModelSite *model_site(ModelSite *site, const Element *element) {
  enum { FEW_PROPS = 32 };
  if (site->element != element) site->options = NULL;
  if (site->element == element && element->props.count > FEW_PROPS) return site;
  site->element = element;
  site->type = find_prop_with_value(element, WORD_TYPE);
  site->first_bind = find_first_bind(site);
  site->has_dynamic_names = has_dynamic_prop_names(element);
  if (!has_option(OPTION_SSR)) return site;
  site->value = find_prop_with_value(element, WORD_VALUE);
  site->true_value = find_prop_with_value(element, WORD_TRUE_VALUE);
  return site;
}

// The official compiler looks only at the first v-bind.
static ModelKind text_model(const ModelSite *site) {
  const Directive *bind = site->first_bind;
  bool is_checked = checks_usage() || has_option(OPTION_VAPOR);
  if (is_checked && bind && argument_word(&bind->as_prop) == WORD_VALUE) {
    report(ERROR_MODEL_WITH_VALUE, bind->node.loc);
  }
  return MODEL_TEXT;
}

static ModelKind input_model(const ModelSite *input, const Directive *model) {
  const Prop *type = input->type;
  if (type ? type->kind == PROP_BIND : input->has_dynamic_names) return MODEL_DYNAMIC;
  Str kind = type ? type->value->text : STR("");
  if (str_equals(kind, STR("radio"))) return MODEL_RADIO;
  if (str_equals(kind, STR("checkbox"))) return MODEL_CHECKBOX;
  if (!str_equals(kind, STR("file"))) return text_model(input);
  report(ERROR_MODEL_ON_FILE_INPUT, model->node.loc);
  return MODEL_OF_FILE;
}

ModelKind check_model(ModelSite *latest, const Element *element, const Directive *model) {
  if (model->argument) report(ERROR_MODEL_ARGUMENT_ON_ELEMENT, model->argument->node.loc);
  Word tag = element->tag->word;
  const ModelSite *site = model_site(latest, element);
  if (tag == WORD_INPUT || is_custom_element(element->tag)) return input_model(site, model);
  if (tag == WORD_SELECT) return MODEL_SELECT;
  if (tag == WORD_TEXTAREA) return text_model(site);
  report(ERROR_MODEL_ON_WRONG_ELEMENT, model->node.loc);
  return MODEL_OF_NOTHING;
}

ModifierKind kind_of_modifier(Expression *modifier) {
  switch (name_of(modifier)->word) {
    GUARD_WORDS(WORD_CASE) return MODIFIER_GUARD;
  case WORD_PASSIVE:
  case WORD_ONCE:
  case WORD_CAPTURE: return MODIFIER_OPTION;
  case WORD_LEFT:
  case WORD_RIGHT: return MODIFIER_SIDE;
  default: return MODIFIER_KEY;
  }
}

void add_modifier(Buffer *array, const Expression *modifier) {
  buffer_add_byte(array, array->start ? ',' : '[');
  buffer_add_json(array, modifier->text);
}
