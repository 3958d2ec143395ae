#include "css/selector.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "css/characters.h"
#include "css/css.h"

typedef struct {
  const char *at, *end;
  uint32_t depth;
  SelectorList list;
} SelectorParser;

static void fail(SelectorParser *p, Str message) {
  if (!p->list.fault.data) p->list.fault = message;
  p->at = p->end;
}

static void fail_unexpected(SelectorParser *p, const char *at) {
  fail(p, str_concat3(STR("The selector cannot have "), str_to_json((Str){at, 1}),
                      STR(" there. In a name, escape it with a backslash.")));
}

// The next character. At the end it is a comma, which ends whatever is being read.
static char peek(const SelectorParser *p) { return p->at < p->end ? *p->at : ','; }

static bool accept(SelectorParser *p, char c) {
  bool is_next = p->at < p->end && *p->at == c;
  p->at += is_next;
  return is_next;
}

static bool is_combinator(char c) { return c == '>' || c == '+' || c == '~' || c == '|'; }

// What only attributes use between their name and their value.
static bool is_operator(char c) { return c == '$' || c == '^' || c == '='; }

static bool is_in_word(char c) {
  return is_css_name_character(c) ||
         !(is_css_space(c) || is_combinator(c) || str_contains(STR("&*!,:;()[]'\"/"), c));
}

static Str take_spaces(SelectorParser *p) {
  const char *start = p->at;
  p->at = skip_css_spaces(start, p->end);
  return str_between(start, p->at);
}

// Moves past what a backslash escapes.
static void skip_escaped(SelectorParser *p) {
  enum { MAX_DIGITS = 6 };
  int digits = 0;
  for (; digits < MAX_DIGITS && digit_value(peek(p)) < 16; digits++) p->at++;
  if (digits) {
    if (digits < MAX_DIGITS) accept(p, ' ');
  } else if (p->at < p->end && (*p->at == ' ' || !is_css_space(*p->at))) {
    p->at++;
  }
}

// A tag with its classes and ids. Tells whether there was any.
static bool skip_word(SelectorParser *p) {
  const char *start = p->at;
  while (is_in_word(peek(p))) {
    if (*p->at++ == '\\') skip_escaped(p);
  }
  return p->at > start;
}

// Moves past a string or a comment, if one starts here.
static bool skip_opaque(SelectorParser *p) {
  const char *end;
  if (is_css_quote(peek(p))) {
    end = find_unescaped(p->at + 1, p->end, *p->at);
    if (end) end++;
  } else if (str_starts_with(str_between(p->at, p->end), STR("/*"))) {
    end = css_comment_end(p->at, p->end);
  } else {
    return false;
  }
  if (end) {
    p->at = end;
  } else {
    fail(p, STR("A string or a comment in the selector is not closed."));
  }
  return true;
}

// attribute = "[" name [ operator ( word | string ) [ flag ] ] "]"
NOINLINE static void skip_attribute(SelectorParser *p) {
  bool has_name = false;
  bool has_operator = false;
  bool has_value = false;
  for (p->at++; p->at < p->end && *p->at != ']';) {
    char c = *p->at;
    bool is_misplaced = c == '=' ? !has_name || has_value : is_css_quote(c) && !has_operator;
    if (is_misplaced) {
      fail_unexpected(p, p->at);
    } else if (skip_opaque(p)) {
      has_value |= is_css_quote(c);
    } else if (is_css_space(c) || is_combinator(c) || is_operator(c) || c == '*') {
      has_operator |= *p->at++ == '=';
    } else if (is_in_word(c)) {
      *(has_operator ? &has_value : &has_name) = true;
      if (*p->at++ == '\\') skip_escaped(p);
    } else {
      fail_unexpected(p, p->at);
    }
  }
  if (!accept(p, ']') || !has_name) fail(p, STR("The attribute selector lacks a name or a \"]\"."));
}

