// A long run of constant siblings becomes one string of HTML, which the browser parses faster than
// Vue can create their vnodes.
#include "base/unicode.h"
#include "html/attributes.h"
#include "html/entity.h"
#include "html/style.h"
#include "template/vdom/transform.h"

typedef struct {
  uint32_t nodes, elements_with_props;
} Weight;

typedef struct {
  Buffer text;
  List edges; // SpanEdge, while tracing
} Html;

static Span *open_span_in(Html *html, const AnyNode *origin) {
  Span *span = is_tracing() ? new_span(origin) : NULL;
  if (span) add_span_edge(&html->edges, span, buffer_text(&html->text).length, false);
  return span;
}

static void close_span_in(Html *html, Span *span) {
  if (span) add_span_edge(&html->edges, span, buffer_text(&html->text).length, true);
}

static bool is_worth_it(Weight weight) {
  return weight.nodes >= 20 || weight.elements_with_props >= 5;
}

static void weigh(Weight *weight, const Node *node) {
  weight->nodes++;
  if (node->type != NODE_ELEMENT) return;
  const Element *element = (const Element *)node;
  weight->elements_with_props += element->props.count > 0;
  FOR_EACH(Node, child, element->children) weigh(weight, child);
}

static void write_escaped(Html *html, Str text) {
  buffer_add(&html->text, append_escaped(STR(""), text));
}

// NULL unless it is a literal: nothing from the template is ever run.
static const JsValue *fold(const Expression *expression) {
  return is_node(expression, NODE_EXPRESSION) ? js_fold(expression->text) : NULL;
}

static Str displayed(const JsValue *value) {
  if (value->type == JS_ARRAY || value->type == JS_OBJECT) return js_to_json(value);
  return value->type == JS_NULL ? STR("") : value->text;
}

static void write_attribute(Html *html, Str name, Str value) {
  buffer_add_byte(&html->text, ' ');
  buffer_add(&html->text, name);
  if (!value.data) return;
  buffer_add(&html->text, STR("=\""));
  write_escaped(html, value);
  buffer_add_byte(&html->text, '"');
}

// These stand around code in the HTML. No text holds such bytes.
#define CODE_START "\xFE"
#define CODE_END "\xFF"

static bool may_have_imports(void) {
  return has_option(OPTION_ASSET_URLS | OPTION_USER_TRANSFORMS);
}

// The address of an asset is constant, but only the bundler knows it.
static bool is_imported(const Expression *value) {
  if (!may_have_imports() || !is_node(value, NODE_EXPRESSION) || is_static(value)) return false;
  bool needs_escapes = str_to_json(value->text).length > value->text.length + 2;
  return value->node.constness == CAN_STRINGIFY && str_starts_with(value->text, STR("_")) &&
         !needs_escapes;
}

static bool write_binding(Html *html, const Element *element, const Prop *bind) {
  Word word = argument_word(bind);
  Str name = bind->argument->text;
  bool is_boolean = word == WORD_HIDDEN || is_boolean_attribute(name);
  // These two are set as properties, which can hold more than a string.
  if (is_boolean && is_custom_element(element->tag)) return false;
  bool is_option = element->tag->word == WORD_OPTION && element->ns == NAMESPACE_HTML;
  if (is_option && word == WORD_VALUE) return false;

  if (is_imported(bind->value)) {
    write_attribute(html, name, (Str){0});
    buffer_add(&html->text,
               str_concat3(STR("=\"" CODE_START), bind->value->text, STR(CODE_END "\"")));
    return true;
  }
  const JsValue *value = bind->value->node.constness == CAN_STRINGIFY ? fold(bind->value) : NULL;
  if (!value) return false;
  bool is_off = is_boolean && value->type != JS_STRING && !js_is_truthy(value);
  if (value->type == JS_NULL || is_off) return true;
  Str text = word == WORD_CLASS   ? class_names(value)
             : word == WORD_STYLE ? style_to_css(value)
                                  : js_to_string(value);
  write_attribute(html, name, text.data ? text : STR(""));
  return true;
}

// Leaves in `content` what v-html or v-text puts inside the element.
static bool write_prop(Html *html, const Element *element, const Prop *prop, Str *content) {
  if (is_attribute_or_bind(prop) && !is_known_attribute(prop->argument->text, element->ns))
    return false;
  if (prop->kind == PROP_BIND) return write_binding(html, element, prop);
  if (prop->kind == PROP_ATTRIBUTE) {
    write_attribute(html, prop->argument->text, prop->value ? prop->value->text : (Str){0});
  }
  if (prop->kind != PROP_HTML && prop->kind != PROP_TEXT) return true;
  const JsValue *value = fold(prop->value);
  if (!value) return false;
  if (prop->kind == PROP_TEXT) {
    *content = append_escaped(STR(""), displayed(value));
  } else {
    *content = value->type == JS_NULL ? STR("") : js_to_string(value);
  }
  return true;
}

static bool write_node(Html *html, const Node *node);

static bool write_nodes(Html *html, const List *nodes) {
  FOR_EACH(Node, node, nodes) {
    if (!write_node(html, node)) return false;
  }
  return true;
}

