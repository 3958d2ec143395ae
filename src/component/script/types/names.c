// From a name in a type to its declaration.
#include "base/arena.h"
#include "component/script/types/scope.h"

TypeScope *new_scope(const TypeScope *parent) {
  TypeScope *scope = NEW(TypeScope);
  scope->file = parent->file;
  scope->parent = parent;
  scope->is_generic = parent->is_generic;
  return scope;
}

Declaration *new_declaration(Type type) {
  Declaration *declaration = NEW(Declaration);
  declaration->type = type;
  return declaration;
}

Declaration *find_declared(const TypeScope *scope, Space space, Str name) {
  Declaration *found = NULL;
  for (; scope && !found; scope = scope->parent) found = table_get(&scope->declared[space], name);
  return found;
}

const TypeImport *find_import(const TypeScope *scope, Str name) {
  const TypeImport *found = NULL;
  for (; scope && !found; scope = scope->parent) found = table_get(&scope->imports, name);
  return found;
}

typedef struct {
  Types *types;
  Type reference;
  Space space;
} Search;

static Declaration *find_global(const Search *search, Str name) {
  Declaration *found = NULL;
  FOR_EACH(Str, path, &search->types->given->global_type_files) {
    const TypeScope *scope = global_scope(search->types, *path);
    if (!scope || found) continue;
    found = table_get(&scope->declared[search->space], name);
    if (!found) continue;
    add_dependency(search->types, scope->file);
    add_dependency(search->types, found->type.scope->file);
  }
  return found;
}

static Declaration *find_name(const Search *search, const TypeScope *scope, Str name,
                              bool is_from_outside);

static Declaration *follow_import(const Search *search, const TypeImport *import) {
  if (!enter_type(search->types, search->reference)) return NULL;
  const TypeScope *scope = imported_scope(search->types, import->importer, import->module);
  Declaration *found = scope ? find_name(search, scope, import->name, true) : NULL;
  leave_type(search->types);
  return found;
}

static Declaration *find_name(const Search *search, const TypeScope *scope, Str name,
                              bool is_from_outside) {
  Declaration *found = is_from_outside ? table_get(&scope->exported[search->space], name)
                                       : find_declared(scope, search->space, name);
  // A type's parameter hides an import. Seen from outside, a file's imports pass for exports.
  bool hides_imports =
      found && scope->is_generic && !is_from_outside && search->space == SPACE_TYPES;
  const TypeImport *import = hides_imports ? NULL : find_import(scope, name);
  if (import) return follow_import(search, import);
  if (!found) found = find_global(search, name);
  return found && found->forwarded ? follow_import(search, found->forwarded) : found;
}

static Declaration *find_entity(const Search *search, const TypeScope *scope,
                                const JsNode *entity) {
  const JsNode *part = entity;
  while (part->kind == AST_QUALIFIED_NAME) part = part->first;
  Declaration *found = find_name(search, scope, part->name->text, false);
  for (; found && part != entity; part = part->parent) {
    AstKind kind = found->type.node->kind;
    if (kind != AST_NAMESPACE && kind != AST_EXTERNAL_MODULE) found = found->namespace;
    if (!found) break;
    // All of a declared namespace is exported.
    bool is_declared = found->type.node->flags & AST_IS_DECLARE;
    found = find_name(search, namespace_scope(search->types, found), part->next->name->text,
                      !is_declared);
  }
  return found;
}

Str simple_name(const JsNode *reference) {
  const JsNode *entity = reference->first;
  if (reference->kind == AST_IMPORT_TYPE) entity = entity->next;
  return entity && entity->name ? entity->name->text : (Str){0};
}

Declaration *resolve_reference(Types *types, Type reference) {
  const JsNode *node = reference.node;
  Search search = {types, reference, node->kind == AST_TYPEOF_TYPE ? SPACE_VALUES : SPACE_TYPES};
  if (node->kind != AST_IMPORT_TYPE) {
    if (node->first->kind == AST_IMPORT_TYPE) return NULL;
    return find_entity(&search, reference.scope, node->first);
  }
  const TypeScope *scope = imported_scope(types, reference.scope->file, node->first);
  if (!scope) return NULL;
  return node->first->next ? find_entity(&search, scope, node->first->next)
                           : find_name(&search, scope, STR("default"), false);
}

bool is_generic(const Declaration *declaration) {
  const JsNode *node = declaration->type.node;
  return node->kind == AST_TYPE_ALIAS ||
         (node->kind == AST_INTERFACE && js_find(node, AST_TYPE_PARAMETERS));
}

Type instantiate(const Declaration *declaration, Type reference) {
  if (!is_generic(declaration)) return declaration->type;
  Type instance = {declaration->type.node, new_scope(declaration->type.scope), NULL};
  instance.scope->is_generic = true;
  const JsNode *argument = type_argument_of(reference.node, 0);
  FOR_EACH_CHILD(parameter, js_find(instance.node, AST_TYPE_PARAMETERS)) {
    Type value =
        argument ? type_within(reference, argument) : type_within(instance, js_child(parameter, 2));
    if (value.node) {
      table_set(&instance.scope->declared[SPACE_TYPES], parameter->first->name->text,
                new_declaration(value));
    }
    if (argument) argument = argument->next;
  }
  return instance;
}

TypeScope *scope_with(const TypeScope *parent, Str name, Type type) {
  TypeScope *scope = new_scope(parent);
  scope->is_generic = true;
  table_set(&scope->declared[SPACE_TYPES], name, new_declaration(type));
  return scope;
}

Type with_names_of(Type type, const TypeScope *scope) {
  TypeScope *mixed = new_scope(scope);
  mixed->file = type.scope->file;
  return (Type){type.node, mixed, type.parts};
}

const JsNode *made_up_node(AstKind kind, Str name, const JsNode *child) {
  JsNode *node = NEW(JsNode);
  *node = (JsNode){.kind = kind, .size = 1, .first = (JsNode *)child};
  if (name.data) node->name = intern(name);
  return node;
}
