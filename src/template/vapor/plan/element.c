// An element of cloned HTML: each prop goes into that, or becomes a step.
#include "base/arena.h"
#include "base/format.h"
#include "base/unicode.h"
#include "html/nesting.h"
#include "html/style.h"
#include "template/vapor/plan/site.h"

bool is_checkbox_value(const Site *site, Word name) {
  const Element *element = site->element;
  if (name != WORD_TRUE_VALUE && name != WORD_FALSE_VALUE) return false;
  if (element->tag->word != WORD_INPUT) return false;
  const ModelSite *input = model_site(&site->planner->model_site, element);
  if (!input->type) return input->has_dynamic_names;
  return input->type->kind == PROP_BIND || str_equals(input->type->value->text, STR("checkbox"));
}

bool is_folded_boolean(const Name *name) {
  Str newer_than_vapor =
      STR("disablepictureinpicture disableremoteplayback playsinline webkitdirectory");
  return name->word == WORD_HIDDEN ||
         (is_boolean_attribute(name->text) && !str_has_word(newer_than_vapor, name->text));
}

// These work only as properties.
static bool is_property_only(const Site *site, const Name *name) {
  Word tag = site->element->tag->word;
  if (name->word == WORD_VALUE) return tag == WORD_TEXTAREA || tag == WORD_SELECT;
  return str_equals(name->text, STR("indeterminate")) || is_checkbox_value(site, name->word);
}

// ---- Bindings whose value is known. Each gives an absent string if it is not.

static bool is_style_safe(const JsValue *style) {
  FOR_EACH(JsValue, member, &style->items) {
    Str key = member->key;
    if (!key.length || str_contains(key, ';') || str_contains(key, ':')) return false;
    bool is_text = member->type == JS_STRING && !str_contains(member->text, ';');
    if (!is_text && member->type != JS_NUMBER) return false;
  }
  return style->type == JS_STRING || style->type == JS_OBJECT;
}

static Str folded_style(const List *terms) {
  JsValue styles = {.type = JS_ARRAY};
  FOR_EACH(Term, term, terms) {
    const JsValue *style = value_of_term(term);
    if (!style || !is_style_safe(style)) return (Str){0};
    list_push(&styles.items, (JsValue *)style);
  }
  return style_to_css(terms->count == 1 ? styles.items.items[0] : &styles);
}

static Str folded_class(const List *terms) {
  JsValue classes = {.type = JS_ARRAY};
  FOR_EACH(Term, term, terms) {
    const JsValue *names = value_of_term(term);
    if (!names) return (Str){0};
    list_push(&classes.items, (JsValue *)names);
  }
  return class_names(&classes);
}

static Str with_escaped_ampersands(Str text) {
  Buffer escaped = {0};
  for (uint32_t i = 0; i < text.length; i++) {
    buffer_add(&escaped, text.data[i] == '&' ? STR("&amp;") : str_slice(text, i, i + 1));
  }
  return buffer_text(&escaped);
}

static bool has_bound_value(const Entry *entry) {
  FOR_EACH(Term, value, &entry->values) {
    if (!is_string(value)) return true;
  }
  return false;
}

static void add_attribute(const Site *site, Entry *entry, Term *value) {
  entry->values.items[0] = value;
  list_push(&site->part->attributes, entry);
}

// Returns whether the HTML says all that there is to say.
static bool fold_binding(const Site *site, Entry *entry, const Name *name) {
  if (name->word == WORD_CLASS || name->word == WORD_STYLE) {
    if (!has_bound_value(entry)) return false;
    Str text = (name->word == WORD_CLASS ? folded_class : folded_style)(&entry->values);
    if (text.length) add_attribute(site, entry, string_term(with_escaped_ampersands(text)));
    return text.data;
  }
  const JsValue *value = value_of_term(list_first(&entry->values));
  if (!value || !is_folded_boolean(name)) return false;
  if (value->type > (name->word == WORD_HIDDEN ? JS_NUMBER : JS_BOOLEAN)) return false;
  if (js_is_truthy(value)) add_attribute(site, entry, string_term(STR("")));
  return true;
}

static bool put_in_html(const Site *site, Entry *entry) {
  const Name *name = name_of_term(entry->key);
  Term *value = list_first(&entry->values);
  if (!is_safe_attribute_name(name->text)) return false;
  bool is_text = entry->values.count == 1 && is_string(value) && !is_property_only(site, name);
  if (!is_text && value->kind != TERM_ADDRESS)
    return !entry->sign && fold_binding(site, entry, name);
  // The official compiler takes two apostrophes for the code of an empty string.
  add_attribute(site, entry, str_equals(value->text, STR("''")) ? string_term(STR("")) : value);
  return true;
}

static void plan_prop(Site *site, Entry *entry) {
  if (put_in_html(site, entry)) return;
  Step *step = new_step(site, STEP_PROP, id_of(site), NULL);
  step->entry = entry;
  step->origin = entry->origin;
  FOR_EACH(Term, value, &entry->values) add_read(step, value);
  add_prop_effect(site, step);
}

void plan_plain_element(Site *site, const Props *props) {
  if (props->has_dynamic_names) {
    Step *step = new_step(site, STEP_PROPS, id_of(site), NULL);
    step->items = props->sources;
    FOR_EACH(Term, term, &props->terms) add_read(step, term);
    add_prop_effect(site, step);
  } else if (props->sources.count) {
    const Entry *object = list_first(&props->sources);
    FOR_EACH(Entry, entry, &object->values) plan_prop(site, entry);
  }
  Part *part = site->part;
  part->is_tag = true;
  part->is_root = site->is_single_root;
  // The browser's parser would move it elsewhere, so it is cloned by itself.
  const Site *parent = site->parent;
  if (parent->kind <= PARENT_GROUP || is_valid_nesting(parent->element->tag, site->element->tag))
    return;
  insert_part(site);
  part->html = add_html(site->planner, part, 0);
}
