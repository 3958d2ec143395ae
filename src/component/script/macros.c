// The compiler macros. They count only as a top-level statement or initialiser. Their arguments
// are noted here, and copied into the component's options later.
#include "base/arena.h"
#include "component/script/compiler.h"

typedef enum {
  MACRO_PROPS,
  MACRO_DEFAULTS,
  MACRO_EMITS,
  MACRO_EXPOSE,
  MACRO_OPTIONS,
  MACRO_SLOTS,
  MACRO_MODEL,
  MACRO_NONE,
} MacroKind;

static MacroKind macro_named(Str name) {
  static const Str names[] = {STR_INIT("defineProps"),   STR_INIT("withDefaults"),
                              STR_INIT("defineEmits"),   STR_INIT("defineExpose"),
                              STR_INIT("defineOptions"), STR_INIT("defineSlots"),
                              STR_INIT("defineModel")};
  MacroKind kind = 0;
  while (kind < MACRO_NONE && !str_equals(names[kind], name)) kind++;
  return kind;
}

bool is_macro_name(Str name) { return macro_named(name) != MACRO_NONE; }

// `complaint` follows the macro's name.
static void reject_call(Compiler *c, const JsNode *call, Str complaint) {
  reject(c, call, FORMAT("%() %.", called_name(call), complaint));
}

static void allow_once(Compiler *c, const JsNode *call, bool is_repeated) {
  if (is_repeated) reject_call(c, call, STR("can be called only once"));
}

static void read_macro(Compiler *c, Macro *macro, const JsNode *call, const JsNode *target) {
  allow_once(c, call, macro->call);
  *macro = (Macro){call, argument_of(call, 0), type_argument_of(call, 0), target};
  if (macro->value && macro->type) reject_call(c, call, STR("takes a type or a value, not both"));
}

static void read_props(Compiler *c, const JsNode *call, const JsNode *target) {
  read_macro(c, &c->props, call, target);
  // The styles of a Vapor component have no `_ctx` to reach them through.
  if (c->props.type && c->given->is_vapor) bind_typed_props(c);
}

NOINLINE static void define_props(Compiler *c, const JsNode *call, const JsNode *target) {
  read_props(c, call, target);
  if (c->props.value) {
    Table declared = {0};
    bind_keys(&declared, c->setup, c->props.value, BINDING_PROPS);
    FOR_EACH_ENTRY(entry, &declared) {
      if (!table_get(&c->bindings, entry->key)) table_set(&c->bindings, entry->key, entry->value);
    }
  }
  if (js_is(target, AST_OBJECT_PATTERN)) destructure_props(c, target);
}

static void define_defaults(Compiler *c, const JsNode *call, const JsNode *target) {
  const JsNode *inner = argument_of(call, 0);
  if (macro_named(called_name(inner)) != MACRO_PROPS) {
    reject_call(c, call, STR("needs a call of defineProps() as its first argument"));
    return;
  }
  read_props(c, inner, target);
  c->props.call = call;
  c->prop_defaults = inner->next;
  if (c->props.value) reject_call(c, call, STR("is only for props that are given as a type"));
  if (!inner->next) reject_call(c, call, STR("needs the defaults as its second argument"));
  if (js_is(target, AST_OBJECT_PATTERN)) {
    warn_about(call->first, STR("Props that are destructured from withDefaults() are not reactive. "
                                "Write `const { a = 1 } = defineProps()` instead."));
  }
}

NOINLINE static void define_options(Compiler *c, const JsNode *call) {
  allow_once(c, call, c->component_options);
  if (type_argument_of(call, 0)) reject_call(c, call, STR("takes no type"));
  c->component_options = js_uncast(argument_of(call, 0));
  if (!js_is(c->component_options, AST_OBJECT)) return;
  FOR_EACH_CHILD(member, c->component_options) {
    const Name *key = member->kind == AST_SPREAD ? NULL : member->first->name;
    if (!key || !str_has_word(STR("props emits expose slots"), key->text)) continue;
    reject(c, member,
           FORMAT("defineOptions() cannot declare `%`, which has a macro of its own.", key->text));
  }
}

static void define_slots(Compiler *c, const JsNode *call, const JsNode *target) {
  allow_once(c, call, c->has_slots);
  c->has_slots = true;
  if (argument_of(call, 0)) reject_call(c, call, STR("takes only a type"));
  if (target) replace_node(c, call, FORMAT("%()", runtime_helper(c, STR("useSlots"))));
}

static bool has_known_members(const JsNode *object) {
  if (!js_is(object, AST_OBJECT)) return false;
  FOR_EACH_CHILD(member, object) {
    if (member->kind == AST_SPREAD || member->flags & AST_IS_COMPUTED) return false;
  }
  return true;
}

// `get` and `set` stay in the call, and the rest go to the prop. Returns whether any stay.
static bool split_model_options(Compiler *c, Model *model, const JsNode *object) {
  Buffer for_prop = {0};
  uint32_t copied = object->span.start;
  FOR_EACH_CHILD(member, object) {
    uint32_t end = member->next ? member->next->span.start : object->span.end - 1;
    if (str_has_word(STR("get set"), static_key(c->setup, member))) {
      buffer_add(&for_prop, str_slice(source, copied, member->span.start));
      copied = end;
    } else {
      edits_remove(&c->edits, member->span.start, end);
      list_push(&model->option_nodes, member);
    }
  }
  buffer_add(&for_prop, str_slice(source, copied, object->span.end));
  model->options = buffer_text(&for_prop);
  return copied != object->span.start;
}

