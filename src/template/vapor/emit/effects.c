// The effects between two fragments run as one.
#include "base/arena.h"
#include "base/format.h"
#include "template/vapor/emit/emit.h"

// Returns the variables, separated by commas.
static Str emit_declarations(const List *shared, bool declares) {
  Buffer variables = {0};
  const void *owner = NEW(char);
  uint32_t in_scope = 0;
  for (uint32_t i = 0; i <= shared->count; i++) {
    Shared *each = i < shared->count ? shared->items[i] : NULL;
    // The names come first. They stand for their variables only when all of them have been read.
    for (; (!each || !each->is_name) && in_scope < i; in_scope++) {
      const Shared *earlier = shared->items[in_scope];
      if (earlier->is_name) declare(earlier->value->name, earlier->local);
    }
    if (!each) break;
    Str local = new_local(str_concat(STR("_"), each->name), owner);
    emit(declares ? "const %s = %e\n" : "%s = %e\n", &local, each->value);
    each->local = local;
    if (declares) continue;
    buffer_separate(&variables, STR(", "));
    buffer_add(&variables, local);
  }
  return buffer_text(&variables);
}

static bool has_many_lines(const Step *step) {
  return step->kind == STEP_LISTENER && step->modifiers->options.count;
}

// Selected steps use the variables too, which then have to be declared outside the effect.
static void emit_effect(const List *steps, const List *shared, bool has_selection) {
  DraftPlace before = has_selection ? keep_place() : NULL;
  bool has_braces = steps->count > 1 || shared->count || has_many_lines(list_first(steps));
  emit("\n");
  DraftPlace call = open_call(VUE_renderEffect);
  emit(has_braces ? "() => {%>" : "() => ");
  Str variables = shared->count ? emit_declarations(shared, !has_selection) : STR("");
  FOR_EACH(Step, step, steps) {
    if (step != list_first(steps)) emit("\n");
    if (has_many_lines(step)) emit("\n");
    emit_step(step);
  }
  if (has_braces) emit("%<}");
  close_call(call);
  if (!variables.length) return;
  swap_place(&before);
  emit("\nlet %s", &variables);
  swap_place(&before);
}

Step *emit_effects(Step *first, Time end, const Selection *selection) {
  List steps = {0};
  List terms = {0};
  for (; first && first->time < end; first = first->next) {
    list_push(&steps, first);
    list_push_all(&terms, &first->reads);
  }
  uint32_t outer_count = emitter.scope.count;
  bool is_one_name = terms.count == 1 && !((const Term *)terms.items[0])->node;
  List shared = terms.count && !is_one_name ? find_shared(&terms) : (List){0};
  const Step *only = list_only(&steps);
  if (only && only->kind == STEP_REF && !only->is_in_loop && !shared.count && !selection) {
    emit_ref_binding(only);
  } else if (steps.count) {
    emit_effect(&steps, &shared, selection);
  }
  if (selection) emit_selected(selection);
  leave_aliases(outer_count);
  return first;
}
