// What TypeScript's types say about props and events. There is no checker: two evaluators read the
// syntax, one for a type's members and one for the constructors that its values have.
#pragma once

#include "base/table.h"
#include "component/script/fault.h"
#include "component/script/script.h"
#include "js/tree.h"

typedef struct Types Types;
typedef struct TypeScope TypeScope;

// A piece of syntax, and where its names are looked up.
typedef struct {
  const JsNode *node; // NULL for no type
  TypeScope *scope;
  // Of a member that several types of a union or an intersection have: those Members. `node` is
  // then that union or intersection.
  List *parts;
} Type;

typedef struct {
  Type type; // of a method, what it returns
  bool is_optional, is_method;
  bool is_ignored; // by a comment
  bool is_missing; // Pick asked for it in vain
} Member;

typedef struct {
  Table named; // Member
  List calls;  // Type: call signatures and function types
} Members;

// clang-format off
#define CONSTRUCTORS(X) \
  X(UNKNOWN, "") X(NULL, "null") X(STRING, "String") X(NUMBER, "Number") X(BOOLEAN, "Boolean") \
  X(SYMBOL, "Symbol") X(ARRAY, "Array") X(FUNCTION, "Function") X(OBJECT, "Object") X(SET, "Set") \
  X(MAP, "Map") X(WEAK_SET, "WeakSet") X(WEAK_MAP, "WeakMap") X(DATE, "Date") \
  X(PROMISE, "Promise") X(ERROR, "Error") \
  X(GENERIC_BOOLEAN, "") /* while inferring: a type parameter of the component, for a flag */
// clang-format on

typedef enum {
  NO_CONSTRUCTOR,
#define X(id, name) CONSTRUCTOR_##id,
  CONSTRUCTORS(X)
#undef X
      CONSTRUCTOR_COUNT
} Constructor;

// A set that keeps its order: a Constructor in each byte, up to a zero. It is never changed.
typedef const char *Constructors;

// For the component with these scripts. What cannot be resolved is noted in `fault`.
Types *open_types(const ScriptOptions *given, const JsTree *plain, const JsTree *setup,
                  Fault *fault);

// These two take NULL.
bool lacks_files(const Types *types);
List type_dependencies(const Types *types); // Name

// A type that is written in the component.
Type own_type(Types *types, const JsNode *node);

// After a fault, those that could be found.
const Members *members_of(Types *types, Type type);

// What cannot be resolved is CONSTRUCTOR_UNKNOWN, and no fault. An import that cannot be read
// might have been a Boolean, so it gets a warning.
Constructors constructors_of(Types *types, Type type);
Constructors constructors_of_member(Types *types, const Member *member);

// Adds the literals that a call signature takes as its first argument.
void collect_event_names(Types *types, Type call, Table *names);

Constructors only_constructor(Constructor constructor);
bool has_constructor(Constructors set, Constructor constructor);
Constructors without_constructor(Constructors set, Constructor constructor);
Str constructors_code(Constructors set);
