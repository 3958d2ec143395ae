// The strings that a type stands for: the keys of a mapped type, of Pick and of an index, and the
// names of events.
#include "base/spelling.h"
#include "base/unicode.h"
#include "component/script/types/scope.h"

static Table keys_of(Types *types, Type type) {
  Table keys = {0};
  collect_keys(types, type, &keys);
  return keys;
}

// A key's value in the table only says that it is there.
static void add_key(Table *keys, Str key) { table_set(keys, key, keys); }

// Each combination of the strings between its texts.
static void collect_template(Types *types, Type template, Table *keys) {
  const JsNode *text = template.node->first;
  Table heads = {0};
  add_key(&heads, js_text(tree_of(template), text));
  for (; text->next; text = text->next->next) {
    Table middles = keys_of(types, type_within(template, text->next));
    Str tail = js_text(tree_of(template), text->next->next);
    Table longer = {0};
    for (uint32_t i = 0; i < heads.entries.count; i++) {
      const Entry *head = heads.entries.items[i];
      FOR_EACH_ENTRY(middle, &middles) {
        Str key = FORMAT("%%%", head->key, middle->key, tail);
        if (!take_steps(types, template, 1 + key.length / 16)) return;
        add_key(&longer, key);
      }
    }
    heads = longer;
  }
  table_set_all(keys, &heads);
}

static Str first_character(Str text) {
  const char *end = text.data;
  if (text.length) utf8_next(&end);
  return str_between(text.data, end);
}

static Str upper_case(Str text) {
  Buffer upper = {0};
  while (text.length) {
    Str character = first_character(text);
    buffer_add(&upper, capitalize(character));
    text = str_from(text, character.length);
  }
  return buffer_text(&upper);
}

static Str change_case(Str utility, Str key) {
  if (str_equals(utility, STR("Uppercase"))) return upper_case(key);
  if (str_equals(utility, STR("Lowercase"))) return str_lower(key);
  if (str_equals(utility, STR("Capitalize"))) return capitalize(key);
  Str first = first_character(key);
  return FORMAT("%%", str_lower(first), str_from(key, first.length));
}

// Returns whether it is one of TypeScript's utilities for strings.
static bool collect_utility(Types *types, Type type, Table *keys) {
  Str name = simple_name(type.node);
  Type first = type_argument(type, 0);
  Type second = type_argument(type, 1);
  if (second.node && str_equals(name, STR("Extract"))) {
    collect_keys(types, second, keys);
  } else if (second.node && str_equals(name, STR("Exclude"))) {
    Table excluded = keys_of(types, second);
    Table all = keys_of(types, first);
    FOR_EACH_ENTRY(entry, &all) {
      if (!table_get(&excluded, entry->key)) add_key(keys, entry->key);
    }
  } else if (first.node && str_has_word(STR("Uppercase Lowercase Capitalize Uncapitalize"), name)) {
    Table all = keys_of(types, first);
    FOR_EACH_ENTRY(entry, &all) add_key(keys, change_case(name, entry->key));
  } else {
    return false;
  }
  return true;
}

// Returns whether it is of a kind that has keys.
static bool collect_own_keys(Types *types, Type type, Table *keys) {
  const JsNode *first = type.node->first;
  if (type.node->kind == AST_UNION_TYPE) {
    FOR_EACH_CHILD(part, type.node) collect_keys(types, type_within(type, part), keys);
  } else if (type.node->kind == AST_LITERAL_TYPE && first->kind == AST_STRING) {
    add_key(keys, literal_text(tree_of(type), first));
  } else if (type.node->kind == AST_LITERAL_TYPE && first->kind == AST_TEMPLATE) {
    collect_template(types, type_within(type, first), keys);
  } else if (type.node->kind == AST_TYPE_REFERENCE) {
    const Declaration *declaration = resolve_reference(types, type);
    if (!declaration) return collect_utility(types, type, keys);
    collect_keys(types, declaration->type, keys);
  } else {
    return false;
  }
  return true;
}

void collect_keys(Types *types, Type type, Table *keys) {
  if (!enter_type(types, type)) return;
  if (!collect_own_keys(types, type, keys)) {
    reject_type(types, type,
                STR("Cannot list the keys that this type stands for. Write them as a union of "
                    "strings."));
  }
  leave_type(types);
}

// As in the official compiler, a name is looked up in the component, wherever it is written, and
// an alias of an alias is not followed.
static void collect_literals(Types *types, Type type, Table *names) {
  if (!enter_type(types, type)) return;
  if (type.node->kind == AST_TYPE_REFERENCE) {
    const Declaration *declaration =
        resolve_reference(types, with_names_of(type, types->component.scope));
    if (declaration) type = declaration->type;
  }
  const JsNode *first = type.node->first;
  if (type.node->kind == AST_UNION_TYPE) {
    FOR_EACH_CHILD(part, type.node) collect_literals(types, type_within(type, part), names);
  } else if (type.node->kind == AST_LITERAL_TYPE && !first->first) {
    add_key(names, literal_text(tree_of(type), first));
  }
  leave_type(types);
}

void collect_event_names(Types *types, Type call, Table *names) {
  const JsNode *parameter = call.node->first->first;
  if (!parameter) {
    reject_type(types, call, STR("The first parameter of an event must be its name."));
  } else if (!ast_is_pattern(parameter->first->kind) && !(parameter->flags & AST_IS_REST) &&
             js_type_of(parameter)) {
    collect_literals(types, type_within(call, js_type_of(parameter)), names);
  }
}
