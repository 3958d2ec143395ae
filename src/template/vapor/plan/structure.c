// v-if, v-for and a `:key` that changes. Each puts a group around its element, in a body of its
// own. The walk then comes to the element again, with the directive peeled off.
#include "base/arena.h"
#include "base/unicode.h"
#include "html/entity.h"
#include "template/vapor/plan/site.h"

// A <template> is its own group, unless it has another such directive.
static Site *open_group(const Site *site, uint32_t peeled) {
  Site *group = open_body(site);
  uint32_t others = (HAS_BRANCH | HAS(FOR)) & ~site->peeled & ~peeled;
  if (site->kind == PARENT_GROUP && !(site->element->has & others)) return group;
  List *children = list_new();
  list_push(children, site->element);
  group->children = children;
  group->element = NULL;
  group->kind = PARENT_GROUP;
  group->built_in = BUILT_IN_NONE;
  group->peeled_of_child = site->peeled | peeled;
  return group;
}

static Body *plan_group(Site *group) {
  (group->element ? plan_in_place : plan_children)(group);
  return group->body;
}

// ---- v-if

static bool sibling_has(const Site *parent, uint32_t index, uint32_t kinds) {
  const Element *sibling = index < parent->children->count ? parent->children->items[index] : NULL;
  return is_node(sibling, NODE_ELEMENT) && sibling->has & kinds & ~parent->peeled_of_child;
}

// The nearest sibling in one direction that is neither comment nor whitespace, or none's index.
static uint32_t significant_from(const List *siblings, uint32_t index, int32_t step) {
  do {
    index += (uint32_t)step;
  } while (index < siblings->count && is_comment_or_whitespace(siblings->items[index]));
  return index;
}

void plan_comment(Site *site, Text *comment) {
  Site *parent = site->parent;
  if (parent->next_significant <= site->index) {
    parent->next_significant = significant_from(parent->children, site->index, 1);
  }
  if (sibling_has(parent, parent->next_significant, HAS(ELSE_IF) | HAS(ELSE))) {
    list_push(&site->planner->comments, comment);
    site->part->is_absent = true;
  } else {
    site->part->text = str_concat(append_escaped(STR("<!--"), comment->text), STR("-->"));
  }
}

static void take_comments(Site *group) {
  List *children = NEW(List);
  *children = group->planner->comments;
  group->planner->comments = (List){0};
  if (group->parent->built_in == BUILT_IN_TRANSITION) return;
  list_push_all(children, group->children);
  group->children = children;
}

static bool is_all_markup(const List *nodes, uint32_t peeled) {
  FOR_EACH(Element, node, nodes) {
    if (node->node.type == NODE_TEXT || node->node.type == NODE_COMMENT) continue;
    if (!is_element_of(node, TAG_ELEMENT) || !is_all_markup(node->children, 0)) return false;
    FOR_EACH(Prop, prop, &node->props) {
      bool is_plain = prop->kind == PROP_ATTRIBUTE && argument_word(prop) != WORD_REF;
      if (!is_plain && !(peeled >> prop->kind & 1)) return false;
    }
  }
  return true;
}

static bool only_clones(const Site *group) {
  const Body *body = group->body;
  if (body->step_count || !body->returns.count) return false;
  FOR_EACH(Part, part, &body->holder.children) {
    if (!part->html || part->fragment || part->has_dynamic_child || part->is_absent) return false;
  }
  return is_all_markup(group->children, group->peeled_of_child & HAS_BRANCH);
}

static Shape shape_of_group(const Site *group) {
  uint32_t count = group->body->returns.count;
  if (count != 1) return count ? SHAPE_MULTI_ROOT : SHAPE_EMPTY;
  FOR_EACH(Node, child, group->children) {
    if (!is_text_like(child)) return SHAPE_SINGLE_ROOT;
  }
  return SHAPE_MULTI_ROOT;
}

// Returns whether the directive starts a chain, or has one to join.
static bool check_branch(const Site *site, Directive *directive) {
  const Site *parent = site->parent;
  if (directive->kind != PROP_ELSE && (!directive->value || str_is_blank(directive->value->text))) {
    report(ERROR_IF_NO_EXPRESSION, directive->node.loc);
    directive->value = new_expression(STR("true"), NO_LOC);
  }
  if (directive->kind == PROP_IF) return true;
  uint32_t before = significant_from(parent->children, site->index, -1);
  bool joins = parent->last_choice && sibling_has(parent, before, HAS(IF) | HAS(ELSE_IF));
  if (!joins || (directive->kind == PROP_ELSE_IF && parent->last_choice->otherwise)) {
    report(ERROR_ELSE_WITHOUT_IF, site->element->node.loc);
  }
  return joins;
}

// Of several on one element, the first that can work counts.
NOINLINE static const Directive *choose_branch(const Site *site) {
  const Directive *chosen = NULL;
  FOR_EACH(Directive, directive, &site->element->props) {
    if (!(HAS_BRANCH >> directive->kind & 1)) continue;
    if (!chosen && check_branch(site, directive)) {
      chosen = directive;
    } else if (chosen) {
      report(ERROR_ELSE_WITHOUT_IF, site->element->node.loc);
    }
  }
  return chosen;
}

