// The members of a type. A Members that has been returned is shared, and never changed.
#include "base/arena.h"
#include "component/script/types/scope.h"

static const Members no_members;

static const Members *no_members_in(Types *types, Type type, Str message) {
  reject_type(types, type, message);
  return &no_members;
}

static Member *copy_member(const Member *member) {
  Member *copy = NEW(Member);
  *copy = *member;
  return copy;
}

static void add_call(Members *members, Type call) {
  Type *kept = NEW(Type);
  *kept = call;
  list_push(&members->calls, kept);
}

// Absent if it would take running code. The official compiler turns down even `["a"]`.
static Str signature_key(Type signature) {
  const JsNode *key = signature.node->first;
  if (!(signature.node->flags & AST_IS_COMPUTED)) {
    return static_key(tree_of(signature), signature.node);
  }
  bool is_text = key->kind == AST_TEMPLATE && !key->first->next;
  return is_text ? js_string_value(tree_of(signature), key->first) : (Str){0};
}

static void add_signature(Types *types, Members *members, Type signature) {
  const JsNode *node = signature.node;
  if (node->kind == AST_CALL_SIGNATURE && !(node->flags & AST_IS_CONSTRUCTOR)) {
    add_call(members, signature);
  }
  if (node->kind != AST_PROPERTY_SIGNATURE && node->kind != AST_METHOD_SIGNATURE) return;
  Str key = signature_key(signature);
  if (!key.data) {
    reject_type(types, type_within(signature, node->first),
                STR("A macro's type cannot have a computed key."));
    return;
  }
  Member member = {.type = type_within(signature, js_type_of(node)),
                   .is_optional = node->flags & AST_IS_OPTIONAL,
                   .is_method = node->kind == AST_METHOD_SIGNATURE,
                   .is_ignored = is_ignored(signature)};
  table_set(&members->named, key, copy_member(&member));
}

static void add_signatures(Types *types, Members *members, Type object) {
  FOR_EACH_CHILD(signature, object.node) {
    if (!take_steps(types, object, 1)) return;
    add_signature(types, members, type_within(object, signature));
  }
}

// Starts a copy of `from` into `to`, with its calls. False if that would be too much work.
static bool start_copy(Types *types, Type at, Members *to, const Members *from) {
  if (!take_steps(types, at, from->named.entries.count + from->calls.count)) return false;
  list_push_all(&to->calls, &from->calls);
  return true;
}

static void inherit(Types *types, Members *members, Type base) {
  Fault outer = begin_attempt(types);
  const Members *inherited = members_of(types, base);
  Fault fault = end_attempt(types, outer);
  if (has_fault(&fault) && !types->excuses_bases) {
    fault.message = FORMAT("% An interface can go without the members of its base: write "
                           "`extends /* @vue-ignore */ %`.",
                           fault.message, js_text(tree_of(base), base.node->first));
    note_fault(types->fault, fault);
  }
  if ((has_fault(&fault) && !types->lacks_files) || !start_copy(types, base, members, inherited)) {
    return;
  }
  FOR_EACH_ENTRY(from, &inherited->named) {
    Entry *entry = table_entry(&members->named, from->key);
    if (!entry->value) entry->value = from->value;
  }
}

// Only the bases of its first declaration count, as in the official compiler.
static const Members *members_of_interface(Types *types, Type interface, const List *parts) {
  Members *members = NEW(Members);
  FOR_EACH(JsNode, part, parts) {
    add_signatures(types, members, type_within(interface, js_last_child(part)));
  }
  for (const JsNode *base = interface.node->first->next; base->next; base = base->next) {
    inherit(types, members, type_within(interface, base));
  }
  return members;
}

// Of a union or an intersection. `combination` is that, and `shared` has the members made for it.
typedef struct {
  Type combination;
  Members *members;
  Table shared;
} Merge;

static void merge_member(Merge *merge, Entry *entry, Member *added) {
  Member *shared = table_get(&merge->shared, entry->key);
  if (!shared) {
    const Member *earlier = entry->value;
    shared =
        copy_member(&(Member){.type = merge->combination, .is_optional = earlier->is_optional});
    shared->type.parts = list_new();
    list_push(shared->type.parts, entry->value);
    table_set(&merge->shared, entry->key, shared);
    entry->value = shared;
  }
  list_push(shared->type.parts, added);
  shared->is_optional |= added->is_optional;
}

