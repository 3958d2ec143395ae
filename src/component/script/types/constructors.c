// The constructors that Vue can check a type's values against, or with `of_keys` its keys.
#include "component/script/types/scope.h"

static Str constructor_name(Constructor constructor) {
#define X(id, name) name "\0"
  return nth_string(CONSTRUCTORS(X), constructor - 1);
#undef X
}

Constructors only_constructor(Constructor constructor) {
#define X(id, name) {CONSTRUCTOR_##id},
  static const char sets[][2] = {{NO_CONSTRUCTOR}, CONSTRUCTORS(X)};
#undef X
  return sets[constructor];
}

bool has_constructor(Constructors set, Constructor constructor) {
  return str_contains(str_of(set), (char)constructor);
}

static void add(Constructors *set, Constructor constructor) {
  if (has_constructor(*set, constructor)) return;
  *set = str_concat(str_of(*set), (Str){only_constructor(constructor), 2}).data;
}

static void add_all(Constructors *set, Constructors more) {
  while (*more) add(set, (Constructor)*more++);
}

Constructors without_constructor(Constructors set, Constructor constructor) {
  Constructors rest = "";
  for (; *set; set++) {
    if ((Constructor)*set != constructor) add(&rest, (Constructor)*set);
  }
  return rest;
}

Str constructors_code(Constructors set) {
  if (!*set) return STR("undefined");
  Buffer names = {0};
  for (const char *each = set; *each; each++) {
    buffer_separate(&names, STR(", "));
    buffer_add(&names, constructor_name((Constructor)*each));
  }
  return set[1] ? FORMAT("[%]", buffer_text(&names)) : buffer_text(&names);
}

static Constructors with(Constructors set, Constructor constructor) {
  add(&set, constructor);
  return set;
}

#define ONLY(id) only_constructor(CONSTRUCTOR_##id)

static Constructors infer(Types *types, Type type, bool of_keys);

static Constructors infer_keyword(Str keyword, bool of_keys) {
  if (str_equals(keyword, STR("string"))) return ONLY(STRING);
  if (str_equals(keyword, STR("number"))) return ONLY(NUMBER);
  if (str_equals(keyword, STR("boolean"))) return ONLY(BOOLEAN);
  if (str_equals(keyword, STR("object"))) return ONLY(OBJECT);
  if (str_equals(keyword, STR("null"))) return ONLY(NULL);
  if (str_equals(keyword, STR("symbol"))) return ONLY(SYMBOL);
  if (!of_keys || !str_equals(keyword, STR("any"))) return ONLY(UNKNOWN);
  return with(with(ONLY(STRING), CONSTRUCTOR_NUMBER), CONSTRUCTOR_SYMBOL);
}

static Constructor constructor_of_literal(const JsNode *literal) {
  switch (literal->kind) {
  case AST_STRING: return CONSTRUCTOR_STRING;
  case AST_NUMBER: return CONSTRUCTOR_NUMBER;
  case AST_BOOLEAN: return CONSTRUCTOR_BOOLEAN;
  default: return CONSTRUCTOR_UNKNOWN;
  }
}

static Constructor constructor_of_key(Types *types, Type signature) {
  const JsNode *node = signature.node;
  if (node->kind == AST_INDEX_SIGNATURE) {
    Constructors set = infer(types, type_within(signature, node->first->next), false);
    return *set ? (Constructor)*set : CONSTRUCTOR_UNKNOWN;
  }
  bool is_number = node->kind == AST_PROPERTY_SIGNATURE && node->first->kind == AST_NUMBER;
  return is_number ? CONSTRUCTOR_NUMBER : CONSTRUCTOR_STRING;
}

static void add_signatures(Types *types, Constructors *set, Type object, bool of_keys) {
  FOR_EACH_CHILD(signature, object.node) {
    if (!take_steps(types, object, 1)) return;
    add(set, of_keys ? constructor_of_key(types, type_within(object, signature))
             : signature->kind == AST_CALL_SIGNATURE ? CONSTRUCTOR_FUNCTION
                                                     : CONSTRUCTOR_OBJECT);
  }
}

// `parts` are the declarations of an interface, or NULL for an OBJECT_TYPE.
static Constructors infer_object(Types *types, Type type, const List *parts, bool of_keys) {
  Constructors set = "";
  if (parts) {
    FOR_EACH(JsNode, part, parts) {
      add_signatures(types, &set, type_within(type, js_last_child(part)), of_keys);
    }
  } else {
    add_signatures(types, &set, type, of_keys);
  }
  if (has_constructor(set, CONSTRUCTOR_UNKNOWN)) return ONLY(UNKNOWN);
  return *set ? set : of_keys ? ONLY(UNKNOWN) : ONLY(OBJECT);
}

