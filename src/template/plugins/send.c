// Tells JavaScript what has changed in our nodes.
#include "base/arena.h"
#include "base/chunk.h"
#include "template/plugins/messages.h"
#include "template/plugins/plugins.h"

enum { FIRST_ROOM = 2048 };

// Both sides recurse into a new object that comes with its fields. Deeper ones follow as updates.
enum { MAX_NESTING = 48 };

static struct {
  int32_t *words;
  uint32_t count, room;
} message;

static uint32_t round, nesting;
static List this_level, next_level; // of Twins to compare
static bool is_ascii_source, hides_fields;

void messages_reset(void) {
  message.count = message.room = 0;
  this_level = next_level = (List){0};
  round = nesting = 0;
  hides_fields = false;
  is_ascii_source = position_after(FIRST_POSITION, source).offset == (int32_t)source.length;
}

NOINLINE static void grow_message(void) {
  message.room = message.room ? 2 * message.room : FIRST_ROOM;
  int32_t *words = (int32_t *)arena_block(message.room * sizeof *words);
  if (message.count) memcpy(words, message.words, message.count * sizeof *words);
  message.words = words;
}

static int32_t *more_words(uint32_t count) {
  if (message.count + count > message.room) grow_message();
  message.count += count;
  return message.words + message.count - count;
}

static void add_word(int32_t word) { *more_words(1) = word; }

static void add_words(int32_t first, int32_t second, int32_t third) {
  int32_t *words = more_words(3);
  words[0] = first;
  words[1] = second;
  words[2] = third;
}

// Most strings are in the template, which JavaScript can slice without decoding.
static void add_string(Str text) {
  uintptr_t at = (uintptr_t)text.data - (uintptr_t)source.data;
  if (at > source.length || text.length > source.length - at) {
    add_words(TYPE_STRING, (int32_t)(uintptr_t)text.data, (int32_t)text.length);
  } else if (is_ascii_source) {
    add_words(TYPE_EXCERPT, (int32_t)at, (int32_t)(at + text.length));
  } else {
    add_words(TYPE_EXCERPT, position_at((Offset)at).offset,
              position_at((Offset)(at + text.length)).offset);
  }
}

static void add_place(Loc loc) {
  Position start = position_at(loc.start);
  Position end = position_at(loc.end);
  add_words(start.offset, start.line, start.column);
  add_words(end.offset, end.line, end.column);
  if (loc.start >= 0 && loc.start <= loc.end && loc.end <= (Offset)source.length) {
    add_word(TYPE_UNDEFINED);
  } else {
    add_string(source_at(loc));
  }
}

// Most objects are leaves, in which our steps can change one text, its place and its flags, and
// nothing else. Returns that text, or NULL.
static const Text *deciding_text(const Twin *twin) {
  const Expression *expression = twin->object;
  switch (twin->type) {
  case NODE_TEXT:
  case NODE_COMMENT: return twin->object;
  case NODE_ATTRIBUTE: return (const Text *)((const Prop *)twin->object)->argument;
  case NODE_EXPRESSION: return expression->scan ? NULL : twin->object;
  case NODE_COMPOUND: return expression->node.type == NODE_BOUND ? twin->object : NULL;
  default: return NULL;
  }
}

static void note_seen(Twin *twin) {
  const Text *text = deciding_text(twin);
  twin->seen = text ? *text : (Text){0};
}

static bool is_as_seen(const Twin *twin) {
  const Text *now = deciding_text(twin);
  const Text *seen = &twin->seen;
  return now && now->node.type == seen->node.type && now->node.flags == seen->node.flags &&
         now->node.constness == seen->node.constness && now->text.data == seen->text.data &&
         now->text.length == seen->text.length && now->node.loc.start == seen->node.loc.start &&
         now->node.loc.end == seen->node.loc.end;
}

static void meet(Twin *twin, List *level) {
  if (twin->sent_in == round || is_as_seen(twin)) return;
  twin->sent_in = round;
  list_push(level, twin);
}

// The items of a list are children, or code that holds them.
static List *level_below(const Twin *holder) {
  return holder->type == TYPE_LIST ? &next_level : &this_level;
}

static Value value_to_send(Twin *twin, uint32_t index) {
  const Field *field = &shapes[twin->type].fields[index];
  const Access *access = field->access;
  bool is_hidden = hides_fields && access->has_value && !is_object(twin->agreed[index]) &&
                   access->has_value(twin, field);
  return is_hidden ? (Value){.type = TYPE_HIDDEN} : access->get(twin, field);
}

static void add_value(const Value *value, List *level);

static void add_new_object(Twin *twin) {
  give_id(twin);
  if (nesting == MAX_NESTING) {
    add_word((int32_t)twin->type);
    add_word((int32_t)twin->id);
    meet(twin, &this_level);
    return;
  }
  nesting++;
  twin->sent_in = round;
  add_words(TYPE_NEW, (int32_t)twin->type, (int32_t)twin->id);
  for (uint32_t i = 0; i < shapes[twin->type].field_count; i++) {
    twin->agreed[i] = value_to_send(twin, i);
    add_value(&twin->agreed[i], level_below(twin));
  }
  note_seen(twin);
  nesting--;
}

