// What the files of this folder share: scopes, the names in them, and the limits on evaluation.
#pragma once

#include "base/format.h"
#include "component/script/syntax.h"
#include "component/script/types/types.h"

enum { MAX_TYPE_DEPTH = 200 };

// A file that declares types: the component, or one that it imports.
typedef struct {
  const File *file; // NULL for the component
  Str path;
  const JsTree *trees[2]; // its scripts; the first is NULL only if both are
  bool has_ignores;       // a comment says @vue-ignore
  Fault fault;            // why it cannot be used
  Table imported;         // TypeFile, by the specifiers that have been resolved
  TypeScope *scope;
} TypeFile;

typedef struct {
  TypeFile *importer;
  const JsNode *module; // a SOURCE
  Str name;
} TypeImport;

// What a name stands for.
typedef struct Declaration {
  Type type;  // the declaration; of an alias without parameters, or a variable, just its type
  List parts; // JsNode: of an interface, enum or namespace, each declaration of the name
  struct Declaration *namespace; // one of the same name
  TypeScope *inner;              // of a namespace, once it has been entered
  const TypeImport *forwarded;   // of `export { a } from`, in place of all the above
  // Each is worked out once, unless the declaration is generic.
  const Members *members;
  Constructors constructors[2]; // of its values, and of its keys
  bool is_finding_members;
} Declaration;

// TypeScript keeps the names of types apart from those of values, which `typeof` reads.
typedef enum { SPACE_TYPES, SPACE_VALUES, SPACE_COUNT } Space;

struct TypeScope {
  TypeFile *file; // that has the syntax which is read in this scope
  const TypeScope *parent;
  bool is_generic;
  Table imports;                                      // TypeImport
  Table declared[SPACE_COUNT], exported[SPACE_COUNT]; // Declaration
};

struct Types {
  const ScriptOptions *given;
  Fault *fault;
  Fault excess; // too much work, which no attempt can excuse
  Fault unread; // why a part of the present prop's type is unknown, if an import is to blame
  TypeFile component;
  Table constraints;         // Declaration: of the parameters in the `generic` attribute
  Table files, global_files; // TypeFile, by path
  Table global_paths;        // TypeFile, by what the options call it
  Table dependencies;
  uint32_t depth;
  uint32_t steps_left;
  bool lacks_files;
  bool excuses_bases; // an interface goes without a base that cannot be resolved
};

static inline Type type_within(Type outer, const JsNode *node) {
  return (Type){node, outer.scope, NULL};
}
static inline const JsTree *tree_of(Type type) { return type.scope->file->trees[0]; }
static inline Type type_argument(Type type, uint32_t index) {
  return type_within(type, type_argument_of(type.node, index));
}

// attempts.c
void reject_type(Types *types, Type at, Str message);
// Faults between these two are kept apart, and the second returns the first of them.
Fault begin_attempt(Types *types);
Fault end_attempt(Types *types, Fault outer);
// Counts work. False once there has been too much.
bool take_steps(Types *types, Type at, uint32_t count);
// One level of recursion. If this is true, `leave_type` must follow.
bool enter_type(Types *types, Type type);
static inline void leave_type(Types *types) { types->depth--; }
// Whether a comment with @vue-ignore stands before it.
bool is_ignored(Type type);

// files.c
// NULL after a fault.
TypeScope *imported_scope(Types *types, TypeFile *importer, const JsNode *module);
TypeScope *global_scope(Types *types, Str path);
void add_dependency(Types *types, const TypeFile *file);

// declarations.c
void declare_module(Types *types, TypeScope *scope, const JsNode *const *bodies, uint32_t count);
void declare_globals(Types *types, TypeScope *scope);
TypeScope *namespace_scope(Types *types, Declaration *namespace);

// names.c
TypeScope *new_scope(const TypeScope *parent);
Declaration *new_declaration(Type type);
Declaration *find_declared(const TypeScope *scope, Space space, Str name);
const TypeImport *find_import(const TypeScope *scope, Str name);
// The one name of a reference; absent if it is qualified.
Str simple_name(const JsNode *reference);
// What a TYPE_REFERENCE, TYPEOF_TYPE or IMPORT_TYPE names; NULL if nothing.
Declaration *resolve_reference(Types *types, Type reference);
bool is_generic(const Declaration *declaration);
// The declaration in a scope that has the reference's arguments for its parameters.
Type instantiate(const Declaration *declaration, Type reference);
// A scope in which `name` is this type.
TypeScope *scope_with(const TypeScope *parent, Str name, Type type);
// The official compiler reads some types with the names of a scope that is not their own.
Type with_names_of(Type type, const TypeScope *scope);
// Syntax that nobody wrote.
const JsNode *made_up_node(AstKind kind, Str name, const JsNode *child);

// keys.c
// Adds the strings that a type stands for.
void collect_keys(Types *types, Type type, Table *keys);

// indexed.c
// The Types that `A[B]` may be.
List indexed_types(Types *types, Type type);

// prop_types.c
// The members of `ExtractPropTypes<T>`, given those of T.
const Members *members_from_prop_options(Types *types, Type reference, const Members *declared);