static Constructors infer_enum(const List *parts) {
  Constructors set = "";
  FOR_EACH(JsNode, part, parts) {
    for (const JsNode *member = part->first->next; member; member = member->next) {
      const JsNode *value = member->first->next;
      if (js_is(value, AST_STRING) || js_is(value, AST_NUMBER)) {
        add(&set, constructor_of_literal(value));
      }
    }
  }
  return *set ? set : ONLY(NUMBER);
}

static Constructors infer_alias(Types *types, Declaration *alias, Type reference, bool of_keys) {
  const JsNode *value = alias->type.node->first->next;
  Constructors set = infer(types, type_within(instantiate(alias, reference), value), of_keys);
  // Vapor's compiler knows no defaults of type parameters, as in `Component`. A flag keeps its
  // cast.
  bool is_unread = types->given->is_vapor && js_find(alias->type.node, AST_TYPE_PARAMETERS) &&
                   !js_find(reference.node, AST_TYPE_ARGUMENTS) && value->kind != AST_FUNCTION_TYPE;
  return is_unread && !has_constructor(set, CONSTRUCTOR_BOOLEAN) ? ONLY(UNKNOWN) : set;
}

static Constructors infer_declared(Types *types, Declaration *declaration, Type reference,
                                   bool of_keys) {
  Type type = declaration->type;
  if (type.node->kind == AST_TYPE_ALIAS) {
    return infer_alias(types, declaration, reference, of_keys);
  }
  Constructors *known = &declaration->constructors[of_keys];
  if (*known) return *known;
  // This is what a circular type finds when it comes to itself.
  *known = ONLY(UNKNOWN);
  if (is_ignored(type)) return *known;
  if (type.node->kind == AST_ENUM) return *known = infer_enum(&declaration->parts);
  if (type.node->kind != AST_INTERFACE) return *known = infer(types, type, of_keys);
  return *known = infer_object(types, type, &declaration->parts, of_keys);
}

static Constructors infer_keys_of_built_in(Types *types, Type type, Str name) {
  if (str_has_word(STR("String Array ArrayLike Parameters ConstructorParameters ReadonlyArray"),
                   name)) {
    return with(ONLY(STRING), CONSTRUCTOR_NUMBER);
  }
  if (str_has_word(STR("Record Partial Required Readonly"), name)) {
    return infer(types, type_argument(type, 0), true);
  }
  if (str_has_word(STR("Pick Extract"), name)) return infer(types, type_argument(type, 1), false);
  Str with_names = STR("Function Object Set Map WeakSet WeakMap Date Promise Error Uppercase "
                       "Lowercase Capitalize Uncapitalize ReadonlyMap ReadonlySet");
  return str_has_word(with_names, name) ? ONLY(STRING) : ONLY(UNKNOWN);
}

// The global types, TypeScript's utilities and Vue's refs that have one constructor.
static Constructor constructor_of_built_in(Str name) {
  static const Str names[CONSTRUCTOR_COUNT] = {
      [CONSTRUCTOR_STRING] = STR_INIT("Uppercase Lowercase Capitalize Uncapitalize"),
      [CONSTRUCTOR_ARRAY] = STR_INIT("Array ReadonlyArray Parameters ConstructorParameters"),
      [CONSTRUCTOR_FUNCTION] = STR_INIT("Function"),
      [CONSTRUCTOR_OBJECT] =
          STR_INIT("Object Record Partial Required Readonly Pick Omit "
                   "InstanceType Ref ShallowRef ComputedRef WritableComputedRef"),
      [CONSTRUCTOR_SET] = STR_INIT("Set ReadonlySet"),
      [CONSTRUCTOR_MAP] = STR_INIT("Map ReadonlyMap"),
      [CONSTRUCTOR_WEAK_SET] = STR_INIT("WeakSet"),
      [CONSTRUCTOR_WEAK_MAP] = STR_INIT("WeakMap"),
      [CONSTRUCTOR_DATE] = STR_INIT("Date"),
      [CONSTRUCTOR_PROMISE] = STR_INIT("Promise"),
      [CONSTRUCTOR_ERROR] = STR_INIT("Error"),
  };
  for (Constructor constructor = CONSTRUCTOR_STRING; constructor < CONSTRUCTOR_COUNT;
       constructor++) {
    if (str_has_word(names[constructor], name)) return constructor;
  }
  return CONSTRUCTOR_UNKNOWN;
}