// Objects that JavaScript knows go to `level`, if there is one, to be compared.
static void add_value(const Value *value, List *level) {
  if (value->type == TYPE_STRING) {
    add_string(value->text);
  } else if (is_object(*value) && !value->twin->id) {
    add_new_object(value->twin);
  } else if (value->type == TYPE_PLACE && !value->loc.start && !value->loc.end) {
    add_word(TYPE_NO_PLACE);
  } else {
    add_word((int32_t)value->type);
    if (is_object(*value)) {
      add_word((int32_t)value->twin->id);
      if (level) meet(value->twin, level);
    } else if (value->type == TYPE_NUMBER || value->type == TYPE_BOOLEAN) {
      add_word(value->number);
    } else if (value->type == TYPE_PLACE) {
      add_place(value->loc);
    } else if (value->type == TYPE_ITEMS) {
      add_word((int32_t)value->count);
      for (uint32_t i = 0; i < value->count; i++) add_value(&value->items[i], level);
    }
  }
}

static bool is_same(const Value *a, const Value *b) {
  if (a->type != b->type) return false;
  switch (a->type) {
  case TYPE_HIDDEN:
  case TYPE_UNDEFINED:
  case TYPE_NULL: return true;
  case TYPE_BOOLEAN:
  case TYPE_NUMBER: return a->number == b->number;
  case TYPE_STRING: return str_equals(a->text, b->text);
  case TYPE_PLACE: return a->loc.start == b->loc.start && a->loc.end == b->loc.end;
  case TYPE_ITEMS: break;
  default: return a->twin == b->twin;
  }
  for (uint32_t i = 0; i < a->count && a->count == b->count; i++) {
    if (!is_same(&a->items[i], &b->items[i])) return false;
  }
  return a->count == b->count;
}

static void follow(const Value *value, List *level) {
  if (is_object(*value)) meet(value->twin, level);
  if (value->type != TYPE_ITEMS) return;
  for (uint32_t i = 0; i < value->count; i++) follow(&value->items[i], level);
}

static void start_update(Twin *twin) {
  add_word(OP_UPDATE);
  add_value(&(Value){twin->type, .twin = twin}, NULL);
}

static void add_changes(Twin *twin) {
  const Shape *shape = &shapes[twin->type];
  bool has_been_sent = twin->agreed->type != TYPE_UNDEFINED;
  bool has_changed = false;
  for (uint32_t i = 0; i < shape->field_count; i++) {
    if (has_been_sent && shape->fields[i].access->is_fixed) continue;
    Value value = value_to_send(twin, i);
    if (is_same(&value, &twin->agreed[i])) {
      follow(&value, level_below(twin));
      continue;
    }
    if (!has_changed) start_update(twin);
    has_changed = true;
    twin->agreed[i] = value;
    twin->room = 0;
    add_word((int32_t)i);
    add_value(&value, level_below(twin));
  }
  if (has_changed) add_word(END_OF_FIELDS);
  note_seen(twin);
}

static void add_all_changes(uint32_t reach) {
  for (; this_level.count; reach--) {
    while (this_level.count) add_changes(this_level.items[--this_level.count]);
    if (reach) list_push_all(&this_level, &next_level);
    next_level.count = 0;
  }
  round++;
}

void share(Twin *twin, Reach reach) {
  if (!twin->id) return;
  round++;
  meet(twin, &this_level);
  add_all_changes(reach);
}

void share_appended(Twin *list) {
  const List *nodes = list->object;
  uint32_t known = list->agreed->count;
  if (nodes->count <= known) return;
  List appended = {nodes->items + known, nodes->count - known, 0};
  Value items = items_of(&appended, list->field->rule);
  round++;
  start_update(list);
  add_word((int32_t)known);
  add_value(&items, NULL);
  add_word(END_OF_FIELDS);
  for (uint32_t i = 0; i < items.count; i++) append_agreed(list, items.items[i]);
  add_all_changes(OWN_PARTS);
}

void add_call(CallName name, const Value *arguments, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    if (!is_object(arguments[i]) || arguments[i].twin->id) continue;
    round++;
    start_update(arguments[i].twin);
    add_word(END_OF_FIELDS);
    add_all_changes(OWN_PARTS);
  }
  add_words(OP_CALL, name, (int32_t)count);
  for (uint32_t i = 0; i < count; i++) add_value(&arguments[i], NULL);
}

void hide_fields(void) { hides_fields = true; }

bool are_fields_hidden(void) { return hides_fields; }

static uint32_t send_from(uint32_t start) {
  uint32_t size = host_ask(message.words + start, message.count - start);
  message.count = start;
  return size;
}

uint32_t send_message(void) { return send_from(0); }

// JavaScript may still be reading the message before, so this one goes after it.
void reveal_field(void) {
  struct {
    int32_t op, id, index, next_id;
  } question;
  host_take_reply(&question.op);
  reserve_ids((uint32_t)question.next_id);
  Twin *twin = known_twins()->items[question.id];
  const Field *field = &shapes[twin->type].fields[question.index];
  Value *value = &twin->agreed[question.index];
  *value = field->access->get(twin, field);
  uint32_t start = message.count;
  round++;
  start_update(twin);
  add_word(question.index);
  add_value(value, &this_level);
  add_word(END_OF_FIELDS);
  add_all_changes(OWN_PARTS);
  send_from(start);
}

void reveal_all(void) {
  hides_fields = false;
  round++;
  FOR_EACH(Twin, twin, known_twins()) {
    for (uint32_t i = 0; twin && i < shapes[twin->type].field_count; i++) {
      if (twin->agreed[i].type == TYPE_HIDDEN) meet(twin, &this_level);
    }
  }
  add_all_changes(OWN_PARTS);
}
