// The children of a component become slots.
#include "base/arena.h"
#include "base/unicode.h"
#include "template/vapor/plan/site.h"

static Slot *new_slot(const Site *inner, const Directive *directive) {
  Slot *slot = NEW(Slot);
  bool has_name = directive && directive->argument;
  slot->origin = inner->element;
  slot->name = has_name ? term_of(directive->argument) : string_term(STR("default"));
  slot->parameters = directive ? term_of_parameters(directive->value) : NULL;
  slot->body = inner->body;
  return slot;
}

static uint32_t *count_of_name(const Slots *slots, Str name) {
  return &lasting_note(slots, name)->number;
}

static bool refuse(ErrorCode error, const Directive *directive) {
  report(error, directive->node.loc);
  return false;
}

// Returns false if the slot has no place.
static bool add_template_slot(Slots *slots, Slot *slot, const Directive *directive) {
  const Element *template = slot->origin;
  const Directive *loop = find_directive_with_value(template, HAS(FOR));
  const Directive *condition = find_directive_with_value(template, HAS(IF));
  const Directive *otherwise = find_directive(template, HAS(ELSE_IF) | HAS(ELSE));
  if (condition) {
    slot->condition = term_of(condition->value);
  } else if (otherwise) {
    if (!slots->last_condition) return refuse(ERROR_ELSE_WITHOUT_IF, otherwise);
    slot->condition = term_of(otherwise->value);
    slots->last_condition->otherwise = slot;
    if (slot->condition) slots->last_condition = slot;
    return true;
  } else if (loop) {
    if (!loop->loop) return refuse(ERROR_FOR_MALFORMED, loop);
    slot->list = term_of(loop->loop->source);
    slot->iteration = iteration_of(template, loop->loop);
  } else if (is_string(slot->name) && (*count_of_name(slots, slot->name->text))++) {
    report_about(ERROR_SLOT_DUPLICATE_NAME, directive->node.loc, slot->name->text);
    return false;
  }
  slots->last_condition = slot->condition ? slot : NULL;
  list_push(&slots->slots, slot);
  return true;
}

void plan_template_slot(Site *site, const Directive *directive) {
  List *asset_uses = &site->planner->plan->asset_uses;
  uint32_t earlier_uses = asset_uses->count;
  Site *inner = open_body(site);
  Slot *slot = new_slot(inner, directive);
  slot->name = resolved(slot->name, NUMBERS_TOO);
  site->part->is_absent = true;
  bool is_kept = add_template_slot(site->parent->slots, slot, directive);
  plan_children(inner);
  if (!is_kept) asset_uses->count = earlier_uses;
}

static bool is_template_slot(const Node *node) {
  return is_element_of(node, TAG_TEMPLATE) && ((const Element *)node)->has & HAS(SLOT);
}

static bool is_blank_text(const Node *node) {
  return node->type == NODE_TEXT && str_is_blank(((const Text *)node)->text);
}

// The first child that belongs to the default slot. Drops those that are only between slots.
static const Node *find_default_content(const Site *site) {
  bool drops_comments = is_transition_host(site);
  FOR_EACH(Node, child, site->children) drops_comments |= is_template_slot(child);
  const Node *first = NULL;
  FOR_EACH(Node, child, site->children) {
    if (child->type == NODE_COMMENT && drops_comments) {
      child->flags |= IS_CONSUMED;
    } else if (!first && !is_template_slot(child) && !is_blank_text(child)) {
      first = child;
    }
  }
  FOR_EACH(Node, child, site->children) {
    if (!first && child->type == NODE_TEXT) child->flags |= IS_CONSUMED;
  }
  return first;
}

void plan_slots(Site *site) {
  List *asset_uses = &site->planner->plan->asset_uses;
  uint32_t earlier_uses = asset_uses->count;
  const Directive *directive = find_directive(site->element, HAS(SLOT));
  const Node *content = find_default_content(site);
  Site *inner = open_body(site);
  Slots *slots = inner->slots = NEW(Slots);
  plan_children(inner);
  if (site->built_in == BUILT_IN_TRANSITION) check_transition(site->element);
  if (directive && slots->slots.count) {
    report(ERROR_SLOT_MIXED_USAGE, directive->node.loc);
  } else if (content && slots->slots.count && *count_of_name(slots, STR("default"))) {
    report(ERROR_SLOT_EXTRA_CHILDREN, content->loc);
  } else {
    if (content) list_push(&slots->slots, new_slot(inner, directive));
    site->slots = slots;
    return;
  }
  asset_uses->count = earlier_uses;
}
