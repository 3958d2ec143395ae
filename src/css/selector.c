#include "css/selector.h"

#include "base/arena.h"
#include "base/format.h"
#include "css/css.h"
#include "css/tokens.h"

typedef struct {
  CssCursor at;
  uint32_t depth;
  SelectorList list;
} SelectorReader;

// Only the first fault is kept: the text ends with it.
NOINLINE static void fail(SelectorReader *r, Str message) {
  if (!r->list.fault.data) r->list.fault = message;
  r->at = css_cursor((Str){r->at.limit, 0});
}

NOINLINE static void fail_unexpected(SelectorReader *r) {
  fail(r, FORMAT("The selector cannot have % there. In a name, escape it with a backslash.",
                 str_to_json(css_token(&r->at))));
}

static Str since(const SelectorReader *r, const char *start) {
  return str_between(start, r->at.start);
}

static Str take_space(SelectorReader *r) {
  const char *start = r->at.start;
  css_accept(&r->at, CSS_TOKEN_SPACE);
  return since(r, start);
}

static bool is_combinator_sign(uint8_t kind) {
  return kind == '>' || kind == '+' || kind == '~' || kind == '|';
}

static bool ends_selector(const CssCursor *at) {
  return at->kind == ',' || at->kind == ')' || at->kind == CSS_TOKEN_END;
}

// A name, or a sign that has no meaning in a selector, such as the "%" of a keyframe.
static bool is_word(const CssCursor *at) {
  if (at->kind >= CSS_TOKEN_END) return css_is_word(at);
  return !str_contains(STR(">+~|&*!,:;()[]/"), (char)at->kind);
}

// Moves past words up to the next class or id. It leaves the "(" of a function.
static bool accept_name(SelectorReader *r) {
  CssCursor *at = &r->at;
  if (!is_word(at)) return false;
  do {
    if (at->kind == CSS_TOKEN_FUNCTION || at->kind == CSS_TOKEN_URL) {
      at->end = css_name_end(at->start, at->limit);
    }
    // For the official compiler, only a plain space ends an escape. The attribute goes before
    // others.
    while (at->end[-1] != ' ' && is_css_space(at->end[-1])) at->end--;
    css_advance(at);
  } while (at->kind != '.' && at->kind != CSS_TOKEN_HASH && is_word(at));
  return true;
}

// attribute = "[" name [ operator ( word | string ) [ flag ] ] "]"
NOINLINE static void skip_attribute(SelectorReader *r) {
  enum { NOTHING, NAME, OPERATOR, VALUE } seen = NOTHING;
  CssCursor *at = &r->at;
  for (css_advance(at); at->kind != ']' && at->kind != CSS_TOKEN_END; css_advance(at)) {
    if (at->kind == '=') {
      if (seen != NAME && seen != OPERATOR) fail_unexpected(r);
      seen = OPERATOR;
    } else if (at->kind == CSS_TOKEN_STRING && seen >= OPERATOR) {
      seen = VALUE;
    } else if (css_is_blank(at) || str_contains(STR(">+~|*^$"), (char)at->kind)) {
      continue;
    } else if (is_word(at) && at->kind != CSS_TOKEN_FUNCTION) {
      seen = seen >= OPERATOR ? VALUE : NAME;
    } else {
      fail_unexpected(r);
    }
  }
  if (!css_accept(at, ']') || seen == NOTHING) {
    fail(r, STR("The attribute selector lacks a name or a \"]\"."));
  }
}

// pseudo = ":" { ":" } name
NOINLINE static PartKind skip_pseudo(SelectorReader *r) {
  static const struct {
    const char *names;
    PartKind kind;
  } known[] = {
      {":is :where", PART_IS},
      {":has", PART_HAS},
      {":not", PART_NOT},
      {":local", PART_LOCAL},
      {":deep ::v-deep", PART_DEEP},
      {":slotted ::v-slotted", PART_SLOTTED},
      {":global ::v-global", PART_GLOBAL},
  };
  const char *start = r->at.start;
  while (css_accept(&r->at, ':')) continue;
  if (!accept_name(r)) fail(r, STR("A colon in the selector has no name after it."));
  CssCursor next = r->at; // In `:not.a(b)`, the parentheses are misplaced.
  while (next.kind == '.' || next.kind == CSS_TOKEN_HASH || next.kind == CSS_TOKEN_IDENT)
    css_advance(&next);
  if (next.start > r->at.start && css_opens_parentheses(&next)) fail_unexpected(r);
  for (uint32_t i = 0; i < COUNT_OF(known); i++) {
    if (str_has_word(str_of(known[i].names), since(r, start))) return known[i].kind;
  }
  return PART_PSEUDO;
}

// combinator = { ">" | "+" | "~" | "|" } | "/" name "/"
static bool accept_combinator(SelectorReader *r) {
  if (is_combinator_sign(r->at.kind)) {
    while (is_combinator_sign(r->at.kind)) css_advance(&r->at);
    return true;
  }
  if (r->at.kind != '/') return false;
  CssCursor slash = r->at;
  css_advance(&r->at);
  if (accept_name(r) && css_accept(&r->at, '/')) return true;
  r->at = slash;
  return false;
}

