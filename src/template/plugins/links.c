// Finds the Link of an object by its address, or by its id.
#include "base/arena.h"
#include "template/plugins/shapes.h"

enum { FIRST_BITS = 7 };

static Link **slots; // open addressing; at most half full
static uint32_t slot_bits, link_count;
static List by_id;

void links_reset(void) {
  // A real template has an object for every ten bytes or so.
  slot_bits = FIRST_BITS;
  while (1U << slot_bits < source.length / 4) slot_bits++;
  slots = NEW_ARRAY(Link *, 1U << slot_bits);
  link_count = 0;
  by_id = (List){0};
  list_push(&by_id, NULL);
}

static Link **slot_of(const void *object) {
  uint32_t mask = (1U << slot_bits) - 1;
  uint32_t at = (uint32_t)(uintptr_t)object * 0x9E3779B1U >> (32 - slot_bits);
  while (slots[at] && slots[at]->object != object) at = (at + 1) & mask;
  return &slots[at];
}

static void grow(void) {
  Link **old = slots;
  uint32_t old_size = 1U << slot_bits;
  slot_bits += 2;
  slots = NEW_ARRAY(Link *, 1U << slot_bits);
  for (uint32_t i = 0; i < old_size; i++) {
    if (old[i]) *slot_of(old[i]->object) = old[i];
  }
}

static Link *add_link(Link *link) {
  *slot_of(link->object) = link;
  if (++link_count >> (slot_bits - 1)) grow();
  return link;
}

// Binding turns a simple expression into a compound in place. JavaScript may still hold the simple
// one, as the official compiler leaves it.
static void keep_simple_twin(Link *simple) {
  const Expression *changed = simple->object;
  Str text = changed->node.type == NODE_BOUND ? changed->text : STR("");
  simple->object = new_expression(text, changed->node.loc);
  add_link(simple);
}

Link *link_of(void *object, uint32_t type) {
  Link *old = *slot_of(object);
  if (old && old->type == type) return old;
  Link *link = NEW(Link);
  link->object = object;
  link->type = type;
  if (type == TYPE_LIST) {
    link->field = &list_of_code;
    link->holder = link;
  }
  add_link(link);
  if (old && old->type == NODE_EXPRESSION) keep_simple_twin(old);
  return link;
}

Link *link_of_node(AnyNode *node) {
  uint8_t type = ((Node *)node)->type;
  return link_of(node, type == NODE_BOUND ? NODE_COMPOUND : type);
}

const List *known_links(void) { return &by_id; }

static void set_id(Link *link, uint32_t id) {
  uint32_t count = shapes[link->type].field_count;
  link->agreed = NEW_ARRAY(Value, count);
  for (uint32_t i = 0; i < count; i++) link->agreed[i].type = TYPE_UNDEFINED;
  link->id = id;
  reserve_ids(id + 1);
  by_id.items[id] = link;
}

void give_id(Link *link) { set_id(link, by_id.count); }

void reserve_ids(uint32_t next) {
  while (by_id.count < next) list_push(&by_id, NULL);
}

Link *link_with_id(uint32_t id, uint32_t type) {
  if (id < by_id.count && by_id.items[id]) {
    Link *link = by_id.items[id];
    if (type == NODE_EXPRESSION) link_of_node(link->object); // in case it has been bound since
    return link;
  }
  Node *object = arena_allocate(shapes[type].size);
  if (type < TYPE_LIST) object->type = type;
  if (type == TYPE_IMPORT) object->type = NODE_PROPERTY;
  Link *link = link_of(object, type);
  set_id(link, id);
  return link;
}
