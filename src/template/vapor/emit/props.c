// Objects of props: plain ones for an element, and ones of getters for a component.
#include "base/arena.h"
#include "base/spelling.h"
#include "template/vapor/emit/emit.h"

static void emit_plain_key(Str name) { emit(is_simple_identifier(name) ? "%s: " : "%j: ", &name); }

static Str static_name(const Entry *entry) {
  return entry->kind == ENTRY_LISTENER ? event_prop(entry->key->text, entry->modifiers)
                                       : entry->key->text;
}

static void emit_computed_key(const Entry *entry) {
  Str sign = {&entry->sign, 1};
  emit(entry->sign ? "[%j + " : "[", &sign);
  if (entry->kind == ENTRY_LISTENER) {
    Str suffix = options_suffix(entry->modifiers);
    DraftPlace call = open_call(VUE_toHandlerKey);
    emit_term(entry->key, 0);
    close_call(call);
    if (suffix.length) emit(" + %j", &suffix);
  } else if (entry->is_camelized) {
    DraftPlace call = open_call(VUE_camelize);
    emit("%e || \"\"", entry->key);
    close_call(call);
  } else {
    emit(entry->sign ? "(%e || \"\")" : "%e", entry->key);
  }
  emit("]: ");
}

static void emit_key(const Entry *entry) {
  if (is_string(entry->key)) {
    emit_plain_key(static_name(entry));
  } else {
    emit_computed_key(entry);
  }
}

void emit_element_props(const List *sources) {
  FOR_EACH(Entry, source, sources) {
    emit(source == list_first(sources) ? "[" : ", ");
    if (source->kind == ENTRY_SPREAD) {
      Span *span = begin_span_of(source->origin);
      emit_values(&source->values);
      end_span(span);
      continue;
    }
    FOR_EACH(Entry, entry, &source->values) {
      emit(entry == list_first(&source->values) ? "{ " : ", ");
      Span *span = begin_span_of(entry->origin);
      emit_key(entry);
      emit_values(&entry->values);
      end_span(span);
    }
    emit(" }");
  }
  emit("]");
}

// ---- Components

// The listeners for one event make one prop, where the first of them stands.
typedef struct {
  uint32_t count, written;
  DraftPlace end;
} Listeners;

typedef struct {
  const Entry *object;
  uint32_t count, written; // of its props
} Object;

static void next_prop(Object *object) {
  emit(object->written++ ? ",\n" : object->count > 1 ? "{%>" : "{ ");
}

static Listeners *listeners_of(const Object *object, const Entry *entry) {
  Str name = entry->kind == ENTRY_MODEL ? update_prop(entry->key->text) : static_name(entry);
  Note *note = brief_note(&object->object->values, intern(name));
  if (!note->item) note->item = NEW(Listeners);
  return note->item;
}

static const Directive *model_with_modifiers(const Entry *entry) {
  const Directive *model = entry->kind == ENTRY_MODEL ? (const Directive *)entry->origin : NULL;
  return model && model->modifiers.count ? model : NULL;
}

static void emit_callback(const Entry *entry) {
  if (entry->kind == ENTRY_MODEL) {
    emit_model_setter(list_first(&entry->values));
  } else {
    emit_handler(list_first(&entry->values), entry->modifiers, HANDLER_AS_PROP);
  }
}

static void emit_listener_prop(Object *object, const Entry *entry, Listeners *listeners) {
  bool is_first = !listeners->written++;
  if (is_first) next_prop(object);
  if (!is_first) swap_place(&listeners->end);
  if (!is_first) emit(",\n");
  Span *span = listeners->count == 1 ? begin_span_of(entry->origin) : NULL;
  if (is_first) {
    emit_plain_key(entry->kind == ENTRY_MODEL ? update_prop(entry->key->text) : static_name(entry));
    emit(listeners->count > 1 ? "() => [%>" : "() => ");
  }
  if (listeners->count > 1) span = begin_span_of(entry->origin);
  emit_callback(entry);
  end_span(span);
  if (!is_first) swap_place(&listeners->end);
  if (!is_first || listeners->count == 1) return;
  listeners->end = keep_place();
  emit("%<]");
}

