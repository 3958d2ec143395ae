#include "module/joined_sheet.h"

#include "base/format.h"
#include "base/unicode.h"
#include "css/css.h"
#include "css/tokens.h"
#include "edit/edits.h"

// Their places count in `css`.
static List references_of(Str css) {
  push_source((File){STR(""), css});
  List references = find_style_references(css);
  pop_source();
  return references;
}

void join_sheet(JoinedSheet *sheet, Str css) {
  if (sheet->rules.start && str_contains(css, '@')) {
    Edits edits = {.source = css};
    List references = references_of(css);
    FOR_EACH(StyleReference, reference, &references) {
      if (reference->kind != STYLE_IMPORT) continue;
      uint32_t start = (uint32_t)reference->loc.start, end = (uint32_t)reference->loc.end;
      Str rule = str_slice(css, start, end);
      ADD_FORMAT(&sheet->imports, "%%\n", rule, WHEN(!str_ends_with(rule, STR(";")), ";"));
      edits_remove(&edits, start, end);
    }
    css = edits_apply(&edits, NULL);
  }
  buffer_separate(&sheet->rules, STR("\n"));
  buffer_add(&sheet->rules, css);
}

Str joined_text(const JoinedSheet *sheet) {
  Str rules = buffer_text(&sheet->rules);
  if (!sheet->imports.start) return rules;
  uint32_t end = 0;
  List references = references_of(rules);
  FOR_EACH(StyleReference, reference, &references) {
    bool is_leading = reference->kind == STYLE_IMPORT || reference->kind == STYLE_CHARSET;
    if (is_leading) end = (uint32_t)reference->loc.end;
    if (reference->kind == STYLE_CHARSET && reference->loc.start) end = 0;
  }
  Str head = str_slice(rules, 0, end);
  return FORMAT("%%%%%", head, WHEN(end && !str_ends_with(head, STR(";")), ";"), WHEN(end, "\n"),
                buffer_text(&sheet->imports), str_from(rules, end));
}

// Not from the root, an alias, a package or a scheme, and no fragment.
static bool is_relative(Str address) {
  return address.length && !str_contains(STR("/#@~"), address.data[0]) &&
         str_find_byte(address, ':') >= str_find_byte(address, '/');
}

// The folder of a specifier with its last slash, as it can stand in any string or `url()`.
static Str folder_of(Str specifier) {
  while (specifier.length && str_end(specifier)[-1] != '/') specifier.length--;
  Buffer folder = {0};
  for (const char *at = specifier.data; at < str_end(specifier); at++) {
    if (str_contains(STR("\"'()\\ "), *at)) buffer_add_byte(&folder, '\\');
    buffer_add_byte(&folder, *at);
  }
  return buffer_text(&folder);
}

// Where the address starts in a reference: after `url(`, a quote, or both.
static uint32_t start_of_address(Str css, uint32_t at) {
  while (at < css.length && !str_contains(STR("(\"'"), css.data[at])) at++;
  Str rest = str_from(css, at);
  if (str_starts_with(rest, STR("("))) rest = str_trim_start(str_from(rest, 1));
  bool is_quoted = rest.length && str_contains(STR("\"'"), rest.data[0]);
  return (uint32_t)(rest.data - css.data) + is_quoted;
}

Str rebase_sheet(Str css, Str src) {
  Str folder = folder_of(src);
  if (!folder.length || str_equals(folder, STR("./"))) return css;
  Edits edits = {.source = css};
  List references = references_of(css);
  FOR_EACH(StyleReference, reference, &references) {
    bool is_address = reference->kind == STYLE_URL || reference->kind == STYLE_IMPORT;
    if (!is_address || !is_relative(reference->address)) continue;
    uint32_t start = start_of_address(css, (uint32_t)reference->loc.start);
    if (str_starts_with(str_from(css, start), STR("./"))) edits_remove(&edits, start, start + 2);
    edits_append_left(&edits, start, folder);
  }
  return edits_apply(&edits, NULL);
}

// The string that a reference's address stands in, or else what is between the parentheses.
static Str address_token(Str reference) {
  CssCursor at = css_cursor(reference);
  while (at.kind != CSS_TOKEN_STRING && at.kind != CSS_TOKEN_URL && at.end < at.limit) {
    css_advance(&at);
  }
  Str token = css_token(&at);
  return at.kind == CSS_TOKEN_URL ? str_slice(token, STR("url(").length, token.length - 1) : token;
}

Str sheet_as_code(Str css) {
  Buffer code = {0};
  const char *copied = css.data;
  List references = references_of(css);
  FOR_EACH(StyleReference, reference, &references) {
    bool is_address = reference->kind == STYLE_URL || reference->kind == STYLE_IMPORT;
    if (!is_address || !is_relative(reference->address)) continue;
    Str token = address_token(str_from(css, (uint32_t)reference->loc.start));
    ADD_FORMAT(&code, "% + JSON.stringify(new URL(%, import.meta.url)) + ",
               str_to_json(str_between(copied, token.data)), str_to_json(reference->address));
    copied = str_end(token);
  }
  buffer_add_json(&code, str_between(copied, str_end(css)));
  return buffer_text(&code);
}
