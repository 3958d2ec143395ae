// v-on with an argument
#include "base/buffer.h"
#include "base/spelling.h"
#include "base/unicode.h"
#include "template/vdom/directives/directives.h"

static bool has_upper_case(Str text) {
  const char *at = text.data;
  SKIP_UNTIL(at, str_end(text), chunk - 'A' < 26);
  return at < str_end(text);
}

static Str static_listener_name(const Element *element, const Expression *argument) {
  Str event = argument->text;
  bool is_hook = str_starts_with(event, STR("vnode"));
  if (is_hook && checks_usage() && !has_option(OPTION_TARGET_3_0)) {
    report(ERROR_OLD_VNODE_HOOK, argument->node.loc);
  }
  if (str_starts_with(event, STR("vue:"))) {
    event = str_concat(STR("vnode-"), str_from(event, 4));
    is_hook = true;
  }
  // A custom element's events are case-sensitive.
  bool keeps_case = element->tag_type == TAG_ELEMENT && !is_hook && has_upper_case(event) &&
                    !has_option(OPTION_TARGET_3_0);
  return keeps_case ? str_concat(STR("on:"), event)
                    : str_concat(STR("on"), capitalize(camelize(event)));
}

NOINLINE static Node *listener_name(Transform *t, const Element *element, Expression *argument) {
  if (is_static(argument)) {
    return &new_string(static_listener_name(element, argument), origin(argument->node.loc))->node;
  }
  use_helper(t, HELPER_TO_HANDLER_KEY);
  if (!is_compound(&argument->node)) return surrounded(STR("_toHandlerKey("), argument, STR(")"));
  wrap_in_place(&argument->node, STR("_toHandlerKey("), STR(")"));
  return &argument->node;
}

static void bind_handler(Transform *t, Expression *handler, bool has_event) {
  if (!has_option(OPTION_PREFIX_IDENTIFIERS)) return;
  Name *event = has_event ? intern(STR("$event")) : NULL;
  if (event) change_scope_of(&t->binder, event, 1);
  bind_expression(&t->binder, handler, JS_EXPRESSION);
  if (event) change_scope_of(&t->binder, event, -1);
}

static bool can_cache(const Transform *t, const Element *element, Expression *handler,
                      JsShape shape) {
  if (!has_option(OPTION_PREFIX_IDENTIFIERS)) return false;
  if (handler->node.type == NODE_EXPRESSION && handler->node.constness) return false;
  // Caching a method means wrapping it. A component may look at its number of parameters, and in a
  // page it may be an array of handlers.
  bool must_stay = element->tag_type == TAG_COMPONENT || has_option(OPTION_PAGE);
  return !(shape == JS_SHAPE_MEMBER && must_stay) && !uses_scope(&t->binder, handler);
}

// `a.b` becomes `a.b && a.b(...args)`, so that the cached function finds the current method.
static void call_if_present(Expression *method) {
  if (method->node.type == NODE_EXPRESSION) {
    Str test = str_concat3(method->text, STR(" && "), method->text);
    set_text(method, str_concat(test, STR("(...args)")));
    return;
  }
  List *parts = &as_compound(&method->node)->parts;
  list_push(parts, CODE(" && "));
  list_push(parts, parts->items[0]);
  list_push(parts, CODE("(...args)"));
}

static Node *as_arrow(Expression *body, Str parameters, bool has_statements) {
  Str opening = str_concat(parameters, has_statements ? STR(" => {") : STR(" => ("));
  // A line comment would swallow the brace. Elsewhere it does, as in the official output.
  bool ends_line = has_option(OPTION_PAGE) || (body->scan && body->scan->is_empty);
  Str closing = ends_line ? STR("\n}") : STR("}");
  return surrounded(opening, body, has_statements ? closing : STR(")"));
}

