// `ExtractPropTypes<T>`: from the type of a `props` option back to the types of the props.
#include "base/arena.h"
#include "component/script/types/scope.h"

static const JsNode *option_named(Type object, Str name) {
  FOR_EACH_CHILD(member, object.node) {
    bool is_plain = member->kind == AST_PROPERTY_SIGNATURE && !(member->flags & AST_IS_COMPUTED);
    if (is_plain && str_equals(static_key(tree_of(object), member), name) && js_type_of(member)) {
      return js_type_of(member);
    }
  }
  return NULL;
}

// The type of what `XConstructor` makes.
static const JsNode *constructed_type(Str name) {
  if (str_has_word(STR("Array Function Object Set Map WeakSet WeakMap Date Promise"), name)) {
    return made_up_node(AST_TYPE_REFERENCE, (Str){0}, made_up_node(AST_KEY, name, NULL));
  }
  Str keyword = str_equals(name, STR("String"))    ? STR("string")
                : str_equals(name, STR("Number"))  ? STR("number")
                : str_equals(name, STR("Boolean")) ? STR("boolean")
                                                   : STR("null");
  return made_up_node(AST_KEYWORD_TYPE, keyword, NULL);
}

// Looks into the first argument of whatever it does not know, such as `Readonly<...>`.
static void read_prop_options(Member *prop, Type type) {
  const Str suffix = STR("Constructor");
  for (bool may_be_options = true; type.node;) {
    const JsNode *node = type.node;
    const JsNode *inner = NULL;
    if (node->kind == AST_OBJECT_TYPE && may_be_options) {
      inner = option_named(type, STR("type"));
      const JsNode *required = option_named(type, STR("required"));
      bool is_required = js_is(required, AST_LITERAL_TYPE) &&
                         required->first->kind == AST_BOOLEAN &&
                         js_is_named(required->first, STR("true"));
      if (inner) prop->is_optional = !is_required;
    } else if (node->kind == AST_TYPE_REFERENCE || node->kind == AST_IMPORT_TYPE) {
      Str name = node->kind == AST_TYPE_REFERENCE ? simple_name(node) : (Str){0};
      inner = type_argument_of(node, 0);
      if (name.data && str_ends_with(name, suffix)) {
        prop->type.node = constructed_type(str_slice(name, 0, name.length - suffix.length));
        return;
      }
      if (inner && str_equals(name, STR("PropType"))) {
        prop->type.node = inner;
        return;
      }
    }
    may_be_options = node->kind != AST_OBJECT_TYPE;
    type.node = inner;
  }
  prop->type.node = constructed_type(STR(""));
}

const Members *members_from_prop_options(Types *types, Type reference, const Members *declared) {
  Members *props = NEW(Members);
  FOR_EACH_ENTRY(entry, &declared->named) {
    Type given = ((const Member *)entry->value)->type;
    if (!take_steps(types, reference, 4)) break;
    if (!given.node) {
      reject_type(types, reference, FORMAT("The prop `%` has no type to extract.", entry->key));
      continue;
    }
    Member *prop = NEW(Member);
    prop->type.scope = with_names_of(given, reference.scope).scope;
    prop->is_optional = true;
    read_prop_options(prop, given);
    table_set(&props->named, entry->key, prop);
  }
  return props;
}