NOINLINE static Choice *new_choice(Site *site, const Directive *directive) {
  Choice *choice = (Choice *)new_fragment_at(site, FRAGMENT_CHOICE, sizeof(Choice));
  Site *parent = site->parent;
  choice->fragment.origin = &directive->as_prop;
  choice->is_repeated =
      parent->kind == PARENT_GROUP && parent->element && parent->element->has & HAS(FOR);
  if (directive->kind == PROP_IF) {
    insert_part(site);
    site->part->fragment = &choice->fragment;
  } else {
    parent->last_choice->otherwise = choice;
  }
  if (directive->kind == PROP_ELSE) return choice;
  choice->fragment.value = term_of(directive->value);
  choice->fragment.is_once |= is_unchanging(choice->fragment.value);
  parent->last_choice = choice;
  return choice;
}

bool plan_branch(Site *site) {
  Planner *planner = site->planner;
  const Directive *directive = choose_branch(site);
  site->part->is_absent = true;
  if (!directive) return false;
  Choice *choice = new_choice(site, directive);
  Site *group = open_group(site, HAS_BRANCH);
  id_of(group);
  if (directive->kind != PROP_IF) take_comments(group);
  if (directive->kind == PROP_ELSE_IF) choice->index = planner->choice_count++;
  choice->fragment.body = plan_group(group);
  if (directive->kind == PROP_IF) choice->index = planner->choice_count++;
  choice->shape = shape_of_group(group);
  choice->needs_no_scope = site->body == planner->plan->body && only_clones(group);
  return true;
}

// ---- v-for

Iteration iteration_of(const Element *element, const Loop *loop) {
  const Prop *key = find_prop_with_value(element, WORD_KEY);
  Iteration iteration = {.key = key ? term_of_prop(key) : NULL};
  for (uint32_t i = 0; i < COUNT_OF(loop->aliases); i++) {
    iteration.aliases[i] = term_of_parameters(loop->aliases[i]);
  }
  return iteration;
}

static bool repeats_component(const Element *element) {
  if (element->tag->word != WORD_TEMPLATE) return element->tag_type == TAG_COMPONENT;
  FOR_EACH(Node, child, element->children) {
    if (is_element_of(child, TAG_COMPONENT)) return count_non_comments(element->children) == 1;
  }
  return false;
}

// Whether the server puts comments around each row.
static bool has_wrapped_rows(const Site *site) {
  if (site->kind != PARENT_GROUP || is_transition_host(site->parent)) return false;
  const Element *only = list_only(site->children);
  return !is_node(only, NODE_ELEMENT) || find_directive_with_value(only, HAS(IF) | HAS(FOR));
}

NOINLINE static Repeat *new_repeat(const Site *site, const Directive *directive) {
  Repeat *repeat = (Repeat *)new_fragment_at(site, FRAGMENT_REPEAT, sizeof(Repeat));
  Fragment *fragment = site->part->fragment = &repeat->fragment;
  fragment->origin = &directive->as_prop;
  fragment->value = term_of(directive->loop->source);
  fragment->is_once |= is_unchanging(fragment->value);
  bool is_only_child = !site->parent->heads_body && site->parent->children->count == 1;
  fragment->flags = is_only_child << REPEAT_FAST_REMOVE |
                    repeats_component(site->element) << REPEAT_IS_COMPONENT |
                    has_wrapped_rows(site) << REPEAT_WRAPPED_ROWS;
  repeat->iteration = iteration_of(site->element, directive->loop);
  return repeat;
}

bool plan_loop(Site *site) {
  const Directive *chosen = NULL;
  FOR_EACH(Directive, directive, &site->element->props) {
    if (directive->kind != PROP_FOR || chosen) continue;
    if (!directive->loop) {
      report(directive->value ? ERROR_FOR_MALFORMED : ERROR_FOR_NO_EXPRESSION, directive->node.loc);
    } else {
      chosen = directive;
    }
  }
  if (!chosen) return false;
  Repeat *repeat = new_repeat(site, chosen);
  insert_part(site);
  Site *group = open_group(site, HAS(FOR) | (site->kind == PARENT_GROUP ? 0 : PEELED_KEY));
  group->in_loop = true;
  id_of(group);
  repeat->fragment.body = plan_group(group);
  return true;
}

// ---- :key

static const Prop *find_bound(const Element *element, Word name) {
  FOR_EACH(Prop, prop, &element->props) {
    if (prop->kind == PROP_BIND && argument_word(prop) == name) return prop;
  }
  return NULL;
}

Term *changing_key(const Site *site) {
  if (site->in_once || site->peeled & PEELED_KEY || site->kind == PARENT_GROUP) return NULL;
  const Prop *key = find_bound(site->element, WORD_KEY);
  if (!key || find_directive_with_value(site->element, HAS(FOR))) return NULL;
  Term *value = term_of_prop(key);
  return is_unchanging(value) ? NULL : value;
}

bool plan_keyed(Site *site) {
  // A dynamic component watches its key itself.
  if (is_dynamic_component_tag(site->element->tag) && find_bound(site->element, WORD_IS))
    return false;
  Term *key = changing_key(site);
  if (!key) return false;
  insert_part(site);
  Fragment *keyed = site->part->fragment = new_fragment_at(site, FRAGMENT_KEYED, sizeof(Fragment));
  keyed->origin = find_bound(site->element, WORD_KEY);
  keyed->value = key;
  keyed->body = plan_group(open_group(site, PEELED_KEY));
  return true;
}
