// The entry to the parser, and its means to nest and to guess.
#include "js/parser.h"

#include "base/arena.h"
#include "base/chunk.h"
#include "base/host.h"

// Levels are counted from here, so that the parentheses of the wrapping can start one lower.
enum { TOP_LEVEL = 1 };

// Too much nesting is only a failure at first, because it may belong to a wrong guess:
// `[a < b, a < b, ...]` looks like nested type arguments.
uint32_t js_nest(void) {
  uint32_t outer = js.context;
  js.context += ONE_LEVEL;
  if (outer / ONE_LEVEL >= TOP_LEVEL + MAX_EXPRESSION_DEPTH && !js.failed) {
    js.too_deep = true;
    js_unexpected();
  }
  return outer;
}

uint32_t js_nest_in_brackets(void) {
  uint32_t outer = js_nest();
  js.context &= ~(uint32_t)(IN_FOR_HEAD | IN_THEN | IN_EXTENDS);
  return outer;
}

NOINLINE uint32_t js_open(JsToken bracket) {
  uint32_t outer = js_nest_in_brackets();
  js_expect(bracket);
  return outer;
}

NOINLINE void js_close(JsToken bracket, uint32_t outer) {
  js.context = outer;
  js_expect(bracket);
}

NOINLINE void js_note(const char *at, JsNote note) {
  if (!js.notes) js.notes = NEW_ARRAY(uint8_t, js_offset(js.end) + 2);
  js.notes[js.end - at] |= note;
}

bool js_attempt(void (*rule)(void), JsNote failure) {
  JsPlace place = js_here();
  if (js.failed || js_notes(place.at) & failure) return false;
  rule();
  if (!js.failed) return true;
  js_note(place.at, failure);
  js_rewind(place);
  return false;
}

// Nearly always, the wrapping parentheses match each other and can be stepped over.
static JsForm parse_wrapped(void) {
  JsPlace start = {js.at++, 0};
  js_next();
  JsForm form = js_parse_expression();
  if (js.token == TOKEN_CLOSE_PAREN && js.at == js.end) {
    js.token = TOKEN_END;
    return form;
  }
  js.context -= ONE_LEVEL;
  js_rewind(start);
  return js_parse_expression();
}

static JsForm parse_entry(JsEntry entry, JsScan *scan) {
  js.outermost_parameters = NULL;
  if (entry == JS_EXPRESSION && profile.shortcuts) return parse_wrapped();
  if (entry == JS_PARAMETERS) js.outermost_parameters = js.at;
  if (entry == JS_PARAMETERS || entry == JS_EXPRESSION) js.context -= ONE_LEVEL;
  js_next();
  if (entry != JS_STATEMENTS || js.context & IN_MODULE) return js_parse_expression();
  JsForm first = js_parse_body(0, true);
  scan->is_empty = first == FORM_STRING;
  js_close_scope(SCOPE_SCRIPT, 0, 0);
  return first;
}

static JsShape shape_of(JsForm form, JsEntry entry) {
  form &= FORM_KIND;
  if (form == FORM_FUNCTION) return JS_SHAPE_FUNCTION;
  if (entry == JS_STATEMENTS || !is_between(form, FORM_NAME, FORM_OPTIONAL_MEMBER)) {
    return JS_SHAPE_OTHER;
  }
  bool is_undefined = form == FORM_NAME && js_latest()->name->word == WORD_UNDEFINED;
  return is_undefined ? JS_SHAPE_OTHER : JS_SHAPE_MEMBER;
}

NOINLINE static const char *describe_error(Str text) {
  enum { LONGEST_QUOTE = 40 };
  if (js.too_deep) exceed_limit(LIMIT_EXPRESSION_DEPTH);
  // The quote leaves out the wrapping. A repeated name may lie outside the copy.
  Str quote = js.culprit;
  const char *end = js.text + text.length;
  if (quote.data <= js.end && str_end(quote) > end) {
    if (quote.data >= end) return "Unexpected end.";
    quote = str_between(quote.data, end);
  }
  if (!quote.length) return "Unexpected end.";
  Str message = str_of(js.error);
  if (quote.length <= LONGEST_QUOTE) {
    message = str_concat3(str_concat(message, STR(" at `")), quote, STR("`"));
  }
  return str_concat(message, STR(".\0")).data;
}

static const char *ask_engine(Str script) {
  char *fault = arena_allocate(MAX_FAULT_LENGTH + 1);
  return host_find_fault(script, fault) ? fault : NULL;
}

JsScan *js_scan(Str text, JsEntry entry, uint32_t dialect) {
  bool is_wrapped = entry == JS_EXPRESSION || entry == JS_PARAMETERS;
  js_begin((Str){"(", is_wrapped}, text, (Str){")=>{}", entry == JS_PARAMETERS ? 5 : is_wrapped});
  js.context = TOP_LEVEL * ONE_LEVEL | dialect | (dialect & JS_MODULE ? IN_STRICT | IN_ASYNC : 0);
  js.labels = NULL;
  js.capacity = 0;

  JsScan *scan = NEW(JsScan);
  JsForm form = parse_entry(entry, scan);
  if (js.token != TOKEN_END) js_unexpected();

  if (js.failed) {
    scan->error = describe_error(text);
    return scan;
  }
  if (!profile.early_errors && has_option(OPTION_ASK_ENGINE)) {
    scan->error = ask_engine(str_between(js.text - is_wrapped, js.end));
  }
  scan->shape = shape_of(form, entry);
  if (profile.typescript) scan->is_wrapped = form & FORM_WRAPPED;
  scan->uses_this = js.uses_this;
  scan->identifiers = js.count ? js.identifiers : NULL;
  scan->identifier_count = js.count;
  return scan;
}
