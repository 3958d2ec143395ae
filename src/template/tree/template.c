#include "template/tree/template.h"

#include "base/assert.h"
#include "base/host.h"
#include "request/options.h"

bool is_all_html_space(Str text) {
  const char *at = text.data;
  SKIP_UNTIL(at, str_end(text), ~html_spaces(chunk));
  return at == str_end(text);
}

bool is_whitespace(const Node *node) {
  if (node->type == NODE_TEXT_CALL) node = ((const Wrapper *)node)->content;
  return node->type == NODE_TEXT && is_all_html_space(((const Text *)node)->text);
}

bool is_comment_or_whitespace(const Node *node) {
  return node->type == NODE_COMMENT || is_whitespace(node);
}

uint32_t count_non_comments(const List *nodes) {
  uint32_t count = 0;
  FOR_EACH(Node, node, nodes) count += node->type != NODE_COMMENT;
  return count;
}

Loc loc_of_all(const List *nodes) {
  const Node *first = nodes->items[0];
  const Node *last = nodes->items[nodes->count - 1];
  return (Loc){first->loc.start, last->loc.end};
}

bool is_custom_element(Name *tag) {
  if (!has_option(OPTION_CUSTOM_ELEMENTS)) return false;
  if (!(tag->facts & FACT_CUSTOM_ELEMENT_ASKED)) {
    tag->facts |= FACT_CUSTOM_ELEMENT_ASKED;
    if (host_is_custom_element(tag->text)) tag->facts |= FACT_CUSTOM_ELEMENT;
  }
  return tag->facts & FACT_CUSTOM_ELEMENT;
}

Helper built_in_component(const Name *tag) {
#define HELPER_CASE(unused, id, pascal, kebab) \
  BOTH_SPELLINGS(WORD_CASE, id, pascal, kebab) return HELPER_##id;
  switch (tag->word) {
    BUILT_IN_COMPONENTS(HELPER_CASE, _)
  default: return HELPER_NONE;
  }
}

PropKind directive_kind(Str name) {
#define KIND_CASE(id, spelling) WORD_CASE(id, spelling) return PROP_##id;
  switch (intern(name)->word) {
    DIRECTIVES(KIND_CASE)
  default: return PROP_CUSTOM;
  }
}

Word argument_word(const Prop *prop) {
  return is_static(prop->argument) ? name_of(prop->argument)->word : WORD_NONE;
}

static Directive *search_directives(const Element *element, uint32_t kinds, bool needs_value) {
  FOR_EACH(Prop, prop, &element->props) {
    if (kinds >> prop->kind & 1 && (prop->value || !needs_value)) return (Directive *)prop;
  }
  return NULL;
}

Directive *find_directive(const Element *element, uint32_t kinds) {
  ASSERT(element->has & kinds ||
         !search_directives(element, kinds & ~HAS(MEMO) & ~HAS(CUSTOM), false));
  return element->has & kinds ? search_directives(element, kinds, false) : NULL;
}

Directive *find_directive_with_value(const Element *element, uint32_t kinds) {
  return element->has & kinds ? search_directives(element, kinds, true) : NULL;
}

static Prop *search_props(const Element *element, Word name, bool needs_value) {
  FOR_EACH(Prop, prop, &element->props) {
    bool is_candidate = is_attribute_or_bind(prop) && (prop->value || !needs_value);
    if (is_candidate && argument_word(prop) == name) return prop;
  }
  return NULL;
}

Prop *find_prop(const Element *element, Word name) { return search_props(element, name, false); }

Prop *find_prop_with_value(const Element *element, Word name) {
  return search_props(element, name, true);
}

bool has_dynamic_prop_names(const Element *element) {
  FOR_EACH(Prop, prop, &element->props) {
    if (prop->kind == PROP_BIND && !is_static(prop->argument)) return true;
  }
  return false;
}

Prop *new_attribute(Expression *name, Loc loc) {
  Prop *attribute = NEW_NODE(Prop, NODE_ATTRIBUTE, loc);
  attribute->argument = name;
  return attribute;
}

Directive *new_directive(PropKind kind, Str name, Loc loc) {
  Directive *directive = NEW_NODE(Directive, NODE_DIRECTIVE, loc);
  directive->kind = kind;
  directive->name = name;
  return directive;
}

void add_prop(Element *element, Prop *prop) {
  list_push(&element->props, prop);
  element->has |= 1U << prop->kind;
}

bool names_vue_component(const Prop *attribute) {
  return argument_word(attribute) == WORD_IS && attribute->value &&
         str_starts_with(attribute->value->text, STR("vue:"));
}

Expression *value_of(const Prop *prop) {
  return prop->kind == PROP_ATTRIBUTE ? new_string(prop->value->text, NO_LOC) : prop->value;
}

bool has_modifier(const Directive *directive, Word modifier) {
  FOR_EACH(Expression, written, &directive->modifiers) {
    if (name_of(written)->word == modifier) return true;
  }
  return false;
}

Node *hoisted(Root *root, Node *value) {
  if (value->type == NODE_CODE) value = &new_expression(((Text *)value)->text, NO_LOC)->node;
  list_push(&root->hoists, value);
  Str name = str_concat(STR("_hoisted_"), str_of_number(root->hoists.count));
  Expression *reference = new_expression(name, origin(value->loc));
  reference->node.flags = IS_HOISTED;
  reference->node.constness = CAN_CACHE;
  reference->hoisted = value;
  return &reference->node;
}
