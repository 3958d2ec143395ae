// Listeners and their handlers.
#include "base/unicode.h"
#include "template/analysis/bindings.h"
#include "template/vapor/emit/emit.h"

JsShape shape_of_handler(const Term *handler) {
  if (handler->written) return shape_of(handler->written);
  return handler->kind == TERM_NAME ? JS_SHAPE_MEMBER : JS_SHAPE_OTHER;
}

// A method is looked up when the event comes, unless it cannot change.
static void emit_method(const Term *method, HandlerUse use) {
  bool is_fixed = method->kind == TERM_NAME && binding_of(method->name) == BINDING_SETUP_CONST;
  if (is_fixed || use == HANDLER_AS_PROP) {
    emit_term(method, 0);
  } else {
    emit(term_is(method, AST_CAST) ? "e => (%e)(e)" : "e => %e(e)", method);
  }
}

static void emit_statement(const Term *code) {
  uint32_t outer_count = emitter.scope.count;
  Str event = STR("$event");
  bool has_event = str_find(code->text, event) < code->text.length;
  if (has_event) declare(intern(event), event);
  emit(has_event ? "$event => " : "() => ");
  // A line comment would swallow the brace.
  bool is_comment = term_is(code, AST_PROGRAM) && !code->node->first;
  emit(is_comment ? "{%e\n}" : str_contains(code->text, ';') ? "{%e}" : "(%e)", code);
  leave_aliases(outer_count);
}

static void emit_bare_handler(const Term *handler, HandlerUse use) {
  if (str_is_blank(handler->text)) {
    emit("() => {}");
    return;
  }
  JsShape shape = shape_of_handler(handler);
  if (shape == JS_SHAPE_MEMBER) emit_method(handler, use);
  if (shape == JS_SHAPE_FUNCTION) emit_term(handler, 0);
  if (shape == JS_SHAPE_OTHER) emit_statement(handler);
}

static void close_guard(DraftPlace call, const Str *modifiers) {
  if (!modifiers->length) return;
  emit(", %s", modifiers);
  close_call(call);
}

// The outermost call around a delegated handler also makes it an invoker.
void emit_handler(const Term *handler, const Modifiers *modifiers, HandlerUse use) {
  bool is_delegated = use == HANDLER_DELEGATED;
  bool has_keys = modifiers->keys.length;
  DraftPlace keys = has_keys ? open_call(is_delegated ? VUE_withVaporKeys : VUE_withKeys) : NULL;
  Runtime guard = is_delegated && !has_keys ? VUE_withVaporModifiers : VUE_withModifiers;
  DraftPlace guards = modifiers->guards.length ? open_call(guard) : NULL;
  emit_bare_handler(handler, use);
  close_guard(guards, &modifiers->guards);
  close_guard(keys, &modifiers->keys);
}

// The document's listener finds the handler on the element.
static void emit_delegated(const Step *step) {
  bool has_guard = step->modifiers->keys.length || step->modifiers->guards.length;
  emit("n%n.$evt%s = ", step->target, &step->event->text);
  if (!has_guard) emit("%h(", VUE_createInvoker);
  emit_handler(step->value, step->modifiers, HANDLER_DELEGATED);
  if (!has_guard) emit(")");
}

static void emit_options(const List *listener_options) {
  FOR_EACH(Expression, option, listener_options) {
    emit(option == list_first(listener_options) ? ", {%>%s: true" : ",\n%s: true", &option->text);
  }
  if (listener_options->count) emit("%<}");
}

void emit_listener(const Step *step) {
  Term *event = step->event;
  const Modifiers *modifiers = step->modifiers;
  if (step->delegates && !lasting_note(&emitter, event->text)->number++) {
    list_push(&emitter.delegated_events, name_of_term(event));
  }
  if (step->delegates && *step->delegates == 1) {
    emit_delegated(step);
    return;
  }
  if (!is_string(event)) rehearse(event);
  emit("%h(n%n, ",
       !is_string(event) ? VUE_onBinding
       : step->delegates ? VUE_delegate
                         : VUE_on,
       step->target);
  if (modifiers->instead_of_click.length) {
    emit("(%e) === \"click\" ? %j : (%e), ", event, &modifiers->instead_of_click, event);
  } else {
    emit("%e, ", event);
  }
  emit_handler(step->value, modifiers, HANDLER_OF_ELEMENT);
  emit_options(&modifiers->options);
  emit(")");
}