static void fail_unclosed(SelectorParser *p) { fail(p, STR("The selector lacks a \")\".")); }

// Parentheses that follow no pseudo-class mean nothing to us.
static void skip_parentheses(SelectorParser *p) {
  uint32_t depth = 0;
  do {
    if (skip_opaque(p) || skip_word(p)) continue;
    depth += (*p->at == '(') - (*p->at == ')');
    p->at++;
  } while (depth && p->at < p->end);
  if (depth) fail_unclosed(p);
}

static PartKind pseudo_kind(Str name) {
  static const struct {
    Str name;
    PartKind kind;
  } known[] = {
      {STR_INIT(":is"), PART_IS},           {STR_INIT(":where"), PART_IS},
      {STR_INIT(":has"), PART_HAS},         {STR_INIT(":not"), PART_NOT},
      {STR_INIT(":deep"), PART_DEEP},       {STR_INIT("::v-deep"), PART_DEEP},
      {STR_INIT(":slotted"), PART_SLOTTED}, {STR_INIT("::v-slotted"), PART_SLOTTED},
      {STR_INIT(":global"), PART_GLOBAL},   {STR_INIT("::v-global"), PART_GLOBAL},
  };
  for (uint32_t i = 0; i < COUNT_OF(known); i++) {
    if (str_equals(name, known[i].name)) return known[i].kind;
  }
  return PART_PSEUDO;
}

// pseudo = ":" { ":" } name
NOINLINE static PartKind skip_pseudo(SelectorParser *p) {
  const char *start = p->at;
  while (accept(p, ':')) continue;
  const char *name = p->at;
  if (is_operator(peek(p)) || !skip_word(p)) {
    fail(p, STR("A colon in the selector has no name after it."));
    return PART_PSEUDO;
  }
  for (const char *at = name + 1; at < p->at; at++) {
    if ((*at != '.' && *at != '#') || at[-1] == '\\') continue;
    if (peek(p) == '(') {
      fail_unexpected(p, p->at);
    } else {
      p->at = at;
    }
    break;
  }
  return pseudo_kind(str_between(start, p->at));
}

// A bar that is no part of a longer combinator.
static bool accept_namespace_bar(SelectorParser *p) {
  return !(p->end - p->at > 1 && is_combinator(p->at[1])) && accept(p, '|');
}

// Moves past a combinator other than whitespace: `>`, `>>>` or `/deep/`.
static bool skip_combinator(SelectorParser *p) {
  const char *start = p->at;
  while (is_combinator(peek(p))) p->at++;
  if (p->at > start) return true;
  if (accept(p, '/') && skip_word(p) && accept(p, '/')) return true;
  p->at = start;
  return false;
}

// Moves past one part, but for its arguments.
static PartKind skip_part(SelectorParser *p) {
  const char *start = p->at;
  if (peek(p) == ':') return skip_pseudo(p);
  if (peek(p) == '[') {
    skip_attribute(p);
    return PART_SIMPLE;
  }
  if (skip_opaque(p)) return PART_SIMPLE;
  bool is_universal = accept(p, '*');
  if (!is_universal && !accept(p, '&')) skip_word(p);
  if (accept_namespace_bar(p)) {
    is_universal = accept(p, '*');
    if (!is_universal && !skip_word(p)) fail_unexpected(p, p->at - 1);
  }
  if (p->at > start) return is_universal ? PART_UNIVERSAL : PART_SIMPLE;
  if (!skip_combinator(p)) fail_unexpected(p, start);
  return PART_COMBINATOR;
}

SelectorPart *new_selector_part(PartKind kind, Str text) {
  SelectorPart *part = NEW(SelectorPart);
  part->kind = kind;
  part->text = text;
  return part;
}

static SelectorPart *add_part(Selector *selector, PartKind kind, Str before, Str text) {
  SelectorPart *part = new_selector_part(kind, text);
  part->before = before;
  list_push(&selector->parts, part);
  return part;
}

