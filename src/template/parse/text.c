// Text, entities and interpolations.
#include "base/unicode.h"
#include "html/entity.h"
#include "template/parse/parser.h"

// The official compiler keeps only the low byte of each UTF-16 unit of a delimiter.
Str read_delimiter(Setting option, Str fallback) {
  Str given = setting(option);
  if (!given.length) return fallback;
  if (!profile.oddities) return given;
  Str delimiter = STR("");
  for (const char *at = given.data; at < str_end(given);) {
    uint32_t code_point = utf8_next(&at);
    if (code_point > 0xFFFF) {
      delimiter = str_concat(delimiter, str_of_code_point(((code_point >> 10) - 0x40) & 0xFF));
    }
    delimiter = str_concat(delimiter, str_of_code_point(code_point & 0xFF));
  }
  return delimiter;
}

void add_text(Parser *p, Str text, Loc loc) {
  Text *last = list_last(p->children);
  if (is_node(last, NODE_TEXT)) {
    last->text = str_concat(last->text, text);
    last->node.loc.end = loc.end;
  } else {
    list_push(p->children, new_text(NODE_TEXT, text, loc));
  }
}

void add_source_text(Parser *p, const char *start, const char *end) {
  if (start < end) add_text(p, str_between(start, end), loc_of(str_between(start, end)));
}

// Moves past as much of a delimiter as is there, and at least one byte. Like the official parser,
// it does not try again from inside a partial match.
static bool accept_delimiter(Parser *p, Str delimiter) {
  uint32_t matched = 1;
  while (matched < delimiter.length && p->at + matched < p->end &&
         p->at[matched] == delimiter.data[matched]) {
    matched++;
  }
  bool is_whole = matched == delimiter.length;
  while (!is_whole && matched > 1 && is_continuation_byte(delimiter.data[matched])) matched--;
  p->at += matched;
  return is_whole;
}

static void add_interpolation(Parser *p, const char *start) {
  const char *first = start + p->open_delimiter.length;
  const char *last = p->at - p->close_delimiter.length;
  while (first < p->end && is_html_space(*first)) first++;
  while (last > source.data && is_html_space(last[-1])) last--;
  Str text = str_between(first, last < first ? first : last);
  text = decode_entities(text, false);
  Wrapper *interpolation = NEW_NODE(Wrapper, NODE_INTERPOLATION, loc_of(str_between(start, p->at)));
  Loc loc = {offset_of(first), offset_of(last)};
  interpolation->content = &parse_expression(text, loc, JS_EXPRESSION)->node;
  list_push(p->children, interpolation);
}

// interpolation = open-delimiter expression close-delimiter
NOINLINE static void parse_interpolation(Parser *p) {
  const char *start = p->at;
  bool is_open = accept_delimiter(p, p->open_delimiter);
  while (is_open) {
    p->at += str_find_byte(rest_of(p), p->close_delimiter.data[0]);
    if (at_end(p)) break;
    if (accept_delimiter(p, p->close_delimiter)) {
      add_interpolation(p, start);
      return;
    }
  }
  add_source_text(p, start, p->at);
  Loc loc = {offset_of(start), offset_of(start)};
  if (is_open) report_about(ERROR_UNCLOSED_INTERPOLATION, loc, p->close_delimiter);
}

NOINLINE static void parse_entity(Parser *p) {
  Entity entity = read_entity(rest_of(p), false);
  Str reference = {p->at, entity.length ? entity.length : 1};
  add_text(p, entity.length ? entity.text : reference, loc_of(reference));
  p->at += reference.length;
}

bool parse_text(Parser *p) {
  uint8_t opener = p->v_pre ? '<' : (uint8_t)p->open_delimiter.data[0];
  const char *at = p->at;
  SKIP_UNTIL(at, p->end, (chunk == '<') | (chunk == '&') | (chunk == opener));
  add_source_text(p, p->at, at);
  p->at = at;
  if (at_end(p) || *at == '<') return false;
  if (*at == '&') {
    parse_entity(p);
    return false;
  }
  parse_interpolation(p);
  return true;
}

NOINLINE const char *parse_raw_text(Parser *p) {
  Str end_tag = p->raw_end;
  bool is_block = profile.components && p->blocks && p->depth <= 1;
  bool has_markup = !is_block && end_tag.data[2] == 't'; // <title> and <textarea>
  const char *start = p->at;
  uint32_t matched = 0;
  while (!at_end(p)) {
    char c = *p->at;
    if (matched == end_tag.length) {
      if (c == '>' || is_html_space(c)) break;
      matched = 0;
    }
    if ((c | 0x20) == end_tag.data[matched]) {
      matched++;
    } else if (matched) {
      matched = c == '<';
    } else if (!has_markup) {
      p->at += str_find_byte(str_from(rest_of(p), 1), '<');
      if (p->at + 1 < p->end) p->at++;
      matched = 1;
    } else if (c == '&' || (c == p->open_delimiter.data[0] && !p->v_pre)) {
      add_source_text(p, start, p->at);
      parse_text(p);
      start = p->at;
      continue;
    }
    p->at++;
  }
  add_source_text(p, start, at_end(p) ? p->end : p->at - matched);
  return at_end(p) ? NULL : p->at - matched + 2;
}
