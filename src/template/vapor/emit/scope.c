// The variables of v-for and v-slot. The runtime passes refs and objects of getters, so a pattern
// is never written as such: each of its names becomes a path, which is read where it is used.
#include "base/arena.h"
#include "base/format.h"
#include "template/vapor/emit/emit.h"

static Alias *new_alias(Name *name, Str code) {
  Alias *alias = NEW(Alias);
  alias->name = name;
  alias->code = code;
  return alias;
}

static void enter_alias(Alias *alias) {
  alias->hidden = alias->name->in_scope;
  list_push(&emitter.scope, alias);
  alias->name->in_scope = emitter.scope.count;
}

void declare(Name *name, Str code) { enter_alias(new_alias(name, code)); }

void leave_aliases(uint32_t count) {
  while (emitter.scope.count > count) {
    const Alias *alias = emitter.scope.items[--emitter.scope.count];
    alias->name->in_scope = alias->hidden;
  }
}

void declare_aliases(const List *aliases, bool as_parts) {
  FOR_EACH(Alias, alias, aliases)
  enter_alias(as_parts ? alias : new_alias(alias->name, alias->name->text));
}

// ---- Patterns

typedef struct {
  List *aliases;
  const JsTree *tree;
  Str code;
  Str fallback;   // the innermost default on the way
  Str taken_keys; // of a rest: those of the properties before it
  bool has_names; // in computed keys or in a default
} Path;

static void declare_helper(const Path *path, Runtime helper) {
  Name *name = intern(alias_of(helper));
  list_push(path->aliases, new_alias(name, name->text));
}

static void end_path(Path *path, Name *name) {
  if (path->fallback.data) declare_helper(path, VUE_getDefaultValue);
  if (path->taken_keys.data) {
    declare_helper(path, VUE_getRestElement);
    path->code = FORMAT("%(%, [%])", alias_of(VUE_getRestElement), path->code, path->taken_keys);
  } else if (path->fallback.data) {
    path->code =
        FORMAT("%(%, () => (%))", alias_of(VUE_getDefaultValue), path->code, path->fallback);
  }
  Alias *alias = new_alias(name, path->code);
  if (path->has_names) alias->term = term_of_code(path->code);
  list_push(path->aliases, alias);
}

static bool is_computed(const JsNode *property) {
  return property->flags & AST_IS_COMPUTED && property->first->kind != AST_STRING;
}

static Str key_code(const JsTree *tree, const JsNode *property) {
  Str name = is_computed(property) ? (Str){0} : js_string_value(tree, property->first);
  return name.data ? str_to_json(name) : js_text(tree, property->first);
}

static void follow(const Path *outer, const JsNode *node);

static void follow_object(const Path *outer, const JsNode *pattern) {
  Buffer keys = {0};
  bool has_rest = js_is(js_last_child(pattern), AST_REST);
  bool has_computed_key = false;
  FOR_EACH_CHILD(member, pattern) {
    Path path = *outer;
    if (member->kind == AST_REST) {
      path.taken_keys = buffer_text(&keys);
      path.has_names |= has_computed_key;
      follow(&path, member->first);
      return;
    }
    if (has_rest) {
      buffer_separate(&keys, STR(", "));
      buffer_add(&keys, key_code(path.tree, member));
    }
    has_computed_key |= is_computed(member);
    path.has_names |= is_computed(member);
    path.code = member->first->kind == AST_KEY
                    ? str_concat3(path.code, STR("."), member->first->name->text)
                    : FORMAT("%[%]", path.code, key_code(path.tree, member));
    follow(&path, member->first->next);
  }
}

static void follow_array(const Path *outer, const JsNode *pattern) {
  uint32_t index = 0;
  FOR_EACH_CHILD(element, pattern) {
    Path path = *outer;
    path.code = FORMAT(element->kind == AST_REST ? "%.slice(%)" : "%[%]", path.code,
                       str_of_number(index++));
    follow(&path, element->kind == AST_REST ? element->first : element);
  }
}

static void follow(const Path *outer, const JsNode *node) {
  Path path = *outer;
  if (node->kind == AST_DEFAULT || node->kind == AST_PARAMETER) {
    const JsNode *fallback = node->first->next;
    if (fallback && (node->kind == AST_DEFAULT || node->first->kind == AST_BINDING)) {
      path.fallback = js_text(path.tree, fallback);
      path.has_names = true;
    }
    node = node->first;
  }
  if (node->kind == AST_BINDING) end_path(&path, node->name);
  if (node->kind == AST_OBJECT_PATTERN) follow_object(&path, node);
  if (node->kind == AST_ARRAY_PATTERN) follow_array(&path, node);
}

void destructure(List *aliases, const Term *parameters, Str code) {
  if (parameters->kind == TERM_NAME) list_push(aliases, new_alias(parameters->name, code));
  if (!term_is(parameters, AST_PARAMETERS)) return;
  FOR_EACH_CHILD(parameter, parameters->node) {
    follow(&(Path){.aliases = aliases, .tree = parameters->tree, .code = code}, parameter);
  }
  // A path that has names is read like any other code.
  Name *holder = intern(str_slice(code, 0, str_find_byte(code, '.')));
  list_push(aliases, new_alias(holder, holder->text));
}

// ---- Rows

static Str row_variable(const Row *row, uint32_t index) {
  return str_concat(nth_string("_for_item\0_for_key\0_for_index", index),
                    str_of_number(row->depth));
}

Row new_row(const Iteration *iteration) {
  Row row = {.iteration = iteration, .depth = emitter.scope_depth};
  for (uint32_t i = 0; i < COUNT_OF(iteration->aliases); i++) {
    if (!iteration->aliases[i]) continue;
    destructure(&row.aliases, iteration->aliases[i],
                str_concat(row_variable(&row, i), STR(".value")));
  }
  FOR_EACH(Alias, alias, &row.aliases) alias->is_of_row = true;
  return row;
}

void enter_row(Row *row) {
  row->outer_count = emitter.scope.count;
  emitter.scope_depth++;
  declare_aliases(&row->aliases, true);
}

void leave_row(const Row *row) {
  emitter.scope_depth--;
  leave_aliases(row->outer_count);
}

void emit_row_parameters(const Row *row) {
  Term *const *aliases = row->iteration->aliases;
  Arguments arguments = {.missing = "_", .is_first = true};
  emit("(");
  for (uint32_t i = 0; i < COUNT_OF(row->iteration->aliases); i++) {
    if (next_argument(&arguments, !i || aliases[i])) write_text(row_variable(row, i));
  }
  emit(") => ");
}

void emit_row_function(const Row *row, const Term *value) {
  Term *const *aliases = row->iteration->aliases;
  uint32_t outer_count = emitter.scope.count;
  uint32_t count = aliases[2] ? 3 : aliases[1] ? 2 : aliases[0] != NULL;
  declare_aliases(&row->aliases, false);
  emit("(");
  for (uint32_t i = 0; i < count; i++) {
    if (i) emit(", ");
    if (aliases[i]) emit_term(aliases[i], AS_PARAMETERS);
    if (!aliases[i]) emit(i ? "__" : "_");
  }
  emit(") => (%e)", value);
  leave_aliases(outer_count);
}
