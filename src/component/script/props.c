// The component's `props` option, from `defineProps` and `defineModel`.
#include "component/script/compiler.h"

// What the runtime is told about the type of a prop.
typedef struct {
  Constructors constructors;
  bool skips_check; // the type is wider than these, which are there for their side effects
} PropType;

static PropType prop_type(Constructors inferred) {
  if (!has_constructor(inferred, CONSTRUCTOR_UNKNOWN)) return (PropType){inferred, false};
  if (has_constructor(inferred, CONSTRUCTOR_BOOLEAN) ||
      has_constructor(inferred, CONSTRUCTOR_FUNCTION)) {
    return (PropType){without_constructor(inferred, CONSTRUCTOR_UNKNOWN), true};
  }
  return (PropType){only_constructor(CONSTRUCTOR_NULL), false};
}

static Str key_code(Str key) {
  for (uint32_t i = 0; i < key.length; i++) {
    if (is_ascii(key.data[i]) && !is_word_character(key.data[i])) return str_to_json(key);
  }
  return key;
}

static Constructor constructor_of_value(const Compiler *c, const JsNode *value) {
  switch (value->kind) {
  case AST_STRING: return CONSTRUCTOR_STRING;
  case AST_NUMBER: return is_bigint(c->setup, value) ? CONSTRUCTOR_UNKNOWN : CONSTRUCTOR_NUMBER;
  case AST_BOOLEAN: return CONSTRUCTOR_BOOLEAN;
  case AST_OBJECT: return CONSTRUCTOR_OBJECT;
  case AST_ARRAY: return CONSTRUCTOR_ARRAY;
  default: return ast_is_function(value->kind) ? CONSTRUCTOR_FUNCTION : CONSTRUCTOR_UNKNOWN;
  }
}

static bool may_be_function(const JsNode *value) {
  return ast_is_function(value->kind) || value->kind == AST_NAME;
}

// A node's span leaves out its parentheses, which a comma expression needs.
static Str value_code(const JsNode *value) {
  return value->kind == AST_SEQUENCE ? FORMAT("(%)", code_of(value)) : code_of(value);
}

// The runtime calls a default that is a function, so that each instance has its own value.
static Str as_factory(const JsNode *value) {
  return is_literal(js_uncast(value)) ? code_of(value) : FORMAT("() => (%)", code_of(value));
}

NOINLINE static Str destructured_default(Compiler *c, Str key, const JsNode *fallback,
                                         Constructors types) {
  const JsNode *value = js_uncast(fallback);
  Constructor found = constructor_of_value(c, value);
  if (found != CONSTRUCTOR_UNKNOWN && *types && !has_constructor(types, CONSTRUCTOR_NULL) &&
      !has_constructor(types, found)) {
    reject(c, value, FORMAT("The default of the prop `%` is not of its type.", key));
  }
  bool takes_function = has_constructor(types, CONSTRUCTOR_FUNCTION);
  if (takes_function && !types[1]) return FORMAT("default: %", value_code(fallback));
  if (takes_function && may_be_function(value)) {
    return FORMAT("default: %, skipFactory: true", code_of(fallback));
  }
  return FORMAT("default: %", as_factory(fallback));
}

// From a member of the object in `withDefaults`.
NOINLINE static Str listed_default(const JsNode *member) {
  const JsNode *value = member->first->next;
  if (member->kind == AST_PROPERTY) return FORMAT("default: %", value_code(value));
  Str parameters = STR("");
  if (value->first) {
    parameters = str_slice(source, value->first->span.start, js_last_child(value)->span.end);
  }
  return FORMAT("%%%default(%) %", WHEN(member->flags & AST_IS_ASYNC, "async "),
                WHEN(member->flags & AST_IS_GETTER, "get "),
                WHEN(member->flags & AST_IS_SETTER, "set "), parameters, code_of(value->next));
}

// Fills `defaults` with the members of the object in `withDefaults`, if all can be told by key.
static bool list_defaults(const Compiler *c, Table *defaults) {
  if (!js_is(c->prop_defaults, AST_OBJECT)) return false;
  FOR_EACH_CHILD(member, c->prop_defaults) {
    if (member->kind == AST_SPREAD) return false;
    if (member->flags & AST_IS_COMPUTED && !is_literal(member->first)) return false;
    Str key = static_key(c->setup, member);
    if (key.data && !table_get(defaults, key)) table_set(defaults, key, member);
  }
  return true;
}