static Constructors infer_built_in(Types *types, Type type, Str name) {
  Type first = type_argument(type, 0);
  if (str_has_word(STR("MaybeRef MaybeRefOrGetter"), name)) {
    Constructors set = ONLY(OBJECT);
    if (str_ends_with(name, STR("Getter"))) add(&set, CONSTRUCTOR_FUNCTION);
    if (first.node) add_all(&set, infer(types, first, false));
    return set;
  }
  if (str_equals(name, STR("NonNullable"))) {
    return without_constructor(infer(types, first, false), CONSTRUCTOR_NULL);
  }
  if (str_equals(name, STR("Extract"))) return infer(types, type_argument(type, 1), false);
  if (str_has_word(STR("Exclude OmitThisParameter"), name)) return infer(types, first, false);
  return only_constructor(constructor_of_built_in(name));
}

// The official compiler knows nothing of `generic`. Only a flag loses by that: its cast. A
// parameter that may be something else too stays unknown, since an absent prop would become false.
static Constructors infer_parameter(Types *types, Declaration *constraint, Type reference) {
  Fault unread = types->unread;
  Constructors set = infer_declared(types, constraint, reference, false);
  types->unread = unread;
  set = without_constructor(without_constructor(set, CONSTRUCTOR_NULL), CONSTRUCTOR_UNKNOWN);
  bool is_flag = (*set == CONSTRUCTOR_BOOLEAN || *set == CONSTRUCTOR_GENERIC_BOOLEAN) && !set[1];
  return is_flag ? with(ONLY(UNKNOWN), CONSTRUCTOR_GENERIC_BOOLEAN) : ONLY(UNKNOWN);
}

// Vue's own types are no Booleans, and a page has no file of them.
static void note_unread(Types *types, Type reference, const Fault *fault) {
  const JsNode *start = js_subtree_start(reference.node->first);
  const TypeImport *import = start->name ? find_import(reference.scope, start->name->text) : NULL;
  if (!import && start->kind != AST_SOURCE) return;
  Str module = import ? js_string_value(import->importer->trees[0], import->module)
                      : js_string_value(tree_of(reference), start);
  if (str_equals(module, STR("vue"))) return;
  Str reason =
      has_fault(fault) ? fault->message : FORMAT("It is not found in %.", str_to_json(module));
  Str message = FORMAT("Cannot read the type `%`, so the prop is not checked, nor cast if it is a "
                       "Boolean. %",
                       js_text(tree_of(reference), reference.node->first), reason);
  note_fault(&types->unread, (Fault){message, reference.scope->file->file, reference.node->span});
}

NOINLINE static Constructors infer_reference(Types *types, Type type, bool of_keys) {
  Fault outer = begin_attempt(types);
  Declaration *declaration = resolve_reference(types, type);
  Fault fault = end_attempt(types, outer);
  bool is_import = type.node->kind == AST_IMPORT_TYPE;
  if (declaration && (!has_fault(&fault) || types->lacks_files)) {
    // The official compiler forgets `keyof` here.
    if (is_import && declaration->type.node->kind != AST_TYPE_ALIAS) of_keys = false;
    return infer_declared(types, declaration, type, of_keys);
  }
  Str name = simple_name(type.node);
  bool may_be_parameter = name.data && !is_import && !of_keys && !type.scope->file->file;
  Declaration *constraint = may_be_parameter ? table_get(&types->constraints, name) : NULL;
  if (constraint) return infer_parameter(types, constraint, type);
  Constructors set = is_import || !name.data ? ONLY(UNKNOWN)
                     : of_keys               ? infer_keys_of_built_in(types, type, name)
                                             : infer_built_in(types, type, name);
  if (!of_keys && has_constructor(set, CONSTRUCTOR_UNKNOWN)) note_unread(types, type, &fault);
  return set;
}

static Constructors infer_member(Types *types, const Member *member) {
  if (member->is_ignored) return ONLY(UNKNOWN);
  return member->is_method ? ONLY(FUNCTION) : infer(types, member->type, false);
}

NOINLINE static Constructors infer_combination(Types *types, Type type, bool of_keys) {
  Constructors set = "";
  if (type.parts) {
    FOR_EACH(Member, member, type.parts) {
      if (member->is_missing) return ONLY(UNKNOWN);
      add_all(&set, infer_member(types, member));
    }
  } else {
    FOR_EACH_CHILD(part, type.node) add_all(&set, infer(types, type_within(type, part), of_keys));
  }
  return type.node->kind == AST_UNION_TYPE ? set : without_constructor(set, CONSTRUCTOR_UNKNOWN);
}

NOINLINE static Constructors infer_indexed(Types *types, Type type, bool of_keys) {
  Fault outer = begin_attempt(types);
  List found = indexed_types(types, type);
  Fault fault = end_attempt(types, outer);
  if (has_fault(&fault)) {
    Type whole = type_within(type, type.node->first);
    if (whole.node->kind == AST_TYPE_REFERENCE) infer_reference(types, whole, false); // to warn
    return ONLY(UNKNOWN);
  }
  Constructors set = "";
  FOR_EACH(Type, each, &found) add_all(&set, infer(types, *each, of_keys));
  return set;
}

