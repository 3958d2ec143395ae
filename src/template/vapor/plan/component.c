// Components, custom elements and outlets: what the runtime makes from a name and props.
#include "base/arena.h"
#include "base/assert.h"
#include "base/spelling.h"
#include "base/unicode.h"
#include "template/analysis/bindings.h"
#include "template/vapor/plan/site.h"

BuiltIn vapor_built_in(Str tag) {
  if (tag.length < STR("teleport").length ||
      !str_contains(STR("tksv-"), (char)(tag.data[0] | 0x20))) {
    return BUILT_IN_NONE;
  }
  if (str_has_word(STR("Suspense suspense"), tag)) return BUILT_IN_SUSPENSE;
  // In any case of letters, with or without "Vapor". Only one of them may have dashes.
  Str name = str_lower(tag);
  bool has_dashes = str_contains(name, '-');
  if (has_dashes) name = str_lower(camelize(name));
  if (str_starts_with(name, STR("vapor"))) name = str_from(name, STR("vapor").length);
  if (str_equals(name, STR("transitiongroup"))) return BUILT_IN_TRANSITION_GROUP;
  if (has_dashes) return BUILT_IN_NONE;
  if (str_equals(name, STR("teleport"))) return BUILT_IN_TELEPORT;
  if (str_equals(name, STR("keepalive"))) return BUILT_IN_KEEP_ALIVE;
  return str_equals(name, STR("transition")) ? BUILT_IN_TRANSITION : BUILT_IN_NONE;
}

Str setup_variable(Str name) {
  if (!has_setup_assets()) return (Str){0};
  if (intern(name)->binding) return name;
  name = camelize(name);
  if (intern(name)->binding) return name;
  name = capitalize(name);
  return intern(name)->binding ? name : (Str){0};
}

static void resolve_tag(const Site *site, Component *component) {
  Planner *planner = site->planner;
  const Prop *is = find_prop_with_value(site->element, WORD_IS);
  if (is && is->kind == PROP_ATTRIBUTE && names_vue_component(is)) {
    component->tag = intern(str_from(is->value->text, STR("vue:").length));
  }
  Str tag = component->tag->text;
  ASSERT(tag.data);
  Str variable = setup_variable(tag);
  component->built_in = (uint8_t)vapor_built_in(variable.data ? variable : tag);
  // `<Form.Input>` is a property of the binding `Form`.
  uint32_t dot = str_find_byte(tag, '.');
  Str holder = dot && dot < tag.length ? setup_variable(str_slice(tag, 0, dot)) : (Str){0};
  if (holder.data) variable = str_concat(holder, str_from(tag, dot));
  if (variable.data) component->variable = name_term(variable);
  if (variable.data || component->built_in) return;
  component->tag = list_component(planner->plan->root, &planner->own_name, component->tag);
}

static Component *new_component(const Site *site, FragmentKind kind) {
  Component *component = (Component *)new_fragment_at(site, kind, sizeof(Component));
  insert_part(site);
  site->part->fragment = &component->fragment;
  return component;
}

void plan_component(Site *site, List props) {
  const Element *element = site->element;
  Component *component = new_component(site, FRAGMENT_COMPONENT);
  component->props = props;
  if (site->slots) component->slots = site->slots->slots;
  component->tag = element->tag;
  component->ns = element->ns;
  component->is_element = site->kind == PARENT_CREATED;
  component->is_root = site->is_single_root;
  component->is_in_top_body = site->body == site->planner->plan->body;
  const Prop *is = is_dynamic_component_tag(element->tag) ? find_prop(element, WORD_IS) : NULL;
  if (is && (is->value || is->kind == PROP_BIND)) {
    component->fragment.value = term_of_prop(is);
    component->key = changing_key(site);
  } else if (!component->is_element) {
    resolve_tag(site, component);
  }
  if (!component->variable && !component->built_in) {
    list_push(&site->planner->plan->asset_uses, component);
  }
}

// ---- <slot>

// The props that the slot's content gets.
static List passed_props(const Element *outlet, Term **name) {
  List passed = {0};
  FOR_EACH(Prop, prop, &outlet->props) {
    if (prop->kind == PROP_ATTRIBUTE && !prop->value) continue;
    if (is_attribute_or_bind(prop) && argument_word(prop) == WORD_NAME) {
      *name = term_of_prop(prop);
      continue;
    }
    if (is_attribute_or_bind(prop) && is_static(prop->argument)) {
      set_text(prop->argument, camelize(prop->argument->text));
    }
    list_push(&passed, prop);
  }
  return passed;
}

void plan_outlet(Site *site) {
  Component *outlet = new_component(site, FRAGMENT_OUTLET);
  Fragment *fragment = &outlet->fragment;
  bool is_unslotted = has_option(OPTION_NOT_SLOTTED) && setting(SETTING_SCOPE_ID).length;
  fragment->flags = is_unslotted << OUTLET_NO_SLOTTED | site->in_once << OUTLET_ONCE;
  fragment->value = string_term(STR("default"));
  List passed = passed_props(site->element, &fragment->value);
  if (!site->children->count) {
    outlet->props = plan_props(site, &passed, true).sources;
    plan_in_place(site);
    return;
  }
  Site *fallback = open_body(site);
  id_of(fallback);
  outlet->props = plan_props(fallback, &passed, true).sources;
  fallback->kind = PARENT_GROUP;
  fallback->element = NULL;
  fragment->body = fallback->body;
  plan_children(fallback);
}

// ---- <Transition>

static List significant_children(const Element *element) {
  List kept = {0};
  FOR_EACH(Text, child, element->children) {
    bool is_blank = child->node.type == NODE_TEXT && str_is_blank(child->text);
    if (!is_blank && child->node.type != NODE_COMMENT) list_push(&kept, child);
  }
  return kept;
}

static bool continues_chain(const Element *element) {
  return element->has & HAS(ELSE) || find_directive_with_value(element, HAS(ELSE_IF));
}

static bool shows_one_child(const Element *parent) {
  List children = significant_children(parent);
  for (uint32_t i = 0; i < children.count; i++) {
    const Element *child = children.items[i];
    if (child->node.type != NODE_ELEMENT) return children.count == 1;
    if (find_directive_with_value(child, HAS(FOR))) return false;
    if (child->tag_type == TAG_TEMPLATE && !shows_one_child(child)) return false;
    bool is_branch = i ? continues_chain(child) : find_directive_with_value(child, HAS(IF)) != NULL;
    if (!is_branch && children.count > 1) return false;
  }
  return children.count;
}

// It takes one child, and has to know if that child only hides.
void check_transition(Element *transition) {
  List children = significant_children(transition);
  if (!shows_one_child(transition)) {
    report(ERROR_TRANSITION_CHILDREN,
           children.count ? loc_of_all(&children) : transition->node.loc);
  }
  if (!children.count) transition->children->count = 0;
  const Element *child = list_first(&children);
  if (is_node(child, NODE_ELEMENT) && child->has & HAS(SHOW) &&
      !find_directive_with_value(child, HAS(IF))) {
    add_prop(transition, new_attribute(new_string(STR("persisted"), NO_LOC), NO_LOC));
  }
}
