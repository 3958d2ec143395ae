// The slots of a component: a function, or an object of them with a list of those that come and go.
#include "base/format.h"
#include "js/literal.h"
#include "template/vapor/emit/emit.h"

// Returns the parameter's name, and declares those that stand for its parts.
NOINLINE static Str enter_parameters(const Term *parameters) {
  if (!parameters) return STR("");
  Str name = parameters->node ? str_concat(STR("_slotProps"), str_of_number(emitter.scope_depth++))
                              : parameters->text;
  List aliases = {0};
  destructure(&aliases, parameters, name);
  declare_aliases(&aliases, true);
  return name;
}

// A fixed slot tells the runtime if it may turn out to be empty.
static void emit_slot_function(const Slot *slot, bool is_marked) {
  uint32_t outer_count = emitter.scope.count;
  uint32_t outer_depth = emitter.scope_depth;
  bool was_in_slot = emitter.is_in_slot;
  Str parameter = enter_parameters(slot->parameters);
  emitter.is_in_slot = true;
  mark_slot_roots(slot->body, false);
  is_marked &= !slot->body->is_stable;
  Span *span = begin_span_of(slot->origin->tag_type == TAG_TEMPLATE ? slot->origin : NULL);
  Span *own = is_tracing() ? begin_span_of(find_directive(slot->origin, HAS(SLOT))) : NULL;
  DraftPlace call = is_marked ? open_call(VUE_extend) : NULL;
  emit_function(slot->body, parameter);
  leave_aliases(outer_count);
  if (is_marked) emit(", { _: 1 /* NON_STABLE */ }");
  if (is_marked) close_call(call);
  end_span(own);
  end_span(span);
  emitter.is_in_slot = was_in_slot;
  emitter.scope_depth = outer_depth;
}

// A variable keeps the function, so that the slot stays the same one.
static void emit_named_slot(const Slot *slot, Buffer *variables) {
  Str variable = new_slot_variable();
  buffer_separate(variables, STR(", "));
  buffer_add(variables, variable);
  emit("{%>name: %e,\nfn: %s || (%s = ", slot->name, &variable, &variable);
  emit_slot_function(slot, false);
  emit(")%<}");
}

static void emit_chosen_slot(const Slot *slot, Buffer *variables) {
  uint32_t outer_indent = writer.indent;
  emit("() => (");
  for (; slot && slot->condition; slot = slot->otherwise) {
    emit("%e%>? ", slot->condition);
    emit_named_slot(slot, variables);
    emit("\n: ");
  }
  if (slot) emit_named_slot(slot, variables);
  emit(slot ? ")" : "void 0)");
  writer.indent = outer_indent;
}

NOINLINE static void emit_repeated_slot(const Slot *slot) {
  DraftPlace start = keep_place();
  Row row = new_row(&slot->iteration);
  enter_row(&row);
  emit_row_parameters(&row);
  emit_slot_function(slot, false);
  leave_row(&row);
  emit(", ");
  emit_row_function(&row, slot->name);
  if (slot->iteration.key) {
    emit(", ");
    emit_row_function(&row, slot->iteration.key);
  }
  emit(")");
  swap_place(&start);
  emit("%h(() => (%e), ", VUE_createForSlots, slot->list);
  swap_place(&start);
}

static uint32_t order_as_key(const void *slot) {
  return js_array_index(((const Slot *)slot)->name->text);
}

// The fixed slots from `start` on, without the closing brace. Returns where they end.
static uint32_t emit_fixed_slots(const List *slots, uint32_t start) {
  List fixed = {0};
  for (; start < slots->count && is_fixed(slots->items[start]); start++)
    list_push(&fixed, slots->items[start]);
  list_sort(&fixed, order_as_key);
  emit("{%>");
  FOR_EACH(Slot, slot, &fixed) {
    emit(slot == list_first(&fixed) ? "%j: " : ",\n%j: ", &slot->name->text);
    emit_slot_function(slot, true);
  }
  return start;
}

void emit_slots(const List *slots, Buffer *variables) {
  const Slot *only = list_only(slots);
  if (slots->count == 1 && is_fixed(only) && str_equals(only->name->text, STR("default"))) {
    emit_slot_function(only, true);
    return;
  }
  uint32_t first = emit_fixed_slots(slots, 0);
  for (uint32_t i = first; i < slots->count;) {
    const Slot *slot = slots->items[i];
    emit(i > first ? ",\n" : first ? ",\n$: [%>" : "$: [%>");
    if (is_fixed(slot)) {
      i = emit_fixed_slots(slots, i);
      emit("%<}");
      continue;
    }
    if (slot->list) emit_repeated_slot(slot);
    if (!slot->list) emit_chosen_slot(slot, variables);
    i++;
  }
  emit(first < slots->count ? "%<]%<}" : "%<}");
}
