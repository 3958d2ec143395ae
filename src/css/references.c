#include "css/references.h"

#include "base/arena.h"
#include "base/format.h"
#include "base/unicode.h"
#include "css/tokens.h"

typedef struct {
  CssCursor at;
  List found;
  bool has_imports, has_rules; // after the second, it is too late for an `@import`
  bool is_in_comment;          // that is never closed
} Finder;

// It ends where the cursor stands.
static StyleReference *add_reference(Finder *f, StyleReferenceKind kind, const char *start,
                                     Str address) {
  StyleReference *reference = NEW(StyleReference);
  *reference = (StyleReference){kind, loc_of(str_between(start, f->at.start)), .address = address};
  list_push(&f->found, reference);
  return reference;
}

// Gives what it passed, but for blanks at the end.
static Str take_rest_of_statement(CssCursor *at) {
  Str rest = {at->start, 0};
  while (!css_ends_statement(at)) {
    bool is_blank = css_is_blank(at);
    css_skip_value(at);
    if (!is_blank) rest = str_between(rest.data, at->start);
  }
  return rest;
}

static bool opens_quoted_url(const CssCursor *at) {
  return at->kind == CSS_TOKEN_FUNCTION && css_is(at, STR("url("));
}

// address = string | url | "url(" string ")"
// Absent if there is none.
static Str take_address(CssCursor *at) {
  CssCursor token = *at;
  if (opens_quoted_url(at)) {
    token = css_cursor(css_take_arguments(at));
    css_skip_blanks(&token);
  } else if (at->kind == CSS_TOKEN_STRING || at->kind == CSS_TOKEN_URL) {
    css_advance(at);
  }
  return token.kind == CSS_TOKEN_STRING || token.kind == CSS_TOKEN_URL ? css_string_value(&token)
                                                                       : (Str){0};
}

// Takes `name(arguments)`, if that is next.
static Str take_condition(CssCursor *at, Str function) {
  css_skip_blanks(at);
  return css_is(at, function) ? css_take_arguments(at) : (Str){0};
}

// import = "@import" address [ "layer" | "layer(" name ")" ] [ "supports(" test ")" ] [ media ] ";"
static void read_import(Finder *f, const char *start) {
  CssCursor *at = &f->at;
  Str address = take_address(at);
  Str layer = take_condition(at, STR("layer("));
  if (css_is(at, STR("layer")) && css_accept(at, CSS_TOKEN_IDENT)) layer = STR("");
  Str supports = take_condition(at, STR("supports("));
  css_skip_blanks(at);
  Str media = take_rest_of_statement(at);
  if (!address.length || at->kind == '{') return;
  f->has_imports = true;
  css_accept(at, ';');
  StyleReference *import =
      add_reference(f, f->has_rules ? STYLE_LATE_IMPORT : STYLE_IMPORT, start, address);
  import->layer = layer;
  import->supports = supports;
  if (media.length) import->media = media;
}

// `@apply --name` is a mixin of CSS itself.
static bool is_foreign(Str name, const CssCursor *next) {
  Str names = STR("@tailwind @apply @reference @theme @utility @variant @custom-variant @source "
                  "@plugin @config @screen @unocss");
  return str_has_word(names, name) && !str_starts_with(css_token(next), STR("--"));
}

// A `url()` in a prelude, as of `@namespace` or `@supports`, is not fetched.
static void read_at_rule(Finder *f) {
  CssCursor keyword = f->at;
  Str name = css_token(&keyword);
  css_advance(&f->at);
  css_skip_blanks(&f->at);
  if (css_is(&keyword, STR("@import"))) {
    read_import(f, name.data);
    return;
  }
  if (is_foreign(name, &f->at))
    add_reference(f, STYLE_FOREIGN, name.data, name)->loc = loc_of(name);
  take_rest_of_statement(&f->at);
  if (css_is(&keyword, STR("@charset")) && css_accept(&f->at, ';')) {
    add_reference(f, STYLE_CHARSET, name.data, STR(""));
  } else {
    f->has_rules |= f->has_imports || !css_is(&keyword, STR("@layer")) || f->at.kind != ';';
  }
}

// A declaration, or a rule's selectors.
static void read_other_statement(Finder *f) {
  CssCursor *at = &f->at;
  bool is_composition = css_is(at, STR("composes"));
  int32_t depth = 0;
  int32_t image_set_depth = -1; // of its own arguments
  f->has_rules = true;
  while (!css_ends_statement(at)) {
    bool is_address = at->kind == CSS_TOKEN_STRING
                          ? is_composition || depth == image_set_depth
                          : at->kind == CSS_TOKEN_URL || opens_quoted_url(at);
    const char *start = at->start;
    if (is_address) {
      Str address = take_address(at);
      if (address.length)
        add_reference(f, is_composition ? STYLE_COMPOSES : STYLE_URL, start, address);
      continue;
    }
    f->is_in_comment = at->kind == CSS_TOKEN_UNCLOSED && *start == '/';
    depth += css_opens_parentheses(at) - (at->kind == ')');
    if (depth < image_set_depth) image_set_depth = -1;
    if (css_is(at, STR("image-set(")) || css_is(at, STR("-webkit-image-set(")))
      image_set_depth = depth;
    css_advance(at);
  }
}

List find_style_references(Str text) {
  if (str_starts_with(text, STR("\uFEFF"))) text = str_from(text, STR("\uFEFF").length);
  Finder finder = {.at = {.is_as_browser = true, .end = text.data, .limit = str_end(text)}};
  CssCursor *at = &finder.at;
  uint32_t depth = 0;
  for (css_advance(at); at->kind != CSS_TOKEN_END;) {
    if (css_is_blank(at) || css_ends_statement(at)) {
      depth += (at->kind == '{') - (at->kind == '}' && depth);
      css_advance(at);
    } else if (at->kind == CSS_TOKEN_AT_KEYWORD) {
      read_at_rule(&finder);
    } else {
      read_other_statement(&finder);
    }
  }
  Str closers = WHEN(finder.is_in_comment, "*/");
  while (depth--) closers = str_concat(closers, STR("\n}"));
  if (closers.length) add_reference(&finder, STYLE_UNCLOSED, at->start, closers);
  return finder.found;
}

static void add_member(Buffer *json, Str name, Str value) {
  if (value.data) ADD_FORMAT(json, ",\"%\":%", name, str_to_json(value));
}

void add_style_references(Buffer *json, Str text, const List *references) {
  const char *counted = text.data;
  uint32_t end = 0;
  buffer_add_byte(json, '[');
  FOR_EACH(StyleReference, reference, references) {
    Str token = source_at(reference->loc);
    uint32_t start = end + utf16_length(str_between(counted, token.data));
    end = start + utf16_length(token);
    counted = str_end(token);
    ADD_FORMAT(json, "%{\"kind\":\"%\",\"start\":%,\"end\":%",
               WHEN(reference != list_first(references), ","),
               nth_string("url\0import\0late import\0charset\0foreign\0composes\0unclosed",
                          reference->kind),
               str_of_number(start), str_of_number(end));
    add_member(json, STR("specifier"), reference->address);
    add_member(json, STR("layer"), reference->layer);
    add_member(json, STR("supports"), reference->supports);
    add_member(json, STR("media"), reference->media);
    buffer_add_byte(json, '}');
  }
  buffer_add_byte(json, ']');
}