static bool refers_to(const JsNode *node, const Name *name) {
  return node->kind == AST_TYPE_REFERENCE && name && js_is_named(node->first, name->text);
}

// Only `{ [K in keyof T]: T[K] }` is understood, which is T again.
NOINLINE static Constructors infer_mapped(Types *types, Type type) {
  const JsNode *key = type.node->first;
  const JsNode *range = key->next;
  const JsNode *value = js_type_of(type.node);
  if (!type.scope->is_generic || !js_is(value, AST_INDEXED_TYPE) ||
      range->kind != AST_OPERATOR_TYPE || range->name->word != WORD_KEYOF ||
      range->first->kind != AST_TYPE_REFERENCE) {
    return ONLY(UNKNOWN);
  }
  const Name *whole = range->first->first->name;
  bool is_copy =
      whole && refers_to(value->first, whole) && refers_to(value->first->next, key->name);
  Declaration *declaration = is_copy ? find_declared(type.scope, SPACE_TYPES, whole->text) : NULL;
  if (!declaration || declaration->type.node->kind == AST_TYPE_ALIAS) return ONLY(UNKNOWN);
  return infer_declared(types, declaration, type, false);
}

// Imported values are not looked at.
NOINLINE static Constructors infer_typeof(Types *types, Type type, bool of_keys) {
  Str name = simple_name(type.node);
  Declaration *declaration = name.data ? find_declared(type.scope, SPACE_VALUES, name) : NULL;
  return declaration ? infer_declared(types, declaration, type, of_keys) : ONLY(UNKNOWN);
}

static Constructors infer_by_kind(Types *types, Type type, bool of_keys) {
  const JsNode *node = type.node;
  switch (node->kind) {
  case AST_KEYWORD_TYPE: return infer_keyword(node->name->text, of_keys);
  case AST_LITERAL_TYPE: return only_constructor(constructor_of_literal(node->first));
  case AST_OBJECT_TYPE: return infer_object(types, type, NULL, of_keys);
  case AST_FUNCTION_TYPE: return node->flags & AST_IS_CONSTRUCTOR ? ONLY(UNKNOWN) : ONLY(FUNCTION);
  case AST_ARRAY_TYPE:
  case AST_TUPLE_TYPE: return ONLY(ARRAY);
  case AST_CLASS: return ONLY(OBJECT);
  case AST_TYPE_REFERENCE:
  case AST_IMPORT_TYPE: return infer_reference(types, type, of_keys);
  case AST_UNION_TYPE:
  case AST_INTERSECTION_TYPE: return infer_combination(types, type, of_keys);
  case AST_INDEXED_TYPE: return infer_indexed(types, type, of_keys);
  case AST_MAPPED_TYPE: return infer_mapped(types, type);
  case AST_TYPEOF_TYPE: return infer_typeof(types, type, of_keys);
  case AST_PARENTHESIZED_TYPE: return infer(types, type_within(type, node->first), of_keys);
  case AST_OPERATOR_TYPE:
    return infer(types, type_within(type, node->first), node->name->word == WORD_KEYOF);
  default: return ONLY(UNKNOWN);
  }
}

static Constructors infer(Types *types, Type type, bool of_keys) {
  if (!type.node || (!type.parts && is_ignored(type))) return ONLY(UNKNOWN);
  if (!enter_type(types, type)) return ONLY(UNKNOWN);
  Constructors set = infer_by_kind(types, type, of_keys);
  leave_type(types);
  return set;
}

static Constructors settle_flag(Constructors set) {
  if (!has_constructor(set, CONSTRUCTOR_GENERIC_BOOLEAN)) return set;
  return with(without_constructor(set, CONSTRUCTOR_GENERIC_BOOLEAN), CONSTRUCTOR_BOOLEAN);
}

Constructors constructors_of_member(Types *types, const Member *member) {
  types->unread = (Fault){0};
  Fault outer = begin_attempt(types);
  types->excuses_bases = true;
  Constructors set = settle_flag(infer_member(types, member));
  types->excuses_bases = false;
  end_attempt(types, outer);
  bool may_lose =
      has_constructor(set, CONSTRUCTOR_UNKNOWN) && !has_constructor(set, CONSTRUCTOR_BOOLEAN);
  if (may_lose && has_fault(&types->unread) && !types->lacks_files) {
    report_fault(WARNING, &types->unread);
  }
  return set;
}

Constructors constructors_of(Types *types, Type type) {
  return constructors_of_member(types, &(Member){.type = type});
}