// `defaults` is NULL unless they are listed.
static Str typed_prop(Compiler *c, Str key, const Member *member, const Table *defaults) {
  PropType type = prop_type(constructors_of_member(types_of(c), member));
  Constructors types = type.constructors;
  const DestructuredProp *destructured = table_get(&c->destructuring.props, key);
  const JsNode *listed = defaults ? table_get(defaults, key) : NULL;
  Str fallback = listed ? listed_default(listed) : STR("");
  if (destructured && destructured->fallback) {
    fallback = destructured_default(c, key, destructured->fallback, types);
    if (destructured->is_derived) fallback = STR("default: undefined"); // or a Boolean is false
  }

  Str code = constructors_code(types);
  Str comma = WHEN(fallback.length, ", ");
  if (!c->given->is_production) {
    return FORMAT("{ type: %, required: %%%% }", code,
                  member->is_optional ? STR("false") : STR("true"),
                  WHEN(type.skips_check, ", skipCheck: true"), comma, fallback);
  }
  // Production checks nothing, but these two types change how a value or a default is taken.
  if (has_constructor(types, CONSTRUCTOR_BOOLEAN) ||
      (has_constructor(types, CONSTRUCTOR_FUNCTION) && (!defaults || listed))) {
    return FORMAT("{ type: %%% }", code, comma, fallback);
  }
  if (c->given->is_custom_element) {
    return fallback.length ? FORMAT("{ %, type: % }", fallback, code) : FORMAT("{type: %}", code);
  }
  return fallback.length ? FORMAT("{ % }", fallback) : STR("{}");
}

static Str pure_call(Compiler *c, Str helper, Str first, Str second) {
  return FORMAT("/*@__PURE__*/%(%, %)", runtime_helper(c, helper), first, second);
}

List bind_typed_props(Compiler *c) {
  Types *types = types_of(c);
  List members = table_in_object_order(&members_of(types, own_type(types, c->props.type))->named);
  FOR_EACH(Entry, entry, &members) {
    if (!table_get(&c->bindings, entry->key)) set_binding(&c->bindings, entry->key, BINDING_PROPS);
  }
  return members;
}

NOINLINE static Str props_from_type(Compiler *c) {
  List members = bind_typed_props(c);
  if (!members.count) return STR("");
  Table defaults = {0};
  bool are_listed = list_defaults(c, &defaults);
  Buffer props = {0};
  FOR_EACH(Entry, entry, &members) {
    const Member *member = entry->value;
    if (member->is_missing) {
      reject(c, c->props.type, FORMAT("Pick names `%`, which its type lacks.", entry->key));
    }
    Str prop = typed_prop(c, entry->key, member, are_listed ? &defaults : NULL);
    buffer_separate(&props, STR(",\n    "));
    ADD_FORMAT(&props, "%: %", key_code(entry->key), prop);
  }
  Str code = FORMAT("{\n    %\n  }", buffer_text(&props));
  if (!c->prop_defaults || are_listed) return code;
  return pure_call(c, STR("mergeDefaults"), code, code_of(c->prop_defaults));
}

NOINLINE static Str props_from_value(Compiler *c) {
  Buffer defaults = {0};
  List props = table_in_object_order(&c->destructuring.props);
  FOR_EACH(Entry, entry, &props) {
    const DestructuredProp *prop = entry->value;
    const JsNode *fallback = prop->fallback;
    if (!fallback) continue;
    Str key = key_code(entry->key);
    buffer_separate(&defaults, STR(",\n  "));
    if (prop->is_derived) {
      ADD_FORMAT(&defaults, "%: undefined", key);
    } else if (may_be_function(js_uncast(fallback))) {
      ADD_FORMAT(&defaults, "%: %, %: true", key, code_of(fallback),
                 key_code(FORMAT("__skip_%", entry->key)));
    } else {
      ADD_FORMAT(&defaults, "%: %", key, as_factory(fallback));
    }
  }
  Str code = code_of(c->props.value);
  if (!defaults.start) return code;
  return pure_call(c, STR("mergeDefaults"), code, FORMAT("{\n  %\n}", buffer_text(&defaults)));
}

static Str model_prop(Compiler *c, const Model *model) {
  Str own = model->options;
  if (!model->type) return own.data ? own : STR("{}");
  PropType type = prop_type(constructors_of(types_of(c), own_type(types_of(c), model->type)));
  bool is_production = c->given->is_production;
  bool needs_type = !is_production || c->given->is_custom_element ||
                    has_constructor(type.constructors, CONSTRUCTOR_BOOLEAN) ||
                    (own.data && has_constructor(type.constructors, CONSTRUCTOR_FUNCTION));
  if (!needs_type) return own.data ? own : STR("{}");
  Str check = FORMAT("type: %%", constructors_code(type.constructors),
                     WHEN(type.skips_check && !is_production, ", skipCheck: true"));
  return own.data ? FORMAT("{ %, ...% }", check, own) : FORMAT("{ % }", check);
}

NOINLINE static Str props_from_models(Compiler *c) {
  Buffer props = {0};
  List models = table_in_object_order(&c->models);
  FOR_EACH(Entry, entry, &models) {
    Str stem = str_equals(entry->key, STR("modelValue")) ? STR("model") : entry->key;
    ADD_FORMAT(&props, "\n    %: %,\n    %: {},", str_to_json(entry->key),
               model_prop(c, entry->value), str_to_json(FORMAT("%Modifiers", stem)));
  }
  return FORMAT("{%\n  }", buffer_text(&props));
}

NOINLINE Str props_option(Compiler *c) {
  Str own = c->props.value ? props_from_value(c) : c->props.type ? props_from_type(c) : STR("");
  if (!c->models.entries.count) return own;
  Str models = props_from_models(c);
  return own.length ? pure_call(c, STR("mergeModels"), own, models) : models;
}
