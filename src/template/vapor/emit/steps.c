// One statement for each step.
#include "base/spelling.h"
#include "template/analysis/assets.h"
#include "template/analysis/bindings.h"
#include "template/vapor/emit/emit.h"

static void emit_text(const Step *step) {
  DraftPlace setter = open_call(VUE_setText);
  emit(step->kind == STEP_FOUND_TEXT ? "x%n, " : "n%n, ", step->target);
  FOR_EACH(Term, term, &step->items) {
    if (term != list_first(&step->items)) emit(" + ");
    Span *span = begin_span_of(term->holder);
    bool is_text = literal_of(term, ONLY_STRINGS).data;
    DraftPlace call = is_text ? NULL : open_call(VUE_toDisplayString);
    emit_term(term, 0);
    if (!is_text) close_call(call);
    end_span(span);
  }
  close_call(setter);
}

// ---- ref

// Inside `setup`, a ref of the script is passed itself, and then its name.
static bool is_setup_ref(Term *value) {
  return has_option(OPTION_INLINE) && may_be_ref(binding_of(name_of_term(value)));
}

static void emit_ref_arguments(const Step *step) {
  Arguments arguments = {.missing = "null"};
  bool is_own = is_setup_ref(step->value);
  if (is_own) write_text(step->value->text);
  if (!is_own) emit_term(step->value, 0);
  if (next_argument(&arguments, step->is_in_loop)) emit("true");
  if (next_argument(&arguments, is_own)) write_json(step->value->text);
}

static void emit_ref(const Step *step) {
  if (is_string(step->value) && !step->is_in_loop) {
    emit("%h", VUE_setStaticTemplateRef);
  } else {
    emit("_setTemplateRef");
    emitter.needs_ref_setter = true;
  }
  emit("(n%n, ", step->target);
  emit_ref_arguments(step);
  emit(")");
}

void emit_ref_binding(const Step *step) {
  const Str *name = &step->value->text;
  emit("\n");
  Span *span = begin_span_of(step->origin);
  DraftPlace call = open_call(VUE_setTemplateRefBinding);
  emit("n%n, () => ", step->target);
  if (is_setup_ref(step->value)) {
    emit("%s, undefined, %j", name, name);
  } else {
    emit_term(step->value, 0);
  }
  close_call(call);
  end_span(span);
}

// ---- Directives

void emit_model_setter(const Term *target) {
  emit(has_option(OPTION_IS_TS) ? "(_value: any) => (" : "_value => (");
  emit_term(target, AS_TARGET);
  emit(")");
}

void emit_modifiers(const Directive *directive) {
  FOR_EACH(Expression, modifier, &directive->modifiers) {
    emit(modifier == list_first(&directive->modifiers) ? "{ " : ", ");
    emit(is_simple_identifier(modifier->text) ? "%s: true" : "%j: true", &modifier->text);
  }
  emit(" }");
}

// Under v-once, the effects that a directive makes for itself run once too.
static DraftPlace open_once(const Step *step) {
  if (!step->is_once) return NULL;
  DraftPlace call = open_call(VUE_withOnce);
  emit("() => ");
  return call;
}

static void emit_built_in(const Step *step) {
  const Directive *directive = (const Directive *)step->origin;
  bool is_model = step->kind == STEP_MODEL;
  DraftPlace once = open_once(step);
  emit("%h(n%n, () => (%e)", is_model ? VUE_applyRadioModel + step->model : VUE_applyVShow,
       step->target, step->value);
  if (is_model) {
    emit(", ");
    emit_model_setter(step->value);
  }
  if (is_model && directive->modifiers.count) {
    emit(", ");
    emit_modifiers(directive);
  }
  emit(")");
  if (step->is_once) close_call(once);
}

// [directive, value, argument, modifiers], as far as there are any
static void emit_directive(const Step *step) {
  const Directive *directive = (const Directive *)step->origin;
  Arguments arguments = {.missing = "void 0"};
  Span *span = begin_span_of(directive);
  emit("[");
  if (step->directive) emit_setup_asset(step->directive);
  if (!step->directive) write_text(asset_variable(STR("_directive_"), directive->name));
  if (next_argument(&arguments, step->value)) emit("() => (%e)", step->value);
  if (next_argument(&arguments, directive->argument))
    emit("() => (%e)", term_of(directive->argument));
  if (next_argument(&arguments, directive->modifiers.count)) emit_modifiers(directive);
  emit("]");
  end_span(span);
}

static const Step *next_directive(const Step *step) {
  while (step && step->kind != STEP_DIRECTIVE) step = step->next;
  return step;
}

// Those of one element make one call. Returns the first of the next element.
static const Step *emit_directives(const Step *first) {
  emit("\n");
  DraftPlace once = open_once(first);
  DraftPlace call = open_call(VUE_withVaporDirectives);
  emit("n%n, [", first->target);
  const Step *step = first;
  for (; step && step->target == first->target; step = next_directive(step->next)) {
    if (step != first) emit(", ");
    emit_directive(step);
  }
  emit("]");
  close_call(call);
  if (first->is_once) close_call(once);
  return step;
}

void emit_late_steps(const Steps *steps) {
  for (const Step *step = steps->first; step; step = step->next) {
    if (step->kind != STEP_MODEL) continue;
    emit("\n");
    emit_step(step);
  }
  for (const Step *step = next_directive(steps->first); step;) step = emit_directives(step);
}

void emit_step(const Step *step) {
  Span *span = begin_span_of(step->origin);
  Id id = step->target;
  switch (step->kind) {
  case STEP_KEY: emit("%h(n%n, %e)", VUE_setBlockKey, id, step->value); break;
  case STEP_HTML: emit("%h(n%n, %e)", VUE_setHtml, id, step->value); break;
  case STEP_LISTENERS: emit("%h(n%n, %e)", VUE_setDynamicEvents, id, step->value); break;
  case STEP_INSERT: emit("%h(n%n, n%n)", VUE_insert, step->inserted, id); break;
  case STEP_FIND_TEXT: emit("const x%n = %h(n%n)", id, VUE_txt, id); break;
  case STEP_FOUND_TEXT:
  case STEP_TEXT: emit_text(step); break;
  case STEP_PROP:
  case STEP_PROPS: emit_prop_step(step); break;
  case STEP_LISTENER: emit_listener(step); break;
  case STEP_REF: emit_ref(step); break;
  default: emit_built_in(step);
  }
  end_span(span);
}
