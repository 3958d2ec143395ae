// What the root of a component receives: its parent's attributes, and CSS variables.
#include "template/ssr/server.h"

// The root's children as they are before the walk, leaving out comments and whitespace.
static struct RootShape {
  const Node *first;
  uint32_t count;
  Offset last_outsider; // where the last one starts that is no v-else of the first
  bool in_first_chain;  // the walk is among the branches that the first one opened
} shape;

static uint32_t count_content(const List *children) {
  uint32_t count = 0;
  FOR_EACH(Node, child, children) count += !is_comment_or_whitespace(child);
  return count;
}

// As in the official compiler, any directive with "else" in its name will do.
static bool looks_like_else(const Element *element) {
  if (!is_node(element, NODE_ELEMENT) || find_directive_with_value(element, HAS(IF))) return false;
  FOR_EACH(Directive, directive, &element->props) {
    if (directive->kind == PROP_ATTRIBUTE) continue;
    if (str_find(directive->name, STR("else")) < directive->name.length) return true;
  }
  return false;
}

void prepare_root_attrs(const Root *root) {
  shape = (struct RootShape){0};
  FOR_EACH(Node, child, root->children) {
    if (is_comment_or_whitespace(child)) continue;
    if (!shape.count++) shape.first = child;
    if (shape.count == 1 || looks_like_else((Element *)child)) continue;
    shape.last_outsider = child->type == NODE_TEXT ? child->loc.end : child->loc.start;
  }
}

static bool takes_props(const Node *node) {
  return is_element_of(node, TAG_ELEMENT) || is_element_of(node, TAG_COMPONENT);
}

static void add_spread(Element *element, Str variable) {
  Directive *bind = new_directive(PROP_BIND, STR("bind"), NO_LOC);
  bind->value = new_expression(variable, NO_LOC);
  add_prop(element, &bind->as_prop);
}

static void pass_attrs_to(Node *node) {
  if (takes_props(node) && !find_directive_with_value((Element *)node, HAS(FOR))) {
    add_spread((Element *)node, STR("_attrs"));
  }
}

static void add_fallthrough(Parent *node) {
  if (node->node.type == NODE_BRANCH) {
    Offset start = node->node.loc.start;
    if (((Branch *)node)->is_first) shape.in_first_chain = start == shape.first->loc.start;
    bool is_root = shape.in_first_chain && start >= shape.last_outsider;
    if (is_root && count_content(node->children) == 1) pass_attrs_to(node->children->items[0]);
    return;
  }
  if (shape.count != 1) return;
  Helper built_in =
      is_element_of(node, TAG_COMPONENT) ? built_in_component(((Element *)node)->tag) : HELPER_NONE;
  if (built_in != HELPER_TRANSITION && built_in != HELPER_KEEP_ALIVE) {
    pass_attrs_to(&node->node);
  } else if (count_content(node->children) == 1) {
    pass_attrs_to(node->children->items[0]);
  }
}

// These render no element of their own.
static bool passes_css_vars_on(const Node *node) {
  if (node->type == NODE_BRANCH || node->type == NODE_FOR) return true;
  if (!takes_props(node)) return is_element_of(node, TAG_TEMPLATE);
  Helper built_in = built_in_component(((const Element *)node)->tag);
  return built_in && built_in != HELPER_TRANSITION_GROUP;
}

static void add_css_vars(Node *node) {
  if (passes_css_vars_on(node)) {
    FOR_EACH(Node, child, ((Parent *)node)->children) add_css_vars(child);
  } else if (takes_props(node)) {
    add_spread((Element *)node, STR("_cssVars"));
  }
}

void add_root_attrs(const Transform *t, Parent *node) {
  if (!is_node(t->parent, NODE_ROOT)) return;
  add_fallthrough(node);
  if (setting(SETTING_SSR_CSS_VARS).length) add_css_vars(&node->node);
}
