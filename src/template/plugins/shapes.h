// Our nodes as JavaScript sees them: objects of a shape, whose fields hold values.
//
// One table, in shapes.c, says which field of the official node is which member of ours, and what
// may stand there. Sending, receiving and checking all follow it, and JavaScript is sent a copy.
#pragma once

#include "template/vdom/codegen.h"

// The type of a value. Those of objects come first, and start with the official NodeTypes.
typedef enum {
  TYPE_LIST = NODE_RETURN + 1, // an array that several nodes may share
  TYPE_LOOP,
  TYPE_IMPORT,
  TYPE_SUMMARY, // the fields of the root that are known only when the walk is over
  SHAPE_COUNT,
  TYPE_UNDEFINED = SHAPE_COUNT,
  TYPE_NULL,
  TYPE_BOOLEAN,
  TYPE_NUMBER,
  TYPE_STRING,
  TYPE_SYMBOL, // its text is its description
  TYPE_ITEMS,  // an array that belongs to one field
  TYPE_PLACE,  // a `loc`
  TYPE_OTHER,  // nothing that a tree may hold; its text says what it is
  // In a message only:
  TYPE_NEW,      // an object that is mentioned for the first time, with all its fields
  TYPE_EXCERPT,  // a string, as its offsets in the template
  TYPE_NO_PLACE, // NO_LOC
  TYPE_HIDDEN,   // a value that is kept back until JavaScript reads it
} Type;

typedef struct Twin Twin;

typedef struct Value {
  uint32_t type; // Type or NodeType
  union {
    int32_t number; // also of a boolean
    Str text;
    Loc loc;
    Twin *twin;
    struct {
      struct Value *items;
      uint32_t count;
    };
  };
} Value;

typedef uint64_t Types;
#define TYPE_BIT(type) ((Types)1 << (type))

// What a field accepts.
typedef struct {
  Types types;
  const char *phrase; // for "must be ..."
  int32_t min, max;   // of a number
  uint8_t untyped;    // the shape of an object that has no `type`, if one may stand here
} Rule;

typedef struct Field Field;

// How a field is kept. Without `set` it is only shown, and JavaScript's changes do not count.
typedef struct {
  Value (*get)(Twin *twin, const Field *field);
  void (*set)(Twin *twin, const Field *field, Value value);
  Type form; // TYPE_ITEMS, TYPE_LIST or TYPE_PLACE if it holds one of these; `rule` is for items
  bool is_fixed; // no step of ours changes it, so it is sent once
  // Only a field that is sent when JavaScript reads it has this, which costs less than `get`.
  bool (*has_value)(const Twin *twin, const Field *field);
} Access;

struct Field {
  const char *name;
  const Access *access;
  uint16_t where; // the member's offset, or a NodeFlag
  const Rule *rule;
};

typedef struct {
  const char *name;
  const Field *fields;
  uint32_t field_count;
  uint32_t size;
} Shape;

extern const Shape shapes[SHAPE_COUNT];

extern const Field list_of_code, children_field, returned_props_field;

// Where an array stands in for one node, as the children of a vnode may, its items are any code.
static inline const Rule *rule_of_items(const Field *field) {
  Type form = field->access->form;
  return form == TYPE_ITEMS || form == TYPE_LIST ? field->rule : list_of_code.rule;
}

// One of our objects that JavaScript has too. web/plugins/twin.js is its other half.
struct Twin {
  void *object;
  uint32_t type;
  uint32_t id;        // 0 until JavaScript has heard of it
  Value *agreed;      // each field as both sides last knew it
  Text seen;          // what `deciding_text` gave then, unless JavaScript has changed a field since
  const Field *field; // of a list: the field whose rule its items follow
  uint32_t room;      // of a list: for how many items in `agreed`, if more than it holds
  union {
    Twin *holder; // of a list, of an attribute's value, and of a piece of a NODE_BOUND
    List *pieces; // of a NODE_BOUND: the nodes that stand for its identifiers and its text
    Text *value;  // of an attribute, in the official shape
  };
  uint32_t sent_in, checked_in; // the latest round that met it
  uint16_t height, element_height;
  bool is_open;            // the walk, or a check, is below it
  const Parent *walked_in; // whose child it was then
};

