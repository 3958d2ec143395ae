// v-html and v-text, which set a property in place of the element's children
#include "template/vdom/directives/directives.h"

NOINLINE void transform_content(Transform *t, const Element *element, const Directive *content,
                                List *props) {
  bool is_html = content->kind == PROP_HTML;
  Loc loc = content->node.loc;
  Node *value = (Node *)content->value;
  if (!value) {
    report(is_html ? ERROR_HTML_NO_EXPRESSION : ERROR_TEXT_NO_EXPRESSION, loc);
    value = &new_string(STR(""), NO_LOC)->node;
  }
  if (element->children->count) {
    report(is_html ? ERROR_HTML_WITH_CHILDREN : ERROR_TEXT_WITH_CHILDREN, loc);
    element->children->count = 0;
  }
  if (is_html) {
    list_push(props, new_pair(new_string(STR("innerHTML"), origin(loc)), value));
    return;
  }
  if (!value->constness) {
    value = &new_call_of(helper_alias(use_helper(t, HELPER_TO_DISPLAY_STRING)), value)->node;
    set_origin(value, loc);
  }
  list_push(props, new_property(STR("textContent"), value));
}
