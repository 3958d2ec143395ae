// The HTML that is cloned. It is as short as the browser's parser allows.
#include "base/arena.h"
#include "base/unicode.h"
#include "html/nesting.h"
#include "template/tree/trace.h"
#include "template/vapor/plan/site.h"

// ---- End tags

static bool shares_html_with_parent(const Site *site) {
  const Site *parent = site->parent;
  return parent->kind == PARENT_PLAIN && is_valid_nesting(parent->element->tag, site->element->tag);
}

static bool is_block_tag(const Name *tag) {
  if (tag->traits & TRAIT_ENDS_PARAGRAPH) return tag->traits & TRAIT_HTML_TAG;
  return str_has_word(STR("dd dt figcaption"), tag->text);
}

// Whether the end tag of an element around it would close the wrong one, or not close it.
static bool confuses_closers(const Site *site) {
  const Name *tag = site->element->tag;
  bool is_in_inline = false;
  for (const Site *outer = site->closer; outer; outer = outer->closer) {
    const Name *open = outer->element->tag;
    if (open == tag || tag->traits & (TRAIT_FORMATTING_TAG | TRAIT_NEEDS_END_TAG)) return true;
    is_in_inline |= (open->traits & TRAIT_INLINE_TAG) != 0;
  }
  return is_in_inline && is_block_tag(tag);
}

static bool needs_end_tag(const Site *site) {
  const Name *tag = site->element->tag;
  if (site->is_top || tag->traits & TRAIT_VOID_TAG) return false;
  if (confuses_closers(site)) return true;
  const Element *parent = site->parent->element;
  bool stays_open = tag->traits & (TRAIT_FORMATTING_TAG | TRAIT_NEEDS_END_TAG);
  return stays_open || (parent && parent->tag == tag) ? !site->is_rightmost : !site->is_last;
}

void decide_end_tag(Site *site) {
  const Site *parent = site->parent;
  if (shares_html_with_parent(site)) {
    site->closer = parent->part->has_end_tag ? parent : parent->closer;
  }
  site->part->has_end_tag = needs_end_tag(site);
}

// ---- Writing

typedef struct {
  Buffer *text;
  uint32_t start;
  List edges; // SpanEdge, while tracing
} Markup;

static void add_edge(Markup *markup, Span *span, bool is_end) {
  add_span_edge(&markup->edges, span, buffer_text(markup->text).length - markup->start, is_end);
}

static Span *open_span_at(Markup *markup, const AnyNode *origin) {
  Span *span = is_tracing() ? new_span(origin) : NULL;
  if (span) add_edge(markup, span, false);
  return span;
}

static bool needs_quotes(Str value) {
  for (const char *at = value.data, *end = str_end(value);;) {
    SKIP_UNTIL(at, end, (chunk <= '\'') | (chunk - '<' < 3) | (chunk == '`') | (chunk >= 0x80));
    if (at == end) return false;
    if (str_contains(STR("\"'`=<>"), *at) || is_js_space(utf8_next(&at))) return true;
  }
}

static void write_value(Buffer *html, const Term *value) {
  Str text = value->text;
  bool is_code = value->kind == TERM_ADDRESS;
  bool is_quoted = is_code || needs_quotes(text);
  buffer_add(html, is_code ? STR("=\"" CODE_START) : (Str){"=\"", 1 + is_quoted});
  for (uint32_t quote; !is_code && (quote = str_find_byte(text, '"')) < text.length;) {
    buffer_add(html, str_slice(text, 0, quote));
    buffer_add(html, STR("&quot;"));
    text = str_from(text, quote + 1);
  }
  buffer_add(html, text);
  buffer_add(html, is_code ? STR(CODE_END "\"") : (Str){"\"", is_quoted});
}

