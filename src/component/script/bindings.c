// Bindings: what the template may assume about each name of the scripts.
#include "base/arena.h"
#include "component/script/compiler.h"

ScriptBinding *set_binding(Table *bindings, Str name, Binding binding) {
  ScriptBinding *entry = NEW(ScriptBinding);
  *entry = (ScriptBinding){name, binding, name};
  table_set(bindings, name, entry);
  return entry;
}

Binding binding_in(const Table *bindings, Str name) {
  const ScriptBinding *entry = table_get(bindings, name);
  return entry ? entry->binding : BINDING_NONE;
}

void bind_keys(Table *bindings, const JsTree *tree, const JsNode *node, Binding binding) {
  FOR_EACH_CHILD(child, node) {
    if (node->kind == AST_OBJECT) {
      Str key = static_key(tree, child);
      if (key.length) set_binding(bindings, key, binding);
    } else if (node->kind == AST_ARRAY && child->kind == AST_STRING) {
      set_binding(bindings, js_string_value(tree, child), binding);
    }
  }
}

// Whether it is made of literals and operators alone. Takes NULL.
static bool is_constant(const JsNode *expression) {
  for (uint32_t done = 0; expression && done < expression->size; done++) {
    const JsNode *node = expression - done;
    switch (node->kind) {
    case AST_UNARY:
    case AST_BINARY:
    case AST_LOGICAL:
    case AST_CONDITIONAL:
    case AST_SEQUENCE:
    case AST_CAST:
    case AST_TEXT: break;
    case AST_REGEX: return false;
    default:
      if (!is_literal(node) && !ast_is_extra(node->kind)) return false;
      if (ast_is_extra(node->kind)) done += node->size - 1;
    }
  }
  return expression;
}

static bool is_never_a_ref(const Compiler *c, const JsNode *value) {
  while (value->kind == AST_SEQUENCE) value = js_last_child(value);
  switch (value->kind) {
  case AST_UNARY:
  case AST_UPDATE:
  case AST_BINARY:
  case AST_ARRAY:
  case AST_OBJECT:
  case AST_FUNCTION:
  case AST_ARROW:
  case AST_CLASS:
  case AST_TAGGED_TEMPLATE: return true;
  default: return is_literal(value) || is_call_named(value, local_name_of(c, STR("reactive")));
  }
}

static bool gives_constant(const JsNode *value) {
  return str_has_word(STR("defineProps withDefaults defineEmits defineSlots"), called_name(value));
}

// What a call of this name gives, if it is one of Vue's.
static Binding binding_of_call(const Compiler *c, Str callee) {
  if (str_equals(callee, STR("defineProps"))) return BINDING_SETUP_REACTIVE_CONST;
  if (str_equals(callee, STR("defineModel"))) return BINDING_SETUP_REF;
  const ScriptImport *import = table_get(&c->imports, callee);
  // Of two imports of one function, only the later is recognised.
  if (!import || import != table_get(&c->vue_imports, import->imported)) return BINDING_NONE;
  if (str_equals(import->imported, STR("reactive"))) return BINDING_SETUP_REACTIVE_CONST;
  Str ref_makers = STR("ref computed shallowRef customRef toRef useTemplateRef");
  return str_has_word(ref_makers, import->imported) ? BINDING_SETUP_REF : BINDING_NONE;
}

static Binding binding_of_constant(const Compiler *c, const JsNode *value, bool may_be_literal) {
  if (!value) return BINDING_SETUP_MAYBE_REF;
  if (may_be_literal && is_constant(value)) return BINDING_LITERAL_CONST;
  Binding called = binding_of_call(c, called_name(value));
  if (called) return called;
  return gives_constant(value) || is_never_a_ref(c, value) ? BINDING_SETUP_CONST
                                                           : BINDING_SETUP_MAYBE_REF;
}

// `own` is the binding of the pattern's own names, as opposed to those of patterns within it.
static void bind_pattern(Table *bindings, const JsNode *pattern, Binding own) {
  Binding nested = own == BINDING_SETUP_LET ? own : BINDING_SETUP_MAYBE_REF;
  Binding of_rest = own == BINDING_SETUP_LET ? own : BINDING_SETUP_CONST;
  FOR_EACH_CHILD(part, pattern) {
    const JsNode *target = part->kind == AST_PROPERTY ? part->first->next : part;
    if (target->kind == AST_DEFAULT || target->kind == AST_REST) target = target->first;
    if (target->kind == AST_BINDING) {
      set_binding(bindings, target->name->text, part->kind == AST_REST ? of_rest : own);
    } else {
      bind_pattern(bindings, target, nested);
    }
  }
}

