// Tags, comments and declarations. Each function starts at its first character and stops after its
// last, or at the end of the template.
#include "template/parse/parse.h"

#include "base/spelling.h"
#include "base/unicode.h"
#include "template/parse/parser.h"

static bool in_html(const Parser *p) { return !p->open || p->open->ns == NAMESPACE_HTML; }

static void report_at_end(ErrorCode code) { report_at(code, (Offset)source.length); }

// What was begun and never finished stays as text.
static void keep_rest_as_text(Parser *p, const char *start) {
  add_source_text(p, start, p->end);
  p->at = p->end;
}

// Having lost its place, the official parser takes the last character for text.
static void keep_last_character_as_text(Parser *p) {
  if (!profile.oddities) return;
  Str last = str_between(utf8_previous(p->end), p->end);
  if (last.length == 4) last = str_of_code_point(0xDC00 | (utf8_peek(last.data) & 0x3FF));
  add_text(p, last, (Loc){-1, (Offset)source.length});
}

static bool skip_past_bracket(Parser *p) {
  p->at += str_find_byte(rest_of(p), '>');
  if (at_end(p)) return false;
  p->at++;
  return true;
}

static void add_comment(Parser *p, Str text, Loc loc) {
  if (has_option(OPTION_COMMENTS)) list_push(p->children, new_text(NODE_COMMENT, text, loc));
}

// comment = "<!--" text "-->", where the two may share their dashes
static void parse_comment(Parser *p) {
  const char *start = p->at + 4;
  const char *end = start - 2 + str_find(str_between(start - 2, p->end), STR("-->"));
  if (profile.oddities) p->raw_end = STR("-->");
  if (start < p->end) {
    Loc loc = {offset_of(p->at), offset_of(end) + 3};
    add_comment(p, str_between(start, end < start ? start : end), loc);
  }
  if (end == p->end) report_at_end(ERROR_END_IN_COMMENT);
  p->at = end == p->end ? end : end + 3;
}

// cdata = "<![CDATA[" text "]]>"
static void parse_cdata(Parser *p) {
  const char *start = p->at + 9;
  const char *end = start + str_find(str_between(start, p->end), STR("]]>"));
  if (profile.oddities) p->raw_end = STR("]]>");
  if (start < p->end && in_html(p)) report_at(ERROR_CDATA_IN_HTML, offset_of(p->at));
  if (start < p->end && !in_html(p)) {
    add_text(p, str_between(start, end), loc_of(str_between(start, end)));
  }
  if (end == p->end) report_at_end(ERROR_END_IN_CDATA);
  p->at = end == p->end ? end : end + 3;
}

// declaration = comment | cdata | "<!" [ "-" ] any { any } ">"
NOINLINE static void parse_declaration(Parser *p) {
  if (str_starts_with(rest_of(p), STR("<!--"))) {
    parse_comment(p);
  } else if (str_starts_with(rest_of(p), STR("<![CDATA["))) {
    parse_cdata(p);
  } else {
    const char *start = p->at += 2;
    if (peek(p, 0) == '-') p->at++;
    if (!at_end(p)) p->at++;
    if (!skip_past_bracket(p)) keep_rest_as_text(p, start);
  }
}

// instruction = "<?" { any } ">"
NOINLINE static void parse_instruction(Parser *p) {
  const char *start = p->at += 2;
  if (!skip_past_bracket(p)) {
    keep_rest_as_text(p, start);
  } else if (in_html(p)) {
    report_at(ERROR_PROCESSING_INSTRUCTION, offset_of(start) - 1);
  }
}

// An end tag whose name does not start with a letter is a comment, placed as if it had dashes.
NOINLINE static void parse_bogus_end_tag(Parser *p) {
  const char *start = p->at;
  if (!skip_past_bracket(p)) {
    keep_rest_as_text(p, start);
    return;
  }
  if (!profile.oddities) return;
  Offset after = offset_of(p->at);
  Loc loc = {offset_moved(offset_of(start), -4),
             offset_unaware_of_lines(after, offset_moved(after, 2))};
  add_comment(p, str_between(start, p->at - 1), loc);
}

// The parser is after the name.
static void finish_end_tag(Parser *p, const char *name) {
  close_elements(p, str_between(name, p->at));
  if (!skip_past_bracket(p)) keep_last_character_as_text(p);
}

// end-tag = "</" spaces name { any } ">"
NOINLINE static void parse_end_tag(Parser *p) {
  const char *start = p->at;
  p->at += 2;
  skip_spaces(p);
  const char *name = p->at;
  if (at_end(p)) {
    keep_rest_as_text(p, start);
    report_at_end(ERROR_END_BEFORE_TAG_NAME);
  } else if (*name == '>') {
    report_at(ERROR_NO_END_TAG_NAME, offset_of(p->at++));
  } else if (!is_letter(*name)) {
    parse_bogus_end_tag(p);
  } else {
    SKIP_UNTIL(p->at, p->end, html_spaces(chunk) | (chunk == '>'));
    if (at_end(p)) {
      report_at_end(ERROR_END_IN_TAG);
    } else {
      finish_end_tag(p, name);
    }
  }
}

