// Enums and namespaces. Each becomes a function that fills in an object:
//
//   namespace N {             var N; ((_ns1) => {
//     export let a = 1          void (_ns1.a = 1);
//     export function f() {     function f() {
//       return a                  return _ns1.a
//     }                         }; _ns1.f = f;
//   }                         })(N || (N = {}));
#include "base/arena.h"
#include "base/buffer.h"
#include "component/script/erase_state.h"

// An enum and a namespace of one name fill one object, but neither sees the other's members.
static Note *member_of(const Container *container, const JsNode *name) {
  const char *owner = (const char *)container->identity + (container->node->kind == AST_ENUM);
  return lasting_note(owner, name->name->text);
}

static void add_members(Container *container, List bindings) {
  FOR_EACH(JsNode, binding, &bindings) member_of(container, binding)->item = binding;
}

static bool is_member_of_namespace(const Container *container) {
  AstKind parent = container->node->parent->kind;
  return container->outer && (parent == AST_EXPORT || parent == AST_NAMESPACE);
}

// Notes its members, which other declarations of the same name can see.
NOINLINE void erase_enter_container(Eraser *eraser, JsNode *node) {
  Container *outer = eraser->container;
  Container *container = eraser->container = NEW(Container);
  *container = (Container){node, outer, node->first->declaration, outer ? outer->depth + 1 : 1};
  if (is_member_of_namespace(container)) container->identity = member_of(outer, node->first);
  list_push(&eraser->containers, container);

  for (const JsNode *part = node->first->next; part; part = part->next) {
    if (part->kind != AST_BLOCK) {
      add_members(container, js_bindings_of(part));
      continue;
    }
    FOR_EACH_CHILD(statement, part) {
      if (statement->kind != AST_EXPORT) continue;
      bool is_value = statement->first->kind == AST_VARIABLES || !erase_is_only_type(statement);
      if (is_value) add_members(container, js_bindings_of(statement));
    }
  }
}

static Str object_of(Eraser *eraser, const Container *container) {
  return str_concat(erase_unused_prefix(eraser), str_of_number(container->depth));
}

static Str property_of(Eraser *eraser, const Container *container, Str name) {
  return str_concat3(object_of(eraser, container), STR("."), name);
}

// An enum's members and a namespace's exported variables live only in the object.
static bool is_property(const JsNode *binding) {
  const JsNode *declarer = js_declarer_of(binding);
  if (declarer->kind == AST_DECLARATOR) return declarer->parent->parent->kind == AST_EXPORT;
  return declarer->kind == AST_ENUM_MEMBER;
}

// The container whose object holds what a name stands for, or NULL.
static const Container *find_holder(const JsNode *name, const Container *container) {
  const JsNode *binding = name->declaration;
  for (; container; container = container->outer) {
    bool is_inside = binding && js_contains(container->node, binding);
    if (is_inside && binding != container->node->first) {
      return is_property(binding) ? container : NULL;
    }
    if (member_of(container, name)->item) return container;
  }
  return NULL;
}

NOINLINE static void qualify(Eraser *eraser, const JsNode *name, const Container *container) {
  if (name->kind == AST_BINDING && js_declarer_of(name)->kind != AST_DECLARATOR) return;
  const Container *holder = find_holder(name, container);
  if (!holder) return;
  const JsNode *parent = name->parent;
  if (parent->kind == AST_DEFAULT && parent->first == name) parent = parent->parent;
  Str key = parent->flags & AST_IS_SHORTHAND ? str_concat(name->name->text, STR(": ")) : STR("");
  Str prefix = str_concat(key, property_of(eraser, holder, STR("")));
  edits_append_right(&eraser->insertions, name->span.start, prefix);
}

// A number's member also leads back to its name.
static Str reverse_mapping(Str object, Str slot, Str key, const JsNode *value) {
  if (js_is(value, AST_STRING) || js_is(value, AST_TEMPLATE)) return STR(";");
  Str head = STR("; ");
  if (value && value->kind != AST_NUMBER) {
    head = str_concat3(STR("; if (typeof "), slot, STR(" !== \"string\") "));
  }
  Str target = str_concat3(str_concat3(head, object, STR("[")), slot, STR("] = "));
  return str_concat3(target, key, STR(";"));
}

