// Attributes and directives.
#include "base/unicode.h"
#include "html/entity.h"
#include "template/parse/parser.h"

static Matches name_ends(Chunk chunk) {
  return html_spaces(chunk) | (chunk == '=') | (chunk == '>') | (chunk == '/');
}

// Moves to the end of the attribute's name, or to one of two other characters.
static Str read_name_part(Parser *p, uint8_t stop, uint8_t other_stop) {
  const char *start = p->at;
  const char *at = start;
  SKIP_UNTIL(at, p->end, name_ends(chunk) | (chunk == stop) | (chunk == other_stop));
  p->at = at;
  return str_between(start, at);
}

void report_slash(Parser *p) {
  if (p->reported_slash != p->at) report_at(ERROR_SLASH_IN_TAG, offset_of(p->at));
  if (profile.oddities) p->reported_slash = p->at;
}

static Prop *attribute_named(Str name) {
  return new_attribute(new_string(name, loc_of(name)), loc_of(name));
}

static Prop *parse_plain_name(Parser *p) {
  const char *start = p->at;
  for (const char *at = start + 1;; at++) {
    SKIP_UNTIL(at, p->end, name_ends(chunk) | (chunk == '"') | (chunk == '\'') | (chunk == '<'));
    p->at = at;
    if (at_end(p) || (*at != '"' && *at != '\'' && *at != '<')) break;
    report_at(ERROR_CHARACTER_IN_ATTRIBUTE_NAME, offset_of(at));
  }
  return attribute_named(str_between(start, p->at));
}

// v-pre also applies to the directives before it.
NOINLINE static void enter_v_pre(Parser *p, Element *element) {
  p->v_pre = element;
  element->has &= HAS_STATIC_STYLE;
  for (uint32_t i = 0; i < element->props.count; i++) {
    const Directive *directive = element->props.items[i];
    if (directive->node.type != NODE_DIRECTIVE) continue;
    Prop *attribute = element->props.items[i] = attribute_named(directive->raw_name);
    attribute->node.loc = directive->node.loc;
    if (!directive->value) continue;
    Loc loc = directive->value->node.loc;
    bool is_quoted = profile.oddities && loc.end < directive->node.loc.end;
    attribute->value =
        new_string(directive->value->text, (Loc){loc.start - is_quoted, loc.end + is_quoted});
    if (is_quoted) attribute->value->node.flags |= IS_QUOTED;
  }
}

static Directive *directive_for_shorthand(char sign, Loc loc) {
  if (sign == '@') return new_directive(PROP_ON, STR("on"), loc);
  if (sign == '#') return new_directive(PROP_SLOT, STR("slot"), loc);
  Directive *directive = new_directive(PROP_BIND, STR("bind"), loc);
  if (sign == '.') list_push(&directive->modifiers, EXPRESSION("prop"));
  return directive;
}

// argument = { character | "[" { character } "]" }
// Returns false if a "[" is left open.
static bool parse_argument(Parser *p, Directive *directive, bool is_ignored) {
  const char *start = p->at;
  bool is_closed = true;
  while (is_closed && (read_name_part(p, '.', '['), peek(p, 0) == '[')) {
    read_name_part(p, ']', ']');
    is_closed = peek(p, 0) == ']';
  }
  if (at_end(p) || start == p->at || is_ignored) return is_closed;
  Str text = str_between(start, p->at + !is_closed);
  directive->argument = *start != '['
                            ? new_string(text, loc_of(text))
                            : parse_expression(str_between(start + 1, utf8_previous(str_end(text))),
                                               loc_of(text), JS_EXPRESSION);
  return is_closed;
}

// modifiers = { "." { character } }
NOINLINE static void parse_modifiers(Parser *p, Directive *directive) {
  while (peek(p, 0) == '.') {
    const char *dot = p->at++;
    Str modifier = read_name_part(p, '.', '.');
    Expression *argument = directive->argument;
    if (directive->kind != PROP_SLOT) {
      list_push(&directive->modifiers, new_string(modifier, loc_of(modifier)));
    } else if (argument) {
      // A slot's name may hold dots.
      set_text(argument, str_concat(argument->text, str_between(dot, p->at)));
      argument->node.loc.end = offset_of(p->at);
    }
  }
}

// directive = ( "v-" name [ ":" argument ] | ( ":" | "." | "@" | "#" ) argument ) modifiers
// Gives an attribute under v-pre, or if the name is missing.
static Prop *parse_directive_name(Parser *p, Element *element, bool *is_closed) {
  const char *start = p->at;
  Loc loc = {offset_of(start), 0};
  bool is_text = p->v_pre;
  bool is_shorthand = *p->at++ != 'v';
  Directive *directive;
  if (is_shorthand) {
    directive = directive_for_shorthand(*start, loc);
  } else {
    Str name = str_from(read_name_part(p, ':', '.'), 1);
    if (at_end(p)) return NULL;
    if (!is_text && !name.length) report_at(ERROR_NO_DIRECTIVE_NAME, loc.start);
    directive = new_directive(directive_kind(name), name, loc);
    if (!is_text && directive->kind == PROP_PRE) enter_v_pre(p, element);
  }
  if (is_shorthand || *p->at == ':') {
    p->at += !is_shorthand;
    *is_closed = parse_argument(p, directive, is_text);
  }
  parse_modifiers(p, directive);
  directive->raw_name = str_between(start, p->at);
  if (is_text) return attribute_named(directive->raw_name);
  return directive->name.length ? &directive->as_prop : attribute_named((Str){start, 2});
}

typedef enum { FORM_PLAIN = 1, FORM_BOUND = 2, FORM_LISTENER = 4 } WrittenForm;