static inline bool is_object(Value value) { return value.type < SHAPE_COUNT; }
static inline bool is_absent(Value value) {
  return value.type == TYPE_UNDEFINED || value.type == TYPE_NULL;
}

static inline Value no_value(void) { return (Value){.type = TYPE_UNDEFINED}; }
static inline Value string_value(Str text) { return (Value){TYPE_STRING, .text = text}; }
static inline Value optional_string_value(Str text) {
  return text.data ? string_value(text) : no_value();
}
static inline Value array_value(Value *items, uint32_t count) {
  return (Value){TYPE_ITEMS, .items = items, .count = count};
}
static inline Value number_value(int32_t number) { return (Value){TYPE_NUMBER, .number = number}; }
static inline Value boolean_value(bool is_true) { return (Value){TYPE_BOOLEAN, .number = is_true}; }
static inline Value object_value(Twin *twin) { return (Value){twin->type, .twin = twin}; }

// twins.c
void twins_reset(void);
Twin *twin_of(void *object, uint32_t type);
Twin *twin_of_node(AnyNode *node);
static inline Value node_value(AnyNode *node) { return object_value(twin_of_node(node)); }
void give_id(Twin *twin);
// Leaves the ids below this one to objects that JavaScript has yet to send.
void reserve_ids(uint32_t next);
// By their ids, from 1. An id that is only reserved has NULL.
const List *known_twins(void);
// Makes the object if JavaScript has only just given it this id.
Twin *twin_with_id(uint32_t id, uint32_t type);

// access.c
extern const Access text_access, optional_text_access, name_access, byte_access, number_access,
    patch_flag_access, bool_access, flag_access, mark_access, loc_access, node_access, nodes_access,
    on_demand_access, fixed_byte_access, fixed_loc_access, fixed_nodes_access, list_access,
    items_access, object_access;
Value value_of_node(AnyNode *any);
Node *node_of_value(Value value);
Value value_of_list(List *list, Twin *holder, const Field *field);
Value items_of(const List *nodes, const Rule *rule);
List nodes_of(Value items);

// special.c
extern const Access expression_text_access, reported_access, identifiers_access, hoisted_access,
    parts_access, self_closing_access, server_code_access, attribute_name_access, name_loc_access,
    attribute_value_access, directive_name_access, loop_part_access, shown_loop_part_access,
    in_once_access, spread_access, import_path_access, names_access;
// A NODE_BOUND becomes a compound of its pieces, since JavaScript has changed one.
void take_apart(Twin *bound);
void settle_attribute(Twin *twin);

// helpers.c
extern const Access tag_access, callee_access, helpers_access, server_helpers_access;
void helpers_reset(void);
// The helpers whose names in a tree mean them.
void set_helpers_in_use(const HelperSet *helpers);
// Any name will do: one that the compiler does not know gets a spare number.
Helper helper_named(Str name);

// faults.c
enum { NO_INDEX = -1 };
// These end the compilation with an error. `index` is that of an item of the field.
_Noreturn void refuse(Str why);
_Noreturn void refuse_field(const Twin *twin, const char *field, int32_t index, Str why);
void check_value(const Twin *twin, const Field *field, int32_t index, Value value);
void check_items(const Twin *twin, const Field *field, Value items);

// graph.c
void graph_reset(void);
void start_checking(void);
// What JavaScript has put into a field must not lead in a circle, nor too far down.
void check_graph(Twin *holder, const Field *field, Value value);
// Whether JavaScript has made or moved an element, a v-if or a v-for, or changed the code of one.
bool may_lack_code(void);
// Each node that is going to be written must have its code.
void check_code(Root *root);
