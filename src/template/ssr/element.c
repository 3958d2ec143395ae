// The start tag of a plain element, as parts of a template literal.
#include "base/spelling.h"
#include "html/attributes.h"
#include "html/entity.h"
#include "html/style.h"
#include "template/ssr/server.h"

typedef struct {
  Transform *t;
  Element *element;
  List *parts;
  const Prop *prop; // that is being added
  bool is_merged;   // the attributes have all been written by one call
  bool has_noted_names;
  // A static class or style joins the dynamic one, if there is one.
  Call *class_call, *style_call;
  const Expression *static_class, *static_style;
  const Node *class_part;
  uint32_t style_index;
} Tag;

static void add_code(Tag *tag, Str code) { list_push(tag->parts, new_code(code)); }

// A part that stands for the current prop.
static void add_part(Tag *tag, AnyNode *part) {
  list_push(tag->parts, part);
  trace(part, tag->prop);
}

static void add_to_call(const Tag *tag, Call *call, AnyNode *more) {
  trace(more, tag->prop);
  merge_as_array((Node **)call->arguments.items, more);
}

static void add_dynamic_style(Tag *tag, Node *value) {
  if (tag->style_call) {
    add_to_call(tag, tag->style_call, value);
    return;
  }
  uint32_t index = tag->parts->count;
  if (tag->static_style) {
    value = &new_array_of(new_code(style_to_json(tag->static_style->text)), value)->node;
    const Node *replaced = list_remove(tag->parts, index = tag->style_index);
    trace_like(list_first(((Array *)value)->items), replaced);
  }
  tag->style_call = call_helper(tag->t, HELPER_SSR_RENDER_STYLE, value, NULL);
  trace(tag->style_call, tag->prop);
  list_insert(tag->parts, index, CODE(" style=\""));
  list_insert(tag->parts, index + 1, tag->style_call);
  list_insert(tag->parts, index + 2, CODE("\""));
}

static bool is_safe_name(Str name) {
  const char *at = name.data;
  SKIP_UNTIL(at, str_end(name),
             html_spaces(chunk) | (chunk == '>') | (chunk == '/') | (chunk == '=') |
                 (chunk == '"') | (chunk == '\''));
  return at == str_end(name);
}

// A custom element keeps the case of its attributes.
static Str attribute_name(const Element *element, Str property) {
  if (str_contains(element->tag->text, '-')) return property;
  Str attribute = attribute_for_property(property);
  return attribute.data ? attribute : str_lower(property);
}

static void add_named_binding(Tag *tag, Expression *key, Node *value) {
  Str name = attribute_name(tag->element, key->text);
  if (is_boolean_attribute(name)) {
    Call *is_included = call_helper(tag->t, HELPER_SSR_INCLUDE_BOOLEAN_ATTR, value, NULL);
    add_part(tag, boolean_attribute(is_included, name));
  } else if (str_equals(name, STR("hidden"))) {
    add_part(tag, call_helper(tag->t, HELPER_SSR_RENDER_DYNAMIC_ATTR, key, value));
  } else if (is_safe_name(name)) {
    add_part(tag, call_helper(tag->t, HELPER_SSR_RENDER_ATTR, key, value));
  } else {
    report_message(ERROR_SSR_UNSAFE_ATTRIBUTE, key->node.loc,
                   STR("This attribute name is unsafe in HTML. Remove its quotes, =, / and >."));
  }
}

// A binding with a dynamic name has made the element merge its attributes, and is not here.
static void add_binding(Tag *tag, const Pair *binding) {
  Word name = name_of((Expression *)binding->key)->word;
  if (name == WORD_CLASS) {
    tag->class_call = call_helper(tag->t, HELPER_SSR_RENDER_CLASS, binding->value, NULL);
    add_code(tag, STR(" class=\""));
    add_part(tag, tag->class_call);
    add_code(tag, STR("\""));
  } else if (name == WORD_STYLE) {
    add_dynamic_style(tag, binding->value);
  } else if (name != WORD_KEY && name != WORD_REF) {
    add_named_binding(tag, (Expression *)binding->key, binding->value);
  }
}

static void add_directive(Tag *tag, Directive *directive) {
  Element *element = tag->element;
  Expression *value = directive->value;
  bool is_textarea_value = element->tag->word == WORD_TEXTAREA && directive->kind == PROP_BIND &&
                           argument_word(&directive->as_prop) == WORD_VALUE;
  if (value && directive->kind == PROP_HTML) {
    element->server->content = surrounded(STR("("), value, STR(") ?? ''"));
    trace(element->server->content, directive);
  } else if (value && (directive->kind == PROP_TEXT || (is_textarea_value && !tag->is_merged))) {
    replace_children(element, value, directive->node.loc);
  } else if (directive->kind == PROP_SLOT) {
    report(ERROR_SLOT_MISPLACED, directive->node.loc);
  } else if (!tag->is_merged && directive->kind != PROP_ON) {
    List bindings = {0};
    transform_directive(tag->t, element, directive, &bindings);
    FOR_EACH(Node, binding, &bindings) {
      if (binding->type == NODE_PROPERTY) add_binding(tag, (Pair *)binding);
      if (binding->type != NODE_PROPERTY) add_part(tag, binding);
    }
  }
}