// `a`, `:a` and `@a` are all noted on the name `a`, which has to be interned anyway.
static void check_duplicate(Element *element, Prop *prop, Str written) {
  char sign = written.data[0];
  WrittenForm form = sign == ':' ? FORM_BOUND : sign == '@' ? FORM_LISTENER : FORM_PLAIN;
  Str text = form == FORM_PLAIN ? written : str_from(written, 1);
  const Expression *argument = prop->argument;
  bool is_argument =
      argument && argument->text.data == text.data && argument->text.length == text.length;
  Name *name = is_argument ? name_of(prop->argument) : intern(text);
  uint32_t *forms_seen = &brief_note(element, name)->number;
  if (*forms_seen & form) {
    Offset start = prop->node.loc.start;
    report_about(ERROR_DUPLICATE_ATTRIBUTE, (Loc){start, start}, written);
  }
  if (prop->kind != PROP_PRE) *forms_seen |= form;
}

NOINLINE static Str read_unquoted_value(Parser *p) {
  const char *start = p->at;
  for (; !at_end(p) && *p->at != '>' && !is_html_space(*p->at); p->at++) {
    if (str_contains(STR("\"'<=`"), *p->at)) {
      report_at(ERROR_CHARACTER_IN_UNQUOTED_VALUE, offset_of(p->at));
    }
  }
  return str_between(start, p->at);
}

static void set_attribute_value(Element *element, Prop *attribute, Str text, Loc loc) {
  Word name = argument_word(attribute);
  if (name == WORD_CLASS) text = str_trim(condense_spaces(text));
  if (name == WORD_STYLE) element->has |= HAS_STATIC_STYLE;
  bool is_quoted = loc.end < attribute->node.loc.end;
  if (!is_quoted && !text.length) report_at(ERROR_NO_ATTRIBUTE_VALUE, loc.end);
  attribute->value = new_string(text, (Loc){loc.start - is_quoted, loc.end + is_quoted});
}

// In a page, the browser has already turned `:title` into `:title=""`.
static bool is_absent_in_page(const Directive *directive, Str value) {
  if (!has_option(OPTION_PAGE) || !str_is_blank(value)) return false;
  // The full build takes `#name=""` for a scope, which decides when the slots inside it render.
  if (directive->kind == PROP_SLOT) return !has_option(OPTION_AS_FULL_BUILD);
  return directive->kind != PROP_ON || !directive->argument;
}

static void set_directive_value(Directive *directive, Str text, Loc loc) {
  if (is_absent_in_page(directive, text)) return;
  if (directive->kind == PROP_FOR) {
    directive->value = new_expression(text, loc);
    directive->loop = parse_loop(directive->value);
  } else if (directive->kind == PROP_ON && (directive->argument || !has_option(OPTION_PAGE))) {
    directive->value = parse_handler(text, loc);
  } else {
    JsEntry entry = directive->kind == PROP_SLOT ? JS_PARAMETERS : JS_EXPRESSION;
    directive->value = parse_expression(text, loc, entry);
  }
}

// value = '"' { any } '"' | "'" { any } "'" | { any but a space or ">" }
// Returns false if the template ends first.
static bool parse_value(Parser *p, Element *element, Prop *prop) {
  char quote = peek(p, 0);
  bool is_quoted = quote == '"' || quote == '\'';
  bool may_have_entity = true;
  Str written;
  if (is_quoted) {
    const char *at = p->at + 1;
    if (profile.shortcuts) {
      SKIP_UNTIL(at, p->end, (chunk == (uint8_t)quote) | (chunk == '&'));
      may_have_entity = at < p->end && *at == '&';
    }
    if (may_have_entity) at += str_find_byte(str_between(at, p->end), quote);
    written = str_between(p->at + 1, at);
    p->at = at;
  } else {
    written = read_unquoted_value(p);
  }
  if (at_end(p)) return false;
  p->at += is_quoted;
  prop->node.loc.end = offset_of(p->at);
  Str text = may_have_entity ? decode_entities(written, true) : written;
  if (prop->kind == PROP_ATTRIBUTE) {
    set_attribute_value(element, prop, text, loc_of(written));
  } else {
    set_directive_value((Directive *)prop, text, loc_of(written));
  }
  return true;
}

static bool starts_directive(const Parser *p) {
  char c = *p->at;
  return c == ':' || c == '@' || c == '#' || c == '.' || (c == 'v' && peek(p, 1) == '-');
}

// attribute = ( name | directive ) [ "=" value ]
NOINLINE bool parse_attribute(Parser *p, Element *element) {
  const char *start = p->at;
  bool is_closed = true;
  Prop *prop =
      starts_directive(p) ? parse_directive_name(p, element, &is_closed) : parse_plain_name(p);
  if (at_end(p)) return false;
  check_duplicate(element, prop, str_between(start, p->at));
  prop->node.loc.end = offset_of(p->at);
  if (!is_closed) {
    if (profile.oddities && *p->at == '/' && peek(p, 1) != '>') report_slash(p);
    report_at(ERROR_UNCLOSED_ARGUMENT, offset_of(p->at));
  }
  skip_spaces(p);
  bool has_value = peek(p, 0) == '=';
  if (has_value) {
    p->at++;
    skip_spaces(p);
    if (!parse_value(p, element, prop)) return false;
  }
  if (prop->kind == PROP_BIND && prop->argument && !prop->value) {
    element->has |= HAS_SHORTHAND;
  }
  if (prop->kind != PROP_PRE) add_prop(element, prop);
  return profile.oddities && !has_value && !at_end(p) && *p->at != '>' && *p->at != '/';
}
