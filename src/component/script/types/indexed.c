// Indexed types: `T["a"]`, `T[string]` and `T[number]`.
#include "base/arena.h"
#include "component/script/types/scope.h"

static void add_type(List *found, Type type) {
  if (!type.node) return;
  Type *kept = NEW(Type);
  *kept = type;
  list_push(found, kept);
}

static const JsNode *without_label(const JsNode *element) {
  bool is_labelled = element->kind == AST_TUPLE_ELEMENT && element->first->next;
  return is_labelled && !(element->flags & AST_IS_REST) ? element->first->next : element;
}

static void add_elements(Types *types, List *found, Type type) {
  if (!enter_type(types, type)) return;
  const JsNode *list = type.node;
  const Declaration *declaration = NULL;
  if (list->kind == AST_TYPE_REFERENCE) {
    const JsNode *arguments = js_find(list, AST_TYPE_ARGUMENTS);
    if (arguments && js_is_named(list->first, STR("Array"))) {
      list = arguments;
    } else {
      declaration = resolve_reference(types, type);
    }
  }
  if (declaration) {
    add_elements(types, found, declaration->type);
  } else if (list->kind == AST_ARRAY_TYPE || list->kind == AST_TUPLE_TYPE ||
             list->kind == AST_TYPE_ARGUMENTS) {
    FOR_EACH_CHILD(element, list) add_type(found, type_within(type, without_label(element)));
  } else {
    reject_type(types, type, STR("Cannot find the elements of this type."));
  }
  leave_type(types);
}

static bool is_keyword(const JsNode *node, Str keyword) {
  return node->kind == AST_KEYWORD_TYPE && js_is_named(node, keyword);
}

List indexed_types(Types *types, Type type) {
  Type object = type_within(type, type.node->first);
  Type index = type_within(type, object.node->next);
  List found = {0};
  if (is_keyword(index.node, STR("number"))) {
    add_elements(types, &found, object);
    return found;
  }
  bool takes_all = is_keyword(index.node, STR("string"));
  Table named = {0};
  if (!takes_all) collect_keys(types, index, &named);
  if (has_fault(types->fault) && !types->lacks_files) return found;
  const Table *members = &members_of(types, object)->named;
  List keys = takes_all ? table_in_object_order(members) : named.entries;
  FOR_EACH(Entry, key, &keys) {
    const Member *member = table_get(members, key->key);
    if (member) add_type(&found, member->type);
  }
  return found;
}
