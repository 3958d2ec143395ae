// createIf, createFor and createKeyedFragment
#include "template/vapor/emit/emit.h"

static const Fragment *top_fragment(const Part *part) {
  return part->is_top ? part->fragment : NULL;
}

static void mark_fragment(Fragment *fragment, bool shares_fallback) {
  if (fragment->kind == FRAGMENT_OUTLET) {
    fragment->flags |= 1 << OUTLET_FORWARDED | shares_fallback << OUTLET_SHARED_FALLBACK;
    return;
  }
  while (fragment) {
    fragment->is_slot_root = !fragment->is_once;
    if (fragment->body)
      mark_slot_roots(fragment->body, shares_fallback || fragment->kind == FRAGMENT_REPEAT);
    fragment =
        fragment->kind == FRAGMENT_CHOICE ? (Fragment *)((Choice *)fragment)->otherwise : NULL;
  }
}

void mark_slot_roots(const Body *body, bool shares_fallback) {
  if (body->is_stable) return;
  uint32_t count = 0;
  FOR_EACH(Part, part, &body->returns) count += top_fragment(part) != NULL;
  FOR_EACH(Part, part, &body->returns) {
    if (top_fragment(part)) mark_fragment(part->fragment, shares_fallback || count > 1);
  }
}

// ---- v-if

enum { IF_ONCE = 4, IF_TRUE_NO_SCOPE, IF_FALSE_NO_SCOPE, IF_SLOT_ROOT, IF_INDEX };

// Two bits for the shape of each branch, then those above.
static uint32_t flags_of_choice(const Choice *choice) {
  const Choice *otherwise = choice->otherwise;
  uint32_t flags = choice->fragment.is_once << IF_ONCE | choice->fragment.is_slot_root
                                                             << IF_SLOT_ROOT;
  if (otherwise && !choice->fragment.is_once) flags |= (choice->index + 1) << IF_INDEX;
  if (choice->is_repeated) return flags | SHAPE_MULTI_ROOT | SHAPE_MULTI_ROOT << 2;
  flags |= choice->shape | choice->needs_no_scope << IF_TRUE_NO_SCOPE;
  if (!otherwise) return flags;
  if (otherwise->fragment.value) return flags | SHAPE_SINGLE_ROOT << 2;
  return flags | otherwise->shape << 2 | otherwise->needs_no_scope << IF_FALSE_NO_SCOPE;
}

NOINLINE static void emit_choice_flags(const Choice *choice) {
  static const char shapes[][sizeof "SINGLE_ROOT"] = {"EMPTY", "SINGLE_ROOT", "MULTI_ROOT"};
  uint32_t flags = flags_of_choice(choice);
  if (flags == SHAPE_SINGLE_ROOT) return;
  emit(choice->otherwise ? ", %n /* TRUE_%c" : ", null, %n /* TRUE_%c", flags, shapes[flags & 3]);
  if (flags >> 2 & 3) emit(", FALSE_%c", shapes[flags >> 2 & 3]);
  if (flags >> IF_TRUE_NO_SCOPE & 1) emit(", TRUE_NO_SCOPE");
  if (flags >> IF_FALSE_NO_SCOPE & 1) emit(", FALSE_NO_SCOPE");
  if (flags >> IF_ONCE & 1) emit(", ONCE");
  if (flags >> IF_SLOT_ROOT & 1) emit(", SLOT_ROOT");
  if (flags >> IF_INDEX) emit(", KEYED_INDEX_%n", choice->index);
  emit(" */");
}

// A chain of any length is a loop here. Each v-else-if is a call inside the one before.
static void emit_choice(const Choice *choice) {
  List open = {0}; // each Choice, then its call
  for (; choice; choice = choice->otherwise) {
    const Term *condition = choice->fragment.value;
    if (open.count) emit(condition ? ", () => " : ", ");
    if (condition) {
      list_push(&open, (Choice *)choice);
      list_push(&open, open_call(VUE_createIf));
    }
    Span *span = begin_span_of(choice->fragment.origin);
    if (condition) emit("() => (%e)", condition);
    if (condition) end_span(span);
    if (condition) emit(", ");
    emit_function(choice->fragment.body, STR(""));
    if (!condition) end_span(span);
  }
  for (; open.count; open.count -= 2) {
    emit_choice_flags(open.items[open.count - 2]);
    close_call(open.items[open.count - 1]);
  }
}