static void merge_type(Types *types, Merge *merge, Type type) {
  const Members *added = members_of(types, type);
  if (!start_copy(types, type, merge->members, added)) return;
  FOR_EACH_ENTRY(from, &added->named) {
    Entry *entry = table_entry(&merge->members->named, from->key);
    if (entry->value) {
      merge_member(merge, entry, from->value);
    } else {
      entry->value = from->value;
    }
  }
}

static const Members *members_of_combination(Types *types, Type type, const JsNode *first) {
  Merge merge = {.combination = type, .members = NEW(Members)};
  for (const JsNode *part = first; part; part = part->next) {
    merge_type(types, &merge, type_within(type, part));
  }
  return merge.members;
}

static const Members *members_of_indexed(Types *types, Type type) {
  List found = indexed_types(types, type);
  Merge merge = {.combination = type_within(type, made_up_node(AST_UNION_TYPE, (Str){0}, NULL)),
                 .members = NEW(Members)};
  FOR_EACH(Type, each, &found) merge_type(types, &merge, *each);
  return merge.members;
}

static Type string_type(Type beside, Str text) {
  const JsNode *string = made_up_node(AST_STRING, text, NULL);
  return type_within(beside, made_up_node(AST_LITERAL_TYPE, (Str){0}, string));
}

static const Members *members_of_mapped(Types *types, Type type) {
  Str parameter = type.node->first->name->text;
  Type range = type_within(type, type.node->first->next);
  const JsNode *renamed = range.node->next;
  if (renamed) range = (Type){renamed, scope_with(type.scope, parameter, range), NULL};
  Table keys = {0};
  collect_keys(types, range, &keys);

  Members *members = NEW(Members);
  // The official compiler takes `-?` for `?`.
  Member member = {.type = type_within(range, js_type_of(type.node)),
                   .is_optional = type.node->flags & (AST_IS_OPTIONAL | AST_IS_REQUIRED)};
  FOR_EACH_ENTRY(entry, &keys) {
    if (!take_steps(types, type, 4)) break;
    if (!renamed) {
      member.type.scope = scope_with(type.scope, parameter, string_type(type, entry->key));
    }
    table_set(&members->named, entry->key, copy_member(&member));
  }
  return members;
}

static void pick(Members *picked, const Members *from, const Table *keys) {
  static const Member missing = {.is_missing = true};
  FOR_EACH_ENTRY(entry, keys) {
    const Member *member = table_get(&from->named, entry->key);
    table_set(&picked->named, entry->key, member ? member : &missing);
  }
}

// Partial, Required, Readonly, Pick or Omit.
static const Members *members_of_utility(Types *types, Type type, Str name) {
  const Members *from = members_of(types, type_argument(type, 0));
  if (str_equals(name, STR("Readonly"))) return from;
  Members *members = NEW(Members);
  if (!start_copy(types, type, members, from)) return members;
  bool takes_keys = str_has_word(STR("Pick Omit"), name);
  Table keys = {0};
  if (takes_keys) collect_keys(types, type_argument(type, 1), &keys);
  if (str_equals(name, STR("Pick"))) {
    pick(members, from, &keys);
    return members;
  }
  FOR_EACH_ENTRY(entry, &from->named) {
    Member *member = entry->value;
    if (!takes_keys) {
      member = copy_member(member);
      member->is_optional = str_equals(name, STR("Partial"));
      member->is_missing = false;
    }
    if (!table_get(&keys, entry->key)) table_set(&members->named, entry->key, member);
  }
  return members;
}

// No type if it is not that of a function.
static Type returned_by(Types *types, Type function) {
  AstKind kind = function.node->kind;
  if (kind == AST_TYPE_REFERENCE || kind == AST_TYPEOF_TYPE) {
    const Declaration *declaration = resolve_reference(types, function);
    if (declaration) function = with_names_of(declaration->type, function.scope);
  }
  const JsNode *node = function.node;
  bool is_function = node->kind == AST_FUNCTION ||
                     (node->kind == AST_FUNCTION_TYPE && !(node->flags & AST_IS_CONSTRUCTOR));
  return type_within(function, is_function ? js_type_of(node) : NULL);
}

