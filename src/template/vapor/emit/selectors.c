// A row's key never changes. So an effect that reads only the key runs once, and one that compares
// it with an outer value, as in `{ on: id === chosen }`, runs only in the two rows that it affects.
#include "template/vapor/emit/emit.h"

static bool is_key(const Term *term, const JsNode *node, const Term *key) {
  return str_equals(js_text(term->tree, node), key->text);
}

static bool is_word_node(const JsNode *node) {
  return node->kind == AST_NAME || node->kind == AST_BINDING || node->kind == AST_KEY ||
         node->kind == AST_PRIVATE_NAME || node->kind == AST_NEW_TARGET;
}

// Whether it has no word outside its copies of the key.
static bool has_only_key(const Term *term, const JsNode *top, const Term *key) {
  for (uint32_t back = 0; back < top->size; back++) {
    const JsNode *node = top - back;
    if (is_key(term, node, key)) {
      back += node->size - 1;
    } else if (is_word_node(node)) {
      return false;
    }
  }
  return true;
}

static bool reads_row(const JsNode *top, const Row *row) {
  FOR_EACH_NODE(node, top) {
    bool is_global = is_free_name(node) && node->name->traits & TRAIT_GLOBAL;
    if (is_free_name(node) && !is_global && node->name->in_scope > row->outer_count) return true;
  }
  return false;
}

static bool reads_nothing_else(const Term *term, const JsNode *comparison) {
  const JsNode *left = comparison->first;
  FOR_EACH_NODE(node, term->node) {
    bool starts_side =
        node->span.start == left->span.start || node->span.start == left->next->span.start;
    if (is_free_name(node) && !starts_side) return false;
  }
  return true;
}

// What the term compares the key with, if it does so once and reads nothing else.
static const JsNode *find_selector(const Term *term, const Row *row) {
  enum { MOST_TRIED = 16 }; // each may read all of the term
  const Term *key = row->iteration->key;
  const JsNode *selector = NULL;
  uint32_t tried = 0;
  FOR_EACH_NODE(node, term->node) {
    if (node->kind != AST_BINARY || !js_is_named(node, STR("==="))) continue;
    FOR_EACH_CHILD(side, node) {
      const JsNode *other = side->next ? side->next : node->first;
      if (!is_key(term, side, key)) continue;
      if (++tried > MOST_TRIED) return NULL;
      if (has_only_key(term, other, key) || reads_row(other, row)) continue;
      if (selector) return NULL;
      selector = other;
    }
  }
  return selector && reads_nothing_else(term, selector->parent) ? selector : NULL;
}

// Returns whether it has taken the step.
static bool select_effect(Selection *selection, Step *step, const Row *row) {
  const Term *term = list_only(&step->reads);
  if (!term || !term->node) return false;
  const JsNode *selector = find_selector(term, row);
  if (selector) {
    list_push(&selection->selected, step);
    list_push(&selection->selectors, term_within(term, selector));
    return true;
  }
  if (!has_only_key(term, term->node, selection->key)) return false;
  list_push(&selection->key_only, step);
  return true;
}

Selection select_effects(Body *body, const Row *row, Id id) {
  Selection selection = {.id = id, .key = row->iteration->key};
  for (Step **link = &body->effects.first; selection.key && *link;) {
    if (select_effect(&selection, *link, row)) {
      *link = (*link)->next;
    } else {
      link = &(*link)->next;
    }
  }
  return selection;
}

void emit_selector_name(const Selection *selection, uint32_t index) {
  emit(selection->selectors.count > 1 ? "_selector%n_%n" : "_selector%n", selection->id, index);
}

void emit_selectors(const Selection *selection) {
  for (uint32_t i = 0; i < selection->selectors.count; i++) {
    emit("const ");
    emit_selector_name(selection, i);
    emit(" = %h(() => %e)\n", VUE_createSelector, selection->selectors.items[i]);
  }
}

void emit_selected(const Selection *selection) {
  for (uint32_t i = 0; i < selection->selected.count; i++) {
    emit("\n");
    emit_selector_name(selection, i);
    emit("(%e, () => {%>", selection->key);
    emit_step(selection->selected.items[i]);
    emit("%<})");
  }
  FOR_EACH(Step, step, &selection->key_only) {
    emit("\n");
    emit_step(step);
  }
}
