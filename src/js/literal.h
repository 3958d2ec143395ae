// The value of a constant expression, found without running it.
#pragma once

#include "base/buffer.h"
#include "base/list.h"

typedef enum { JS_NULL, JS_BOOLEAN, JS_NUMBER, JS_STRING, JS_ARRAY, JS_OBJECT } JsType;
_Static_assert(JS_STRING + 1 == JS_ARRAY && JS_ARRAY + 1 == JS_OBJECT, "primitives come first");

typedef struct {
  JsType type;
  Str text;   // of a primitive: what `String(value)` gives
  Str key;    // of a member of an object
  List items; // JsValue: an array's elements, or an object's members in JavaScript's order
} JsValue;

// Folds strings, numbers in plain decimal, booleans, null, arrays and objects of these, and `+`
// on strings. Gives NULL for any other expression.
JsValue *js_fold(Str expression);

// The same for a number's literal, as its text. Absent if `js_fold` would give NULL.
Str js_fold_number(Str literal);

JsValue *js_new_string(Str text);

// An object of these members, which have their `key` set: integer keys come first, in ascending
// order, and a repeated key keeps its first place and its last value. Takes n log n time.
JsValue *js_new_object(const List *members);

// The array index that a key spells, or else the largest number.
uint32_t js_array_index(Str key);

bool js_is_truthy(const JsValue *value);

// `String(value)`.
Str js_to_string(const JsValue *value);

// `JSON.stringify(value, null, 2)`.
Str js_to_json(const JsValue *value);
