// A body clones its HTML, looks up the nodes that it needs, and does its steps and fragments.
#include "template/vapor/emit/emit.h"

typedef struct {
  Body *body;
  Step *step, *effect; // the next of each
} Progress;

enum { END_OF_TIME = INT32_MAX };

static void catch_up(Progress *progress, Time time, const Selection *selection) {
  for (; progress->step && progress->step->time < time; progress->step = progress->step->next) {
    if (progress->step->kind >= STEP_MODEL) continue;
    emit("\n");
    emit_step(progress->step);
  }
  if (selection || (progress->effect && progress->effect->time < time)) {
    progress->effect = emit_effects(progress->effect, time, selection);
  }
}

static Str variable(Str letter, uint32_t number) {
  return str_concat(letter, str_of_number(number));
}

static Str new_cursor(Body *body) {
  uint32_t own = body->cursor_count++;
  uint32_t number =
      free_number(emitter.plan, STR("p"), own > emitter.next_cursor ? own : emitter.next_cursor);
  // As in the official compiler, each body may have a p0.
  emitter.next_cursor = number ? number + 1 : 0;
  return variable(STR("p"), number);
}

// The lookups of one parent's children.
typedef struct {
  Str parent;
  Str latest;     // the variable of the latest child that has one
  uint32_t after; // the position next to that
} Trail;

static Str called(Runtime helper, Str arguments) {
  return str_concat(str_concat3(alias_of(helper), STR("("), arguments), STR(")"));
}

static Str path_to(const Part *part, const Trail *trail) {
  Str hint = part->is_dynamic_text ? STR(", true") : STR("");
  if (trail->latest.data && part->position == trail->after) {
    return called(VUE_next, str_concat(trail->latest, hint));
  }
  if (trail->latest.data || part->position > 1) {
    // A <template> whose directive is faulty can hold parts that are in no HTML.
    Str position = part->position == UINT32_MAX ? STR("-1") : str_of_number(part->position);
    Str arguments = str_concat3(trail->parent, STR(", "), position);
    return called(VUE_nthChild, str_concat(arguments, hint));
  }
  if (!part->position) return called(VUE_child, str_concat(trail->parent, hint));
  return called(VUE_next, str_concat(called(VUE_child, trail->parent), hint));
}

// Writes the lookup among the others, and gives the code from which those of its children start.
NOINLINE static Str look_up(Progress *progress, const Part *part, Trail *trail,
                            DraftPlace *lookups) {
  Str path = path_to(part, trail);
  if (part->lookup == LOOKUP_INLINE) return path;
  trail->after = part->position + 1;
  if (part->lookup == LOOKUP_INLINE_CURSOR) {
    return str_concat(str_concat3(STR("("), trail->latest, STR(" = ")), str_concat(path, STR(")")));
  }
  swap_place(lookups);
  if (part->lookup == LOOKUP_VARIABLE) {
    trail->latest = variable(STR("n"), part->is_inserted ? part->anchor : part->id);
    emit("\nconst ");
  } else if (part->lookup == LOOKUP_NEW_CURSOR) {
    trail->latest = new_cursor(progress->body);
    emit("\nlet ");
  } else {
    emit("\n");
  }
  Span *span = begin_span_of(part->is_inserted ? NULL : part->origin);
  emit("%s = %s", &trail->latest, &path);
  end_span(span);
  swap_place(lookups);
  return trail->latest;
}

static void emit_part(Progress *progress, const Part *part);

static void emit_children(Progress *progress, const Part *parent, Str code, DraftPlace *lookups) {
  Trail trail = {.parent = code};
  FOR_EACH(Part, child, &parent->children) {
    Str from = child->lookup ? look_up(progress, child, &trail, lookups) : (Str){0};
    if (child->is_inserted || !child->lookup) {
      if (child->html || child->fragment) emit_part(progress, child);
    } else if (child->has_dynamic_child) {
      emit_children(progress, child, from, lookups);
    }
  }
}

NOINLINE static void emit_insertion(const Part *part) {
  if (part->html) {
    emit("\n%h(n%n, n%n", VUE_insert, part->id, part->host->id);
  } else {
    emit("\n%h(n%n", VUE_setInsertionState, part->host->id);
  }
  if (part->anchor != NO_ID) {
    emit(", n%n", part->anchor);
  } else if (!part->html && part->position) {
    emit(", %n", part->position);
  }
  emit(")");
}

// A part that is made by itself.
static void emit_part(Progress *progress, const Part *part) {
  if (part->fragment) catch_up(progress, part->fragment->time, NULL);
  if (part->html) {
    emit("\n");
    Span *span = begin_span_of(part->origin);
    emit("const n%n = t%n()", part->id, part->html->number);
    end_span(span);
  }
  if (part->host) emit_insertion(part);
  if (part->fragment) emit_fragment(part);
  if (!part->has_dynamic_child) return;
  DraftPlace lookups = keep_place();
  emit_children(progress, part, variable(STR("n"), part->id), &lookups);
}

NOINLINE static void emit_return(const List *parts) {
  emit(parts->count == 1 ? "\nreturn " : "\nreturn [");
  FOR_EACH(Part, part, parts) emit(part == list_first(parts) ? "n%n" : ", n%n", part->id);
  if (parts->count != 1) emit("]");
}

void emit_body(Body *body, const Selection *selection) {
  Progress progress = {body, body->steps.first, body->effects.first};
  FOR_EACH(Part, part, &body->holder.children) emit_part(&progress, part);
  catch_up(&progress, END_OF_TIME, selection);
  emit_late_steps(&body->steps);
  emit_return(&body->returns);
}

void emit_function(Body *body, Str parameter) {
  emit("(%s) => {", &parameter);
  writer.indent++;
  emit_body(body, NULL);
  emit("%<}");
}
