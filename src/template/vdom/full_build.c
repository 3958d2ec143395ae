// OPTION_AS_FULL_BUILD. Vue's full build compiles without prefixes, so it knows nothing about an
// expression: none is constant, and any may use an enclosing scope. We bind names and then forget
// what that taught us, so that the two make the same vnodes. This file holds the rest of the
// difference.
#include "base/unicode.h"
#include "template/vdom/transform.h"

// Whether the code makes an equal array, object, pattern or function each time that it runs.
static bool makes_equal_object(const Expression *value) {
  // Binding takes `Math?.random()` for a constant, as the official compiler does.
  if (!value->node.constness || !value->scan || str_contains(value->text, '?')) return false;
  char first = str_trim_start(value->text).data[0];
  return first == '[' || first == '{' || first == '/' || value->scan->shape == JS_SHAPE_FUNCTION;
}

// The full build passes a new `[8, 9]` on each render, which fires the child's watchers. That is a
// fault which no page wants, so these stay constant.
bool is_literal_prop(const Element *element, const Prop *prop) {
  if (element->tag_type != TAG_COMPONENT || prop->kind != PROP_BIND) return false;
  Word name = argument_word(prop);
  bool is_special =
      name == WORD_CLASS || name == WORD_STYLE || name == WORD_KEY || name == WORD_REF;
  return is_static(prop->argument) && !is_special && prop->value && makes_equal_object(prop->value);
}

// In the full build such a prop also renders the slots again, and a page may count on that.
bool has_literal_prop(const Element *element) {
  FOR_EACH(Prop, prop, &element->props) {
    if (is_literal_prop(element, prop)) return true;
  }
  return false;
}

// The full build goes by a handler's looks, and passes more than names and functions as they are:
// `[save, close]`, `null`, and `function () {}.bind(other)`.
bool looks_like_listener(const Expression *handler) {
  if (handler->node.flags & (IS_STATEMENTS | IS_INVALID)) return false;
  Str text = str_trim(handler->text);
  Str first_word = text;
  for (first_word.length = 0; first_word.length < text.length; first_word.length++) {
    if (!is_word_character(text.data[first_word.length])) break;
  }
  Word word = intern(first_word)->word;
  if (word == WORD_FUNCTION) return true;
  if (first_word.length == text.length) return word;
  if (text.data[0] != '[' || !str_ends_with(text, STR("]"))) return false;
  return js_scan(str_concat(text, STR(".a")), JS_EXPRESSION, 0)->shape == JS_SHAPE_MEMBER;
}
