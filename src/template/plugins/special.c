// The fields that we keep in another form than the official nodes do.
#include "base/arena.h"
#include "template/plugins/shapes.h"
#include "template/vdom/transform.h"
#include "template/vdom/tree_json.h"

// Expressions

static Value get_expression_text(Twin *twin, const Field *field) {
  (void)field;
  return string_value(((Expression *)twin->object)->text);
}

// What the parser found out about the old text no longer holds.
static void set_expression_text(Twin *twin, const Field *field, Value value) {
  (void)field;
  Expression *expression = twin->object;
  set_text(expression, value.text);
  expression->scan = NULL;
  expression->node.flags &= ~(IS_IDENTIFIER | IS_INVALID | IS_HOISTED | IS_STATEMENTS);
}
const Access expression_text_access = {get_expression_text, set_expression_text,
                                       .form = TYPE_STRING};

// Only `parse` gives this mark, which the official nodes lack.
static Value get_reported(Twin *twin, const Field *field) {
  (void)twin;
  (void)field;
  return no_value();
}
static void set_reported(Twin *twin, const Field *field, Value value) {
  flag_access.set(twin, field, value);
}
const Access reported_access = {get_reported, set_reported, .form = TYPE_BOOLEAN};

static Value get_hoisted(Twin *twin, const Field *field) {
  (void)field;
  const Expression *expression = twin->object;
  return expression->node.flags & IS_HOISTED ? value_of_node(expression->hoisted) : no_value();
}
const Access hoisted_access = {get_hoisted, NULL, .form = TYPE_OTHER};

static Value strings_of(const List *names) {
  Value array = {TYPE_ITEMS, .items = NEW_ARRAY(Value, names->count)};
  FOR_EACH(Name, name, names) array.items[array.count++] = string_value(name->text);
  return array;
}

static Value get_identifiers(Twin *twin, const Field *field) {
  (void)field;
  const List *names = declared_names(twin->object);
  return names ? strings_of(names) : no_value();
}
const Access identifiers_access = {get_identifiers, NULL, .form = TYPE_ITEMS};

static Expression *new_piece(const Expression *bound, const JsIdentifier *identifier,
                             IdentifierPlace *place) {
  locate_identifier(place, bound, identifier->span);
  Str written = str_slice(bound->text, identifier->span.start, identifier->span.end);
  Expression *piece = new_expression(identifier_code(bound, identifier),
                                     loc_of_foreign(place->start, place->end, written));
  piece->node.constness = identifier->roles & ROLE_CONSTANT ? CAN_STRINGIFY : NOT_CONSTANT;
  return piece;
}

static const List *pieces_of(Expression *bound, Twin *holder) {
  Twin *twin = twin_of_node(bound);
  if (twin->pieces) return twin->pieces;
  twin->pieces = list_new();
  IdentifierPlace place = {0};
  uint32_t copied = 0;
  for (uint32_t i = 0; i < bound->scan->identifier_count; i++) {
    const JsIdentifier *identifier = &bound->scan->identifiers[i];
    Str before = code_before(bound, identifier, copied);
    if (before.length) list_push(twin->pieces, new_code(before));
    Twin *piece = twin_of_node(new_piece(bound, identifier, &place));
    piece->holder = holder;
    list_push(twin->pieces, piece->object);
    copied = identifier->span.end;
  }
  Str rest = str_from(bound->text, copied);
  if (rest.length) list_push(twin->pieces, new_code(rest));
  return twin->pieces;
}

static List parts_of(Twin *twin) {
  Node *node = twin->object;
  if (node->type == NODE_BOUND) return *pieces_of(twin->object, twin);
  List parts = {0};
  FOR_EACH(Node, part, &((Group *)node)->parts) {
    if (part->flags & IS_SPLICED) {
      list_push_all(&parts, pieces_of((Expression *)part, twin));
    } else {
      list_push(&parts, part);
    }
  }
  return parts;
}

// The scan stays: the scope that parameters have opened ends by it.
static void make_compound(Group *group, List parts) {
  _Static_assert(sizeof(Group) <= offsetof(Expression, scan), "the parts must not reach the scan");
  group->node.type = NODE_COMPOUND;
  group->parts = parts;
}

void take_apart(Twin *bound) { make_compound(bound->object, parts_of(bound)); }

static Value get_parts(Twin *twin, const Field *field) {
  List parts = parts_of(twin);
  return items_of(&parts, field->rule);
}
static void set_parts(Twin *twin, const Field *field, Value value) {
  (void)field;
  make_compound(twin->object, nodes_of(value));
}
const Access parts_access = {get_parts, set_parts, .form = TYPE_ITEMS};

// Elements and their props

static Value get_self_closing(Twin *twin, const Field *field) {
  (void)field;
  return ((Element *)twin->object)->is_self_closing ? boolean_value(true) : no_value();
}
static void set_self_closing(Twin *twin, const Field *field, Value value) {
  (void)field;
  ((Element *)twin->object)->is_self_closing = value.number;
}
const Access self_closing_access = {get_self_closing, set_self_closing, .form = TYPE_BOOLEAN,
                                    .is_fixed = true};

