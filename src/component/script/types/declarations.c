// Fills a scope with what its statements import, declare and export.
#include "base/arena.h"
#include "component/script/types/scope.h"

static Str name_in(const TypeScope *scope, const JsNode *node) {
  return js_string_value(scope->file->trees[0], node);
}

static bool is_namespace(const JsNode *node) {
  return node->kind == AST_NAMESPACE || node->kind == AST_EXTERNAL_MODULE;
}

// Takes NULL. The statements of `declare global {}` are in its result.
static const JsNode *global_block(const JsNode *node) {
  bool is_global = js_is(node, AST_EXTERNAL_MODULE) && node->first->kind == AST_KEY;
  return is_global ? node->first->next : NULL;
}

static Declaration *declare_as(TypeScope *scope, Space space, Str name, const JsNode *node) {
  Declaration *declaration = new_declaration((Type){node, scope, NULL});
  table_set(&scope->declared[space], name, declaration);
  return declaration;
}

// Interfaces, enums and namespaces may be declared in parts, and a namespace beside any type.
static void declare_part(TypeScope *scope, Str name, const JsNode *node) {
  Declaration *earlier = table_get(&scope->declared[SPACE_TYPES], name);
  Declaration *whole = earlier;
  if (!earlier || (is_namespace(earlier->type.node) && !is_namespace(node))) {
    whole = declare_as(scope, SPACE_TYPES, name, node);
    whole->namespace = earlier;
  } else if (is_namespace(node) && !is_namespace(earlier->type.node)) {
    if (!earlier->namespace) earlier->namespace = new_declaration((Type){node, scope, NULL});
    whole = earlier->namespace;
  }
  if (whole->type.node->kind == node->kind) list_push(&whole->parts, (void *)node);
}

static void export_as(TypeScope *scope, Space space, Str local, Str exported) {
  const Declaration *declaration = table_get(&scope->declared[space], local);
  if (declaration) table_set(&scope->exported[space], exported, declaration);
}

static void declare_variables(TypeScope *scope, const JsNode *statement, bool is_exported) {
  FOR_EACH_CHILD(declarator, statement) {
    const Name *name = declarator->first->name;
    const JsNode *type = js_type_of(declarator);
    if (!name || !type) continue;
    declare_as(scope, SPACE_VALUES, name->text, type);
    if (is_exported) export_as(scope, SPACE_VALUES, name->text, name->text);
  }
}

// A default export is declared under the name "default" alone.
static void declare(TypeScope *scope, const JsNode *node, bool is_exported) {
  Space space = node->kind == AST_FUNCTION ? SPACE_VALUES : SPACE_TYPES;
  bool is_default = node->parent->kind == AST_EXPORT_DEFAULT;
  if (node->kind == AST_VARIABLES && node->flags & AST_IS_DECLARE) {
    declare_variables(scope, node, is_exported);
  }
  if (global_block(node)) {
    FOR_EACH_CHILD(statement, global_block(node)) {
      declare(scope, statement->kind == AST_EXPORT ? statement->first : statement, false);
    }
    return;
  }
  if (!ast_is_type_declaration(node->kind) && node->kind != AST_CLASS && !is_signature(node))
    return;
  Str name = is_default && space == SPACE_TYPES ? STR("default") : name_in(scope, node->first);
  if (!name.data) return;
  if (node->kind == AST_TYPE_ALIAS) {
    declare_as(scope, space, name, js_find(node, AST_TYPE_PARAMETERS) ? node : node->first->next);
  } else if (node->kind == AST_CLASS || node->kind == AST_FUNCTION) {
    declare_as(scope, space, name, node);
  } else {
    declare_part(scope, name, node);
  }
  if (is_exported) export_as(scope, space, name, name);
}

static TypeImport *add_import(TypeScope *scope, Str local, const JsNode *module, Str name) {
  TypeImport *import = NEW(TypeImport);
  *import = (TypeImport){scope->file, module, name};
  table_set(&scope->imports, local, import);
  return import;
}

static void declare_import(TypeScope *scope, const JsNode *statement) {
  const JsNode *module = js_last_child(statement);
  for (const JsNode *each = statement->first; each != module; each = each->next) {
    add_import(scope, js_last_child(each)->name->text, module,
               imported_name(scope->file->trees[0], each));
  }
}

