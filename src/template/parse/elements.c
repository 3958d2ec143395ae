// The stack of open elements, and what an element turns out to be.
#include "base/host.h"
#include "base/spelling.h"
#include "template/parse/parser.h"

static bool holds_html(const Element *annotation) {
  FOR_EACH(Prop, prop, &annotation->props) {
    bool is_encoding = prop->kind == PROP_ATTRIBUTE && argument_word(prop) == WORD_ENCODING;
    if (is_encoding && prop->value &&
        str_has_word(STR("text/html application/xhtml+xml"), prop->value->text)) {
      return true;
    }
  }
  return false;
}

// The element that starts SVG or MathML. Since Vue 3.6, any of their tags can.
static bool starts_language(const Parser *p, const Name *tag, Word root, Trait trait) {
  bool is_new = profile.options & OPTION_VAPOR && p->is_vapor && !has_option(OPTION_SSR);
  return is_new ? tag->traits & trait : tag->word == root;
}

static bool starts_svg(const Parser *p, const Name *tag) {
  return starts_language(p, tag, WORD_SVG, TRAIT_SVG_TAG);
}

// Whether this child of an SVG or MathML element is parsed as it would be in HTML.
static bool returns_to_html(const Parser *p, const Name *child) {
  const Element *parent = p->open;
  Word word = parent->tag->word;
  if (parent->ns == NAMESPACE_SVG) {
    return word == WORD_FOREIGN_OBJECT || word == WORD_DESC || word == WORD_TITLE;
  }
  if (word == WORD_ANNOTATION_XML) return starts_svg(p, child) || parent->holds_html;
  return (parent->tag->traits & TRAIT_MATH_TEXT_TAG) && child->word != WORD_MGLYPH &&
         child->word != WORD_MALIGNMARK;
}

static Namespace namespace_of(const Parser *p, const Name *tag) {
  const Element *parent = p->open;
  if (parent && parent->ns != NAMESPACE_HTML && !returns_to_html(p, tag)) return parent->ns;
  if (starts_svg(p, tag)) return NAMESPACE_SVG;
  return starts_language(p, tag, WORD_MATH, TRAIT_MATH_TAG) ? NAMESPACE_MATH : NAMESPACE_HTML;
}

Element *new_element(const Parser *p, Str tag) {
  Element *element = NEW_NODE(Element, NODE_ELEMENT, loc_of(tag));
  element->node.loc.start--;
  element->children = list_new();
  list_make_room(&element->props);
  element->tag = intern(tag);
  element->ns = (uint8_t)namespace_of(p, element->tag);
  return element;
}

static bool is_component(const Element *element) {
  if (is_custom_element(element->tag)) return false;
  if (!(element->tag->traits & (TRAIT_HTML_TAG | TRAIT_SVG_TAG | TRAIT_MATH_TAG))) return true;
  FOR_EACH(Prop, prop, &element->props) {
    if (prop->kind == PROP_ATTRIBUTE && names_vue_component(prop)) return true;
  }
  return false;
}

static TagType tag_type_of(const Element *element) {
  if (element->tag->word == WORD_SLOT) return TAG_OUTLET;
  if (element->tag->word == WORD_TEMPLATE && element->has & (HAS_BRANCH | HAS(FOR) | HAS(SLOT))) {
    return TAG_TEMPLATE;
  }
  return is_component(element) ? TAG_COMPONENT : TAG_ELEMENT;
}

static bool is_html_tag(const Element *element, Word tag) {
  return element->tag->word == tag && element->ns == NAMESPACE_HTML;
}

static void drop_first_newline(const Element *element) {
  Text *first = list_first(element->children);
  if (!is_node(first, NODE_TEXT)) return;
  uint32_t newline = str_starts_with(first->text, STR("\r"));
  if (str_starts_with(str_from(first->text, newline), STR("\n"))) {
    first->text = str_from(first->text, newline + 1);
  }
}

static void close_innermost(Parser *p, Offset end) {
  Element *element = p->open;
  p->open = element->parent;
  p->children = p->open ? p->open->children : p->root->children;
  p->depth--;
  element->parent = NULL;
  element->node.loc.end = end;
  if (!p->v_pre) element->tag_type = (uint8_t)tag_type_of(element);
  if (at_top_of_file(p)) close_block(p);
  if (!p->in_raw_text) condense_children(p, element->children);
  if (is_html_tag(element, WORD_PRE) || is_html_tag(element, WORD_TEXTAREA)) {
    drop_first_newline(element);
  }
  p->pre_depth -= is_html_tag(element, WORD_PRE);
  if (p->v_pre == element) p->v_pre = NULL;
  if (!p->open || p->open->ns == NAMESPACE_HTML) p->in_xml = false;
}

// The offset after the next ">", or of the end.
static Offset end_of_tag(const Parser *p) {
  Offset next = offset_of(p->at) + 1;
  if (!profile.oddities || *p->at == '>') return next;
  Str skipped = str_from(rest_of(p), 1);
  uint32_t bracket = str_find_byte(skipped, '>');
  if (bracket < skipped.length) skipped.length = bracket + 1;
  Offset end = offset_of(str_end(skipped));
  return str_contains(skipped, '\n') ? offset_unaware_of_lines(next, end) : end;
}

void open_element(Parser *p, Element *element, bool is_self_closing) {
  if (++p->depth > MAX_ELEMENT_DEPTH) exceed_limit(LIMIT_ELEMENT_DEPTH);
  if (at_top_of_file(p)) open_block(p, element);
  list_push(p->children, element);
  element->is_self_closing = is_self_closing;
  if (element->tag->word == WORD_ANNOTATION_XML) element->holds_html = holds_html(element);
  element->parent = p->open;
  p->open = element;
  p->children = element->children;
  p->pre_depth += is_html_tag(element, WORD_PRE);
  bool is_void = element->tag->traits & TRAIT_VOID_TAG;
  if (!is_void && element->ns != NAMESPACE_HTML) p->in_xml = true;
  if (is_void || is_self_closing) close_innermost(p, end_of_tag(p));
}

static Name *lower_case_name(Name *name) {
  if (!name->lower_case) name->lower_case = intern(str_lower(name->text));
  return name->lower_case;
}

// The offset of the last "<" up to `at`.
static Offset start_of_tag(const char *at) {
  while (at > source.data && *at != '<') at--;
  return offset_of(at);
}

static void report_unclosed(const Element *element) {
  Offset start = element->node.loc.start;
  report_tag(ERROR_NO_END_TAG, (Loc){start, start}, element->tag->text);
}

void close_elements(Parser *p, Str tag) {
  Element *match = p->open;
  if (!profile.shortcuts || !match || !str_equals(match->tag->text, tag)) {
    Name *name = intern(tag);
    if (name->traits & TRAIT_VOID_TAG) return;
    while (match && lower_case_name(match->tag) != lower_case_name(name)) match = match->parent;
  }
  if (!match) {
    Offset start = start_of_tag(tag.data);
    report_tag(ERROR_STRAY_END_TAG, (Loc){start, start}, tag);
    return;
  }
  if (match != p->open) {
    report_unclosed(p->open);
    Offset end = start_of_tag(p->at);
    while (match != p->open) close_innermost(p, end);
  }
  close_innermost(p, end_of_tag(p));
}

NOINLINE void close_remaining_elements(Parser *p) {
  while (p->open) {
    report_unclosed(p->open);
    close_innermost(p, (Offset)source.length);
  }
}
