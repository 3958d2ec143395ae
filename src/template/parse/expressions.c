// Expressions are scanned here, so that their errors come in source order, and bound later.
#include "base/arena.h"
#include "base/spelling.h"
#include "base/unicode.h"
#include "template/parse/parser.h"

static Expression *written_expression(Str text, Loc loc) {
  Expression *expression = new_expression(text, loc);
  expression->node.flags = IS_WRITTEN;
  return expression;
}

static Expression *with_scan(Expression *expression, JsScan *scan, JsEntry entry) {
  Offset start = expression->node.loc.start;
  expression->scan = scan;
  if (scan->error) reject_expression(expression, (Loc){start, start}, entry == JS_PARAMETERS);
  return expression;
}

Expression *parse_expression(Str text, Loc loc, JsEntry entry) {
  Expression *expression = written_expression(text, loc);
  bool is_read = has_option(OPTION_PREFIX_IDENTIFIERS | OPTION_PAGE | OPTION_VAPOR);
  if (!is_read || str_is_blank(text)) return expression;
  // The official compiler takes any word on trust, even `a，b`. A page must not get broken code.
  if (!has_option(OPTION_PAGE) && is_simple_identifier(text)) {
    expression->node.flags |= IS_IDENTIFIER;
    return expression;
  }
  return with_scan(expression, js_scan(text, entry, JS_TYPESCRIPT), entry);
}

// A page's handler may be whichever of the two it can be read as. If both, a ";" decides.
static Expression *parse_page_handler(Str text, Loc loc, bool has_semicolon) {
  Expression *handler = written_expression(text, loc);
  JsScan *scan = js_scan(text, JS_EXPRESSION, JS_TYPESCRIPT);
  if (!scan->error && (!has_semicolon || scan->shape != JS_SHAPE_OTHER)) {
    return with_scan(handler, scan, JS_EXPRESSION);
  }
  JsScan *statements = js_scan(text, JS_STATEMENTS, JS_TYPESCRIPT);
  // As a statement, the arrow of `() => save();` would never be called.
  if (!statements->error && statements->shape == JS_SHAPE_OTHER) {
    handler->node.flags |= IS_STATEMENTS;
    scan = statements;
  } else if (scan->error && statements->error && has_semicolon) {
    scan = statements;
  }
  return with_scan(handler, scan, JS_EXPRESSION);
}

// For the official compiler any ";" makes statements, even one in a string.
Expression *parse_handler(Str text, Loc loc) {
  bool has_semicolon = str_contains(text, ';');
  if (has_option(OPTION_PAGE) && !str_is_blank(text)) {
    return parse_page_handler(text, loc, has_semicolon);
  }
  Expression *handler = parse_expression(text, loc, has_semicolon ? JS_STATEMENTS : JS_EXPRESSION);
  if (has_semicolon) handler->node.flags |= IS_STATEMENTS;
  return handler;
}

// Splits at the first " in " or " of " that something follows.
static bool split_loop(Str text, Str *aliases, Str *source_text) {
  for (const char *at = text.data, *end = str_end(text); at < end;) {
    Str word = str_trim_start(str_between(at, end));
    if (word.data == at) {
      utf8_next(&at);
      continue;
    }
    if (str_starts_with(word, STR("in")) || str_starts_with(word, STR("of"))) {
      *aliases = str_between(text.data, at);
      *source_text = str_trim_start(str_from(word, 2));
      if (source_text->length && source_text->data > word.data + 2) return true;
    }
    at = word.data;
  }
  return false;
}

// Takes the text after the last comma off `aliases`, unless that comma is inside a pattern.
static bool take_last_alias(Str *aliases, Str *last) {
  for (uint32_t at = aliases->length; at--;) {
    char c = aliases->data[at];
    if (c == '}' || c == ']') break;
    if (c != ',') continue;
    *last = str_trim(str_from(*aliases, at + 1));
    aliases->length = at;
    return true;
  }
  return false;
}

// The official parser places a part by searching for its text from `from` on, and so may find an
// earlier copy. It also counts in the decoded text but looks up the place in the template.
static Expression *parse_loop_part(const Expression *whole, Str part, uint32_t from,
                                   JsEntry entry) {
  Str text = whole->text;
  uint32_t at = profile.oddities ? from + str_find(str_from(text, from), part)
                                 : (uint32_t)(part.data - text.data);
  Offset start = whole->node.loc.start;
  Loc loc = {start + (Offset)at, start + (Offset)(at + part.length)};
  bool is_decoded =
      text.data != source.data + start || text.length != (uint32_t)(whole->node.loc.end - start);
  if (profile.oddities && (is_decoded || at + part.length > text.length)) {
    loc.start = offset_moved(start, (int32_t)utf16_length((Str){text.data, at}));
    loc.end = offset_moved(loc.start, (int32_t)utf16_length(part));
  }
  return parse_expression(part, loc, entry);
}

// loop = [ "(" ] value [ "," key [ "," index ] ] [ ")" ] ( "in" | "of" ) source
NOINLINE Loop *parse_loop(const Expression *expression) {
  Str text = expression->text;
  Str aliases, untrimmed_source;
  if (!split_loop(text, &aliases, &untrimmed_source)) return NULL;
  Loop *loop = NEW(Loop);
  uint32_t source_at = aliases.length + str_find(str_from(text, aliases.length), untrimmed_source);
  loop->source = parse_loop_part(expression, str_trim(untrimmed_source), source_at, JS_EXPRESSION);

  aliases = str_trim(aliases);
  if (str_starts_with(aliases, STR("("))) aliases = str_from(aliases, 1);
  if (str_ends_with(aliases, STR(")"))) aliases.length--;
  aliases = str_trim(aliases);
  uint32_t value_at = str_find(text, aliases);

  Str parts[3] = {0};
  if (take_last_alias(&aliases, &parts[2]) && !take_last_alias(&aliases, &parts[1])) {
    parts[1] = parts[2];
    parts[2] = (Str){0};
  }
  parts[0] = str_trim(aliases);
  uint32_t from = value_at + parts[0].length;
  for (int i = 1; i < 3; i++) {
    if (!parts[i].length) continue;
    loop->aliases[i] = parse_loop_part(expression, parts[i], from, JS_PARAMETERS);
    from += str_find(str_from(text, from), parts[i]) + parts[i].length;
  }
  if (parts[0].length) {
    loop->aliases[0] = parse_loop_part(expression, parts[0], value_at, JS_PARAMETERS);
  }
  return loop;
}