static void export_list(TypeScope *scope, const JsNode *statement) {
  const JsNode *last = js_last_child(statement);
  for (const JsNode *each = statement->first; js_is(each, AST_EXPORT_NAMED); each = each->next) {
    Str local = name_in(scope, each->first);
    Str exported = name_in(scope, each->first->next);
    if (last->kind == AST_SOURCE) {
      Declaration *declaration = new_declaration((Type){each, scope, NULL});
      declaration->forwarded = add_import(scope, exported, last, local);
      table_set(&scope->exported[SPACE_TYPES], exported, declaration);
    } else {
      export_as(scope, SPACE_TYPES, local, exported);
    }
  }
}

// NULL unless the statement is `export * from`, and the file can be read.
static const TypeScope *scope_of_all(Types *types, TypeScope *scope, const JsNode *statement) {
  if (statement->kind != AST_EXPORT_ALL || statement->first->kind != AST_NOTHING) return NULL;
  const TypeScope *from = imported_scope(types, scope->file, statement->first->next);
  return from == scope ? NULL : from;
}

static void declare_export(Types *types, TypeScope *scope, const JsNode *statement) {
  const JsNode *inner = statement->first;
  const TypeScope *from = scope_of_all(types, scope, statement);
  if (from) {
    table_set_all(&scope->exported[SPACE_TYPES], &from->exported[SPACE_TYPES]);
  } else if (statement->kind == AST_EXPORT_LIST) {
    export_list(scope, statement);
  } else if (statement->kind == AST_EXPORT_DEFAULT && inner->kind == AST_NAME) {
    export_as(scope, SPACE_TYPES, inner->name->text, STR("default"));
  } else if (statement->kind == AST_EXPORT ||
             (statement->kind == AST_EXPORT_DEFAULT &&
              (inner->kind == AST_INTERFACE || inner->flags & AST_IS_STATEMENT))) {
    declare(scope, inner, true);
  }
}

// A body is a PROGRAM, a BLOCK, or the inner NAMESPACE of `a.b`.
void declare_module(Types *types, TypeScope *scope, const JsNode *const *bodies, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    if (bodies[i]->kind == AST_NAMESPACE) {
      declare(scope, bodies[i], true);
      continue;
    }
    FOR_EACH_CHILD(statement, bodies[i]) {
      if (statement->kind == AST_IMPORT) declare_import(scope, statement);
      declare(scope, statement, false);
    }
  }
  for (uint32_t i = 0; i < count; i++) {
    FOR_EACH_CHILD(statement, bodies[i]) declare_export(types, scope, statement);
  }
}

TypeScope *namespace_scope(Types *types, Declaration *namespace) {
  if (namespace->inner) return namespace->inner;
  const JsNode **bodies = NEW_ARRAY(const JsNode *, namespace->parts.count);
  uint32_t count = 0;
  FOR_EACH(JsNode, part, &namespace->parts) {
    if (part->first->next) bodies[count++] = part->first->next;
  }
  namespace->inner = new_scope(namespace->type.scope);
  declare_module(types, namespace->inner, bodies, count);
  return namespace->inner;
}

static void declare_global_list(Types *types, TypeScope *scope, const JsNode *statement) {
  const JsNode *module = js_last_child(statement);
  const TypeScope *from =
      js_is(module, AST_SOURCE) ? imported_scope(types, scope->file, module) : NULL;
  for (const JsNode *each = statement->first; from && each != module; each = each->next) {
    for (Space space = 0; space < SPACE_COUNT; space++) {
      const Declaration *found = table_get(&from->exported[space], name_in(scope, each->first));
      if (found) table_set(&scope->declared[space], name_in(scope, each->first->next), found);
    }
  }
}

static void declare_global_block(Types *types, TypeScope *scope, const JsNode *block) {
  FOR_EACH_CHILD(statement, block) {
    const TypeScope *from = scope_of_all(types, scope, statement);
    for (Space space = 0; from && space < SPACE_COUNT; space++) {
      table_set_all(&scope->declared[space], &from->exported[space]);
    }
    if (statement->kind == AST_EXPORT_LIST) declare_global_list(types, scope, statement);
    declare(scope, statement->kind == AST_EXPORT ? statement->first : statement, false);
  }
}

// All that a script declares is global; of a module, only what is in `declare global`.
void declare_globals(Types *types, TypeScope *scope) {
  if (!scope->file->trees[0]) return;
  const JsNode *program = scope->file->trees[0]->root;
  bool is_module = false;
  FOR_EACH_CHILD(statement, program) {
    if (statement->kind == AST_IMPORT) declare_import(scope, statement);
    is_module |= statement->kind == AST_IMPORT || is_export(statement);
  }
  FOR_EACH_CHILD(statement, program) {
    if (!is_module && statement->flags & AST_IS_DECLARE) declare(scope, statement, false);
    if (is_module && global_block(statement)) {
      declare_global_block(types, scope, global_block(statement));
    }
  }
}