static bool has_server_code(const Twin *twin, const Field *field) {
  (void)field;
  const Element *element = twin->object;
  return has_option(OPTION_SSR) && element->tag_type != TAG_TEMPLATE && element->server &&
         element->server->code;
}
static Value get_server_code(Twin *twin, const Field *field) {
  if (!has_server_code(twin, field)) return no_value();
  return value_of_node(((Element *)twin->object)->server->code);
}
const Access server_code_access = {get_server_code, NULL, .form = TYPE_OTHER,
                                   .has_value = has_server_code};

static Value get_attribute_name(Twin *twin, const Field *field) {
  (void)field;
  return string_value(((Prop *)twin->object)->argument->text);
}

// A new string: code that has been built from the attribute keeps the old one.
static void set_attribute_name(Twin *twin, const Field *field, Value value) {
  (void)field;
  Prop *attribute = twin->object;
  attribute->argument =
      new_string(value.text, attribute->argument ? attribute->argument->node.loc : NO_LOC);
}
const Access attribute_name_access = {get_attribute_name, set_attribute_name, .form = TYPE_STRING};

static Value get_name_loc(Twin *twin, const Field *field) {
  (void)field;
  return (Value){TYPE_PLACE, .loc = ((Prop *)twin->object)->argument->node.loc};
}
static void set_name_loc(Twin *twin, const Field *field, Value value) {
  (void)field;
  ((Prop *)twin->object)->argument->node.loc = value.loc;
}
const Access name_loc_access = {get_name_loc, set_name_loc, .form = TYPE_PLACE};

// JavaScript gets a text node of its own, which `settle_attribute` turns into the value.
static Value get_attribute_value(Twin *twin, const Field *field) {
  (void)field;
  const Expression *value = ((Prop *)twin->object)->value;
  if (value && !twin->value) {
    Loc loc = value->node.loc;
    if (value->node.flags & IS_QUOTED) {
      loc = loc_of_foreign(position_at(loc.start), position_at(loc.end),
                           source_at(source_loc(&value->node)));
    }
    twin->value = new_text(NODE_TEXT, value->text, loc);
  }
  if (twin->value) twin_of_node(twin->value)->holder = twin;
  return value_of_node(twin->value);
}
static void set_attribute_value(Twin *twin, const Field *field, Value value) {
  (void)field;
  twin->value = (Text *)node_of_value(value);
  ((Prop *)twin->object)->value = NULL;
}
const Access attribute_value_access = {get_attribute_value, set_attribute_value,
                                       .form = TYPE_OTHER};

void settle_attribute(Twin *twin) {
  Prop *attribute = twin->object;
  const Text *value = twin->value;
  if (!value || (attribute->value && str_equals(attribute->value->text, value->text))) return;
  attribute->value = new_string(value->text, value->node.loc);
}

static Value get_directive_name(Twin *twin, const Field *field) {
  return text_access.get(twin, field);
}
static void set_directive_name(Twin *twin, const Field *field, Value value) {
  text_access.set(twin, field, value);
  ((Directive *)twin->object)->kind = directive_kind(value.text);
}
const Access directive_name_access = {get_directive_name, set_directive_name, .form = TYPE_STRING,
                                      .is_fixed = true};

static Node **loop_part(const Twin *twin, const Field *field) {
  return (Node **)((char *)((For *)twin->object)->loop + field->where);
}
static Value get_loop_part(Twin *twin, const Field *field) {
  return value_of_node(*loop_part(twin, field));
}
static void set_loop_part(Twin *twin, const Field *field, Value value) {
  *loop_part(twin, field) = node_of_value(value);
}
const Access loop_part_access = {get_loop_part, set_loop_part, .form = TYPE_OTHER};
const Access shown_loop_part_access = {get_loop_part, NULL, .form = TYPE_OTHER};

// Code

static Value get_in_once(Twin *twin, const Field *field) { return flag_access.get(twin, field); }
static void set_in_once(Twin *twin, const Field *field, Value value) {
  if (value.number || !get_in_once(twin, field).number) return;
  refuse_field(twin, field->name, NO_INDEX, STR("must be true if `needPauseTracking` is"));
}
const Access in_once_access = {get_in_once, set_in_once, .form = TYPE_BOOLEAN};

static Value get_spread(Twin *twin, const Field *field) {
  (void)field;
  return boolean_value(is_node(((Cache *)twin->object)->value, NODE_ARRAY));
}
static void set_spread(Twin *twin, const Field *field, Value value) {
  if (value.number == get_spread(twin, field).number) return;
  refuse_field(twin, field->name, NO_INDEX,
               STR("must be true if the value is an array, and only then"));
}
const Access spread_access = {get_spread, set_spread, .form = TYPE_BOOLEAN};

static Value get_import_path(Twin *twin, const Field *field) {
  (void)field;
  return string_value(((Text *)((Pair *)twin->object)->value)->text);
}
static void set_import_path(Twin *twin, const Field *field, Value value) {
  (void)field;
  ((Pair *)twin->object)->value = &new_text(NODE_TEXT, value.text, NO_LOC)->node;
}
const Access import_path_access = {get_import_path, set_import_path, .form = TYPE_STRING};

static Value get_names(Twin *twin, const Field *field) {
  return strings_of((List *)((char *)twin->object + field->where));
}
static void set_names(Twin *twin, const Field *field, Value value) {
  List *names = (List *)((char *)twin->object + field->where);
  for (uint32_t i = 0; i < value.count; i++) list_push(names, intern(value.items[i].text));
}
const Access names_access = {get_names, set_names, .form = TYPE_ITEMS};
