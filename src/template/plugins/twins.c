// Finds the Twin of an object by its address, or by its id.
#include "base/arena.h"
#include "template/plugins/shapes.h"

enum { FIRST_BITS = 7 };

static Twin **slots; // open addressing; at most half full
static uint32_t slot_bits, twin_count;
static List by_id;

void twins_reset(void) {
  // A real template has an object for every ten bytes or so.
  slot_bits = FIRST_BITS;
  while (1U << slot_bits < source.length / 4) slot_bits++;
  slots = NEW_ARRAY(Twin *, 1U << slot_bits);
  twin_count = 0;
  by_id = (List){0};
  list_push(&by_id, NULL);
}

static Twin **slot_of(const void *object) {
  uint32_t mask = (1U << slot_bits) - 1;
  uint32_t at = (uint32_t)(uintptr_t)object * 0x9E3779B1U >> (32 - slot_bits);
  while (slots[at] && slots[at]->object != object) at = (at + 1) & mask;
  return &slots[at];
}

static void grow(void) {
  Twin **old = slots;
  uint32_t old_size = 1U << slot_bits;
  slot_bits += 2;
  slots = NEW_ARRAY(Twin *, 1U << slot_bits);
  for (uint32_t i = 0; i < old_size; i++) {
    if (old[i]) *slot_of(old[i]->object) = old[i];
  }
}

static Twin *add_twin(Twin *twin) {
  *slot_of(twin->object) = twin;
  if (++twin_count >> (slot_bits - 1)) grow();
  return twin;
}

// Binding turns a simple expression into a compound in place. JavaScript may still hold the simple
// one, as the official compiler leaves it.
static void keep_simple_one(Twin *simple) {
  const Expression *changed = simple->object;
  Str text = changed->node.type == NODE_BOUND ? changed->text : STR("");
  simple->object = new_expression(text, changed->node.loc);
  add_twin(simple);
}

Twin *twin_of(void *object, uint32_t type) {
  Twin *old = *slot_of(object);
  if (old && old->type == type) return old;
  Twin *twin = NEW(Twin);
  twin->object = object;
  twin->type = type;
  if (type == TYPE_LIST) {
    twin->field = &list_of_code;
    twin->holder = twin;
  }
  add_twin(twin);
  if (old && old->type == NODE_EXPRESSION) keep_simple_one(old);
  return twin;
}

Twin *twin_of_node(AnyNode *node) {
  uint8_t type = ((Node *)node)->type;
  return twin_of(node, type == NODE_BOUND ? NODE_COMPOUND : type);
}

const List *known_twins(void) { return &by_id; }

static void set_id(Twin *twin, uint32_t id) {
  uint32_t count = shapes[twin->type].field_count;
  twin->agreed = NEW_ARRAY(Value, count);
  for (uint32_t i = 0; i < count; i++) twin->agreed[i].type = TYPE_UNDEFINED;
  twin->id = id;
  reserve_ids(id + 1);
  by_id.items[id] = twin;
}

void give_id(Twin *twin) { set_id(twin, by_id.count); }

void reserve_ids(uint32_t next) {
  while (by_id.count < next) list_push(&by_id, NULL);
}

Twin *twin_with_id(uint32_t id, uint32_t type) {
  if (id < by_id.count && by_id.items[id]) {
    Twin *twin = by_id.items[id];
    if (type == NODE_EXPRESSION) twin_of_node(twin->object); // in case it has been bound since
    return twin;
  }
  Node *object = arena_allocate(shapes[type].size);
  if (type < TYPE_LIST) object->type = type;
  if (type == TYPE_IMPORT) object->type = NODE_PROPERTY;
  Twin *twin = twin_of(object, type);
  set_id(twin, id);
  return twin;
}