static bool write_element(Html *html, const Element *element) {
  Str content = STR("");
  buffer_add_byte(&html->text, '<');
  buffer_add(&html->text, element->tag->text);
  FOR_EACH(Prop, prop, &element->props) {
    Span *span = open_span_in(html, prop);
    if (!write_prop(html, element, prop, &content)) return false;
    close_span_in(html, span);
  }
  Str scope_id = setting(SETTING_SCOPE_ID);
  if (scope_id.length) write_attribute(html, scope_id, (Str){0});
  buffer_add_byte(&html->text, '>');
  buffer_add(&html->text, content);
  if (!write_nodes(html, element->children)) return false;
  if (element->tag->traits & TRAIT_VOID_TAG) return true;
  buffer_add(&html->text, STR("</"));
  buffer_add(&html->text, element->tag->text);
  buffer_add_byte(&html->text, '>');
  return true;
}

static bool write_content(Html *html, const Node *node) {
  switch (node->type) {
  case NODE_ELEMENT: return write_element(html, (const Element *)node);
  case NODE_TEXT_CALL: return write_node(html, ((const Wrapper *)node)->content);
  case NODE_COMPOUND: return write_nodes(html, &((const Group *)node)->parts);
  case NODE_TEXT: write_escaped(html, ((const Text *)node)->text); return true;
  case NODE_COMMENT:
    buffer_add(&html->text, STR("<!--"));
    write_escaped(html, ((const Text *)node)->text);
    buffer_add(&html->text, STR("-->"));
    return true;
  case NODE_INTERPOLATION: {
    const JsValue *value = fold((const Expression *)((const Wrapper *)node)->content);
    if (value) write_escaped(html, displayed(value));
    return value != NULL;
  }
  default: return true; // the " + " between texts
  }
}

// Returns false, having written any part of it, if HTML cannot say what the node does.
static bool write_node(Html *html, const Node *node) {
  Span *span = open_span_in(html, node);
  bool is_written = write_content(html, node);
  close_span_in(html, span);
  return is_written;
}

// "html" + code + "html"
static Str quoted(Str html) {
  Str rest = str_to_json(html);
  if (!may_have_imports()) return rest;
  Buffer code = {0};
  for (uint32_t i = 0; i < rest.length; i++) {
    char byte = rest.data[i];
    if (byte == CODE_START[0] || byte == CODE_END[0]) {
      buffer_add(&code, byte == CODE_START[0] ? STR("\" + ") : STR(" + \""));
    } else {
      buffer_add_byte(&code, byte);
    }
  }
  return buffer_text(&code);
}

// The HTML as a string literal. Its escapes move the edges of spans.
static Node *as_literal(const Html *html) {
  Str text = buffer_text(&html->text);
  Node *literal = new_code(quoted(text));
  if (!is_tracing()) return literal;
  List *edges = &trace_of(literal)->edges;
  uint32_t passed = 0;
  uint32_t offset = STR("\"").length;
  FOR_EACH(SpanEdge, edge, &html->edges) {
    offset += quoted(str_slice(text, passed, edge->offset)).length - STR("\"\"").length;
    passed = edge->offset;
    add_span_edge(edges, edge->span, offset, edge->is_end);
  }
  return literal;
}

// Parts of a table would be dropped when parsed without it.
static bool can_start_html(const Node *node) {
  if (!(node->flags & IS_CACHEABLE) || node->type != NODE_ELEMENT)
    return node->flags & IS_CACHEABLE;
  const Element *element = (const Element *)node;
  return !(element->has & HAS(ONCE)) &&
         !str_has_word(STR("caption col colgroup tbody td tfoot th thead tr"), element->tag->text);
}

// Writes the longest run from `start` on, and returns where it ends.
static uint32_t write_run(Html *html, Weight *weight, const List *children, uint32_t start) {
  uint32_t end = start;
  for (; end < children->count && can_start_html(children->items[end]); end++) {
    uint32_t length = buffer_text(&html->text).length;
    uint32_t edge_count = html->edges.count;
    if (!write_node(html, children->items[end])) {
      if (html->text.start) html->text.next = html->text.start + length;
      html->edges.count = edge_count;
      break;
    }
    weigh(weight, children->items[end]);
  }
  return end;
}

NOINLINE void stringify_static(Transform *t, List *children, bool parent_caches_all) {
  Weight total = {0};
  FOR_EACH(Node, child, children) {
    if (child->flags & IS_CACHEABLE) weigh(&total, child);
  }
  if (!is_worth_it(total)) return;

  uint32_t kept = 0;
  Html html = {0};
  for (uint32_t start = 0; start < children->count;) {
    Weight weight = {0};
    html.text.next = html.text.start;
    html.edges.count = 0;
    uint32_t end = write_run(&html, &weight, children, start);
    if (is_worth_it(weight)) {
      Node *text = as_literal(&html);
      Call *call = call_helper(t, HELPER_CREATE_STATIC, text, new_code(str_of_number(end - start)));
      Node *first = children->items[start];
      if (!parent_caches_all) *codegen_of(first) = &call->node;
      children->items[kept++] = parent_caches_all ? &call->node : first;
      start = end;
    }
    for (; start <= end && start < children->count; start++) {
      children->items[kept++] = children->items[start];
    }
  }
  children->count = kept;
}
