// Constant values, and what JavaScript makes of them.
#include "base/arena.h"
#include "base/name.h"
#include "js/literal.h"
#include "request/options.h"

JsValue *js_new_string(Str text) {
  JsValue *value = NEW(JsValue);
  value->type = JS_STRING;
  value->text = text;
  return value;
}

enum { NOT_AN_INDEX = -1 };

// The array index that a member's key spells, or else the largest number.
static uint32_t index_of(const JsValue *member) {
  Str key = member->key;
  uint64_t index = 0;
  for (uint32_t i = 0; i < key.length; i++) {
    if (!is_digit(key.data[i]) || (i && !index)) return (uint32_t)NOT_AN_INDEX;
    index = index * 10 + (uint64_t)(key.data[i] - '0');
    if (index >> 32) return (uint32_t)NOT_AN_INDEX;
  }
  return key.length ? (uint32_t)index : (uint32_t)NOT_AN_INDEX;
}

// A merge sort, which keeps the other keys in their order. `spare` has room for half the members.
static void sort_by_index(void **members, uint32_t count, void **spare) {
  if (count < 2) return;
  uint32_t half = count / 2;
  sort_by_index(members, half, spare);
  sort_by_index(members + half, count - half, spare);
  for (uint32_t i = 0; i < half; i++) spare[i] = members[i];
  for (uint32_t left = 0, right = half, to = 0; left < half; to++) {
    bool takes_right = right < count && index_of(members[right]) < index_of(spare[left]);
    members[to] = takes_right ? members[right++] : spare[left++];
  }
}

JsValue *js_new_object(const List *members) {
  JsValue *object = NEW(JsValue);
  object->type = JS_OBJECT;
  List *items = &object->items;
  FOR_EACH(JsValue, member, members) {
    Note *earlier = lasting_note(object, member->key);
    if (!earlier->item) {
      earlier->item = NEW(JsValue);
      list_push(items, earlier->item);
    }
    *(JsValue *)earlier->item = *member;
  }
  // In an object literal, the engine puts them in this order anyway.
  if (profile.stringification)
    sort_by_index(items->items, items->count, NEW_ARRAY(void *, items->count / 2 + 1));
  return object;
}

bool js_is_truthy(const JsValue *value) {
  switch (value->type) {
  case JS_NULL: return false;
  case JS_BOOLEAN: return str_equals(value->text, STR("true"));
  case JS_NUMBER: return !str_equals(value->text, STR("0"));
  case JS_STRING: return value->text.length;
  default: return true;
  }
}

static void add_string(Buffer *text, const JsValue *value) {
  if (value->type != JS_ARRAY) {
    buffer_add(text, value->type == JS_OBJECT ? STR("[object Object]") : value->text);
    return;
  }
  for (uint32_t i = 0; i < value->items.count; i++) {
    const JsValue *element = value->items.items[i];
    if (i) buffer_add_byte(text, ',');
    if (element->type != JS_NULL) add_string(text, element);
  }
}

Str js_to_string(const JsValue *value) {
  if (value->type < JS_ARRAY) return value->text;
  Buffer text = {0};
  add_string(&text, value);
  return buffer_text(&text);
}

// `line` is what starts a line at this depth.
static void add_json(Buffer *json, const JsValue *value, Str line) {
  if (value->type < JS_ARRAY) {
    (value->type == JS_STRING ? buffer_add_json : buffer_add)(json, value->text);
    return;
  }
  bool is_object = value->type == JS_OBJECT;
  Str inner_line = str_concat(line, STR("  "));
  buffer_add_byte(json, is_object ? '{' : '[');
  for (uint32_t i = 0; i < value->items.count; i++) {
    const JsValue *item = value->items.items[i];
    if (i) buffer_add_byte(json, ',');
    buffer_add(json, inner_line);
    if (is_object) {
      buffer_add_json(json, item->key);
      buffer_add(json, STR(": "));
    }
    add_json(json, item, inner_line);
  }
  if (value->items.count) buffer_add(json, line);
  buffer_add_byte(json, is_object ? '}' : ']');
}

Str js_to_json(const JsValue *value) {
  Buffer json = {0};
  add_json(&json, value, STR("\n"));
  return buffer_text(&json);
}
