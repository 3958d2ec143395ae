// `const { a } = defineProps()`: each use of `a` becomes `__props.a`, and so stays reactive.
//
// A default moves out of setup(), where no prop is in reach. So one that reads another prop stays:
//
//   const { a, b = a }      const b = _computed(() => __props.b === undefined ? (__props.a) : …)
#include "base/arena.h"
#include "base/spelling.h"
#include "component/script/compiler.h"

static void destructure_prop(Compiler *c, const JsNode *property) {
  Str key = static_key(c->setup, property);
  const JsNode *value = property->first->next;
  const JsNode *target = value->kind == AST_DEFAULT ? value->first : value;
  if (!key.length) {
    reject(c, property->first, STR("A prop cannot be destructured with a computed key."));
  } else if (target->kind != AST_BINDING) {
    reject(c, target, STR("Props cannot be destructured with a nested pattern."));
  } else {
    DestructuredProp *prop = NEW(DestructuredProp);
    *prop = (DestructuredProp){target, target == value ? NULL : target->next, false};
    table_set(&c->destructuring.props, key, prop);
    if (str_equals(target->name->text, key)) return;
    set_binding(&c->bindings, target->name->text, BINDING_PROPS_ALIASED)->prop = key;
  }
}

// The entry of `destructuring.props` that a node reads.
static const Entry *prop_read_by(Compiler *c, const JsNode *node) {
  if (node->kind != AST_NAME) return NULL;
  const Entry *entry = table_get(&c->destructuring.by_local, node->name->text);
  if (!entry) return NULL;
  const DestructuredProp *prop = entry->value;
  return declaration_of(c, node) == prop->binding ? entry : NULL;
}

static void find_derived_props(Compiler *c) {
  Destructuring *destructuring = &c->destructuring;
  FOR_EACH_ENTRY(entry, &destructuring->props) {
    const DestructuredProp *prop = entry->value;
    table_set(&destructuring->by_local, prop->binding->name->text, entry);
  }
  FOR_EACH_ENTRY(entry, &destructuring->props) {
    DestructuredProp *prop = entry->value;
    if (!prop->fallback) continue;
    FOR_EACH_NODE(node, prop->fallback) {
      const Entry *read = prop_read_by(c, node);
      prop->is_derived |= read && read != entry;
    }
    destructuring->has_derived |= prop->is_derived;
  }
}

void destructure_props(Compiler *c, const JsNode *pattern) {
  if (c->given->props_destructuring == DESTRUCTURE_FORBIDDEN) {
    reject(c, pattern, STR("The option `propsDestructure` forbids destructuring props."));
  }
  if (c->given->props_destructuring != DESTRUCTURE_REACTIVELY) return;
  c->destructuring.pattern = pattern;
  FOR_EACH_CHILD(part, pattern) {
    if (part->kind == AST_PROPERTY) {
      destructure_prop(c, part);
      continue;
    }
    const Name *rest = c->destructuring.rest = part->first->name;
    set_binding(&c->bindings, rest->text, BINDING_SETUP_REACTIVE_CONST);
    set_binding(&c->setup_bindings, rest->text, BINDING_SETUP_REACTIVE_CONST);
  }
  find_derived_props(c);
}

static void check_not_watched(Compiler *c, const JsNode *name, Str function) {
  const JsNode *argument = name;
  while (argument->parent->kind == AST_CAST) argument = argument->parent;
  Str local = local_name_of(c, function);
  const JsNode *call = argument->parent;
  if (!is_call_named(call, local.data ? local : function) || call->first->next != argument) return;
  reject(c, name,
         FORMAT("%() would get only the present value of the prop `%`. Pass `() => %`.", function,
                name->name->text, name->name->text));
}

static Str access_to(Str key) {
  return is_simple_identifier(key) ? FORMAT("__props.%", key)
                                   : FORMAT("__props[%]", str_to_json(key));
}

static void rewrite_use(Compiler *c, const JsNode *name, const Entry *entry) {
  const JsNode *parent = name->parent;
  if (parent->kind == AST_REST) return;
  if (parent->kind == AST_UPDATE || (parent->kind == AST_ASSIGNMENT && parent->first == name)) {
    reject(c, name, FORMAT("`%` is a prop, and cannot be assigned to.", name->name->text));
  }
  check_not_watched(c, name, STR("watch"));
  check_not_watched(c, name, STR("toRef"));
  // As in the official compiler, the edit shows even where the declaration has been removed. Among
  // other variables that would spoil the code.
  const JsNode *declarator = c->destructuring.pattern->parent;
  if (js_contains(declarator, name) && !c->destructuring.has_derived) {
    bool is_among_others = declarator->parent->first->next != NULL;
    if (is_among_others || c->given->wants_javascript) return;
  }
  const DestructuredProp *prop = entry->value;
  Str access = prop->is_derived ? FORMAT("%.value", name->name->text) : access_to(entry->key);
  if (parent->kind == AST_PROPERTY && parent->flags & AST_IS_SHORTHAND) {
    edits_append_left(&c->edits, name->span.end, FORMAT(": %", access));
  } else {
    replace_node(c, name, access);
  }
}

