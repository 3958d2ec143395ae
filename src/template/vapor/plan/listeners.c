// v-on with an argument
#include "base/arena.h"
#include "base/format.h"
#include "base/spelling.h"
#include "template/vapor/plan/site.h"

#define DELEGATED_EVENTS                                                                           \
  "beforeinput click dblclick contextmenu focusin focusout input keydown keyup mousedown "         \
  "mousemove mouseout mouseover mouseup pointerdown pointermove pointerout pointerover pointerup " \
  "touchend touchmove touchstart"

typedef struct {
  Term *event;
  Modifiers *modifiers;
  const Expression *delegate;
} Listener;

static Str closed_array(Buffer *array) {
  if (array->start) buffer_add_byte(array, ']');
  return buffer_text(array);
}

static bool is_keyboard_event(const Term *event) {
  return is_string(event) && str_has_word(STR("keyup keydown keypress"), str_lower(event->text));
}

static void sort_modifiers(Listener *listener, const Directive *on) {
  bool is_keyboard = is_keyboard_event(listener->event);
  Buffer guards = {0};
  Buffer keys = {0};
  FOR_EACH(Expression, modifier, &on->modifiers) {
    ModifierKind kind = kind_of_modifier(modifier);
    if (str_equals(modifier->text, STR("delegate"))) {
      if (!listener->delegate) listener->delegate = modifier;
    } else if (kind == MODIFIER_OPTION) {
      list_push(&listener->modifiers->options, modifier);
    } else if (kind == MODIFIER_GUARD) {
      add_modifier(&guards, modifier);
    } else {
      if (kind == MODIFIER_SIDE && !is_keyboard) add_modifier(&guards, modifier);
      if (is_keyboard || !is_string(listener->event)) add_modifier(&keys, modifier);
    }
  }
  listener->modifiers->guards = closed_array(&guards);
  listener->modifiers->keys = closed_array(&keys);
}

static Listener read_listener(const Directive *on) {
  Listener listener = {.event = resolved(term_of(on->argument), NUMBERS_TOO),
                       .modifiers = NEW(Modifiers)};
  Str event = listener.event->text;
  if (is_string(listener.event) && str_starts_with(event, STR("vue:"))) {
    listener.event = string_term(str_concat(STR("vnode-"), str_from(event, 4)));
  }
  if (!on->modifiers.count) return listener;
  sort_modifiers(&listener, on);
  // The browser fires no click for the right and the middle button.
  Str instead = has_modifier(on, WORD_RIGHT) ? STR("contextmenu")
                                             : WHEN(has_modifier(on, WORD_MIDDLE), "mouseup");
  if (!is_string(listener.event)) {
    listener.modifiers->instead_of_click = instead;
  } else if (instead.length && equals_ignoring_case(event, STR("click"))) {
    listener.event = string_term(instead);
  }
  return listener;
}

Str listener_prop(const Directive *on) {
  Listener listener = read_listener(on);
  return event_prop(listener.event->text, listener.modifiers);
}

// An event that the element stops would never reach the document.
static bool is_stopped(const Element *element, Str event) {
  if (!lasting_note(element, STR(" all are noted"))->number++) {
    FOR_EACH(Directive, on, &element->props) {
      if (on->kind != PROP_ON || !on->argument || !has_modifier(on, WORD_STOP)) continue;
      const Term *stopped = read_listener(on).event;
      if (is_string(stopped)) lasting_note(&element->props, stopped->text)->number = true;
    }
  }
  return lasting_note(&element->props, event)->number;
}

static bool can_delegate(const Site *site, const Listener *listener, bool is_prop) {
  Str fault = STR("");
  if (is_prop) {
    fault = STR(".delegate works only on a plain element. Remove it.");
  } else if (!is_string(listener->event)) {
    fault = STR(".delegate needs a static event name. Remove it.");
  } else if (!str_has_word(STR(DELEGATED_EVENTS), listener->event->text)) {
    fault = FORMAT(".delegate cannot work for the event \"%\". Remove it.", listener->event->text);
  }
  if (fault.length) report_message(WARNING, listener->delegate->node.loc, fault);
  return !fault.length && !listener->modifiers->options.count &&
         !is_stopped(site->element, listener->event->text);
}

Entry *plan_listener(Site *site, Directive *on) {
  if (!on->value && !on->modifiers.count) report(ERROR_ON_NO_EXPRESSION, on->node.loc);
  Listener listener = read_listener(on);
  Term *handler = on->value ? term_of(on->value) : string_term(STR(""));
  bool is_prop = site->kind == PARENT_COMPONENT || site->element->tag_type == TAG_OUTLET;
  bool is_delegated = listener.delegate && can_delegate(site, &listener, is_prop);
  if (is_prop) {
    Entry *entry = new_entry(ENTRY_LISTENER, listener.event, handler);
    entry->modifiers = listener.modifiers;
    return entry;
  }
  Step *step = new_step(site, STEP_LISTENER, id_of(site), NULL);
  step->origin = &on->as_prop;
  step->value = handler;
  step->event = listener.event;
  step->modifiers = listener.modifiers;
  if (is_delegated) {
    step->delegates = &lasting_note(site->part, listener.event->text)->number;
    ++*step->delegates;
  }
  add_read(step, listener.event);
  add_effect(site, step);
  return NULL;
}