// Clears `*is_cached` if this handler cannot be.
static Node *handler_code(Transform *t, const Element *element, const Directive *on,
                          bool *is_cached) {
  Expression *handler = on->value;
  if (!handler || str_is_blank(handler->text)) {
    return &new_expression(STR("() => {}"), origin(on->node.loc))->node;
  }
  JsShape shape = shape_of(handler);
  if (has_option(OPTION_AS_FULL_BUILD) && shape == JS_SHAPE_OTHER && looks_like_listener(handler)) {
    shape = JS_SHAPE_FUNCTION;
  }
  bool has_statements = handler->node.flags & IS_STATEMENTS;
  bind_handler(t, handler, shape == JS_SHAPE_OTHER);
  *is_cached = *is_cached && can_cache(t, element, handler, shape);
  if (shape == JS_SHAPE_OTHER) return as_arrow(handler, event_parameter(), has_statements);
  if (shape == JS_SHAPE_FUNCTION || !*is_cached) return &handler->node;
  call_if_present(handler);
  Str parameters = has_option(OPTION_IS_TS) ? STR("\n//@ts-ignore\n(...args)") : STR("(...args)");
  return as_arrow(handler, parameters, has_statements);
}

// Whether the listener's name is static and, in lower case, one of these.
static bool is_listener_for(const Node *name, Str lower_case_names) {
  while (is_static(name) && lower_case_names.length) {
    if (equals_ignoring_case(((Expression *)name)->text, str_take_word(&lower_case_names)))
      return true;
  }
  return false;
}

// The browser fires no click for the right and the middle button.
static Node *instead_of_click(Node *name, Str listener) {
  if (is_listener_for(name, STR("onclick"))) return &new_string(listener, NO_LOC)->node;
  if (is_static(name)) return name;
  Str choice = str_concat3(STR(") === \"onClick\" ? \""), listener, STR("\" : ("));
  Group *chosen = (Group *)surrounded(STR("("), name, choice);
  list_push(&chosen->parts, name);
  list_push(&chosen->parts, CODE(")"));
  return &chosen->node;
}

static void guard_with(Transform *t, Helper helper, Pair *listener, Buffer *array) {
  if (!array->start) return;
  buffer_add_byte(array, ']');
  Node *modifiers = new_code(buffer_text(array));
  listener->value = &call_helper(t, helper, listener->value, modifiers)->node;
}

NOINLINE static void apply_modifiers(Transform *t, const Directive *on, Pair *listener) {
  bool is_keyboard = is_listener_for(listener->key, STR("onkeyup onkeydown onkeypress"));
  bool may_be_keyboard = is_keyboard || !is_static(listener->key);
  Buffer guards = {0};
  Buffer keys = {0};
  Buffer listener_options = {0};
  FOR_EACH(Expression, modifier, &on->modifiers) {
    ModifierKind kind = kind_of_modifier(modifier);
    if (kind == MODIFIER_OPTION) {
      buffer_add(&listener_options, capitalize(modifier->text));
    } else if (kind == MODIFIER_GUARD) {
      add_modifier(&guards, modifier);
    } else {
      if (kind == MODIFIER_SIDE && !is_keyboard) add_modifier(&guards, modifier);
      if (may_be_keyboard) add_modifier(&keys, modifier);
    }
  }
  if (!is_keyboard && has_modifier(on, WORD_RIGHT)) {
    listener->key = instead_of_click(listener->key, STR("onContextmenu"));
  }
  if (has_modifier(on, WORD_MIDDLE))
    listener->key = instead_of_click(listener->key, STR("onMouseup"));
  guard_with(t, HELPER_WITH_MODIFIERS, listener, &guards);
  guard_with(t, HELPER_WITH_KEYS, listener, &keys);

  Str suffix = buffer_text(&listener_options);
  if (suffix.length && is_static(listener->key)) {
    listener->key =
        &new_string(str_concat(((Expression *)listener->key)->text, suffix), NO_LOC)->node;
  } else if (suffix.length) {
    listener->key =
        surrounded(STR("("), listener->key, str_concat3(STR(") + \""), suffix, STR("\"")));
  }
}

NOINLINE void transform_on(Transform *t, const Element *element, const Directive *on, List *props) {
  if (!on->value && !on->modifiers.count) report(ERROR_ON_NO_EXPRESSION, on->node.loc);
  bool is_cached = has_option(OPTION_CACHE_HANDLERS) && !t->in_once;
  Pair *listener = new_pair(listener_name(t, element, on->argument), NULL);
  listener->value = handler_code(t, element, on, &is_cached);
  if (on->modifiers.count && !on_server(t)) apply_modifiers(t, on, listener);
  if (is_cached) listener->value = new_cache(t, listener->value);
  listener->key->flags |= IS_HANDLER_KEY;
  list_push(props, listener);
}