// What cannot touch any state needs no getter.
static void emit_value_prop(Object *object, const Entry *entry) {
  const Term *only = list_only(&entry->values);
  bool is_direct = entry->kind == ENTRY_VALUE && only && is_plain_data(only);
  next_prop(object);
  Span *span = begin_span_of(entry->origin);
  emit_key(entry);
  if (!is_direct) emit("() => (");
  DraftPlace call = entry->is_displayed ? open_call(VUE_toDisplayString) : NULL;
  emit_values(&entry->values);
  if (entry->is_displayed) close_call(call);
  if (!is_direct) emit(")");
  end_span(span);
}

static void emit_entries(Object *object) {
  const List *entries = &object->object->values;
  List groups = {0}; // Listeners, for each entry that has any
  FOR_EACH(Entry, entry, entries) {
    object->count += (entry->kind != ENTRY_LISTENER) + (model_with_modifiers(entry) != NULL);
    if (entry->kind == ENTRY_VALUE) continue;
    list_push(&groups, listeners_of(object, entry));
    object->count += !((Listeners *)list_last(&groups))->count++;
  }
  uint32_t next_group = 0;
  FOR_EACH(Entry, entry, entries) {
    if (entry->kind != ENTRY_LISTENER) emit_value_prop(object, entry);
    if (entry->kind != ENTRY_VALUE) {
      ASSERT(next_group < groups.count);
      emit_listener_prop(object, entry, groups.items[next_group++]);
    }
    if (!model_with_modifiers(entry)) continue;
    next_prop(object);
    emit_plain_key(modifiers_prop(entry->key->text));
    emit_modifiers(model_with_modifiers(entry));
  }
}

static void close_object(const Object *object) { emit(object->count > 1 ? "%<}" : " }"); }

// A prop with a computed name is an object of its own, which a getter makes.
static void emit_computed_prop(const Entry *entry) {
  const Term *value = list_first(&entry->values);
  bool is_model = entry->kind == ENTRY_MODEL;
  rehearse(value);
  emit(is_model ? "{%>" : "{ ");
  emit_key(entry);
  if (entry->kind != ENTRY_LISTENER) emit_term(value, 0);
  if (is_model) emit(",\n[\"onUpdate:\" + %e]: ", entry->key);
  if (entry->kind != ENTRY_VALUE) emit_callback(entry);
  if (model_with_modifiers(entry)) {
    emit(",\n[%e + \"Modifiers\"]: ", entry->key);
    emit_modifiers(model_with_modifiers(entry));
  }
  emit(is_model ? "%<}" : " }");
}

static void emit_source(const Entry *source) {
  if (source->kind == ENTRY_OBJECT) {
    Object object = {.object = source};
    emit_entries(&object);
    close_object(&object);
    return;
  }
  Span *span = begin_span_of(source->origin);
  emit("() => (");
  DraftPlace call = source->kind == ENTRY_LISTENERS ? open_call(VUE_toHandlers) : NULL;
  if (source->key) emit_computed_prop(source);
  if (!source->key) emit_values(&source->values);
  if (source->kind == ENTRY_LISTENERS) close_call(call);
  emit(")");
  end_span(span);
}

void emit_component_props(const List *sources) {
  const Entry *first = list_first(sources);
  uint32_t own = first->kind == ENTRY_OBJECT;
  bool has_more = sources->count > own;
  Object object = {.object = first, .count = has_more};
  // The helpers of the later sources are listed first.
  DraftPlace entries = has_more && own ? keep_place() : NULL;
  if (has_more) {
    writer.indent += own;
    emit(own ? ",\n$: [" : "{ $: [");
    for (uint32_t i = own; i < sources->count; i++) {
      emit(i == own ? "%>" : ",\n");
      emit_source(sources->items[i]);
    }
    emit("%<]");
  }
  if (entries) swap_place(&entries);
  if (own) emit_entries(&object);
  if (entries) swap_place(&entries);
  close_object(&object);
}
