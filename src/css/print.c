#include "base/buffer.h"
#include "base/spelling.h"
#include "css/sheet.h"
#include "css/tokens.h"
#include "edit/places.h"

typedef struct {
  Buffer code;
  Places places;
  bool is_mapped;
} CssPrinter;

// Whether `text`, after a "<", could end or upset a <style> element that holds the sheet.
static bool is_markup(Str text) {
  if (str_starts_with(text, STR("!--"))) return true;
  text = str_from(text, str_starts_with(text, STR("/")));
  uint32_t end = 0;
  while (end < text.length && is_word_character(text.data[end])) end++;
  return equals_ignoring_case(str_slice(text, 0, end), STR("style"));
}

static void print_text(CssPrinter *printer, Str text) {
  for (uint32_t at; text.length && (at = str_find_byte(text, '<')) < text.length;) {
    buffer_add(&printer->code, str_slice(text, 0, at));
    text = str_from(text, at + 1);
    buffer_add(&printer->code, is_markup(text) ? STR("\\3c ") : STR("<"));
  }
  buffer_add(&printer->code, text);
}

static void map_to(CssPrinter *printer, Offset offset) {
  if (!printer->is_mapped) return;
  places_add(&printer->places, (Place){buffer_text(&printer->code).length, (uint32_t)offset, 0});
}

// Without a semicolon, these would take in the comments that follow them.
static bool swallows_comments(const CssNode *node) {
  if (node->kind == CSS_AT_RULE) return true;
  char last = node->before.length ? str_end(node->before)[-1] : ' ';
  return str_starts_with(node->name, STR("--")) && (is_css_space(last) || last == ';');
}

static void print_children(CssPrinter *printer, const CssNode *parent);

static void print_node(CssPrinter *printer, const CssNode *node) {
  print_text(printer, node->before);
  map_to(printer, node->loc.start);
  bool is_unedited = node->kind != CSS_COMMENT && !node->is_wrapper &&
                     node->text.data == str_end(node->gap) &&
                     str_end(node->text) == node->tail.data;
  if (is_unedited) {
    print_text(printer, str_between(node->name.data, str_end(node->tail)));
  } else {
    print_text(printer, node->name);
    print_text(printer, node->gap);
    print_text(printer, node->text);
    print_text(printer, node->tail);
  }
  if (!node->has_block) return;
  buffer_add_byte(&printer->code, '{');
  print_children(printer, node);
  map_to(printer, node->loc.end - 1);
  buffer_add_byte(&printer->code, '}');
  buffer_add(&printer->code, node->own_semicolon);
  if (node->twin) print_node(printer, node->twin);
}

static void print_children(CssPrinter *printer, const CssNode *parent) {
  const CssNode *last_statement = NULL;
  FOR_EACH(CssNode, node, &parent->children) {
    if (node->kind != CSS_COMMENT) last_statement = node;
  }
  FOR_EACH(CssNode, node, &parent->children) {
    print_node(printer, node);
    if (node->has_block || node->kind == CSS_COMMENT) continue;
    if (node != last_statement || parent->ends_in_semicolon ||
        (node != list_last(&parent->children) && swallows_comments(node))) {
      buffer_add_byte(&printer->code, ';');
    }
  }
  buffer_add(&printer->code, parent->after);
}

Style print_sheet(const CssNode *root, bool is_mapped) {
  CssPrinter printer = {.is_mapped = is_mapped};
  buffer_add(&printer.code, root->before);
  print_children(&printer, root);
  Style style = {.code = buffer_text(&printer.code), .mappings = STR("")};
  if (is_mapped) style.mappings = places_to_mappings(&printer.places, style.code);
  return style;
}
