// `v-bind="{ a: b }"` is compiled as `:a="b"`, unless another prop may have the same name.
#include "base/spelling.h"
#include "template/vapor/plan/site.h"

typedef struct {
  List *entries; // also the owner of the notes on their names
  bool is_component;
} Names;

enum { AS_WRITTEN = 1, CAMELIZED = 2 };

static uint32_t *marks_of(const Names *names, Str name) {
  return &brief_note(names->entries, intern(name))->number;
}

// A component takes `a-b` and `aB` for the same.
static bool has_name(const Names *names, Str name) {
  return *marks_of(names, name) || (names->is_component && *marks_of(names, camelize(name)));
}

static bool is_plain_attribute(Str key) {
  bool is_listener = str_starts_with(key, STR("on")) && key.length > 2 && !is_lower(key.data[2]);
  return is_safe_attribute_name(key) && !is_listener && key.data[0] != '.' && key.data[0] != '^';
}

static bool add_property(Names *names, const Prop *spread, const Term *object,
                         const JsNode *member) {
  Str key = property_key(object->tree, member);
  if (!key.data || str_equals(key, STR("__proto__"))) return false;
  if (spread->kind == PROP_ON) {
    if (key.length) key = str_concat(STR("on"), capitalize(key));
  } else if (is_reserved_prop(key) || !(names->is_component || is_plain_attribute(key))) {
    return false;
  }
  uint32_t *marks = marks_of(names, key);
  if (*marks & AS_WRITTEN) return false;
  *marks |= AS_WRITTEN;
  if (names->is_component) *marks_of(names, camelize(key)) |= CAMELIZED;
  Term *value = resolved(term_within(object, member->first->next), ONLY_STRINGS);
  Entry *entry = new_entry(ENTRY_VALUE, string_term(key), value);
  entry->origin = spread;
  list_push(names->entries, entry);
  return true;
}

static bool literal_overlaps(const Names *names, const Term *object) {
  bool overlaps = false;
  if (!object || !term_is(object, AST_OBJECT)) return false;
  FOR_EACH_CHILD(member, object->node) {
    Str key = property_key(object->tree, member);
    if (!key.data) return false;
    overlaps |= has_name(names, key);
  }
  return overlaps;
}

static bool model_overlaps(const Names *names, const Directive *model) {
  if (model->argument && !is_static(model->argument)) return true;
  Str name = model->argument ? model->argument->text : STR("modelValue");
  return has_name(names, name) || has_name(names, update_prop(name)) ||
         (model->modifiers.count && has_name(names, modifiers_prop(name)));
}

static bool bind_overlaps(const Site *site, const Names *names, const Directive *bind) {
  if (argument_word(&bind->as_prop) == WORD_KEY && site->peeled & PEELED_KEY) return false;
  if (!bind->argument && names->is_component) return literal_overlaps(names, term_of(bind->value));
  if (!is_static(bind->argument) || is_reserved_prop(bind->argument->text))
    return !names->is_component;
  Str name = bind->argument->text;
  return has_name(names, has_modifier(bind, WORD_CAMEL) ? camelize(name) : name);
}

static bool overlaps(const Site *site, const Names *names, const Directive *prop) {
  if (prop->kind == PROP_ATTRIBUTE) return has_name(names, prop->argument->text);
  if (prop->kind == PROP_BIND) return bind_overlaps(site, names, prop);
  if (!names->is_component) return false;
  if (prop->kind == PROP_MODEL) return model_overlaps(names, prop);
  return prop->kind == PROP_ON && is_static(prop->argument) && has_name(names, listener_prop(prop));
}

List *unpack_spread(const Site *site, const List *props, const Prop *spread, const Term *object,
                    bool is_component) {
  Names names = {list_new(), is_component};
  FOR_EACH_CHILD(member, object->node) {
    if (!add_property(&names, spread, object, member)) return NULL;
  }
  FOR_EACH(Prop, prop, props) {
    if (prop != spread && overlaps(site, &names, (const Directive *)prop)) return NULL;
  }
  return names.entries;
}
