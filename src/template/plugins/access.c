// The fields that are one member of our node, or one of its flags.
#include "base/arena.h"
#include "template/plugins/shapes.h"

#define MEMBER(Type) (*(Type *)((char *)twin->object + field->where))

Value value_of_node(AnyNode *any) {
  const Node *node = any;
  if (!node || node->type == NODE_MISSING) return no_value();
  if (node->type == NODE_HELPER) return string_value(helper_name(node->helper));
  if (node->type == NODE_NODES) return object_value(twin_of(((Array *)any)->items, TYPE_LIST));
  if (node->type != NODE_CODE) return object_value(twin_of_node(any));
  Str code = ((Text *)any)->text;
  return string_value(node->flags & IS_QUOTED ? str_concat3(STR("\""), code, STR("\"")) : code);
}

Node *node_of_value(Value value) {
  if (value.type == TYPE_STRING) return new_code(value.text);
  if (value.type == TYPE_SYMBOL) return new_helper(helper_named(value.text));
  if (value.type == TYPE_LIST) return &new_array(NODE_NODES, value.twin->object)->node;
  return is_object(value) ? value.twin->object : NULL;
}

// A list that is shared with code follows the stricter rule of the template.
Value value_of_list(List *list, Twin *holder, const Field *field) {
  Twin *twin = twin_of(list, TYPE_LIST);
  if (rule_of_items(twin->field) == list_of_code.rule) {
    twin->field = field;
    twin->holder = holder;
  }
  return object_value(twin);
}

Value items_of(const List *nodes, const Rule *rule) {
  Value array = {TYPE_ITEMS, .items = NEW_ARRAY(Value, nodes->count)};
  FOR_EACH(Node, node, nodes) {
    Value *item = &array.items[array.count++];
    if (!node) {
      item->type = TYPE_NULL;
    } else {
      *item = rule->untyped ? object_value(twin_of(node, rule->untyped)) : value_of_node(node);
    }
  }
  return array;
}

// Always in new memory: a pass may be in the middle of the old items.
List nodes_of(Value items) {
  List nodes = {0};
  list_make_room(&nodes);
  for (uint32_t i = 0; i < items.count; i++) list_push(&nodes, node_of_value(items.items[i]));
  return nodes;
}

static Value get_text(Twin *twin, const Field *field) { return string_value(MEMBER(Str)); }
static void set_str(Twin *twin, const Field *field, Value value) { MEMBER(Str) = value.text; }
const Access text_access = {get_text, set_str, .form = TYPE_STRING};

static Value get_optional_text(Twin *twin, const Field *field) {
  return optional_string_value(MEMBER(Str));
}
const Access optional_text_access = {get_optional_text, set_str, .form = TYPE_STRING,
                                     .is_fixed = true};

static Value get_name(Twin *twin, const Field *field) { return string_value(MEMBER(Name *)->text); }
static void set_name(Twin *twin, const Field *field, Value value) {
  MEMBER(Name *) = intern(value.text);
}
const Access name_access = {get_name, set_name, .form = TYPE_STRING, .is_fixed = true};

static Value get_byte(Twin *twin, const Field *field) { return number_value(MEMBER(uint8_t)); }
static void set_byte(Twin *twin, const Field *field, Value value) {
  MEMBER(uint8_t) = (uint8_t)value.number;
}
const Access byte_access = {get_byte, set_byte, .form = TYPE_NUMBER};
const Access fixed_byte_access = {get_byte, set_byte, .form = TYPE_NUMBER, .is_fixed = true};

static Value get_number(Twin *twin, const Field *field) { return number_value(MEMBER(int32_t)); }
static void set_number(Twin *twin, const Field *field, Value value) {
  MEMBER(int32_t) = value.number;
}
const Access number_access = {get_number, set_number, .form = TYPE_NUMBER};

static Value get_patch_flag(Twin *twin, const Field *field) {
  return MEMBER(int32_t) ? get_number(twin, field) : no_value();
}
const Access patch_flag_access = {get_patch_flag, set_number, .form = TYPE_NUMBER};

static Value get_bool(Twin *twin, const Field *field) { return boolean_value(MEMBER(bool)); }
const Access bool_access = {get_bool, set_byte, .form = TYPE_BOOLEAN};

static Value get_flag(Twin *twin, const Field *field) {
  return boolean_value(((Node *)twin->object)->flags & field->where);
}
static void set_flag(Twin *twin, const Field *field, Value value) {
  Node *node = twin->object;
  node->flags = value.number ? node->flags | field->where : node->flags & ~field->where;
}
const Access flag_access = {get_flag, set_flag, .form = TYPE_BOOLEAN};

// A flag that is left out unless it is set.
static Value get_mark(Twin *twin, const Field *field) {
  return ((Node *)twin->object)->flags & field->where ? boolean_value(true) : no_value();
}
const Access mark_access = {get_mark, set_flag, .form = TYPE_BOOLEAN};

static Value get_loc(Twin *twin, const Field *field) {
  return (Value){TYPE_PLACE, .loc = MEMBER(Node).loc};
}
static void set_loc(Twin *twin, const Field *field, Value value) { MEMBER(Node).loc = value.loc; }
const Access loc_access = {get_loc, set_loc, .form = TYPE_PLACE};
const Access fixed_loc_access = {get_loc, set_loc, .form = TYPE_PLACE, .is_fixed = true};

static Value get_node(Twin *twin, const Field *field) {
  Value value = value_of_node(MEMBER(Node *));
  return value.type == TYPE_LIST ? value_of_list(value.twin->object, twin, field) : value;
}
static void set_node(Twin *twin, const Field *field, Value value) {
  MEMBER(Node *) = node_of_value(value);
}
const Access node_access = {get_node, set_node, .form = TYPE_OTHER};

static bool has_node(const Twin *twin, const Field *field) { return MEMBER(Node *); }
const Access on_demand_access = {get_node, set_node, .form = TYPE_OTHER, .has_value = has_node};

// An object that is no node.
static Value get_object(Twin *twin, const Field *field) {
  return MEMBER(void *) ? object_value(twin_of(MEMBER(void *), field->rule->untyped)) : no_value();
}
const Access object_access = {get_object, set_node, .form = TYPE_OTHER};

static Value get_nodes(Twin *twin, const Field *field) {
  return items_of(&MEMBER(List), field->rule);
}
static void set_nodes(Twin *twin, const Field *field, Value value) {
  MEMBER(List) = nodes_of(value);
}
const Access nodes_access = {get_nodes, set_nodes, .form = TYPE_ITEMS};
const Access fixed_nodes_access = {get_nodes, set_nodes, .form = TYPE_ITEMS, .is_fixed = true};

static Value get_list(Twin *twin, const Field *field) {
  return value_of_list(MEMBER(List *), twin, field);
}
static void set_list(Twin *twin, const Field *field, Value value) {
  MEMBER(List *) = value.twin->object;
  check_items(twin, field, items_of(value.twin->object, field->rule));
}
const Access list_access = {get_list, set_list, .form = TYPE_LIST};

// The one field of a list.
static Value get_items(Twin *twin, const Field *field) {
  (void)field;
  return items_of(twin->object, rule_of_items(twin->field));
}
const Access items_access = {get_items, set_nodes, .form = TYPE_ITEMS};
