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

uint32_t js_array_index(Str key) {
  uint64_t index = 0;
  for (uint32_t i = 0; i < key.length; i++) {
    if (!is_digit(key.data[i]) || (i && !index)) return (uint32_t)NOT_AN_INDEX;
    index = index * 10 + (uint64_t)(key.data[i] - '0');
    if (index >> 32) return (uint32_t)NOT_AN_INDEX;
  }
  return key.length ? (uint32_t)index : (uint32_t)NOT_AN_INDEX;
}

static uint32_t index_of(const void *member) {
  return js_array_index(((const JsValue *)member)->key);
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
  if (profile.stringification) list_sort(items, index_of);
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