// Absent if the argument is not a name.
static Str model_name(const Compiler *c, const JsNode *argument) {
  if (js_is(argument, AST_STRING)) return js_string_value(c->setup, argument);
  bool is_plain_template = js_is(argument, AST_TEMPLATE) && !argument->first->next;
  return is_plain_template ? js_string_value(c->setup, argument->first) : (Str){0};
}

NOINLINE static void define_model(Compiler *c, const JsNode *call) {
  const JsNode *first = argument_of(call, 0);
  const JsNode *bare = js_uncast(first);
  Str name = model_name(c, bare);
  bool is_named = name.data;
  const JsNode *settings = is_named ? first->next : bare;
  if (!is_named) name = STR("modelValue");
  if (table_get(&c->models, name)) {
    reject(c, call, FORMAT("There is already a model named %.", str_to_json(name)));
  }

  Model *model = NEW(Model);
  model->type = type_argument_of(call, 0);
  model->settings = settings;
  if (settings) model->options = code_of(settings);
  bool keeps_settings = settings;
  if (settings && has_known_members(settings) && !split_model_options(c, model, settings)) {
    // The official compiler leaves an assertion around them behind.
    JsSpan gone = !is_named && c->given->wants_javascript ? first->span : settings->span;
    edits_remove(&c->edits, is_named ? bare->span.end : gone.start, gone.end);
    keeps_settings = false;
  }
  table_set(&c->models, name, model);
  set_binding(&c->bindings, name, BINDING_PROPS);

  replace_node(c, call->first, runtime_helper(c, STR("useModel")));
  Str added =
      is_named ? STR("__props, ") : FORMAT("__props, \"modelValue\"%", WHEN(keeps_settings, ", "));
  edits_append_left(&c->edits, first ? first->span.start : call->span.end - 1, added);
}

// `target` gets the call's result, and is NULL if the call is a statement.
static MacroKind expand_call(Compiler *c, const JsNode *call, const JsNode *target) {
  MacroKind kind = macro_named(called_name(call));
  switch (kind) {
  case MACRO_PROPS: define_props(c, call, target); break;
  case MACRO_DEFAULTS: define_defaults(c, call, target); break;
  case MACRO_SLOTS: define_slots(c, call, target); break;
  case MACRO_MODEL: define_model(c, call); break;
  case MACRO_EMITS:
    read_macro(c, &c->emits, call, target);
    if (target) replace_node(c, call, STR("__emit"));
    break;
  case MACRO_OPTIONS:
    define_options(c, call);
    if (target) reject_call(c, call, STR("has no result to assign"));
    break;
  case MACRO_EXPOSE:
    if (target) break;
    allow_once(c, call, c->has_expose);
    c->has_expose = true;
    replace_node(c, call->first, STR("__expose"));
    break;
  case MACRO_NONE: break;
  }
  return kind;
}

static void expand_initialisers(Compiler *c, const JsNode *statement) {
  const JsNode *previous = NULL;
  FOR_EACH_CHILD(declarator, statement) {
    const JsNode *target = declarator->first;
    expand_call(c, js_uncast(target->next), target);
    // Destructured props are read from `__props`, so most need no declaration.
    const Destructuring *props = &c->destructuring;
    if (target == props->pattern && !props->rest && !props->has_derived) {
      if (declarator->next) {
        edits_remove(&c->edits, declarator->span.start, declarator->next->span.start);
      } else if (previous) {
        edits_remove(&c->edits, previous->span.end, declarator->span.end);
      } else {
        remove_node(c, statement);
      }
    }
    previous = declarator;
  }
}

void expand_macros(Compiler *c, const JsNode *statement) {
  if (statement->kind == AST_VARIABLES) expand_initialisers(c, statement);
  if (statement->kind != AST_EXPRESSION_STATEMENT) return;
  MacroKind kind = expand_call(c, js_uncast(statement->first), NULL);
  if (kind != MACRO_NONE && kind != MACRO_MODEL && kind != MACRO_EXPOSE) remove_node(c, statement);
}

static void check_argument(Compiler *c, const JsNode *argument, Str macro) {
  if (!argument) return;
  FOR_EACH_NODE(node, argument) {
    if (node->kind != AST_NAME) continue;
    Binding binding = binding_in(&c->setup_bindings, node->name->text);
    if (!binding || binding == BINDING_LITERAL_CONST) continue;
    const JsNode *declaration = declaration_of(c, node);
    if (declaration && js_contains(argument, js_scope_of(declaration))) continue;
    reject(c, node,
           FORMAT("%() cannot use `%`: its arguments move out of setup(), where that is declared. "
                  "Import it, or declare it in a plain <script>.",
                  macro, node->name->text));
    return;
  }
}

void check_macro_arguments(Compiler *c) {
  check_argument(c, c->props.value, STR("defineProps"));
  check_argument(c, c->prop_defaults, STR("withDefaults"));
  check_argument(c, c->destructuring.pattern, STR("defineProps"));
  check_argument(c, c->emits.value, STR("defineEmits"));
  check_argument(c, c->component_options, STR("defineOptions"));
  FOR_EACH_ENTRY(entry, &c->models) {
    const Model *model = entry->value;
    FOR_EACH(JsNode, option, &model->option_nodes) check_argument(c, option, STR("defineModel"));
  }
}
