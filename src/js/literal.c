// Folds a constant expression. Where the value is in any doubt, it fails like a syntax error.
#include "js/literal.h"

#include "base/arena.h"
#include "js/parser.h"

static JsValue *fold_sum(void);

static JsValue *new_primitive(JsType type, Str text) {
  JsValue *value = js_new_string(text);
  value->type = type;
  return value;
}

// Takes the current token, a string or a whole template, and gives its value.
static Str cook_string(void) {
  Str text = js.failed ? STR("") : js_cook(str_between(js.start + 1, js.at - 1), false);
  if (!text.data) js_unexpected();
  js_next();
  return text.data ? text : STR("");
}

// Takes a number and gives it as JavaScript prints it. With at most 15 digits that matter, and no
// need for an exponent, that is as it was written but for needless zeros.
static Str cook_number(void) {
  enum { EXACT_DIGITS = 15 };
  Str text = js_token_text();
  uint32_t digits = 0;
  for (uint32_t i = 0; i < text.length; i++) {
    if (!is_digit(text.data[i]) && text.data[i] != '.') js_unexpected();
  }
  if (text.length > 1 && text.data[0] == '0' && text.data[1] != '.') js_unexpected();
  if (str_contains(text, '.')) {
    while (text.data[text.length - 1] == '0') text.length--;
    if (text.data[text.length - 1] == '.') text.length--;
    if (!text.length || text.data[0] == '.') text = str_concat(STR("0"), text);
  }
  for (uint32_t i = 0; i < text.length; i++) {
    digits += text.data[i] != '.' && (digits || text.data[i] != '0');
  }
  if (digits > EXACT_DIGITS || str_starts_with(text, STR("0.000000"))) js_unexpected();
  js_expect(TOKEN_NUMBER);
  return text;
}

// array = "[" [ sum { "," sum } [ "," ] ] "]"
static JsValue *fold_array(void) {
  JsValue *array = new_primitive(JS_ARRAY, STR(""));
  uint32_t outer = js_open(TOKEN_OPEN_BRACKET);
  while (js.token != TOKEN_CLOSE_BRACKET) {
    list_push(&array->items, fold_sum());
    if (!js_accept(TOKEN_COMMA)) break;
  }
  js_close(TOKEN_CLOSE_BRACKET, outer);
  return array;
}

// key = name | string | number
static Str cook_key(void) {
  if (js.token == TOKEN_STRING) return cook_string();
  if (!is_word(js.token)) return cook_number();
  Str name = js.name->text;
  js_next();
  return name;
}

// Whether a member with this key could change how the object converts, or how Vue displays it.
static bool is_special_key(Str key) {
  return str_starts_with(key, STR("__")) || str_has_word(STR("toString valueOf toJSON"), key);
}

// object = "{" [ key ":" sum { "," key ":" sum } [ "," ] ] "}"
static JsValue *fold_object(void) {
  List members = {0};
  uint32_t outer = js_open(TOKEN_OPEN_BRACE);
  while (js.token != TOKEN_CLOSE_BRACE) {
    Str key = cook_key();
    if (is_special_key(key)) js_unexpected();
    js_expect(TOKEN_COLON);
    JsValue *member = fold_sum();
    member->key = key;
    list_push(&members, member);
    if (!js_accept(TOKEN_COMMA)) break;
  }
  js_close(TOKEN_CLOSE_BRACE, outer);
  return js_new_object(&members);
}

// parenthesized = "(" sum ")"
static JsValue *fold_parenthesized(void) {
  uint32_t outer = js_open(TOKEN_OPEN_PAREN);
  JsValue *value = fold_sum();
  js_close(TOKEN_CLOSE_PAREN, outer);
  return value;
}

// literal = string | template | [ "-" ] number | "true" | "false" | "null" | array | object | ...
static JsValue *fold_literal(void) {
  Str text = js_token_text();
  switch (js.token) {
  case TOKEN_OPEN_BRACKET: return fold_array();
  case TOKEN_OPEN_BRACE: return fold_object();
  case TOKEN_OPEN_PAREN: return fold_parenthesized();
  case TOKEN_STRING: return js_new_string(cook_string());
  case TOKEN_BACKTICK:
    if (js_read_template_text(false) != TOKEN_BACKTICK) js_unexpected();
    return js_new_string(cook_string());
  case WORD_NULL: js_next(); return new_primitive(JS_NULL, text);
  case WORD_TRUE:
  case WORD_FALSE: js_next(); return new_primitive(JS_BOOLEAN, text);
  default: break;
  }
  bool is_negative = js_accept(TOKEN_MINUS);
  text = cook_number();
  if (is_negative && !str_equals(text, STR("0"))) text = str_concat(STR("-"), text);
  return new_primitive(JS_NUMBER, text);
}

// sum = literal { "+" literal }, where each step joins a string and a primitive
static JsValue *fold_sum(void) {
  JsValue *left = fold_literal();
  if (js.token != TOKEN_PLUS) return left;
  Buffer sum = {0};
  buffer_add(&sum, left->text);
  for (JsType type = left->type; js_accept(TOKEN_PLUS); type = JS_STRING) {
    const JsValue *right = fold_literal();
    bool has_string = type == JS_STRING || right->type == JS_STRING;
    if (!has_string || type > JS_STRING || right->type > JS_STRING) js_unexpected();
    buffer_add(&sum, right->text);
  }
  return js_new_string(buffer_text(&sum));
}

JsValue *js_fold(Str expression) {
  js_begin(STR("("), expression, STR(")"));
  js.context = 0;
  js_next();
  JsValue *value = fold_parenthesized();
  return js.token == TOKEN_END && !js.failed ? value : NULL;
}

Str js_fold_number(Str literal) {
  js_begin(STR("("), literal, STR(")"));
  js.context = 0;
  js_next();
  js_next();
  Str text = cook_number();
  return js.failed ? (Str){0} : text;
}