static void check_model_option(Compiler *c, const JsNode *option) {
  FOR_EACH_NODE(node, option) {
    if (!prop_read_by(c, node)) continue;
    reject(c, node,
           STR("The options of defineModel() move out of setup(), and cannot use a destructured "
               "prop. A function for `default` gets the props as its argument."));
  }
}

// Outside setup() the name means nothing, unless the plain script has one like it.
static void check_moved_argument(Compiler *c, const JsNode *argument) {
  if (!argument) return;
  FOR_EACH_NODE(node, argument) {
    if (!prop_read_by(c, node)) continue;
    Str name = node->name->text;
    if (table_get(&c->plain_bindings, name) || table_get(&c->imports, name)) continue;
    reject(c, node,
           FORMAT("The prop `%` is out of reach here, since this argument moves out of setup(). A "
                  "function for `default` gets the props as its argument.",
                  name));
  }
}

void rewrite_destructured_props(Compiler *c) {
  check_moved_argument(c, c->props.value);
  check_moved_argument(c, c->emits.value);
  check_moved_argument(c, c->component_options);
  FOR_EACH_ENTRY(entry, &c->models) {
    const Model *model = entry->value;
    FOR_EACH(JsNode, option, &model->option_nodes) check_model_option(c, option);
  }
  FOR_EACH_CHILD(statement, c->setup->root) {
    if (ast_is_type_declaration(statement->kind)) continue;
    FOR_EACH_NODE(node, statement) {
      const Entry *entry = prop_read_by(c, node);
      if (entry) rewrite_use(c, node, entry);
    }
  }
}

// NULL unless this part of the pattern is a derived prop.
static const Entry *derived_prop_of(Compiler *c, const JsNode *part) {
  const JsNode *value = part->kind == AST_PROPERTY ? part->first->next : NULL;
  if (!js_is(value, AST_DEFAULT)) return NULL;
  const Entry *entry = table_get(&c->destructuring.by_local, value->first->name->text);
  return entry && ((const DestructuredProp *)entry->value)->is_derived ? entry : NULL;
}

void bind_derived_props(Compiler *c) {
  FOR_EACH_ENTRY(entry, &c->destructuring.props) {
    const DestructuredProp *prop = entry->value;
    if (prop->is_derived) {
      set_binding(&c->setup_bindings, prop->binding->name->text, BINDING_SETUP_REF);
    }
  }
}

static Str rest_proxy(Compiler *c) {
  Buffer taken = {0};
  List props = table_in_object_order(&c->destructuring.props);
  FOR_EACH(Entry, entry, &props) {
    buffer_separate(&taken, STR(","));
    buffer_add_json(&taken, entry->key);
  }
  Str helper = runtime_helper(c, STR("createPropsRestProxy"));
  return FORMAT("%(__props, [%])", helper, buffer_text(&taken));
}

// The defaults stay where they are, and all between them is written anew.
void declare_destructured_props(Compiler *c) {
  const JsNode *pattern = c->destructuring.pattern;
  uint32_t start = pattern->span.start;
  Str closer = STR("");
  FOR_EACH_CHILD(part, pattern) {
    const Entry *entry = derived_prop_of(c, part);
    if (!entry) continue;
    const DestructuredProp *prop = entry->value;
    Str access = access_to(entry->key);
    edits_overwrite(&c->edits, start, prop->fallback->span.start,
                    FORMAT("%%% = %(() => % === undefined ? (", closer, WHEN(closer.length, ", "),
                           prop->binding->name->text, runtime_helper(c, STR("computed")), access));
    start = prop->fallback->span.end;
    closer = FORMAT(") : %)", access);
  }
  if (c->destructuring.rest) {
    replace_node(c, c->props.call, rest_proxy(c));
    // The official span of a pattern takes in its type.
    const JsNode *annotation = js_find(pattern->parent, AST_ANNOTATION);
    edits_overwrite(&c->edits, start, (annotation ? annotation : pattern)->span.end,
                    FORMAT("%%%", closer, WHEN(closer.length, ", "), c->destructuring.rest->text));
  } else if (closer.length) {
    edits_overwrite(&c->edits, start, pattern->parent->span.end, closer);
  }
}
