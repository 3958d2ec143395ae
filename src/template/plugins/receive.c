// Applies what JavaScript has changed to our nodes.
#include "base/arena.h"
#include "base/chunk.h"
#include "base/unicode.h"
#include "template/plugins/messages.h"

// One field that the reply has set. What it holds is complete only when all has been read.
typedef struct {
  Twin *twin;
  const Field *field;
  Value value;
} Change;

typedef struct {
  const int32_t *at;
  List changes;
} Incoming;

static Str read_string(Incoming *reply) {
  Str text = {(const char *)(reply->at + 1), (uint32_t)*reply->at};
  reply->at += 1 + (text.length + 3) / 4;
  return text;
}

static Position read_position(Incoming *reply) {
  reply->at += 3;
  return (Position){reply->at[-3], reply->at[-2], reply->at[-1]};
}

// Returns false if the template has no such position.
static bool find_offset(Position wanted, Offset *offset) {
  Offset low = wanted.offset; // a UTF-16 unit takes one to three bytes
  if (low < 0 || low > (Offset)source.length) return false;
  Offset high = position_at(low).offset == low ? low : (Offset)source.length;
  while (low < high) {
    Offset middle = low + (high - low) / 2;
    bool is_before = position_at(middle).offset < wanted.offset;
    low = is_before ? middle + 1 : low;
    high = is_before ? high : middle;
  }
  while (low < (Offset)source.length && is_continuation_byte(source.data[low])) low++;
  Position found = position_at(*offset = low);
  return found.offset == wanted.offset && found.line == wanted.line &&
         found.column == wanted.column;
}

static Loc read_place(Incoming *reply) {
  Position start = read_position(reply);
  Position end = read_position(reply);
  bool is_excerpt = *reply->at++ == TYPE_UNDEFINED;
  Loc loc = NO_LOC;
  bool has_start = is_excerpt && find_offset(start, &loc.start);
  bool has_end = is_excerpt && find_offset(end, &loc.end);
  if (has_start && has_end) return loc;
  return loc_of_foreign(start, end, is_excerpt ? source_at(loc) : read_string(reply));
}

static Value read_value(Incoming *reply) {
  Value value = {.type = (uint32_t)*reply->at++, .text = {0}};
  if (is_object(value)) {
    value.twin = twin_with_id((uint32_t)*reply->at++, value.type);
  } else if (value.type == TYPE_NUMBER || value.type == TYPE_BOOLEAN) {
    value.number = *reply->at++;
  } else if (value.type == TYPE_PLACE) {
    value.loc = read_place(reply);
  } else if (value.type == TYPE_ITEMS) {
    value.count = (uint32_t)*reply->at++;
    value.items = NEW_ARRAY(Value, value.count);
    for (uint32_t i = 0; i < value.count; i++) value.items[i] = read_value(reply);
  } else if (!is_absent(value)) {
    value.text = read_string(reply);
  }
  return value;
}

void append_agreed(Twin *list, Value item) {
  Value *agreed = list->agreed;
  if (agreed->count >= list->room) {
    list->room = 2 * agreed->count + 4;
    Value *items = NEW_ARRAY(Value, list->room);
    for (uint32_t i = 0; i < agreed->count; i++) items[i] = agreed->items[i];
    agreed->items = items;
  }
  agreed->items[agreed->count++] = item;
}

static void update_list(Twin *list, uint32_t known, Value items) {
  check_items(list->holder, list->field, items);
  if (!known) {
    *(List *)list->object = (List){0};
    *list->agreed = (Value){TYPE_ITEMS, .items = NULL};
    list->room = 0;
  }
  for (uint32_t i = 0; i < items.count; i++) {
    list_push(list->object, node_of_value(items.items[i]));
    append_agreed(list, items.items[i]);
  }
}

static void update_field(Twin *twin, uint32_t index, Value value) {
  const Field *field = &shapes[twin->type].fields[index];
  Type form = field->access->form;
  if (form != TYPE_ITEMS && form != TYPE_LIST) {
    check_value(twin, field, NO_INDEX, value);
  } else if (value.type != form) {
    refuse_field(twin, field->name, NO_INDEX, STR("must be an array"));
  } else if (form == TYPE_ITEMS) {
    check_items(twin, field, value);
  }
  field->access->set(twin, field, value);
  twin->agreed[index] = field->access->get(twin, field);
  twin->seen = (Text){0};
}

static void read_update(Incoming *reply) {
  Twin *twin = read_value(reply).twin;
  for (int32_t index; (index = *reply->at++) != END_OF_FIELDS;) {
    Change *change = NEW(Change);
    bool is_list = twin->type == TYPE_LIST;
    *change = (Change){twin, is_list ? twin->field : &shapes[twin->type].fields[index],
                       read_value(reply)};
    list_push(&reply->changes, change);
    (is_list ? update_list : update_field)(twin, (uint32_t)index, change->value);
  }
}

static void read_effect(Incoming *reply, Op op, Transform *t) {
  Str name = read_value(reply).text;
  int32_t change = *reply->at++;
  if (!t) return;
  if (op == OP_HELPER) {
    (change > 0 ? helpers_add : helpers_remove)(t->binder.helpers, helper_named(name));
  } else if (op == OP_IDENTIFIER) {
    change_scope_for_user(t, intern(name), change);
  } else if (op == OP_COMPONENT) {
    list_asset(&t->root->components, intern(name), FACT_LISTED_COMPONENT);
  } else {
    list_asset(&t->root->directives, intern(name), FACT_LISTED_DIRECTIVE);
  }
}

// What depends on more than one field, or on more than one object.
static void settle(Twin *twin) {
  const Function *function = twin->object;
  bool has_holder = twin->type == NODE_TEXT || twin->type == NODE_EXPRESSION;
  if (has_holder && twin->holder) {
    (twin->holder->type == NODE_ATTRIBUTE ? settle_attribute : take_apart)(twin->holder);
  } else if (twin->type == NODE_ATTRIBUTE) {
    settle_attribute(twin);
  } else if (twin->type == NODE_ELEMENT) {
    note_props(twin->object);
  } else if (twin->type == NODE_FUNCTION && !function->returns && !function->body) {
    refuse_field(twin, "returns", NO_INDEX, STR("must be code if there is no `body`"));
  }
}

const Answers *exchange(Transform *t) {
  uint32_t size = send_message();
  static Answers answers;
  answers.count = 0;
  answers.has_updates = false;
  if (!size) return &answers;
  if (t) set_helpers_in_use(t->binder.helpers);
  int32_t *words = arena_allocate(size + SPARE_BYTES);
  Incoming reply = {.at = words};
  for (const int32_t *end = host_take_reply(words); reply.at < end;) {
    Op op = *reply.at++;
    if (op == OP_UPDATE) read_update(&reply);
    if (op == OP_ANSWER) answers.values[answers.count++] = read_value(&reply);
    if (op > OP_REVEAL) read_effect(&reply, op, t);
  }
  start_checking();
  FOR_EACH(Change, change, &reply.changes) check_graph(change->twin, change->field, change->value);
  const Twin *previous = NULL;
  FOR_EACH(Change, change, &reply.changes) {
    if (change->twin != previous) settle(change->twin);
    previous = change->twin;
  }
  answers.has_updates = reply.changes.count;
  return &answers;
}
