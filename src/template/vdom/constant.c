// How constant a node is: the least of its parts.
#include "template/vdom/transform.h"

static Constness least(Constness a, Constness b) { return a < b ? a : b; }

Constness constness_of_value(const Node *node) {
  switch (node->type) {
  case NODE_TEXT:
  case NODE_COMMENT:
  case NODE_HELPER:
  case NODE_CODE: return CAN_STRINGIFY;
  case NODE_CACHE: return CAN_CACHE;
  case NODE_EXPRESSION:
  case NODE_BOUND: return node->constness;
  case NODE_INTERPOLATION:
  case NODE_TEXT_CALL: return constness_of_value(((const Wrapper *)node)->content);
  case NODE_COMPOUND: break;
  default: return NOT_CONSTANT;
  }
  Constness level = CAN_STRINGIFY;
  FOR_EACH(Node, part, &((const Group *)node)->parts)
  level = least(level, constness_of_value(part));
  return level;
}

// Only a plain expression counts here, perhaps normalised: never one with identifiers in it.
static Constness constness_of_prop_value(const Node *value) {
  if (is_call_of(value, HELPER_NORMALIZE_CLASS) || is_call_of(value, HELPER_NORMALIZE_STYLE)) {
    value = ((const Call *)value)->arguments.items[0];
  }
  return value->type == NODE_EXPRESSION ? value->constness : NOT_CONSTANT;
}

Constness constness_of_props(const Node *props) {
  Constness level = CAN_STRINGIFY;
  if (!is_node(props, NODE_OBJECT)) return level;
  FOR_EACH(Pair, pair, &((const Group *)props)->parts) {
    level =
        least(level, least(constness_of_value(pair->key), constness_of_prop_value(pair->value)));
  }
  return level;
}

// Stops at the first child that is not constant: asking about a later one could change it.
static Constness constness_of_content(Transform *t, const Element *element, Constness level) {
  FOR_EACH(Node, child, element->children) {
    if (!level) return level;
    bool is_element = child->type == NODE_ELEMENT;
    level = least(level, is_element ? constness_of_element(t, (Element *)child)
                                    : constness_of_value(child));
  }
  if (level <= CAN_SKIP_PATCH || !(element->has & HAS(BIND))) return level;
  // A binding that a repeated name pushed out of the props still counts.
  FOR_EACH(Prop, prop, &element->props) {
    if (prop->kind == PROP_BIND && prop->value) level = least(level, prop->value->node.constness);
  }
  return level;
}

static bool has_directive(const Element *element) {
  return find_directive(element, ~HAS(ATTRIBUTE)) != NULL;
}

static Constness compute_constness(Transform *t, const Element *element) {
  VNode *vnode = (VNode *)element->codegen;
  if (element->tag_type != TAG_ELEMENT || !is_node(vnode, NODE_VNODE)) return NOT_CONSTANT;
  bool is_block = vnode->node.flags & IS_BLOCK;
  if (vnode->patch_flag || (is_block && !changes_namespace(element))) return NOT_CONSTANT;
  Constness level = constness_of_content(t, element, constness_of_props(vnode->props));
  if (!level || !is_block) return level;
  if (has_directive(element)) return NOT_CONSTANT;
  // An <svg> that never changes has no need to be a block.
  remove_vnode_helpers(t, &vnode->node);
  vnode->node.flags &= ~IS_BLOCK;
  use_vnode_helpers(t, &vnode->node);
  return level;
}

Constness constness_of_element(Transform *t, Element *element) {
  if (!element->known_constness) element->known_constness = compute_constness(t, element) + 1;
  return element->known_constness - 1;
}
