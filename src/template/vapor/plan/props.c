// The attributes and directives of one element, component or outlet.
#include "base/arena.h"
#include "base/spelling.h"
#include "base/unicode.h"
#include "template/analysis/bindings.h"
#include "template/vapor/plan/site.h"

Entry *new_entry(EntryKind kind, Term *key, Term *value) {
  Entry *entry = NEW(Entry);
  entry->kind = kind;
  entry->key = key;
  if (value) list_push(&entry->values, value);
  return entry;
}

bool is_reserved_prop(Str name) {
  bool may_be = name.length == 3 || name.length == 7;
  return !name.length || (may_be && str_has_word(STR("key ref ref_for ref_key"), name));
}

bool is_safe_attribute_name(Str name) {
  const char *at = name.data;
  SKIP_UNTIL(at, str_end(name),
             (chunk <= ' ') | (chunk == '"') | (chunk == '\'') | (chunk == '/') |
                 (chunk - '<' < 3));
  return at == str_end(name);
}

// ---- Directives. Each gives an entry, or adds a step.

static Step *directive_step(const Site *site, StepKind kind, const Directive *directive) {
  Step *step = new_step(site, kind, id_of(site), term_of(directive->value));
  step->origin = &directive->as_prop;
  return step;
}

// Whether a number has to reach the runtime as one, and not as the text of an attribute.
static bool keeps_numbers(const Site *site, const Directive *bind, Term *key) {
  Word tag = site->element->tag->word;
  if (site->element->tag_type != TAG_ELEMENT || is_custom_element(site->element->tag)) return true;
  if (!is_string(key)) return true;
  const Name *name = name_of_term(key);
  Str special = STR("itemscope allowfullscreen formnovalidate ismap nomodule novalidate readonly");
  if (str_has_word(special, name->text) || is_checkbox_value(site, name->word)) return true;
  bool has_model =
      tag == WORD_INPUT || tag == WORD_OPTION || tag == WORD_TEXTAREA || tag == WORD_SELECT;
  return !has_modifier(bind, WORD_ATTR) &&
         (is_folded_boolean(name) || (name->word == WORD_VALUE && has_model));
}

static Term *bound_value(const Directive *bind) {
  bool has_no_name = !bind->value && !is_static(bind->argument);
  if (has_no_name) report(ERROR_SHORTHAND_DYNAMIC_ARGUMENT, bind->argument->node.loc);
  Term *value = has_no_name ? NULL : term_of_prop(&bind->as_prop);
  if (value && !str_is_blank(value->text)) return value;
  report(ERROR_BIND_NO_EXPRESSION, bind->node.loc);
  return string_term(STR(""));
}

static Entry *plan_bind(const Site *site, const Directive *bind) {
  Term *value = bound_value(bind);
  Term *key = resolved(term_of(bind->argument), NUMBERS_TOO);
  if (is_string(key) && is_reserved_prop(key->text)) return NULL;
  bool is_text = term_is(value, AST_NUMBER) && !keeps_numbers(site, bind, key);
  Entry *entry = new_entry(ENTRY_VALUE, key, resolved(value, is_text ? NUMBERS_TOO : ONLY_STRINGS));
  if (!bind->modifiers.count) return entry;
  entry->is_camelized = has_modifier(bind, WORD_CAMEL);
  if (entry->is_camelized && is_string(key)) entry->key = string_term(camelize(key->text));
  entry->sign = has_modifier(bind, WORD_PROP) ? '.' : has_modifier(bind, WORD_ATTR) ? '^' : 0;
  return entry;
}

