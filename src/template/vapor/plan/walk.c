// The depth-first walk, and the order of its steps. That order decides the numbers in the code.
#include "base/arena.h"
#include "template/analysis/asset_urls.h"
#include "template/vapor/plan/site.h"

static ParentKind kind_of(const Element *element) {
  if (element->tag_type == TAG_COMPONENT) return PARENT_COMPONENT;
  if (element->tag_type == TAG_TEMPLATE) return PARENT_GROUP;
  bool is_created = element->tag->word == WORD_TEMPLATE || is_custom_element(element->tag);
  return is_created ? PARENT_CREATED : PARENT_PLAIN;
}

// A key that never changes matters only to what is around the body.
static Term *fixed_key(const Site *site, bool is_component) {
  const Prop *key = site->parent->heads_body ? find_own_prop(site, WORD_KEY) : NULL;
  Term *value = key ? term_of_prop(key) : NULL;
  if (!key || key->kind == PROP_ATTRIBUTE) return value;
  return is_unchanging(value) ? resolved(value, is_component ? ONLY_STRINGS : NUMBERS_TOO) : NULL;
}

NOINLINE static void plan_tag(Site *site) {
  bool is_component = site->kind != PARENT_PLAIN;
  Term *key = fixed_key(site, is_component);
  Props props = plan_props(site, &site->element->props, is_component);
  if (is_component) {
    plan_component(site, props.sources);
  } else {
    plan_plain_element(site, &props);
  }
  if (key) add_step(site, new_step(site, STEP_KEY, id_of(site), key));
}

NOINLINE static void plan_ref(const Site *site, const Prop *ref) {
  Step *step = new_step(site, STEP_REF, id_of(site), term_of_prop(ref));
  step->origin = ref;
  step->is_in_loop = site->in_loop;
  site->planner->plan->has_ref = true;
  add_effect(site, step);
}

static void plan_content(Site *site) {
  const Element *element = site->element;
  const Directive *slot = find_directive(element, HAS(SLOT));
  if (site->kind == PARENT_COMPONENT) {
    if (site->children->count) plan_slots(site);
  } else if (slot && site->kind == PARENT_GROUP && site->parent->kind == PARENT_COMPONENT) {
    plan_template_slot(site, slot);
  } else {
    if (!holds_top_parts(site)) plan_text_content(site);
    if (slot) report(ERROR_SLOT_MISPLACED, slot->node.loc);
    if (site->kind == PARENT_PLAIN) decide_end_tag(site);
    plan_children(site);
  }
}

void plan_in_place(Site *site) {
  static const List no_children;
  Element *element = site->element;
  const Prop *ref = find_prop(element, WORD_REF);
  const Directive *html = find_directive_with_value(element, HAS(HTML));
  if (html && site->children->count) {
    report(ERROR_HTML_WITH_CHILDREN, html->node.loc);
    site->children = &no_children;
    element->children->count = 0;
  }
  site->early_effects = site->body->effects.end;
  plan_content(site);
  if (has_option(OPTION_ASSET_URLS)) import_asset_urls(site->planner->plan->root, element);
  if (element->tag_type == TAG_ELEMENT || element->tag_type == TAG_COMPONENT) plan_tag(site);
  if (ref) plan_ref(site, ref);
}

static void plan_element(Site *site, Element *element) {
  site->element = element;
  site->children = element->children;
  site->kind = kind_of(element);
  site->peeled = site->parent->peeled_of_child;
  if (!(element->tag->traits & TRAIT_HTML_TAG)) site->built_in = vapor_built_in(element->tag->text);
  site->in_once |= (element->has & HAS(ONCE)) != 0;
  // On a slot's <template>, v-if and v-for choose and repeat the slot, not its content.
  bool is_slot = element->tag_type == TAG_TEMPLATE && element->has & HAS(SLOT);
  uint32_t structure = is_slot ? 0 : element->has & ~site->peeled;
  if (structure & HAS_BRANCH && plan_branch(site)) return;
  if (structure & HAS(FOR) && plan_loop(site)) return;
  if (structure & HAS(BIND) && plan_keyed(site)) return;
  if (element->tag_type == TAG_OUTLET) {
    plan_outlet(site);
  } else {
    plan_in_place(site);
  }
}

