#include "html/style.h"

#include "base/spelling.h"
#include "base/unicode.h"
#include "request/options.h"

// The offset after the string that starts at `start`, or 0 if it is not closed.
static uint32_t skip_string(Str css, uint32_t start) {
  for (uint32_t at = start + 1; at < css.length; at += 1 + (css.data[at] == '\\')) {
    if (css.data[at] == css.data[start]) return at + 1;
  }
  return 0;
}

static Str remove_comments(Str css) {
  Str kept = STR("");
  uint32_t copied = 0;
  // Searching again for a quote that was not closed would be quadratic.
  bool is_unclosed[2] = {false, false};
  for (uint32_t at = 0; at + 1 < css.length;) {
    char c = css.data[at];
    uint32_t next = at + 1 + (c == '\\');
    if ((c == '"' || c == '\'') && !is_unclosed[c == '"']) {
      uint32_t end = skip_string(css, at);
      is_unclosed[c == '"'] = !end;
      if (end) next = end;
    } else if (c == '/' && css.data[at + 1] == '*') {
      next = at + 2 + str_find(str_from(css, at + 2), STR("*/")) + 2;
      if (next > css.length) break;
      kept = str_concat(kept, str_slice(css, copied, at));
      copied = next;
    }
    at = next;
  }
  return str_concat(kept, str_from(css, copied));
}

static void add_declaration(List *members, Str declaration) {
  uint32_t colon = str_find_byte(declaration, ':');
  if (colon + 1 >= declaration.length) return;
  JsValue *member = js_new_string(str_trim(str_from(declaration, colon + 1)));
  member->key = str_trim(str_slice(declaration, 0, colon));
  // Assigning a string to this key of a JavaScript object does nothing.
  if (!profile.oddities || !str_equals(member->key, STR("__proto__"))) list_push(members, member);
}

JsValue *parse_style(Str css) {
  css = remove_comments(css);
  List members = {0};
  uint32_t start = 0;
  uint32_t parenthesis = 0;
  for (uint32_t at = 0; at <= css.length; at++) {
    at += str_find_byte(str_from(css, at), ';');
    // A `;` does not count if the next parenthesis is a closing one, as in `url(a;b)`.
    if (parenthesis < at) parenthesis = at;
    while (parenthesis < css.length && (css.data[parenthesis] | 1) != ')') parenthesis++;
    if (parenthesis < css.length && css.data[parenthesis] == ')') continue;
    add_declaration(&members, str_slice(css, start, at));
    start = at + 1;
  }
  return js_new_object(&members);
}

Str style_to_json(Str css) {
  const List *members = &parse_style(css)->items;
  Buffer json = {0};
  buffer_add_byte(&json, '{');
  for (uint32_t i = 0; i < members->count; i++) {
    const JsValue *member = members->items[i];
    if (i) buffer_add_byte(&json, ',');
    buffer_add_json(&json, member->key);
    buffer_add_byte(&json, ':');
    buffer_add_json(&json, member->text);
  }
  buffer_add_byte(&json, '}');
  return buffer_text(&json);
}

static void collect_declarations(List *members, const JsValue *style) {
  if (style->type == JS_STRING) style = parse_style(style->text);
  if (style->type == JS_OBJECT) list_push_all(members, &style->items);
  if (style->type != JS_ARRAY) return;
  FOR_EACH(JsValue, item, &style->items) collect_declarations(members, item);
}

static Str css_property(Str key) {
  if (str_starts_with(key, STR("--"))) return key;
  key = hyphenate(key);
  uint32_t dash = str_find_byte(key, '-');
  bool is_vendor = dash < key.length && str_has_word(STR("webkit moz ms"), str_slice(key, 0, dash));
  // The Vue that Vapor comes from does not know these yet.
  return is_vendor && !has_option(OPTION_VAPOR) ? str_concat(STR("-"), key) : key;
}

Str style_to_css(const JsValue *style) {
  if (style->type == JS_STRING) return style->text;
  List members = {0};
  collect_declarations(&members, style);
  const JsValue *merged = js_new_object(&members);
  Buffer css = {0};
  FOR_EACH(JsValue, member, &merged->items) {
    if (member->type != JS_STRING && member->type != JS_NUMBER) continue;
    buffer_add(&css, css_property(member->key));
    buffer_add_byte(&css, ':');
    buffer_add(&css, member->text);
    buffer_add_byte(&css, ';');
  }
  return buffer_text(&css);
}

Str class_names(const JsValue *value) {
  Buffer names = {0};
  if (value->type == JS_STRING) buffer_add(&names, value->text);
  FOR_EACH(JsValue, item, &value->items) {
    Str name = value->type == JS_ARRAY ? class_names(item) : item->key;
    if (value->type == JS_ARRAY ? !name.length : !js_is_truthy(item)) continue;
    buffer_add(&names, name);
    buffer_add_byte(&names, ' ');
  }
  return str_trim(buffer_text(&names));
}
