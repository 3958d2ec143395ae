// Variables, bodies and steps.
#include "template/vapor/plan/site.h"

#include "base/arena.h"
#include "template/analysis/bindings.h"

uint32_t free_number(const Plan *plan, Str letters, uint32_t number) {
  for (uint32_t i = 0; plan->has_numbered_binding && i < letters.length;) {
    bool is_taken =
        intern(str_concat(str_slice(letters, i, i + 1), str_of_number(number)))->binding;
    number += is_taken;
    i = is_taken ? 0 : i + 1;
  }
  return number;
}

Id new_id(Planner *planner) {
  Id id = free_number(planner->plan, STR("nxr"), planner->next_id);
  planner->next_id = id + 1;
  return id;
}

Id id_of(const Site *site) {
  if (site->part->id == NO_ID) site->part->id = new_id(site->planner);
  return site->part->id;
}

Part *new_part(const AnyNode *origin) {
  Part *part = NEW(Part);
  part->origin = origin;
  part->id = part->anchor = NO_ID;
  return part;
}

Site *open_body(const Site *site) {
  Body *body = NEW(Body);
  body->holder.id = NO_ID;
  body->steps.end = &body->steps.first;
  body->effects.end = &body->effects.first;
  Site *inner = NEW(Site);
  *inner = *site;
  inner->body = body;
  inner->part = &body->holder;
  inner->heads_body = true;
  return inner;
}

void insert_part(const Site *site) {
  site->part->is_absent = site->part->is_inserted = true;
  id_of(site);
}

Fragment *new_fragment_at(const Site *site, FragmentKind kind, size_t size) {
  Fragment *fragment = arena_allocate(size);
  fragment->kind = kind;
  fragment->time = site->time;
  fragment->is_once = site->in_once;
  return fragment;
}

Step *new_step(const Site *site, StepKind kind, Id target, Term *value) {
  Step *step = NEW(Step);
  step->kind = kind;
  step->time = site->planner->time;
  step->target = target;
  step->element = site->element;
  step->value = value;
  step->is_once = site->in_once;
  if (value) add_read(step, value);
  return step;
}

void add_read(Step *step, Term *term) {
  if (is_inert(term)) return;
  list_push(&step->reads, term);
  step->may_change = step->may_change || !is_unchanging(term);
}

static void link_step(Body *body, Steps *steps, Step **place, Step *step) {
  step->next = *place;
  *place = step;
  if (steps->end == place) steps->end = &step->next;
  body->step_count++;
}

void add_step(const Site *site, Step *step) {
  link_step(site->body, &site->body->steps, site->body->steps.end, step);
}

static bool needs_effect(const Step *step) { return step->may_change && !step->is_once; }

void add_effect(const Site *site, Step *step) {
  Steps *steps = needs_effect(step) ? &site->body->effects : &site->body->steps;
  link_step(site->body, steps, steps->end, step);
}

void add_prop_effect(Site *site, Step *step) {
  if (!needs_effect(step)) {
    add_step(site, step);
    return;
  }
  step->time = site->time;
  link_step(site->body, &site->body->effects, site->early_effects, step);
  site->early_effects = &step->next;
}

Prop *find_own_prop(const Site *site, Word name) {
  bool is_peeled = name == WORD_KEY && site->peeled & PEELED_KEY;
  FOR_EACH(Prop, prop, &site->element->props) {
    bool is_candidate = prop->kind == PROP_ATTRIBUTE || (prop->kind == PROP_BIND && !is_peeled);
    if (is_candidate && argument_word(prop) == name) return prop;
  }
  return NULL;
}