static void plan_node(Site *site, Node *node) {
  // An element is consumed as a whole, with the groups around it.
  site->is_consumed =
      node->flags & IS_CONSUMED && (node->type != NODE_ELEMENT || !site->parent->peeled_of_child);
  site->part->is_absent = site->is_consumed;
  if (node->type == NODE_ELEMENT) {
    plan_element(site, (Element *)node);
  } else if (site->is_consumed) {
    // An earlier node has it.
  } else if (node->type == NODE_INTERPOLATION) {
    plan_interpolation(site);
  } else if (node->type == NODE_TEXT) {
    plan_text(site, (Text *)node);
  } else {
    plan_comment(site, (Text *)node);
  }
}

// Whether the nodes give one node at a time: there is only one, or one chain of v-if.
static bool is_one_at_a_time(const List *nodes) {
  uint32_t count = 0;
  bool is_chain = true;
  FOR_EACH(Element, node, nodes) {
    if (is_comment_or_whitespace(&node->node)) continue;
    bool is_element = node->node.type == NODE_ELEMENT;
    bool starts = is_element && find_directive_with_value(node, HAS(IF));
    is_chain &= count++ ? !starts && is_element && node->has & (HAS(ELSE_IF) | HAS(ELSE)) : starts;
  }
  return count == 1 || is_chain;
}

static bool passes_root_on(const Site *site) {
  bool is_transparent = site->kind <= PARENT_GROUP || site->built_in == BUILT_IN_TRANSITION;
  return site->is_single_root && is_transparent && !site->in_loop &&
         is_one_at_a_time(site->children);
}

static bool keeps_slot_filled(const Part *part) {
  const Fragment *fragment = part->fragment;
  if (!fragment) return part->html && part->origin->type != NODE_COMMENT;
  if (fragment->kind == FRAGMENT_KEYED) return fragment->body->is_stable;
  return fragment->kind == FRAGMENT_COMPONENT && !is_switchable(fragment);
}

NOINLINE static void adopt(Site *site, const Site *child) {
  Part *part = child->part;
  bool has_node = holds_top_parts(site) || part->is_tag || part->text.length || part->id != NO_ID ||
                  part->has_dynamic_child;
  if (has_node && site->kind != PARENT_PLAIN) {
    id_of(child);
    clone_part(child);
    if (site->kind == PARENT_CREATED) insert_part(child);
  }
  if (holds_top_parts(site) && (!part->is_absent || part->is_inserted)) {
    list_push(&site->body->returns, part);
    part->is_top = site->heads_body;
    site->body->is_stable |= part->is_top && keeps_slot_filled(part);
  }
  site->part->has_dynamic_child |= part->has_dynamic_child || part->id != NO_ID || part->is_absent;
  part->is_absent |= !has_node;
  list_push(&site->part->children, part);
}

// The index from which on only components follow, which leave nothing in the HTML.
static uint32_t last_in_html(const List *children) {
  uint32_t index = children->count - 1;
  while (index && is_element_of(children->items[index], TAG_COMPONENT)) index--;
  return index;
}

void plan_children(Site *site) {
  const List *children = site->children;
  if (!children->count) return;
  uint32_t last = last_in_html(children);
  bool is_single_root = passes_root_on(site);
  for (uint32_t i = 0; i < children->count; i++) {
    Site child = {
        .planner = site->planner,
        .parent = site,
        .index = i,
        .body = site->body,
        .part = new_part(children->items[i]),
        .time = ++site->planner->time,
        .steps_before = site->body->step_count,
        // A slot is rendered by its component, however often the parent is.
        .in_once = site->in_once && site->kind != PARENT_COMPONENT,
        .in_loop = site->in_loop,
        .is_top = site->is_top && site->kind <= PARENT_GROUP,
        .is_single_root = is_single_root,
        .is_last = i >= last,
        .is_rightmost = i >= last && site->is_rightmost,
    };
    plan_node(&child, children->items[i]);
    adopt(site, &child);
  }
  if (!holds_top_parts(site)) place_children(site);
  if (!site->heads_body && site->part->has_dynamic_child) choose_lookups(site->part);
}

static bool has_numbered_binding(void) {
  for (uint32_t i = 0; has_option(OPTION_BINDINGS) && i < options.binding_count; i++) {
    Str name = options.bindings[i].name;
    if (name.length > 1 && is_digit(name.data[1])) return true;
  }
  return false;
}

Plan *plan_template(Root *root) {
  Plan *plan = NEW(Plan);
  plan->root = root;
  plan->has_numbered_binding = has_numbered_binding();
  Planner planner = {.plan = plan};
  Site *site = open_body(&(Site){.planner = &planner, .children = root->children});
  site->is_top = site->is_single_root = site->is_rightmost = true;
  plan->body = site->body;
  plan_children(site);
  return plan;
}