static Entry *plan_html(const Site *site, const Directive *html) {
  if (!html->value) report(ERROR_HTML_NO_EXPRESSION, html->node.loc);
  // Only an outlet can still have its children.
  const Directive *first = find_directive_with_value(site->element, HAS(HTML));
  if (first && site->element->children->count) report(ERROR_HTML_WITH_CHILDREN, first->node.loc);
  Term *value = html->value ? term_of(html->value) : string_term(STR(""));
  if (site->kind == PARENT_COMPONENT)
    return new_entry(ENTRY_VALUE, string_term(STR("innerHTML")), value);
  Step *step = new_step(site, STEP_HTML, id_of(site), value);
  step->origin = &html->as_prop;
  add_effect(site, step);
  return NULL;
}

static ErrorCode fault_of_model(const Directive *model) {
  if (!model->value) return ERROR_MODEL_NO_EXPRESSION;
  Binding binding = binding_of(intern(source_at(model->value->node.loc)));
  if (binding == BINDING_PROPS || binding == BINDING_PROPS_ALIASED) return ERROR_MODEL_ON_PROP;
  bool is_ref = has_option(OPTION_INLINE) && may_be_ref(binding);
  return is_ref || shape_of(model->value) == JS_SHAPE_MEMBER ? 0 : ERROR_MODEL_MALFORMED;
}

static Entry *plan_model(const Site *site, const Directive *model) {
  ErrorCode fault = fault_of_model(model);
  if (fault) {
    report(fault, model->value ? model->value->node.loc : model->node.loc);
    return NULL;
  }
  if (site->kind == PARENT_COMPONENT) {
    Term *key = model->argument ? term_of(model->argument) : string_term(STR("modelValue"));
    return new_entry(ENTRY_MODEL, key, term_of(model->value));
  }
  site->planner->model_site.skips_key = site->peeled & PEELED_KEY;
  ModelKind kind = check_model(&site->planner->model_site, site->element, model);
  if (kind == MODEL_OF_FILE) return NULL;
  Step *step = directive_step(site, STEP_MODEL, model);
  step->model = kind == MODEL_OF_NOTHING ? MODEL_TEXT : kind;
  add_step(site, step);
  return NULL;
}

static void plan_runtime_directive(const Site *site, const Directive *directive) {
  bool is_show = directive->kind == PROP_SHOW;
  if (is_show && !directive->value) {
    report(ERROR_SHOW_NO_EXPRESSION, directive->node.loc);
    return;
  }
  if (site->element->tag_type == TAG_OUTLET) {
    report(ERROR_DIRECTIVE_ON_OUTLET, directive->node.loc);
    return;
  }
  Step *step = directive_step(site, is_show ? STEP_SHOW : STEP_DIRECTIVE, directive);
  add_step(site, step);
  if (is_show) return;
  Str variable = setup_variable(str_concat(STR("v-"), directive->name));
  if (variable.data) {
    step->directive = name_term(variable);
  } else {
    list_asset(&site->planner->plan->root->directives, intern(directive->name),
               FACT_LISTED_DIRECTIVE);
  }
}

static Entry *plan_directive(Site *site, Directive *directive) {
  switch (directive->kind) {
  case PROP_BIND: return plan_bind(site, directive);
  case PROP_ON: return plan_listener(site, directive);
  case PROP_HTML: return plan_html(site, directive);
  case PROP_TEXT: return plan_text_directive(site, directive);
  case PROP_MODEL: return plan_model(site, directive);
  case PROP_SHOW:
  case PROP_CUSTOM: plan_runtime_directive(site, directive); return NULL;
  default: return NULL;
  }
}

// ---- Collecting

typedef struct {
  Site *site;
  const List *all;
  bool is_component;
  List entries; // of the object that is being collected
  uint32_t spread_count;
  Props props;
} Collector;

// Of a repeated name, classes, styles and listeners add up; of any other, the first counts.
static void merge_repeats(Entry *object) {
  uint32_t kept = 0;
  FOR_EACH(Entry, entry, &object->values) {
    Name *name = is_string(entry->key) ? name_of_term(entry->key) : NULL;
    Note *note = name ? brief_note(object, name) : NULL;
    Entry *earlier = note ? note->item : NULL;
    if (!earlier || earlier->kind == ENTRY_LISTENER || entry->kind == ENTRY_LISTENER) {
      if (note) note->item = entry;
      object->values.items[kept++] = entry;
    } else if (name->word == WORD_CLASS || name->word == WORD_STYLE) {
      list_push_all(&earlier->values, &entry->values);
    }
  }
  object->values.count = kept;
}