static void write_enum_members(Eraser *eraser, const Container *container) {
  Str object = object_of(eraser, container);
  Str next_value = STR(" = 0");
  for (const JsNode *member = container->node->first->next; member; member = member->next) {
    const JsNode *value = member->first->next;
    Str key = str_to_json(js_string_value(eraser->tree, member->first));
    Str slot = str_concat3(str_concat(object, STR("[")), key, STR("]"));
    erase_range(eraser, member->span.start, member->first->span.end,
                value ? slot : str_concat(slot, next_value));
    edits_append_left(&eraser->insertions, member->span.end,
                      reverse_mapping(object, slot, key, value));
    uint32_t comma = erase_find_token(eraser, member->span.end);
    if (eraser->tree->text.data[comma] == ',') edits_remove(eraser->edits, comma, comma + 1);
    next_value = str_concat3(STR(" = "), slot, STR(" + 1"));
  }
}

static void write_export(Eraser *eraser, const Container *container, const JsNode *export) {
  const JsNode *declaration = export->first;
  if (declaration->kind == AST_VARIABLES) {
    erase_range(eraser, export->span.start, declaration->first->span.start, STR("void ("));
    Str end = ends_with_semicolon(eraser, export) ? STR(")") : STR(");");
    edits_append_left(&eraser->insertions, js_last_child(declaration)->span.end, end);
  } else if (!ast_is_type_declaration(declaration->kind)) {
    Str name = declaration->first->name->text;
    Str target = str_concat3(STR("; "), property_of(eraser, container, name), STR(" = "));
    erase_range(eraser, export->span.start, declaration->span.start, STR(""));
    edits_append_left(&eraser->insertions, export->span.end, str_concat3(target, name, STR(";")));
  }
}

static void write_exports(Eraser *eraser, const Container *container, const JsNode *block) {
  FOR_EACH_CHILD(statement, block) {
    if (is_erased(statement)) continue;
    if (statement->kind == AST_EXPORT) {
      write_export(eraser, container, statement);
    } else if (ast_is_module_declaration(statement->kind) && statement->kind != AST_IMPORT_ALIAS) {
      erase_refuse(eraser, statement, "A namespace can export only declarations.");
    }
  }
}

// Of declarations that merge, the first one declares the variable.
static Str head_of(Eraser *eraser, const Container *container) {
  const JsNode *binding = container->node->first;
  AstKind parent = container->node->parent->kind;
  Str head = STR("");
  if (usage_of(eraser, binding)->first_binding == binding) {
    bool is_exported = parent == AST_EXPORT && !container->outer;
    head = is_exported ? STR("export var ") : parent == AST_PROGRAM ? STR("var ") : STR("let ");
    head = str_concat(head, binding->name->text);
  }
  return str_concat3(str_concat(head, STR("; ((")), object_of(eraser, container), STR(") => {"));
}

static Str tail_of(Eraser *eraser, const Container *container) {
  Str name = container->node->first->name->text;
  Str tail = STR(")(");
  if (is_member_of_namespace(container)) {
    tail = str_concat3(tail, name, STR(" = "));
    name = property_of(eraser, container->outer, name);
  }
  return str_concat3(str_concat3(tail, name, STR(" || (")), name, STR(" = {}));"));
}

NOINLINE static void write_container(Eraser *eraser, const Container *container) {
  const JsNode *node = container->node;
  const JsNode *body = node->first->next;
  const JsNode *statement = node->parent->kind == AST_EXPORT ? node->parent : node;
  // After the name comes a brace, or the dot before an inner namespace.
  uint32_t inside = erase_find_token(eraser, node->first->span.end) + 1;
  erase_range(eraser, statement->span.start, inside, head_of(eraser, container));
  Str brace = js_is(body, AST_NAMESPACE) ? STR(" }") : STR("");
  edits_prepend_left(&eraser->insertions, node->span.end,
                     str_concat(brace, tail_of(eraser, container)));
  if (node->kind == AST_ENUM) write_enum_members(eraser, container);
  if (js_is(body, AST_BLOCK)) write_exports(eraser, container, body);
}

NOINLINE void erase_write_containers(Eraser *eraser) {
  FOR_EACH(Container, container, &eraser->containers) write_container(eraser, container);
  FOR_EACH(Deferred, name, &eraser->inner_names) qualify(eraser, name->node, name->container);
}