static bool accept_namespace_bar(CssCursor *at) {
  if (at->kind != '|' || (at->end < at->limit && is_combinator_sign((uint8_t)*at->end)))
    return false;
  return css_accept(at, '|');
}

// simple = [ [ name | "*" ] "|" ] ( name | "*" ) | "&" | attribute | pseudo
// Moves past one of these or a combinator, but not past its parentheses.
static PartKind skip_part(SelectorReader *r) {
  CssCursor *at = &r->at;
  const char *start = at->start;
  if (at->kind == ':') return skip_pseudo(r);
  if (at->kind == '[') {
    skip_attribute(r);
    return PART_OTHER_SIMPLE;
  }
  if (css_accept(at, CSS_TOKEN_COMMENT) || css_accept(at, CSS_TOKEN_STRING))
    return PART_OTHER_SIMPLE;
  PartKind kind = at->kind == '.'              ? PART_CLASS
                  : at->kind == CSS_TOKEN_HASH ? PART_ID
                                               : PART_OTHER_SIMPLE;
  if (css_accept(at, '*')) {
    kind = PART_UNIVERSAL;
  } else if (!css_accept(at, '&')) {
    accept_name(r);
  }
  if (accept_namespace_bar(at)) {
    kind = css_accept(at, '*') ? PART_UNIVERSAL : PART_OTHER_SIMPLE;
    if (kind != PART_UNIVERSAL && !accept_name(r)) fail_unexpected(r);
  }
  if (at->start > start) return kind;
  if (at->kind != '(' && !accept_combinator(r)) fail_unexpected(r);
  return PART_COMBINATOR;
}

static Selector *read_list(SelectorReader *r);

// arguments = "(" selectors ")"
// Only a pseudo-class has them. Any other parentheses are a part's text.
static void read_parentheses(SelectorReader *r, Part *part) {
  if (part->kind < PART_PSEUDO || part->arguments) {
    bool is_closed = str_end(css_take_arguments(&r->at)) < r->at.limit;
    if (!is_closed) fail(r, STR("The selector lacks a \")\"."));
    part->text = since(r, part->text.data);
    part->arguments = NULL;
    return;
  }
  css_advance(&r->at);
  if (++r->depth > MAX_STYLE_DEPTH) {
    fail(r, STR("Selector nesting depth limit of 64 exceeded. Split the selector."));
  }
  part->arguments = read_list(r);
  if (!css_accept(&r->at, ')')) fail(r, STR("The selector lacks a \")\"."));
  r->depth--;
}

// Whitespace belongs to the combinator beside it, or to an end of the selector, or is a combinator.
static Part *read_part(SelectorReader *r, bool is_first) {
  Part *part = NEW(Part);
  part->before = take_space(r);
  const char *start = r->at.start;
  if (is_first && (ends_selector(&r->at) || r->at.kind == '(')) {
    part->kind = PART_OTHER_SIMPLE;
  } else if (is_first || !part->before.length) {
    part->kind = skip_part(r);
  } else if (accept_combinator(r)) {
    part->kind = PART_COMBINATOR;
  } else {
    *part = (Part){PART_DESCENDANT, .text = part->before};
    return part;
  }
  part->text = since(r, start);
  while (r->at.kind == '(') read_parentheses(r, part);
  CssCursor space = r->at;
  part->after = take_space(r);
  if (part->kind == PART_COMBINATOR) {
    if (str_has_word(STR(">>> /deep/"), part->text)) part->kind = PART_DEEP_COMBINATOR;
  } else if (!ends_selector(&r->at)) {
    r->at = space;
    part->after.length = 0;
  }
  return part;
}

static Selector *read_selector(SelectorReader *r) {
  Selector *selector = NEW(Selector);
  const char *start = r->at.start;
  for (Part **end = &selector->first; !ends_selector(&r->at); end = &(*end)->next) {
    const Part *part = *end = read_part(r, !selector->first);
    bool is_deep = part->kind == PART_DEEP || part->kind == PART_DEEP_COMBINATOR;
    r->list.has_old_deep |= is_deep && !part->arguments;
    selector->is_deep |= is_deep;
    selector->has_nesting |= part->text.length && *part->text.data == '&';
    for (const Selector *argument = part->arguments; argument; argument = argument->next) {
      selector->is_deep |= argument->is_deep;
      selector->has_nesting |= argument->has_nesting;
    }
  }
  selector->text = since(r, start);
  return selector;
}

// selectors = selector { "," selector }
static Selector *read_list(SelectorReader *r) {
  Selector *first = read_selector(r);
  for (Selector *last = first; css_accept(&r->at, ','); last = last->next) {
    r->list.has_trailing_comma = r->at.kind == CSS_TOKEN_END;
    if (r->list.has_trailing_comma) break;
    last->next = read_selector(r);
  }
  return first;
}

SelectorList read_selectors(Str text) {
  SelectorReader reader = {.at = css_cursor(text)};
  reader.list.first = read_list(&reader);
  if (reader.at.kind != CSS_TOKEN_END) fail_unexpected(&reader);
  return reader.list;
}

void trim_selector(const Selector *selector) {
  for (Part *part = selector->first; part; part = part->next) {
    if (part == selector->first) part->before.length = 0;
    if (!part->next) part->after.length = 0;
  }
}