static Selector *parse_selector(SelectorParser *p);

// arguments = "(" selector { "," selector } ")"
static void parse_arguments(SelectorParser *p, SelectorPart *pseudo) {
  p->at++;
  if (++p->depth > MAX_STYLE_DEPTH) {
    fail(p, STR("Selector nesting depth limit of 64 exceeded. Split the selector."));
  }
  do {
    list_push(&pseudo->arguments, parse_selector(p));
  } while (accept(p, ','));
  if (!accept(p, ')')) fail_unclosed(p);
  p->depth--;
}

static bool ends_selector(const SelectorParser *p) { return peek(p) == ',' || peek(p) == ')'; }

// Whitespace belongs to the combinator beside it, or is one.
static void parse_spaces(SelectorParser *p, Selector *selector, SelectorPart *last) {
  Str spaces = take_spaces(p);
  const char *start = p->at;
  if (ends_selector(p)) {
    last->after = spaces;
  } else if (skip_combinator(p)) {
    last = add_part(selector, PART_COMBINATOR, spaces, str_between(start, p->at));
    last->after = take_spaces(p);
  } else {
    add_part(selector, PART_COMBINATOR, STR(""), spaces);
  }
}

static Selector *parse_selector(SelectorParser *p) {
  Selector *selector = NEW(Selector);
  Str before = take_spaces(p);
  if (before.length && ends_selector(p)) add_part(selector, PART_SIMPLE, before, STR(""));
  for (; !ends_selector(p); before = STR("")) {
    SelectorPart *last = list_last(&selector->parts);
    const char *start = p->at;
    if (last && is_css_space(*start)) {
      parse_spaces(p, selector, last);
    } else if (*start != '(') {
      PartKind kind = skip_part(p);
      last = add_part(selector, kind, before, str_between(start, p->at));
      if (kind == PART_COMBINATOR) last->after = take_spaces(p);
    } else if (last && last->kind >= PART_PSEUDO) {
      parse_arguments(p, last);
    } else {
      skip_parentheses(p);
      if (!last) last = add_part(selector, PART_SIMPLE, before, STR(""));
      last->text = str_concat(last->text, str_between(start, p->at));
    }
  }
  return selector;
}

SelectorList parse_selectors(Str text) {
  SelectorParser parser = {.at = text.data, .end = str_end(text)};
  SelectorParser *p = &parser;
  do {
    list_push(&p->list.selectors, parse_selector(p));
    p->list.has_trailing_comma = accept(p, ',');
  } while (p->list.has_trailing_comma && p->at < p->end);
  if (p->at < p->end) fail_unexpected(p, p->at);
  return p->list;
}

static void print_list(Buffer *out, const List *selectors) {
  FOR_EACH(Selector, selector, selectors) {
    if (selector != list_first(selectors)) buffer_add_byte(out, ',');
    FOR_EACH(SelectorPart, part, &selector->parts) {
      buffer_add(out, part->before);
      buffer_add(out, part->text);
      if (part->arguments.count) {
        buffer_add_byte(out, '(');
        print_list(out, &part->arguments);
        buffer_add_byte(out, ')');
      }
      buffer_add(out, part->after);
    }
  }
}

Str print_selectors(const SelectorList *list) {
  Buffer out = {0};
  print_list(&out, &list->selectors);
  if (list->has_trailing_comma) buffer_add_byte(&out, ',');
  return buffer_text(&out);
}

Selector *copy_selector(const Selector *selector) {
  Selector *copy = NEW(Selector);
  FOR_EACH(SelectorPart, part, &selector->parts) {
    SelectorPart *twin = add_part(copy, part->kind, part->before, part->text);
    twin->after = part->after;
    FOR_EACH(Selector, argument, &part->arguments) {
      list_push(&twin->arguments, copy_selector(argument));
    }
  }
  return copy;
}
