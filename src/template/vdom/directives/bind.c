// v-bind with an argument
#include "base/spelling.h"
#include "base/unicode.h"
#include "template/vdom/directives/directives.h"

static bool can_start_shorthand(const char *at) {
  return is_letter(*at) || *at == '_' || *at == '$' || *at == '-' || utf8_peek(at) >= 0xA0;
}

// `:some-name` means `:some-name="someName"`.
NOINLINE void expand_shorthands(Element *element) {
  element->has &= ~HAS_SHORTHAND;
  FOR_EACH(Prop, prop, &element->props) {
    if (prop->kind != PROP_BIND || !prop->argument || prop->value) continue;
    Loc loc = prop->argument->node.loc;
    Str name = camelize(prop->argument->text);
    if (!is_static(prop->argument)) {
      report(ERROR_SHORTHAND_DYNAMIC_ARGUMENT, loc);
      prop->value = new_string(STR(""), loc);
    } else if (can_start_shorthand(name.data)) {
      prop->value = new_expression(name, loc);
      prop->value->node.flags = IS_WRITTEN;
    }
  }
}

// Changes the argument itself, as the official compiler does: later steps see the change.
static void wrap_name(Expression *name, Str before, Str after) {
  if (is_compound(&name->node)) {
    wrap_in_place(&name->node, before, after);
  } else {
    set_text(name, str_concat3(before, name->text, after));
  }
}

// Tells the runtime to set a property (".") or an attribute ("^").
static void add_sign(Expression *name, Str sign) {
  if (is_static(name)) {
    wrap_name(name, sign, STR(""));
  } else if (is_compound(&name->node)) {
    wrap_name(name, str_concat3(STR("'"), sign, STR("' + (")), STR(")"));
  } else {
    wrap_name(name, str_concat3(STR("`"), sign, STR("${")), STR("}`"));
  }
}

NOINLINE static void apply_modifiers(Transform *t, const Directive *bind) {
  Expression *name = bind->argument;
  if (has_modifier(bind, WORD_CAMEL) && is_static(name)) {
    set_text(name, camelize(name->text));
  } else if (has_modifier(bind, WORD_CAMEL)) {
    use_helper(t, HELPER_CAMELIZE);
    wrap_name(name, STR("_camelize("), STR(")"));
  }
  if (has_option(OPTION_TARGET_3_0) && has_modifier(bind, WORD_ATTR)) {
    report_message(ERROR_NOT_IN_VUE_3_0, bind->node.loc,
                   STR(".attr needs Vue 3.2 or later. Remove it, or use target '3.5'."));
  }
  if (has_option(OPTION_SSR | OPTION_TARGET_3_0)) return;
  if (has_modifier(bind, WORD_PROP)) add_sign(name, STR("."));
  if (has_modifier(bind, WORD_ATTR)) add_sign(name, STR("^"));
}

void transform_bind(Transform *t, const Directive *bind, List *props) {
  Expression *name = bind->argument;
  Expression *value = bind->value;
  if (!value && on_server(t)) value = new_missing(t, ERROR_BIND_NO_EXPRESSION, bind->node.loc);
  if (!value || (value->node.type != NODE_COMPOUND && str_is_blank(value->text))) {
    report(ERROR_BIND_NO_EXPRESSION, bind->node.loc);
    list_push(props, new_pair(name, new_string(STR(""), origin(bind->node.loc))));
    return;
  }
  // A dynamic name of null removes the binding.
  if (is_compound(&name->node)) {
    wrap_name(name, STR("("), STR(") || \"\""));
  } else if (!is_static(name)) {
    wrap_name(name, STR(""), name->text.length ? STR(" || \"\"") : STR("\"\""));
  }
  if (bind->modifiers.count) apply_modifiers(t, bind);
  list_push(props, new_pair(name, value));
}
