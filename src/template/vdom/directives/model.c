// v-model
#include "base/buffer.h"
#include "base/spelling.h"
#include "base/unicode.h"
#include "template/vdom/directives/directives.h"

// The target as it is in the template: binding has changed the expression by now.
static Str written_target(const Expression *target) {
  return str_trim(source_at(target->node.loc));
}

static Binding binding_of_target(const Expression *target) {
  return has_option(OPTION_BINDINGS) ? intern(written_target(target))->binding : BINDING_NONE;
}

static bool is_inline_ref(Binding binding) {
  return has_option(OPTION_INLINE) && may_be_ref(binding);
}

static bool is_assignable(const Expression *target) {
  if (!has_option(OPTION_PAGE)) return shape_of(target) == JS_SHAPE_MEMBER;
  // The official compiler lets `a?.b` through, to broken code.
  return shape_of(target) == JS_SHAPE_MEMBER &&
         !js_scan(str_concat(target->text, STR(")=(0")), JS_EXPRESSION, 0)->error;
}

static ErrorCode fault_of_target(Expression *target, Binding binding) {
  if (binding == BINDING_PROPS || binding == BINDING_PROPS_ALIASED) return ERROR_MODEL_ON_PROP;
  if (is_const_binding(binding)) return ERROR_MODEL_ON_CONST;
  if (!is_inline_ref(binding) && !is_assignable(target)) return ERROR_MODEL_MALFORMED;
  Str text = target->node.type == NODE_BOUND ? written_target(target) : target->text;
  return is_simple_identifier(text) && intern(text)->in_scope ? ERROR_MODEL_ON_SCOPE_VARIABLE : 0;
}

static Node *assignment_to(Transform *t, Expression *target, Binding binding) {
  Str arrow = str_concat(event_parameter(), STR(" => ("));
  if (!is_inline_ref(binding))
    return surrounded(str_concat(arrow, STR("(")), target, STR(") = $event)"));
  Str name = written_target(target);
  Expression *ref = new_expression(name, target->node.loc);
  if (binding == BINDING_SETUP_REF) {
    return surrounded(str_concat(arrow, STR("(")), ref, STR(").value = $event)"));
  }
  use_helper(t, HELPER_IS_REF);
  Str test = str_concat(str_concat3(arrow, STR("_isRef("), name), STR(") ? ("));
  Str otherwise = binding == BINDING_SETUP_LET ? str_concat(name, STR(" = $event")) : STR("null");
  return surrounded(test, ref, str_concat3(STR(").value = $event : "), otherwise, STR(")")));
}

static Node *update_event(Expression *argument) {
  if (argument && !is_static(argument))
    return surrounded(STR("\"onUpdate:\" + "), argument, STR(""));
  Str prop = argument ? camelize(argument->text) : STR("modelValue");
  return &new_string(str_concat(STR("onUpdate:"), prop), NO_LOC)->node;
}

// modelModifiers: { trim: true }
static Pair *modifiers_prop(const Directive *model) {
  Buffer code = {0};
  FOR_EACH(Expression, modifier, &model->modifiers) {
    buffer_add(&code, code.start ? STR(", ") : STR("{ "));
    buffer_add(&code,
               is_simple_identifier(modifier->text) ? modifier->text : str_to_json(modifier->text));
    buffer_add(&code, STR(": true"));
  }
  buffer_add(&code, STR(" }"));
  Expression *object = new_expression(buffer_text(&code), origin(model->node.loc));
  object->node.constness = CAN_CACHE;
  Expression *argument = model->argument;
  if (argument && !is_static(argument)) {
    return new_pair(surrounded(STR(""), argument, STR(" + \"Modifiers\"")), object);
  }
  return new_property(str_concat(argument ? argument->text : STR("model"), STR("Modifiers")),
                      object);
}

bool add_model_props(Transform *t, const Element *element, const Directive *model, List *props) {
  Expression *target = model->value;
  if (!target) {
    report(ERROR_MODEL_NO_EXPRESSION, model->node.loc);
    return false;
  }
  Binding binding = binding_of_target(target);
  ErrorCode fault = fault_of_target(target, binding);
  if (fault) {
    report(fault, target->node.loc);
    // The full build does not see this fault, and shows the variable's value.
    if (fault != ERROR_MODEL_ON_SCOPE_VARIABLE || !has_option(OPTION_AS_FULL_BUILD)) return false;
  }
  // On a plain element, the run-time directive sets the value.
  Expression *name = model->argument ? model->argument : new_string(STR("modelValue"), NO_LOC);
  bool is_directive_value = element->tag_type != TAG_COMPONENT && !on_server(t) &&
                            str_equals(name->text, STR("modelValue"));
  if (!is_directive_value) list_push(props, new_pair(name, target));

  Node *assignment = assignment_to(t, target, binding);
  bool is_cached = has_option(OPTION_CACHE_HANDLERS) && has_option(OPTION_PREFIX_IDENTIFIERS) &&
                   !t->in_once && !uses_scope(&t->binder, target);
  if (is_cached) assignment = new_cache(t, assignment);
  list_push(props, new_pair(update_event(model->argument), assignment));
  if (model->modifiers.count && element->tag_type == TAG_COMPONENT) {
    list_push(props, modifiers_prop(model));
  }
  return true;
}

NOINLINE void transform_model(Transform *t, Element *element, Directive *model, List *props) {
  if (!add_model_props(t, element, model, props) || element->tag_type == TAG_COMPONENT) return;
  static const uint8_t helpers[MODEL_OF_NOTHING + 1] = {
#define X(id, name) [MODEL_##id] = HELPER_V_MODEL_##id,
      MODEL_KINDS(X)
#undef X
  };
  model->runtime = helpers[check_model(&t->model_site, element, model)];
  if (model->runtime) use_helper(t, model->runtime);
}
