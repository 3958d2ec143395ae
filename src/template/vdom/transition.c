// <Transition> takes one child, and has to know if that child only hides.
#include "template/vdom/transform.h"

// Drops comments and whitespace on the way, but only as far as it has to look.
static bool has_one_child(Parent *parent) {
  List *kept = list_new();
  FOR_EACH(Node, child, parent->children) {
    if (!is_comment_or_whitespace(child)) list_push(kept, child);
  }
  // A new list: a branch's fragment, which shares the old one, keeps its comments.
  parent->children = kept;
  const Parent *only = list_only(kept);
  if (!is_node(only, NODE_IF)) return only && only->node.type != NODE_FOR;
  FOR_EACH(Parent, branch, only->children) {
    if (!has_one_child(branch)) return false;
  }
  return true;
}

NOINLINE void exit_transition(Element *element) {
  if (built_in_component(element->tag) != HELPER_TRANSITION || !element->children->count) return;
  Loc loc = element->node.loc;
  if (!has_one_child(&element->as_parent) && checks_usage()) {
    report(ERROR_TRANSITION_CHILDREN,
           element->children->count ? loc_of_all(element->children) : loc);
  }
  const Element *child = list_first(element->children);
  if (!is_node(child, NODE_ELEMENT)) return;
  FOR_EACH(Prop, prop, &child->props) {
    if (prop->kind != PROP_SHOW) continue;
    add_prop(element, new_attribute(new_string(STR("persisted"), origin(loc)), origin(loc)));
  }
}