static void write_start_tag(Markup *markup, const Part *part, Str tag) {
  Buffer *html = markup->text;
  buffer_add_byte(html, '<');
  buffer_add(html, tag);
  if (setting(SETTING_SCOPE_ID).length) {
    buffer_add_byte(html, ' ');
    buffer_add(html, setting(SETTING_SCOPE_ID));
  }
  FOR_EACH(Entry, attribute, &part->attributes) {
    buffer_add_byte(html, ' ');
    Span *span = open_span_at(markup, attribute->origin);
    buffer_add(html, attribute->key->text);
    const Term *value = list_first(&attribute->values);
    if (value->text.length) write_value(html, value);
    if (span) add_edge(markup, span, true);
  }
  buffer_add_byte(html, '>');
}

// The parser drops the first line break of these, so one that is meant needs another before it.
static bool loses_line_break(const Part *part, const Element *element) {
  Word tag = element->tag->word;
  if (element->ns != NAMESPACE_HTML || (tag != WORD_PRE && tag != WORD_TEXTAREA)) return false;
  Str text = part->text;
  FOR_EACH(Part, child, &part->children) {
    if (!text.data && !child->is_absent) text = child->is_tag ? STR("") : child->text;
    if (!text.data && child->anchor != NO_ID) return false;
  }
  return str_starts_with(text, STR("\n")) || str_starts_with(text, STR("\r\n"));
}

static void write_part(Markup *markup, const Part *part);

static void write_element(Markup *markup, const Part *part) {
  const Element *element = (const Element *)part->origin;
  Buffer *html = markup->text;
  write_start_tag(markup, part, element->tag->text);
  if (loses_line_break(part, element)) buffer_add_byte(html, '\n');
  buffer_add(html, part->text);
  FOR_EACH(Part, child, &part->children) {
    if (part->text.data) break;
    if (child->anchor != NO_ID) buffer_add(html, STR("<!>"));
    if (!child->is_inserted) write_part(markup, child);
  }
  if (!part->has_end_tag) return;
  buffer_add(html, STR("</"));
  buffer_add(html, element->tag->text);
  buffer_add_byte(html, '>');
}

static void write_part(Markup *markup, const Part *part) {
  if (!part->is_tag && !part->text.length) return;
  Span *span = open_span_at(markup, part->origin);
  if (part->is_tag) {
    write_element(markup, part);
  } else {
    buffer_add(markup->text, part->text);
  }
  if (span) add_edge(markup, span, true);
}

Html *add_html(Planner *planner, const Part *part, uint32_t flags) {
  Plan *plan = planner->plan;
  uint8_t ns =
      part->origin->type == NODE_ELEMENT ? ((const Element *)part->origin)->ns : NAMESPACE_HTML;
  // Equal HTML is shared if this first byte is equal too. No name starts with such a byte.
  buffer_add_byte(&planner->html, (char)(0x80 | flags << 2 | ns));
  Markup markup = {.text = &planner->html, .start = buffer_text(&planner->html).length};
  write_part(&markup, part);
  Str key = str_from(buffer_text(&planner->html), markup.start - 1);
  Note *earlier = brief_note(plan, intern(key));
  if (earlier->item) return earlier->item;

  const Html *previous = list_last(&plan->htmls);
  Html *html = earlier->item = NEW(Html);
  html->html = new_text(NODE_CODE, str_from(key, 1), NO_LOC);
  html->number = free_number(plan, STR("t"), previous ? previous->number + 1 : 0);
  html->flags = (uint8_t)flags;
  html->ns = ns;
  if (is_tracing()) trace_of(html->html)->edges = markup.edges;
  list_push(&plan->htmls, html);
  return html;
}

void clone_part(const Site *site) {
  Part *part = site->part;
  bool has_html = part->is_tag || (!site->element && part->text.length);
  if (part->html || !has_html) return;
  // Hydration takes over static HTML without looking at it.
  bool is_static = !site->in_loop && !part->has_dynamic_child &&
                   site->body->step_count == site->steps_before &&
                   part->origin->type != NODE_INTERPOLATION;
  part->html =
      add_html(site->planner, part, part->is_root * HTML_IS_ROOT | is_static * HTML_IS_STATIC);
}