static bool has_prop_named(Tag *tag, Str name) {
  // A search for each of many `className` would be quadratic.
  if (!tag->has_noted_names) {
    FOR_EACH(Prop, prop, &tag->element->props) {
      if (!is_attribute_or_bind(prop) || !is_static(prop->argument)) continue;
      lasting_note(tag->parts, prop->argument->text)->number = true;
    }
    tag->has_noted_names = true;
  }
  return lasting_note(tag->parts, name)->number;
}

// `className` and its like name an attribute only on the elements that have that property.
static Str static_name(Tag *tag, Str written) {
  const Element *element = tag->element;
  Str attribute = attribute_for_property(written);
  if (!attribute.data) return written;
  Str owners = attribute.data[0] == 'a'   ? STR("form")
               : attribute.data[0] == 'h' ? STR("meta")
                                          : STR("label output script");
  bool has_property = attribute.data[0] == 'c' ? element->ns != NAMESPACE_SVG
                                               : element->ns == NAMESPACE_HTML &&
                                                     str_has_word(owners, element->tag->text);
  bool stays = !has_property || is_custom_element(element->tag) || has_prop_named(tag, attribute);
  return stays ? written : attribute;
}

static void add_static(Tag *tag, Str name, Str value) {
  Str html = str_concat(STR(" "), name);
  if (value.data) html = str_concat(append_escaped(str_concat(html, STR("=\"")), value), STR("\""));
  add_part(tag, new_code(html));
}

static void add_static_style(Tag *tag, const Expression *style) {
  if (tag->style_call) {
    add_to_call(tag, tag->style_call, new_code(style_to_json(style->text)));
    return;
  }
  tag->static_style = style;
  tag->style_index = tag->parts->count;
  add_static(tag, STR("style"), style_to_css(parse_style(style->text)));
}

static void add_attribute(Tag *tag, const Prop *attribute) {
  Word name = argument_word(attribute);
  const Expression *value = attribute->value;
  if (value && name == WORD_VALUE && tag->element->tag->word == WORD_TEXTAREA) {
    tag->element->server->content =
        value->text.length ? new_code(append_escaped(STR(""), value->text)) : NULL;
    return;
  }
  if (tag->is_merged || name == WORD_KEY || name == WORD_REF) return;
  if (value && name == WORD_STYLE) {
    add_static_style(tag, value);
    return;
  }
  add_static(tag, static_name(tag, attribute->argument->text), value ? value->text : (Str){0});
  if (!value || name != WORD_CLASS) return;
  tag->static_class = value;
  // The official compiler finds the part to remove by a pattern that stops at these two.
  bool is_one_line = str_find(value->text, STR("\u2028")) + str_find(value->text, STR("\u2029")) ==
                     2 * value->text.length;
  if (!tag->class_part && value->text.length && is_one_line)
    tag->class_part = list_last(tag->parts);
}

static void merge_classes(Tag *tag) {
  Node *names = new_code(str_to_json(tag->static_class->text));
  add_to_call(tag, tag->class_call, names);
  if (tag->class_part) trace_like(names, tag->class_part);
  for (uint32_t i = 0; i < tag->parts->count; i++) {
    if (tag->parts->items[i] == tag->class_part) list_remove(tag->parts, i);
  }
}

// These belong to v-model.
static bool is_checkbox_value(const Element *element, const Prop *prop) {
  if (element->tag->word != WORD_INPUT || !is_attribute_or_bind(prop)) return false;
  return argument_word(prop) == WORD_TRUE_VALUE || argument_word(prop) == WORD_FALSE_VALUE;
}

void exit_server_element(Transform *t, Element *element) {
  Group *literal =
      new_group(NODE_TEMPLATE_LITERAL, new_code(str_concat(STR("<"), element->tag->text)), NULL);
  element->server->code = &literal->node;
  Tag *tag = &(Tag){.t = t, .element = element, .parts = &literal->parts};
  // v-show goes last, so that it overrides any style.
  if (element->has & HAS(SHOW)) list_push(&element->props, take_directive(element, HAS(SHOW)));

  tag->is_merged =
      element->has & (HAS(CUSTOM) | HAS_USER_DIRECTIVE) || has_dynamic_prop_names(element);
  Node *merged = tag->is_merged ? merged_attributes(t, element) : NULL;
  if (merged) list_push(tag->parts, merged);
  FOR_EACH(Prop, prop, &element->props) {
    if (is_checkbox_value(element, prop)) continue;
    tag->prop = prop;
    if (prop->kind == PROP_ATTRIBUTE) add_attribute(tag, prop);
    if (prop->kind != PROP_ATTRIBUTE) add_directive(tag, (Directive *)prop);
  }
  tag->prop = NULL;
  if (tag->class_call && tag->static_class) merge_classes(tag);
  if (setting(SETTING_SCOPE_ID).length) add_static(tag, setting(SETTING_SCOPE_ID), (Str){0});
}
