// Text, interpolations and v-text. Those in a row are one node of the DOM.
#include "base/arena.h"
#include "html/entity.h"
#include "template/analysis/bindings.h"
#include "template/vapor/plan/site.h"

// The terms of the text and interpolations from `start` on.
static List take_run(const List *siblings, uint32_t start) {
  List terms = {0};
  for (uint32_t i = start; i < siblings->count && is_text_like(siblings->items[i]); i++) {
    Node *node = siblings->items[i];
    node->flags |= IS_CONSUMED;
    Expression *value = node->type == NODE_TEXT ? new_string(((Text *)node)->text, node->loc)
                                                : (Expression *)((Wrapper *)node)->content;
    if (!value->text.length) continue;
    Term *term = term_of(value);
    term->holder = node;
    list_push(&terms, term);
  }
  return terms;
}

// Absent unless all are literals.
static Str joined_literals(const List *terms) {
  Buffer joined = {0};
  FOR_EACH(Term, term, terms) {
    if (!literal_of(term, NUMBERS_TOO).data) return (Str){0};
  }
  FOR_EACH(Term, term, terms) buffer_add(&joined, literal_of(term, NUMBERS_TOO));
  return buffer_text(&joined);
}

static List list_of(Term *term) {
  List terms = {0};
  list_push(&terms, term);
  return terms;
}

static Step *set_text_of(const Site *site, StepKind kind, Id target, List terms) {
  Step *step = new_step(site, kind, target, NULL);
  step->items = terms;
  FOR_EACH(Term, term, &terms) add_read(step, term);
  if (terms.count) add_effect(site, step);
  return step;
}

// A text node that is made by itself, as cloned HTML would take its text for markup.
static void make_empty_text(const Site *site, Part *part) {
  part->id = new_id(site->planner);
  part->is_absent = part->is_inserted = true;
  part->html = add_html(site->planner, part, 0);
}

static Id append_empty_text(const Site *site) {
  // It has the element's namespace.
  Part *part = new_part(site->element);
  make_empty_text(site, part);
  list_push(&site->part->children, part);
  site->part->has_dynamic_child = true;
  return part->id;
}

static void plan_literal(Site *site, Str text) {
  if (site->parent->kind == PARENT_CREATED && str_starts_with(text, STR("<"))) {
    make_empty_text(site, site->part);
    set_text_of(site, STEP_TEXT, site->part->id, list_of(string_term(text)));
  } else {
    // The runtime parses only what starts with a tag.
    site->part->text = holds_top_parts(site->parent) ? text : append_escaped(STR(""), text);
  }
}

void plan_text(Site *site, Text *text) {
  const List *siblings = site->parent->children;
  uint32_t next = site->index + 1;
  site->part->is_absent = !site->parent->is_consumed && next < siblings->count &&
                          is_node(siblings->items[next], NODE_INTERPOLATION);
  if (!site->part->is_absent) plan_literal(site, text->text);
}

void plan_interpolation(Site *site) {
  const Site *parent = site->parent;
  bool follows_text = site->index && is_node(parent->children->items[site->index - 1], NODE_TEXT);
  List terms = take_run(parent->children, site->index - follows_text);
  Str literal = parent->kind == PARENT_ROOT ? (Str){0} : joined_literals(&terms);
  if (literal.data && (literal.length || !terms.count || !holds_top_parts(parent))) {
    plan_literal(site, literal);
    return;
  }
  site->part->text = STR(" ");
  site->part->is_dynamic_text = !holds_top_parts(parent);
  set_text_of(site, STEP_TEXT, id_of(site), terms);
}

// The HTML holds a space, so that there is a node to set.
static Step *set_only_text(Site *site, List terms) {
  Str literal = joined_literals(&terms);
  site->part->text = literal.data ? append_escaped(STR(""), literal) : STR(" ");
  if (literal.data) return NULL;
  add_step(site, new_step(site, STEP_FIND_TEXT, id_of(site), NULL));
  return set_text_of(site, STEP_FOUND_TEXT, id_of(site), terms);
}

void plan_text_content(Site *site) {
  bool has_interpolation = false;
  FOR_EACH(Node, child, site->children) {
    if (!is_text_like(child)) return;
    has_interpolation |= child->type == NODE_INTERPOLATION;
  }
  if (!has_interpolation || site->is_consumed) return;
  List terms = take_run(site->children, 0);
  if (site->kind == PARENT_CREATED) {
    set_text_of(site, STEP_TEXT, append_empty_text(site), terms);
  } else {
    set_only_text(site, terms);
  }
}

// ---- v-text

static bool needs_no_display(const Term *value) {
  if (is_inert(value)) return true;
  if (!value->node) return value->kind == TERM_NAME && is_const_binding(binding_of(value->name));
  FOR_EACH_NODE(node, value->node) {
    if (node->kind != AST_NAME && node->kind != AST_KEY) continue;
    const JsNode *parent = node->parent;
    bool is_operand =
        parent->kind == AST_CALL || parent->kind == AST_NEW || parent->kind == AST_MEMBER;
    if (is_operand && !(parent->flags & AST_IS_IN_CHAIN)) return false;
    bool is_global = node->name->traits & TRAIT_GLOBAL || node->name->word == WORD_REQUIRE;
    if (node->kind == AST_NAME && !is_global) return false;
  }
  return true;
}

static bool holds_raw_text(const Element *element) {
  return str_has_word(STR("iframe noembed noframes noscript script style xmp"), element->tag->text);
}

static Step *insert_text(Site *site, Term *value) {
  Id text = append_empty_text(site);
  bool is_literal = literal_of(value, NUMBERS_TOO).data;
  Step *set = is_literal ? set_text_of(site, STEP_TEXT, text, list_of(value)) : NULL;
  Step *insert = new_step(site, STEP_INSERT, id_of(site), NULL);
  insert->inserted = text;
  add_step(site, insert);
  return set ? set : set_text_of(site, STEP_TEXT, text, list_of(value));
}

Entry *plan_text_directive(Site *site, Directive *directive) {
  const Element *element = site->element;
  if (!directive->value) report(ERROR_TEXT_NO_EXPRESSION, directive->node.loc);
  Term *value = directive->value ? term_of(directive->value) : string_term(STR(""));
  if (element->children->count) {
    report(ERROR_TEXT_WITH_CHILDREN, directive->node.loc);
    site->part->text = STR("");
    FOR_EACH(Node, child, element->children) child->flags |= IS_CONSUMED;
  }
  if (element->tag->traits & TRAIT_VOID_TAG) return NULL;
  if (site->kind == PARENT_COMPONENT) {
    Entry *entry = new_entry(ENTRY_VALUE, string_term(STR("textContent")), value);
    entry->is_displayed = !needs_no_display(value);
    return entry;
  }
  bool is_raw = literal_of(value, NUMBERS_TOO).data && holds_raw_text(element);
  Step *step = site->kind == PARENT_CREATED || is_raw ? insert_text(site, value)
                                                      : set_only_text(site, list_of(value));
  if (step) step->origin = &directive->as_prop;
  return NULL;
}