// ---- v-for

static bool has_own_range(const Fragment *fragment) {
  if (fragment->kind == FRAGMENT_CHOICE) return !fragment->is_once;
  return fragment->kind != FRAGMENT_COMPONENT || is_switchable(fragment);
}

static uint32_t flags_of_repeat(const Fragment *repeat) {
  uint32_t flags =
      repeat->flags | repeat->is_once << REPEAT_ONCE | repeat->is_slot_root << REPEAT_SLOT_ROOT;
  const Part *only = list_only(&repeat->body->returns);
  if (!only || !only->is_top) return flags;
  if (only->html && !(flags >> REPEAT_IS_COMPONENT & 1)) flags |= 1 << REPEAT_IS_SINGLE_NODE;
  if (only->fragment && has_own_range(only->fragment)) flags |= 1 << REPEAT_IS_FRAGMENT;
  return flags;
}

NOINLINE static void finish_repeat(const Fragment *repeat, const Row *row,
                                   const Selection *selection) {
  static const FlagName names[] = {{REPEAT_FAST_REMOVE, "FAST_REMOVE"},
                                   {REPEAT_IS_COMPONENT, "IS_COMPONENT"},
                                   {REPEAT_IS_FRAGMENT, "IS_FRAGMENT"},
                                   {REPEAT_IS_SINGLE_NODE, "IS_SINGLE_NODE"},
                                   {REPEAT_ONCE, "ONCE"},
                                   {REPEAT_SLOT_ROOT, "SLOT_ROOT"},
                                   {REPEAT_WRAPPED_ROWS, "WRAPPED_ROWS"},
                                   {0}};
  Arguments arguments = {.missing = "undefined"};
  if (next_argument(&arguments, selection->key)) emit_row_function(row, selection->key);
  if (next_argument(&arguments, flags_of_repeat(repeat)))
    emit_flags(flags_of_repeat(repeat), names);
  emit(")");
  for (uint32_t i = 0; i < selection->selectors.count; i++) {
    emit("\nn%n.onReset(", selection->id);
    emit_selector_name(selection, i);
    emit(".reset)");
  }
}

NOINLINE static void emit_repeat(const Repeat *repeat, Id id) {
  const Fragment *fragment = &repeat->fragment;
  DraftPlace start = keep_place();
  Span *span = begin_span_of(fragment->origin);
  emit("() => (%e), ", fragment->value);
  Row row = new_row(&repeat->iteration);
  emit_row_parameters(&row);
  end_span(span);
  enter_row(&row);
  Selection selection = select_effects(fragment->body, &row, id);
  swap_place(&start);
  emit_selectors(&selection);
  swap_place(&start);
  emit("{");
  writer.indent++;
  emit_body(fragment->body,
            selection.selected.count || selection.key_only.count ? &selection : NULL);
  emit("%<}");
  leave_row(&row);
  swap_place(&start);
  emit("const n%n = %h(", id, VUE_createFor);
  swap_place(&start);
  finish_repeat(fragment, &row, &selection);
}

// ---- :key

NOINLINE static void emit_keyed(const Fragment *keyed, Id id) {
  DraftPlace start = keep_place();
  emit_function(keyed->body, STR(""));
  emit(keyed->is_slot_root ? ", true)" : ")");
  swap_place(&start);
  emit("const n%n = %h(", id, VUE_createKeyedFragment);
  Span *span = begin_span_of(keyed->origin);
  emit("() => (%e)", keyed->value);
  end_span(span);
  emit(", ");
  swap_place(&start);
}

void emit_fragment(const Part *part) {
  const Fragment *fragment = part->fragment;
  emit("\n");
  Span *span = begin_span_of(part->origin);
  switch (fragment->kind) {
  case FRAGMENT_CHOICE:
    emit("const n%n = ", part->id);
    emit_choice((const Choice *)fragment);
    break;
  case FRAGMENT_REPEAT: emit_repeat((const Repeat *)fragment, part->id); break;
  case FRAGMENT_KEYED: emit_keyed(fragment, part->id); break;
  case FRAGMENT_COMPONENT: emit_component((const Component *)fragment, part->id); break;
  case FRAGMENT_OUTLET: emit_outlet((const Component *)fragment, part->id); break;
  }
  end_span(span);
}
