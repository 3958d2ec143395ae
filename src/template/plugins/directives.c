// Users' directive transforms.
#include "template/plugins/messages.h"
#include "template/vdom/user.h"

// An element goes to JavaScript before the first of its directives does, and comes back after the
// last.
static const Element *holder;
static const Directive *last;

void directives_reset(void) { holder = NULL; }

// Whether `build_props` is sure to pass the directive on, as it does not with `v-bind="object"`.
static bool is_expected(const Transform *t, const Directive *directive) {
  if (directive->kind == PROP_ATTRIBUTE || !directive->has_transform) return false;
  if (directive->kind == PROP_ON) return directive->argument && !on_server(t);
  if (directive->kind == PROP_BIND) {
    return directive->argument && argument_word(&directive->as_prop) != WORD_IS;
  }
  return 1U << directive->kind & (HAS_PROP_DIRECTIVE | HAS(CLOAK) | HAS(CUSTOM));
}

static void start_element(const Transform *t, Element *element) {
  holder = element;
  share(twin_of_node(element), OWN_PARTS);
  FOR_EACH(Directive, directive, &element->props) {
    if (is_expected(t, directive)) last = directive;
  }
}

// What stands in for a built-in directive must be something that that could have given.
static void check_props(const Transform *t, const Element *element, Directive *directive,
                        Value made) {
  const Twin *twin = twin_of_node(directive);
  check_items(twin, &returned_props_field, made);
  bool is_dynamic = directive->argument && !is_static(directive->argument);
  if (directive->kind == PROP_ON && is_dynamic && made.count != 1) {
    refuse_field(twin, "props", NO_INDEX, STR("must be one property, as its event is dynamic"));
  }
  bool is_in_tag =
      on_server(t) && element->tag_type == TAG_ELEMENT && directive->kind != PROP_CUSTOM;
  for (uint32_t i = 0; is_in_tag && !is_dynamic && i < made.count; i++) {
    if (is_static(((const Pair *)made.items[i].twin->object)->key)) continue;
    refuse_field(twin, "props", (int32_t)i, STR("must have a static key on the server"));
  }
}

void user_transform_directive(Transform *t, Element *element, Directive *directive, List *props) {
  if (holder != element) start_element(t, element);
  bool is_last = directive == last || !is_expected(t, directive);
  const Answers *answers =
      run_user(t, CALL_DIRECTIVE,
               ARGUMENTS(node_value(directive), node_value(element), boolean_value(is_last)));
  Value made = answers->values[0];
  Value runtime = answers->values[1]; // a boolean, or the name of a helper
  check_props(t, element, directive, made);
  List pairs = nodes_of(made);
  list_push_all(props, &pairs);
  directive->needs_runtime = runtime.type != TYPE_BOOLEAN || runtime.number;
  directive->runtime = runtime.type == TYPE_BOOLEAN ? HELPER_NONE : helper_named(runtime.text);
  if (is_last && answers->has_updates) note_props(element);
}