static void close_object(Collector *c) {
  if (!c->entries.count) return;
  Entry *object = new_entry(ENTRY_OBJECT, NULL, NULL);
  object->values = c->entries;
  c->entries = (List){0};
  if (object->values.count > 1) merge_repeats(object);
  list_push(&c->props.sources, object);
}

// Order matters to the merge, so what came before becomes an object first.
static void add_source(Collector *c, Entry *source) {
  close_object(c);
  list_push(&c->props.sources, source);
  c->props.has_dynamic_names = true;
}

static void add_spread(Collector *c, const Directive *spread) {
  bool is_on = spread->kind == PROP_ON;
  if (!spread->value) {
    report(is_on ? ERROR_ON_NO_EXPRESSION : ERROR_BIND_NO_EXPRESSION, spread->node.loc);
    return;
  }
  if (is_on && !c->is_component) {
    add_prop_effect(c->site, directive_step(c->site, STEP_LISTENERS, spread));
    return;
  }
  // Each is compared with all other props, which must not become quadratic.
  enum { MOST_UNPACKED = 16 };
  Term *object = term_of(spread->value);
  bool may_unpack = term_is(object, AST_OBJECT) && c->spread_count++ < MOST_UNPACKED;
  List *entries =
      may_unpack ? unpack_spread(c->site, c->all, &spread->as_prop, object, c->is_component) : NULL;
  if (entries) {
    bool stands_alone = c->is_component && c->props.sources.count;
    if (stands_alone) close_object(c);
    list_push_all(&c->entries, entries);
    if (stands_alone) close_object(c);
    return;
  }
  Entry *entry = new_entry(is_on ? ENTRY_LISTENERS : ENTRY_SPREAD, NULL, object);
  entry->origin = &spread->as_prop;
  list_push(&c->props.terms, object);
  add_source(c, entry);
}

static bool is_dealt_with(const Site *site, const Prop *prop) {
  if (!is_attribute_or_bind(prop)) return false;
  Word name = argument_word(prop);
  if (name == WORD_IS && is_dynamic_component_tag(site->element->tag)) return true;
  if (prop->kind == PROP_BIND) return name == WORD_KEY && site->peeled & PEELED_KEY;
  return is_reserved_prop(prop->argument->text) || (name == WORD_IS && names_vue_component(prop));
}

static void collect(Collector *c, Prop *prop) {
  if ((prop->kind == PROP_BIND || prop->kind == PROP_ON) && !prop->argument) {
    add_spread(c, (Directive *)prop);
    return;
  }
  if (is_dealt_with(c->site, prop)) return;
  Entry *entry = prop->kind == PROP_ATTRIBUTE
                     ? new_entry(ENTRY_VALUE, term_of(prop->argument), term_of_prop(prop))
                     : plan_directive(c->site, (Directive *)prop);
  if (!entry) return;
  entry->origin = prop;
  if (prop->kind != PROP_ATTRIBUTE && !c->is_component) {
    list_push(&c->props.terms, entry->key);
    list_push_all(&c->props.terms, &entry->values);
  }
  c->props.has_dynamic_names |= !is_string(entry->key);
  if (c->is_component && !is_string(entry->key)) {
    add_source(c, entry);
  } else {
    list_push(&c->entries, entry);
  }
}

Props plan_props(Site *site, const List *props, bool is_component) {
  Collector c = {.site = site, .all = props, .is_component = is_component};
  FOR_EACH(Prop, prop, props) collect(&c, prop);
  close_object(&c);
  return c.props;
}