static bool bind_variables(Compiler *c, const JsNode *statement, Table *bindings) {
  bool is_const = statement->name->word == WORD_CONST;
  bool is_of_setup = bindings == &c->setup_bindings;
  // A literal of the setup script counts as one only if it can be hoisted.
  bool may_be_literal = !is_of_setup || (!c->plain && !c->given->keeps_constants);
  bool is_all_literal = true;
  FOR_EACH_CHILD(declarator, statement) {
    const JsNode *target = declarator->first;
    const JsNode *value = js_uncast(target->next);
    Binding binding = BINDING_SETUP_LET;
    if (target->kind == AST_BINDING) {
      if (is_const) binding = binding_of_constant(c, value, may_be_literal);
      set_binding(bindings, target->name->text, binding);
    } else if (target != c->destructuring.pattern) {
      if (is_const) binding = gives_constant(value) ? BINDING_SETUP_CONST : BINDING_SETUP_MAYBE_REF;
      bind_pattern(bindings, target, binding);
    }
    is_all_literal &= binding == BINDING_LITERAL_CONST;
  }
  return is_all_literal;
}

bool bind_declaration(Compiler *c, const JsNode *statement, Table *bindings) {
  if (statement->kind == AST_VARIABLES) return bind_variables(c, statement, bindings);
  bool is_all_literal = statement->kind == AST_ENUM;
  if (statement->kind == AST_ENUM) {
    for (const JsNode *member = statement->first->next; member; member = member->next) {
      is_all_literal &= !member->first->next || is_constant(member->first->next);
    }
  } else if (statement->kind != AST_CLASS &&
             (statement->kind != AST_FUNCTION || is_signature(statement))) {
    return false;
  }
  Binding binding = is_all_literal ? BINDING_LITERAL_CONST : BINDING_SETUP_CONST;
  set_binding(bindings, statement->first->name->text, binding);
  return is_all_literal;
}

static void bind_returned_keys(Compiler *c, const JsNode *method, Binding binding) {
  FOR_EACH_CHILD(statement, js_last_child(method)) {
    if (statement->kind != AST_RETURN || !js_is(statement->first, AST_OBJECT)) continue;
    bind_keys(&c->bindings, c->plain, statement->first, binding);
  }
}

static void bind_option(Compiler *c, const JsNode *option) {
  const JsNode *key = option->first;
  const JsNode *value = key->next;
  if (option->kind == AST_METHOD) {
    if (key->kind != AST_KEY && key->kind != AST_NAME) return;
    if (js_is_named(key, STR("setup"))) bind_returned_keys(c, option, BINDING_SETUP_MAYBE_REF);
    if (js_is_named(key, STR("data"))) bind_returned_keys(c, option, BINDING_DATA);
  } else if (key->kind == AST_KEY) {
    Str names = value->kind == AST_OBJECT ? STR("inject computed methods") : STR("inject");
    if (js_is_named(key, STR("props"))) bind_keys(&c->bindings, c->plain, value, BINDING_PROPS);
    if (str_has_word(names, key->name->text)) {
      bind_keys(&c->bindings, c->plain, value, BINDING_OPTIONS);
    }
  }
}

bool bind_options(Compiler *c) {
  FOR_EACH_CHILD(statement, c->plain->root) {
    if (statement->kind != AST_EXPORT_DEFAULT || statement->first->kind != AST_OBJECT) continue;
    FOR_EACH_CHILD(option, statement->first) bind_option(c, option);
    return true;
  }
  return false;
}

static Binding binding_of_import(const ScriptImport *import) {
  bool is_component =
      str_equals(import->imported, STR("default")) && str_ends_with(import->source, STR(".vue"));
  bool is_const = is_component || str_equals(import->imported, STR("*")) ||
                  str_equals(import->source, STR("vue"));
  return is_const ? BINDING_SETUP_CONST : BINDING_SETUP_MAYBE_REF;
}

NOINLINE void merge_bindings(Compiler *c) {
  if (c->plain) bind_options(c);
  FOR_EACH_ENTRY(entry, &c->imports) {
    const ScriptImport *import = entry->value;
    if (!import->is_type) set_binding(&c->bindings, import->local, binding_of_import(import));
  }
  table_set_all(&c->bindings, &c->plain_bindings);
  table_set_all(&c->bindings, &c->setup_bindings);
}

const ScriptBinding *list_bindings(const Compiler *c) {
  ScriptBinding *bindings = NEW_ARRAY(ScriptBinding, c->bindings.entries.count);
  ScriptBinding *next = bindings;
  FOR_EACH_ENTRY(entry, &c->bindings) *next++ = *(const ScriptBinding *)entry->value;
  return bindings;
}
