// The entry to the parser, and its means to nest and to guess.
#include "js/parser.h"

#include "base/arena.h"
#include "base/chunk.h"

// Levels are counted from here, so that the parentheses of the wrapping can start one lower.
enum { TOP_LEVEL = 1 };

static const char too_deep[] = "";

// Too much nesting is only a failure at first, because it may belong to a wrong guess:
// `[a < b, a < b, ...]` looks like nested type arguments.
uint32_t js_nest(void) {
  uint32_t outer = js.context;
  js.context += ONE_LEVEL;
  if (outer / ONE_LEVEL >= TOP_LEVEL + js_max_depth() && !js.failed) {
    js.too_deep = true;
    js_fail(too_deep);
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
  if (has_option(OPTION_PAGE)) js.context |= IN_FUNCTION; // a page's handler may `return`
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

// A reading that got further shows the nesting to have been a wrong guess, unless it only took
// type arguments for comparisons, and stopped where they close.
static bool failed_for_depth(void) {
  if (js.error == too_deep) return true;
  return is_typescript() && js.too_deep && js.error_at[0] == '>' && js.error_at[-1] == '>';
}

NOINLINE static const char *describe_error(Str text) {
  enum { LONGEST_QUOTE = 40 };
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

static void begin_parsing(uint32_t dialect) {
  js.context = TOP_LEVEL * ONE_LEVEL | dialect | (dialect & JS_MODULE ? IN_STRICT | IN_ASYNC : 0);
  js.labels = NULL;
  js.capacity = 0;
}

JsScan *js_scan(Str text, JsEntry entry, uint32_t dialect) {
  bool is_wrapped = entry == JS_EXPRESSION || entry == JS_PARAMETERS;
  js_begin((Str){"(", is_wrapped}, text, (Str){")=>{}", entry == JS_PARAMETERS ? 5 : is_wrapped});
  begin_parsing(dialect);

  JsScan *scan = NEW(JsScan);
  JsForm form = parse_entry(entry, scan);
  if (js.token != TOKEN_END) js_unexpected();

  if (js.failed) {
    if (failed_for_depth()) exceed_limit(LIMIT_EXPRESSION_DEPTH);
    scan->error = describe_error(text);
    scan->error_at = (uint32_t)(js.culprit.data - js.text);
    return scan;
  }
  if ((!profile.early_errors || is_interpreted()) && has_option(OPTION_ASK_ENGINE)) {
    scan->error = ask_engine(str_between(js.text - is_wrapped, js.end));
    scan->error_at = text.length;
  }
  scan->shape = shape_of(form, entry);
  if (profile.typescript) scan->is_wrapped = form & FORM_WRAPPED;
  if (profile.components) scan->needs_tree = js.needs_tree;
  scan->uses_this = js.uses_this;
  scan->identifiers = js.count ? js.identifiers : NULL;
  scan->identifier_count = js.count;
  return scan;
}

// program = [ "#!" line ] ( module items | body )
static void parse_program(void) {
  if (is_in_file() && js.at[0] == '#' && js.at[1] == '!') js_skip_line();
  js_next();
  if (is_in_file() && js.context & IN_MODULE) {
    js_parse_module_items();
  } else {
    js.context |= IN_FUNCTION;
    js_parse_body(0, true);
  }
  if (js.token != TOKEN_END) js_unexpected();
  js_close_scope(SCOPE_SCRIPT, 0, 0);
  js.previous_end = js.end;
  js_node(AST_PROGRAM, js.text, 0);
}

NOINLINE static void report_failure(JsTree *tree, Str text, uint32_t offset) {
  Str place = js.culprit;
  if (place.data < js.text || place.data > js.end) place = (Str){js.error_at, 0};
  if (is_in_file() && js.jsx) {
    place = (Str){js.jsx, 1};
    tree->error = "JSX is not supported. Use a template, or call `h`.";
  } else if (failed_for_depth()) {
    Str limit = str_of_number(js_max_depth());
    tree->error =
        str_concat3(STR("Script nesting depth limit of "), limit, STR(" exceeded.\0")).data;
  } else {
    tree->error = describe_error(text);
  }
  offset += js_offset(place.data);
  tree->error_span = (JsSpan){offset, offset + place.length};
}

JsTree *js_parse(Str text, JsSpan range, uint32_t dialect) {
  Str code = str_slice(text, range.start, range.end);
  js_begin(STR(""), code, STR(""));
  begin_parsing(dialect);
  js.builds_tree = true;
  js.node_count = js.node_capacity = js.comment_count = js.comment_capacity = 0;
  js.operators = NULL;
  js.outermost_parameters = js.jsx = NULL;
  parse_program();

  JsTree *tree = NEW(JsTree);
  tree->text = text;
  if (js.failed) {
    report_failure(tree, code, range.start);
    return tree;
  }
  tree->root = js_link_nodes(range.start);
  tree->comments = js.comments;
  tree->comment_count = js.comment_count;
  for (uint32_t i = 0; is_in_file() && i < js.comment_count; i++) {
    js.comments[i].start += range.start;
    js.comments[i].end += range.start;
  }
  if (is_in_file() && dialect & JS_MODULE) js_check_module(tree);
  if (tree->error) tree->root = NULL;
  return tree;
}
