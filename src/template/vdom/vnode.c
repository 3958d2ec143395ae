// Making vnode calls, and changing them afterwards.
#include "template/vdom/transform.h"

void use_vnode_helpers(Transform *t, const Node *vnode) {
  if (vnode->flags & IS_BLOCK) use_helper(t, HELPER_OPEN_BLOCK);
  use_helper(t, vnode_helper(vnode));
}

void remove_vnode_helpers(Transform *t, const Node *vnode) {
  if (vnode->flags & IS_BLOCK) helpers_remove(t->binder.helpers, HELPER_OPEN_BLOCK);
  helpers_remove(t->binder.helpers, vnode_helper(vnode));
}

VNode *new_vnode(Transform *t, Node *tag, uint16_t flags, Loc loc) {
  VNode *vnode = NEW_NODE(VNode, NODE_VNODE, origin(loc));
  vnode->node.flags = flags;
  vnode->tag = tag;
  use_vnode_helpers(t, &vnode->node);
  return vnode;
}

VNode *new_fragment(Transform *t, Pair *key, AnyNode *children, int32_t patch_flag, Loc loc) {
  VNode *fragment = new_vnode(t, new_helper(use_helper(t, HELPER_FRAGMENT)), IS_BLOCK, loc);
  if (key) fragment->props = &new_group(NODE_OBJECT, key, NULL)->node;
  fragment->children = children;
  fragment->patch_flag = patch_flag;
  return fragment;
}

void make_block(Transform *t, Node *vnode) {
  if (vnode->type != NODE_VNODE || vnode->flags & IS_BLOCK) return;
  remove_vnode_helpers(t, vnode);
  vnode->flags |= IS_BLOCK;
  use_vnode_helpers(t, vnode);
}

Node *new_cache(Transform *t, AnyNode *value) {
  Cache *cache = NEW_NODE(Cache, NODE_CACHE, NO_LOC);
  cache->value = value;
  cache->index = t->cache->count;
  list_push(t->cache, cache);
  return &cache->node;
}

Str reserve_cache_slot(Transform *t) {
  list_push(t->cache, NULL);
  return str_of_number(t->cache->count - 1);
}

static Node **argument(Node *call, uint32_t index) {
  return (Node **)&((Call *)call)->arguments.items[index];
}

static bool has_key(const Node *props) {
  if (!is_node(props, NODE_OBJECT)) return false;
  FOR_EACH(Pair, pair, &((Group *)props)->parts) {
    const Expression *name = (Expression *)pair->key;
    if (is_node(name, NODE_EXPRESSION) && str_equals(name->text, STR("key"))) return true;
  }
  return false;
}

// The props inside `normalizeProps(guardReactiveProps(props))`, or inside the first alone.
static Node *unnormalized(Node *props) {
  if (is_call_of(props, HELPER_NORMALIZE_PROPS)) props = *argument(props, 0);
  return is_call_of(props, HELPER_GUARD_REACTIVE_PROPS) ? *argument(props, 0) : props;
}

// The key goes first, so that one which the user gave wins.
static Node *with_key(Transform *t, Node *props, Pair *key) {
  Node *first = is_call_of(props, HELPER_MERGE_PROPS) ? *argument(props, 0) : props;
  if (is_node(first, NODE_OBJECT)) {
    if (!has_key(first)) list_insert(&((Group *)first)->parts, 0, key);
    return props;
  }
  Node *object = &new_group(NODE_OBJECT, key, NULL)->node;
  if (!props || props->type == NODE_CODE) return object;
  if (first == props) return &call_helper(t, HELPER_MERGE_PROPS, object, props)->node;
  list_insert(&((Call *)props)->arguments, 0, object);
  return props;
}

// renderSlot(slots, name, props, fallback, noSlotted, key)
static void inject_outlet_key(Transform *t, Call *call, Pair *key) {
  List *arguments = &call->arguments;
  if (arguments->count < 3) list_push(arguments, CODE("{}"));
  Node **props = argument(&call->node, 2);
  if (has_option(OPTION_TARGET_3_0)) {
    *props = with_key(t, *props, key);
  } else if (!has_key(unnormalized(*props))) {
    while (arguments->count < 6) list_push(arguments, CODE("undefined"));
    arguments->items[5] = key->value;
  }
}

bool accepts_key(const Node *codegen) {
  return is_node(codegen, NODE_VNODE) || is_node(codegen, NODE_CALL);
}

void inject_key(Transform *t, Node *codegen, Pair *key) {
  if (codegen->type == NODE_CALL) {
    inject_outlet_key(t, (Call *)codegen, key);
    return;
  }
  Node **props = &((VNode *)codegen)->props;
  // Merging copies the props, so they no longer need their guard.
  Node *bare = unnormalized(*props);
  if (bare != *props) props = argument(*props, 0);
  *props = with_key(t, bare, key);
}