static const Members *members_of_built_in(Types *types, Type type) {
  Str name = type.node->kind == AST_TYPE_REFERENCE ? simple_name(type.node) : (Str){0};
  Type first = type_argument(type, 0);
  if ((first.node && str_has_word(STR("Partial Required Readonly"), name)) ||
      (type_argument(type, 1).node && str_has_word(STR("Pick Omit"), name))) {
    return members_of_utility(types, type, name);
  }
  if (first.node && str_equals(name, STR("ReturnType"))) {
    Type returned = returned_by(types, first);
    if (returned.node) return members_of(types, returned);
  }
  const JsNode *written = type.node->kind == AST_TYPE_REFERENCE ? type.node->first : type.node;
  return no_members_in(types, type,
                       FORMAT("Cannot resolve the type `%`.", js_text(tree_of(type), written)));
}

static bool extracts_prop_types(Type reference) {
  Str name = simple_name(reference.node);
  const JsNode *module = reference.node->first;
  const JsTree *tree = tree_of(reference);
  if (reference.node->kind == AST_IMPORT_TYPE) {
    if (!str_equals(name, STR("ExtractPropTypes"))) return false;
  } else {
    if (!str_has_word(STR("ExtractPropTypes ExtractPublicPropTypes"), name)) return false;
    const TypeImport *import = find_import(reference.scope, name);
    if (!import) return false;
    module = import->module;
    tree = import->importer->trees[0];
  }
  return type_argument(reference, 0).node && str_equals(js_string_value(tree, module), STR("vue"));
}

static const Members *members_of_declared(Types *types, Declaration *declaration, Type reference) {
  Type type = instantiate(declaration, reference);
  if (type.node->kind != AST_INTERFACE) return members_of(types, type);
  return is_ignored(type) ? &no_members : members_of_interface(types, type, &declaration->parts);
}

static const Members *members_of_reference(Types *types, Type reference) {
  if (extracts_prop_types(reference)) {
    return members_from_prop_options(types, reference,
                                     members_of(types, type_argument(reference, 0)));
  }
  Declaration *declaration = resolve_reference(types, reference);
  if (!declaration) return members_of_built_in(types, reference);
  if (is_generic(declaration)) return members_of_declared(types, declaration, reference);
  if (declaration->members) return declaration->members;
  if (declaration->is_finding_members) {
    return no_members_in(types, reference, STR("This type refers to itself."));
  }
  Fault outer = begin_attempt(types);
  declaration->is_finding_members = true;
  const Members *members = members_of_declared(types, declaration, reference);
  declaration->is_finding_members = false;
  Fault fault = end_attempt(types, outer);
  note_fault(types->fault, fault);
  if (!has_fault(&fault) || types->lacks_files) declaration->members = members;
  return members;
}

static const Members *find_members(Types *types, Type type) {
  const JsNode *node = type.node;
  bool is_combination = node->kind == AST_UNION_TYPE || node->kind == AST_INTERSECTION_TYPE;
  if (is_combination && !type.parts) {
    return members_of_combination(types, type, is_ignored(type) ? node->first->next : node->first);
  }
  if (!type.parts && is_ignored(type)) return &no_members;
  Members *members = NULL;
  switch (node->kind) {
  case AST_TYPE_REFERENCE:
  case AST_TYPEOF_TYPE:
  case AST_IMPORT_TYPE: return members_of_reference(types, type);
  case AST_TYPE_ALIAS: return members_of(types, type_within(type, node->first->next));
  case AST_PARENTHESIZED_TYPE: return members_of(types, type_within(type, node->first));
  case AST_MAPPED_TYPE: return members_of_mapped(types, type);
  case AST_INDEXED_TYPE: return members_of_indexed(types, type);
  case AST_OBJECT_TYPE: add_signatures(types, members = NEW(Members), type); break;
  case AST_FUNCTION_TYPE:
    if (!(node->flags & AST_IS_CONSTRUCTOR)) add_call(members = NEW(Members), type);
    break;
  default: break;
  }
  if (members) return members;
  return no_members_in(types, type,
                       STR("Cannot list the members of this type without a type checker. Write "
                           "them out, or mark it with /* @vue-ignore */."));
}

const Members *members_of(Types *types, Type type) {
  if (!enter_type(types, type)) return &no_members;
  const Members *members = find_members(types, type);
  leave_type(types);
  return members;
}
