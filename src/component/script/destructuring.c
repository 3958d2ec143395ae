// `const { a } = defineProps()`: each use of `a` becomes `__props.a`, and so stays reactive.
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
    *prop = (DestructuredProp){target, target == value ? NULL : target->next};
    table_set(&c->destructuring.props, key, prop);
    if (str_equals(target->name->text, key)) return;
    set_binding(&c->bindings, target->name->text, BINDING_PROPS_ALIASED)->prop = key;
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
}

// The entry of `destructuring.props` that a node reads. `by_local` has them by their variables.
static const Entry *prop_read_by(Compiler *c, const Table *by_local, const JsNode *node) {
  const Entry *entry = node->kind == AST_NAME ? table_get(by_local, node->name->text) : NULL;
  if (!entry) return NULL;
  const DestructuredProp *prop = entry->value;
  return declaration_of(c, node) == prop->binding ? entry : NULL;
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

static void rewrite_use(Compiler *c, const JsNode *name, Str key) {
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
  if (js_contains(declarator, name)) {
    bool is_among_others = declarator->parent->first->next != NULL;
    if (is_among_others) return;
    c->needs_second_look = true;
  }
  Str access =
      is_simple_identifier(key) ? FORMAT("__props.%", key) : FORMAT("__props[%]", str_to_json(key));
  if (parent->kind == AST_PROPERTY && parent->flags & AST_IS_SHORTHAND) {
    edits_append_left(&c->edits, name->span.end, FORMAT(": %", access));
  } else {
    replace_node(c, name, access);
  }
}

static void check_model_option(Compiler *c, const Table *by_local, const JsNode *option) {
  FOR_EACH_NODE(node, option) {
    if (!prop_read_by(c, by_local, node)) continue;
    reject(c, node,
           STR("The options of defineModel() move out of setup(), and cannot use a destructured "
               "prop. A function for `default` gets the props as its argument."));
  }
}

NOINLINE void rewrite_destructured_props(Compiler *c) {
  Table by_local = {0};
  FOR_EACH_ENTRY(entry, &c->destructuring.props) {
    const DestructuredProp *prop = entry->value;
    table_set(&by_local, prop->binding->name->text, entry);
  }
  FOR_EACH_ENTRY(entry, &c->models) {
    const Model *model = entry->value;
    FOR_EACH(JsNode, option, &model->option_nodes) check_model_option(c, &by_local, option);
  }
  FOR_EACH_CHILD(statement, c->setup->root) {
    if (ast_is_type_declaration(statement->kind)) continue;
    FOR_EACH_NODE(node, statement) {
      const Entry *entry = prop_read_by(c, &by_local, node);
      if (entry) rewrite_use(c, node, entry->key);
    }
  }
}
