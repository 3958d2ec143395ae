// The call that keeps the styles' `v-bind()` variables up to date.
#include "base/arena.h"
#include "component/script/compiler.h"
#include "css/css.h"
#include "template/analysis/bindings.h"

// The expression may have lost a comment, and then only its style block can be pointed at.
static JsSpan place_of(Str expression) {
  Str styles = str_from(source, str_find(source, STR("<style")));
  uint32_t at = str_find(styles, expression);
  return span_of(at < styles.length ? (Str){styles.data + at, expression.length}
                                    : str_slice(styles, 0, 0));
}

// As a template's expression would be inside `setup`.
static Str bound_code(Compiler *c, Str text) {
  Expression *expression = new_expression(FORMAT("(%)", text), NO_LOC);
  expression->scan = js_scan(expression->text, JS_EXPRESSION, JS_MODULE);
  if (expression->scan->error) {
    Str message = FORMAT("v-bind(%) is not valid: %", text, str_of(expression->scan->error));
    note_fault(&c->fault, (Fault){message, NULL, place_of(text)});
    return text;
  }
  Binder binder = {.helpers = NEW(HelperSet)};
  bind_expression(&binder, expression, JS_EXPRESSION);
  return expression_code(expression);
}

Str css_variables_helper(const Compiler *c) {
  return c->setup && c->given->is_vapor ? STR("useVaporCssVars") : STR("useCssVars");
}

Str css_variables_call(Compiler *c) {
  Options outer = options;
  options = (Options){.flags = OPTION_PREFIX_IDENTIFIERS | OPTION_INLINE};
  if (c->setup) {
    options.flags |= OPTION_BINDINGS;
    options.bindings = list_bindings(c);
    options.binding_count = c->bindings.entries.count;
    declare_bindings();
  }
  Buffer variables = {0};
  FOR_EACH(Name, variable, &c->given->css_variables) {
    Str name = css_variable_name(c->given->id, variable->text, c->given->is_production, false);
    buffer_separate(&variables, STR(",\n  "));
    ADD_FORMAT(&variables, "\"%\": %", name, bound_code(c, variable->text));
  }
  options = outer;
  return FORMAT("_%(_ctx => ({\n  %\n}))", css_variables_helper(c), buffer_text(&variables));
}
