// Tells JavaScript what has changed in our nodes.
#include "base/arena.h"
#include "base/chunk.h"
#include "stages/messages.h"

enum { FIRST_ROOM = 512 };

static struct {
  int32_t *words;
  uint32_t count, room;
} message;

static uint32_t round;
static List this_level, next_level; // of Links to compare
static bool is_ascii_source, hides_code;

void messages_reset(void) {
  message.count = message.room = 0;
  this_level = next_level = (List){0};
  round = 0;
  hides_code = false;
  is_ascii_source = position_after(FIRST_POSITION, source).offset == (int32_t)source.length;
}

NOINLINE static void grow_message(void) {
  message.room = message.room ? 2 * message.room : FIRST_ROOM;
  int32_t *words = (int32_t *)arena_block(message.room * sizeof *words);
  if (message.count) memcpy(words, message.words, message.count * sizeof *words);
  message.words = words;
}

static void add_word(int32_t word) {
  if (message.count == message.room) grow_message();
  message.words[message.count++] = word;
}

static void add_words(int32_t first, int32_t second, int32_t third) {
  add_word(first);
  add_word(second);
  add_word(third);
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
  add_string(source_at(loc));
}

static void meet(Link *link, List *level) {
  if (link->sent_in == round) return;
  link->sent_in = round;
  list_push(level, link);
}

static void add_value(Value value) {
  if (value.type == TYPE_STRING) {
    add_string(value.text);
    return;
  }
  bool is_stub = value.type == TYPE_PLACE && !value.loc.start && !value.loc.end;
  add_word(is_stub ? TYPE_NO_PLACE : (int32_t)value.type);
  if (is_object(value)) {
    if (!value.link->id) {
      give_id(value.link);
      meet(value.link, &this_level);
    }
    add_word((int32_t)value.link->id);
  } else if (value.type == TYPE_NUMBER || value.type == TYPE_BOOLEAN) {
    add_word(value.number);
  } else if (value.type == TYPE_ITEMS) {
    add_word((int32_t)value.count);
    for (uint32_t i = 0; i < value.count; i++) add_value(value.items[i]);
  } else if (value.type == TYPE_PLACE && !is_stub) {
    add_place(value.loc);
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
  default: return a->link == b->link;
  }
  for (uint32_t i = 0; i < a->count && a->count == b->count; i++) {
    if (!is_same(&a->items[i], &b->items[i])) return false;
  }
  return a->count == b->count;
}

// The items of a list are children, or code that holds them.
static void follow(const Link *holder, const Value *value) {
  if (is_object(*value)) meet(value->link, holder->type == TYPE_LIST ? &next_level : &this_level);
  if (value->type != TYPE_ITEMS) return;
  for (uint32_t i = 0; i < value->count; i++) follow(holder, &value->items[i]);
}

static void start_update(const Link *link) {
  add_words(OP_UPDATE, (int32_t)link->type, (int32_t)link->id);
}

static void add_changes(Link *link) {
  const Shape *shape = &shapes[link->type];
  bool is_text = link->type == NODE_TEXT || link->type == NODE_COMMENT;
  if (is_text && link->agreed->type != TYPE_UNDEFINED) return; // no step changes these
  bool has_changed = false;
  for (uint32_t i = 0; i < shape->field_count; i++) {
    const Access *access = shape->fields[i].access;
    Value value = access->get(link, &shape->fields[i]);
    bool is_hidden =
        access->is_code && hides_code && !is_absent(value) && !is_object(link->agreed[i]);
    if (is_hidden) value.type = TYPE_HIDDEN;
    if (!is_same(&value, &link->agreed[i])) {
      if (!has_changed) start_update(link);
      has_changed = true;
      add_word((int32_t)i);
      add_value(link->agreed[i] = value);
      link->room = 0;
    }
    follow(link, &value);
  }
  if (has_changed) add_word(END_OF_FIELDS);
}

static void add_all_changes(uint32_t reach) {
  for (; this_level.count; reach--) {
    while (this_level.count) add_changes(this_level.items[--this_level.count]);
    if (reach) list_push_all(&this_level, &next_level);
    next_level.count = 0;
  }
  round++;
}

void share(Link *link, Reach reach) {
  if (!link->id) return;
  round++;
  meet(link, &this_level);
  add_all_changes(reach);
}

void share_appended(Link *list) {
  const List *nodes = list->object;
  uint32_t known = list->agreed->count;
  if (nodes->count <= known) return;
  List appended = {nodes->items + known, nodes->count - known, 0};
  Value items = items_of(&appended, list->field->rule);
  round++;
  start_update(list);
  add_word((int32_t)known);
  add_value(items);
  add_word(END_OF_FIELDS);
  for (uint32_t i = 0; i < items.count; i++) append_agreed(list, items.items[i]);
  add_all_changes(OWN_PARTS);
}

void add_call(CallName name, const Value *arguments, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    if (!is_object(arguments[i]) || arguments[i].link->id) continue;
    give_id(arguments[i].link);
    share(arguments[i].link, OWN_PARTS);
  }
  add_words(OP_CALL, name, (int32_t)count);
  for (uint32_t i = 0; i < count; i++) add_value(arguments[i]);
}

void hide_code(void) { hides_code = true; }

bool is_code_hidden(void) { return hides_code; }

void reveal_code(void) {
  hides_code = false;
  round++;
  FOR_EACH(Link, link, known_links()) {
    for (uint32_t i = 0; link && i < shapes[link->type].field_count; i++) {
      if (link->agreed[i].type == TYPE_HIDDEN) meet(link, &this_level);
    }
  }
  add_all_changes(OWN_PARTS);
  send_message();
}

uint32_t send_message(void) {
  uint32_t length = message.count;
  message.count = 0;
  return host_ask(message.words, length);
}