// Notes whether the tag starts raw text. Returns false if the template ends while it still might.
static bool check_for_raw_text(Parser *p, Str tag) {
  if (p->in_xml || (tag.data[0] != 's' && tag.data[0] != 't')) return true;
  if (tag.length == 1) return !profile.oddities || !at_end(p);
  // Only the first two letters have to be in lower case.
  static const char raw_ends[][sizeof "</textarea"] = {"</script", "</style", "</title",
                                                       "</textarea"};
  for (uint32_t i = 0; i < COUNT_OF(raw_ends); i++) {
    if (raw_ends[i][2] != tag.data[0] || raw_ends[i][3] != tag.data[1]) continue;
    p->raw_end = str_of(raw_ends[i]);
    Str wanted = str_from(p->raw_end, 2);
    if (profile.oddities && at_end(p) && tag.length < wanted.length) wanted.length = tag.length;
    p->in_raw_text = equals_ignoring_case(tag, wanted);
    return !(profile.oddities && p->in_raw_text && at_end(p));
  }
  return true;
}

typedef enum { TAG_UNFINISHED, TAG_OPEN, TAG_SELF_CLOSING, TAG_CUT_SHORT } TagEnd;

// Stops at the ">", or at an end tag that cuts the start tag short.
static TagEnd parse_attributes(Parser *p, Element *element) {
  for (;;) {
    skip_spaces(p);
    if (at_end(p)) return TAG_UNFINISHED;
    if (*p->at == '>') return TAG_OPEN;
    if (*p->at == '<' && peek(p, 1) == '/') return TAG_CUT_SHORT;
    if (*p->at != '/') {
      if (*p->at == '=') report_at(ERROR_EQUALS_BEFORE_ATTRIBUTE, offset_of(p->at));
      while (parse_attribute(p, element)) {
      }
      continue;
    }
    if (peek(p, 1) != '>') report_slash(p);
    p->at++;
    skip_spaces(p);
    if (at_end(p)) keep_last_character_as_text(p);
    if (peek(p, 0) == '>') return TAG_SELF_CLOSING;
  }
}

// start-tag = "<" name { attribute } [ "/" ] ">"
NOINLINE static TagEnd parse_start_tag(Parser *p) {
  const char *name = ++p->at;
  SKIP_UNTIL(p->at, p->end, html_spaces(chunk) | (chunk == '>') | (chunk == '/'));
  if (at_top_of_file(p) ? at_end(p) : !check_for_raw_text(p, str_between(name, p->at))) {
    keep_rest_as_text(p, name);
    return TAG_UNFINISHED;
  }
  Element *element = new_element(p, str_between(name, p->at));
  TagEnd end = parse_attributes(p, element);
  if (end == TAG_UNFINISHED) {
    report_at_end(ERROR_END_IN_TAG);
    return end;
  }
  open_element(p, element, end == TAG_SELF_CLOSING);
  if (end == TAG_SELF_CLOSING) p->in_raw_text = false;
  if (end != TAG_CUT_SHORT) p->at++;
  return end;
}

// Returns whether raw text follows, if an element has asked for it.
static bool parse_markup(Parser *p) {
  char second = peek(p, 1);
  if (is_letter(second)) return parse_start_tag(p) == TAG_OPEN;
  if (second == '/') {
    parse_end_tag(p);
  } else if (second == '!') {
    parse_declaration(p);
  } else if (second == '?') {
    parse_instruction(p);
  } else {
    add_source_text(p, p->at, p->at + 1);
    if (++p->at == p->end) report_at_end(ERROR_END_BEFORE_TAG_NAME);
  }
  return false;
}

static Root *parse_source(List *blocks, bool is_vapor) {
  Root *root = NEW_NODE(Root, NODE_ROOT, loc_of(source));
  root->children = list_new();
  Parser *p = &(Parser){
      .at = source.data,
      .end = str_end(source),
      .open_delimiter = read_delimiter(SETTING_OPEN_DELIMITER, STR("{{")),
      .close_delimiter = read_delimiter(SETTING_CLOSE_DELIMITER, STR("}}")),
      .root = root,
      .children = root->children,
      .is_vapor = is_vapor,
      .blocks = blocks,
  };
  while (!at_end(p)) {
    bool may_start_raw_text = *p->at == '<' ? parse_markup(p) : parse_text(p);
    const char *end_tag = may_start_raw_text && p->in_raw_text ? parse_raw_text(p) : NULL;
    if (!end_tag) continue;
    finish_end_tag(p, end_tag);
    p->in_raw_text = false;
  }
  close_remaining_elements(p);
  condense_children(p, root->children);
  return root;
}

Root *parse_template(void) { return parse_source(NULL, has_option(OPTION_VAPOR)); }
Root *parse_vapor_template(void) { return parse_source(NULL, true); }

// Whether a template has been read before the block that says how.
static bool learns_of_vapor_late(const List *blocks) {
  bool has_template = false;
  FOR_EACH(Block, block, blocks) {
    if (block->is_vapor) return has_template;
    has_template |= block->element->tag->word == WORD_TEMPLATE;
  }
  return false;
}

List parse_blocks(void) {
  List blocks = {0};
  uint32_t reported = diagnostics.count;
  parse_source(&blocks, has_option(OPTION_VAPOR));
  if (has_option(OPTION_VAPOR) || !learns_of_vapor_late(&blocks)) return blocks;
  blocks.count = 0;
  diagnostics.count = reported;
  parse_source(&blocks, true);
  return blocks;
}
