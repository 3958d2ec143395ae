#include "template/analysis/bindings.h"

#include "base/buffer.h"
#include "base/host.h"
#include "base/spelling.h"

void declare_bindings(void) {
  for (uint32_t i = 0; i < options.binding_count; i++) {
    const ScriptBinding *declared = &options.bindings[i];
    intern(declared->name)->binding = (uint8_t)declared->binding;
    if (declared->binding != BINDING_PROPS_ALIASED) continue;
    lasting_note(&options, declared->name)->item = intern(declared->prop);
  }
}

static Str aliased_prop(const Name *alias) {
  const Name *prop = lasting_note(&options, alias->text)->item;
  return prop->text;
}

static Str indexed(Str object, Str key) {
  Str json = str_to_json(key);
  return str_concat(str_concat3(object, STR("["), json), STR("]"));
}

static Str called(Binder *binder, Helper helper, Str argument) {
  helpers_add(binder->helpers, helper);
  return str_concat(str_concat3(helper_alias(helper), STR("("), argument), STR(")"));
}

Str prop_access(const Name *name) {
  bool is_aliased = name->binding == BINDING_PROPS_ALIASED;
  Str prop = is_aliased ? aliased_prop(name) : name->text;
  if (has_option(OPTION_INLINE)) {
    return is_simple_identifier(prop) ? str_concat(STR("__props."), prop)
                                      : indexed(STR("__props"), prop);
  }
  return is_aliased ? str_concat3(STR("$props['"), prop, STR("']"))
                    : str_concat(STR("$props."), prop);
}

static Str unwrapped(Binder *binder, const JsIdentifier *identifier) {
  Str call = called(binder, HELPER_UNREF, identifier->name->text);
  return identifier->roles & JS_IN_NEW ? str_concat3(STR("("), call, STR(")")) : call;
}

// A `let` may or may not hold a ref, so a write to it has to look first.
NOINLINE static Str write_to_let(Binder *binder, const Expression *expression,
                                 JsIdentifier *identifier) {
  const JsWrite *write = identifier->write;
  Str name = identifier->name->text;
  Str operator= str_slice(expression->text, write->operator.start, write->operator.end);
  Str to_ref = str_concat(name, STR(".value"));
  Str to_variable = name;
  if (identifier->roles & JS_ASSIGNED) {
    // The right side is written twice, so each level doubles the code. Do not wait for the limit.
    enum { MOST_NESTED_WRITES = 22 };
    if (++binder->nested_writes > MOST_NESTED_WRITES) exceed_limit(LIMIT_CODE_SIZE);
    Str value = bind_excerpt(binder, expression, write->extent, identifier + 1);
    binder->nested_writes--;
    to_ref = str_concat3(str_concat3(to_ref, STR(" "), operator), STR(" "), value);
  } else {
    bool is_prefix = write->operator.start<identifier->span.start;
    to_ref = is_prefix ? str_concat(operator, to_ref) : str_concat(to_ref, operator);
    to_variable = is_prefix ? str_concat(operator, name) : str_concat(name, operator);
    identifier->span = write->extent;
  }
  Str test = called(binder, HELPER_IS_REF, name);
  if (has_option(OPTION_IS_TS)) test = str_concat(test, STR(" //@ts-ignore\n"));
  return str_concat3(str_concat3(test, STR(" ? "), to_ref), STR(" : "), to_variable);
}

// The render function is inside `setup`, and sees its variables.
static Str inline_access(Binder *binder, const Expression *expression, JsIdentifier *identifier) {
  Str name = identifier->name->text;
  bool is_written = identifier->roles & (JS_ASSIGNED | JS_UPDATED);
  bool is_destructured = identifier->roles & JS_DESTRUCTURED;
  if (identifier->roles & ROLE_OUTER_LOCAL) return name;
  switch (binding_of(identifier->name)) {
  case BINDING_SETUP_CONST:
  case BINDING_SETUP_REACTIVE_CONST:
  case BINDING_LITERAL_CONST: return name;
  case BINDING_SETUP_REF: return str_concat(name, STR(".value"));
  case BINDING_SETUP_MAYBE_REF:
    return is_written || is_destructured ? str_concat(name, STR(".value"))
                                         : unwrapped(binder, identifier);
  case BINDING_SETUP_LET:
    if (is_written) return write_to_let(binder, expression, identifier);
    return is_destructured ? name : unwrapped(binder, identifier);
  case BINDING_PROPS:
  case BINDING_PROPS_ALIASED: return prop_access(identifier->name);
  default: return (Str){0};
  }
}

// The render function gets each kind of binding as a parameter.
static Str parameter_access(const Name *name) {
  switch (binding_of(name)) {
  case BINDING_NONE: return (Str){0};
  case BINDING_DATA: return str_concat(STR("$data."), name->text);
  case BINDING_OPTIONS: return str_concat(STR("$options."), name->text);
  case BINDING_PROPS:
  case BINDING_PROPS_ALIASED: return prop_access(name);
  default: return str_concat(STR("$setup."), name->text);
  }
}

void rewrite_binding(Binder *binder, const Expression *expression, JsIdentifier *identifier) {
  identifier->replacement = has_option(OPTION_INLINE)
                                ? inline_access(binder, expression, identifier)
                                : parameter_access(identifier->name);
}

// Of the three spellings of a component or directive, the one with the best kind of binding.
const Name *find_asset_binding(Str name) {
  static const Binding best_first[] = {
      BINDING_SETUP_CONST, BINDING_SETUP_REACTIVE_CONST, BINDING_LITERAL_CONST, BINDING_SETUP_LET,
      BINDING_SETUP_REF,   BINDING_SETUP_MAYBE_REF,      BINDING_PROPS};
  Str camel = camelize(name);
  const Name *spellings[] = {intern(name), intern(camel), intern(capitalize(camel))};
  for (uint32_t kind = 0; kind < COUNT_OF(best_first); kind++) {
    for (uint32_t i = 0; i < COUNT_OF(spellings); i++) {
      if (spellings[i]->binding == best_first[kind]) return spellings[i];
    }
  }
  return NULL;
}

Str code_for_asset_binding(Binder *binder, const Name *found) {
  bool is_inline = has_option(OPTION_INLINE);
  if (found->binding == BINDING_PROPS) {
    return called(binder, HELPER_UNREF,
                  indexed(is_inline ? STR("__props") : STR("$props"), found->text));
  }
  if (!is_inline) return indexed(STR("$setup"), found->text);
  return may_be_ref(found->binding) ? called(binder, HELPER_UNREF, found->text) : found->text;
}
