// What becomes of an expression that does not parse.
#include "base/buffer.h"
#include "base/unicode.h"
#include "request/diagnostic.h"
#include "template/tree/node.h"

static bool starts_type(Str text) {
  text = str_trim_start(text);
  return text.length && (is_letter(text.data[0]) || str_contains(STR("{[('"), text.data[0]));
}

static bool holds(Str text, Str part) { return str_find(text, part) < text.length; }

// Whether JavaScript's grammar gave up at `at` on something that TypeScript adds to it.
static bool stops_at_typescript(Str text, uint32_t at, bool is_parameters) {
  if (at >= text.length) return false;
  Str before = str_slice(text, 0, at);
  Str after = str_from(text, at + 1);
  switch (text.data[at]) {
  case '!': // a!.b
    after = str_trim_start(after);
    return !after.length || !(is_word_character(after.data[0]) || after.data[0] == '!');
  case ':': // (a: T) => b
    return starts_type(after) &&
           (is_parameters || holds(after, STR("=>")) || holds(before, STR("function")));
  case '<': return starts_type(after) && str_contains(after, '>') && !str_contains(after, '/');
  case ')': return str_ends_with(before, STR(">(")) && str_contains(before, '<');       // f<T>()
  case ']': return str_ends_with(before, STR("[")) && str_starts_with(after, STR(">")); // f<T[]>(a)
  default:
    after = str_from(text, at);
    return str_has_word(STR("as satisfies"), str_take_word(&after)) && starts_type(after);
  }
}

void reject_expression(Expression *expression, Loc loc, bool is_parameters) {
  const JsScan *scan = expression->scan;
  Buffer message = {0};
  buffer_add(&message, STR("Invalid JavaScript expression: "));
  buffer_add(&message, str_of(scan->error));
  if (!profile.typescript && stops_at_typescript(expression->text, scan->error_at, is_parameters)) {
    buffer_add(&message, STR(" (This build does not read TypeScript.)"));
  }
  report_message(ERROR_INVALID_EXPRESSION, loc, buffer_text(&message));
  expression->node.flags |= IS_INVALID;
  expression->scan = NULL;
  if (!has_option(OPTION_PAGE)) return;
  Str unused_name = str_concat(STR("_"), str_of_number((uint32_t)loc.start));
  set_text(expression, is_parameters ? unused_name : STR("undefined"));
}
