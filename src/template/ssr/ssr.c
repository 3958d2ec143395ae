#include "template/ssr/ssr.h"

#include "base/arena.h"
#include "template/ssr/server.h"

static void enter_node(Transform *t, Parent *node) {
  Element *element = node->node.type == NODE_ELEMENT ? (Element *)node : NULL;
  if (element && element->tag_type != TAG_TEMPLATE) element->server = NEW(ServerElement);
  if (is_element_of(element, TAG_OUTLET)) enter_server_outlet(t, element);
  add_root_attrs(t, node);
  if (is_element_of(element, TAG_COMPONENT)) enter_server_component(t, element);
  // A plain element's static style is written into its tag as it is.
  bool has_style = element && element->has & HAS_STATIC_STYLE;
  if (has_style && element->tag_type != TAG_ELEMENT) bind_static_styles(element);
}

static void exit_node(Transform *t, Element *element) {
  if (element->tag_type == TAG_ELEMENT) exit_server_element(t, element);
  if (element->tag_type == TAG_COMPONENT) exit_server_component(t, element);
}

static Node *declare_css_vars(Transform *t) {
  Str code = setting(SETTING_SSR_CSS_VARS);
  if (!code.length) return NULL;
  Expression *variables = new_expression(code, NO_LOC);
  bind_expression(&t->binder, variables, JS_EXPRESSION);
  return surrounded(STR("const _cssVars = { style: "), variables, STR("}"));
}

static void change_scope_of_parameters(Transform *t, int32_t change) {
  change_scope_of(&t->binder, intern(STR("_attrs")), change);
  if (setting(SETTING_SSR_CSS_VARS).length)
    change_scope_of(&t->binder, intern(STR("_cssVars")), change);
}

void transform_for_server(Root *root) {
  static const ServerSteps steps = {enter_node, exit_node, transform_server_directive};
  Transform transform = new_transform(root);
  Transform *t = &transform;
  t->server = &steps;
  prepare_root_attrs(root);
  change_scope_of_parameters(t, 1);
  walk_parent(t, &root->as_parent);
  change_scope_of_parameters(t, -1);
  root->codegen = build_statements(t, declare_css_vars(t));
  fill_gaps(t);
}
