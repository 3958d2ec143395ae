// v-for
#include "base/host.h"
#include "template/vdom/directives/directives.h"

NOINLINE void enter_loop_scope(Transform *t, Loop *loop) {
  bind_expression(&t->binder, loop->source, JS_EXPRESSION);
  for (int i = 1; i <= 3; i++) {
    if (loop->aliases[i % 3]) bind_expression(&t->binder, loop->aliases[i % 3], JS_PARAMETERS);
  }
  loop->is_bound = true;
  for (int i = 0; i < 3; i++) enter_scope(&t->binder, loop->aliases[i]);
}

void leave_loop_scope(Transform *t, const Loop *loop) {
  for (int i = 0; i < 3; i++) leave_scope(&t->binder, loop->aliases[i]);
}

// A missing alias before one that is there becomes `_`, `__` or `___`.
Array *loop_parameters(const Loop *loop, Node *fourth) {
  List *parameters = list_new();
  for (uint32_t i = 0; i < 4; i++) {
    Node *parameter = i < 3 ? (Node *)loop->aliases[i] : fourth;
    if (!parameter) continue;
    while (parameters->count < i) {
      list_push(parameters, new_expression((Str){"___", parameters->count + 1}, NO_LOC));
    }
    list_push(parameters, parameter);
  }
  return new_array(NODE_NODES, parameters);
}

// What the enter step leaves for the exit step.
typedef struct {
  Element *element;
  For *node;
  Directive *memo;
  Pair *key;
  Call *render_list;
  bool is_stable; // the source is constant, so the items never move
} Repeat;

static bool has_identifiers(const Expression *expression) {
  return expression->scan && expression->scan->identifier_count;
}

NOINLINE static void enter_repeat(Transform *t, Repeat *r) {
  Element *element = r->element;
  Expression *source_list = r->node->loop->source;
  r->render_list = call_helper(t, HELPER_RENDER_LIST, source_list, NULL);
  r->memo = find_directive_with_value(element, HAS(MEMO));
  const Prop *key = find_prop(element, WORD_KEY);
  if (key && key->value) r->key = new_property(STR("key"), value_of(key));

  // A <template> is not visited again, and the memo's check needs the key before the element does.
  bool is_template = element->tag_type == TAG_TEMPLATE;
  if (is_template && r->memo) bind_expression(&t->binder, r->memo->value, JS_EXPRESSION);
  if ((is_template || r->memo) && r->key && key->kind == PROP_BIND) {
    bind_expression(&t->binder, key->value, JS_EXPRESSION);
    element->key_is_bound = r->memo != NULL;
  } else if (profile.oddities && r->key && has_side_effects(element) &&
             has_identifiers(key->value)) {
    // The element is going to be dropped, and the official compiler keeps such a key as written.
    r->key->value = &new_expression(key->value->text, key->value->node.loc)->node;
  }

  r->is_stable = source_list->node.type == NODE_EXPRESSION && source_list->node.constness;
  int32_t keying = key ? PATCH_KEYED_FRAGMENT : PATCH_UNKEYED_FRAGMENT;
  VNode *fragment = new_fragment(t, NULL, r->render_list,
                                 r->is_stable ? PATCH_STABLE_FRAGMENT : keying, element->node.loc);
  if (!r->is_stable) fragment->node.flags |= IS_UNTRACKED;
  r->node->codegen = &fragment->node;
}

static void check_keys_of_children(const Element *template) {
  FOR_EACH(Element, child, template->children) {
    const Prop *key = is_node(child, NODE_ELEMENT) ? find_prop_with_value(child, WORD_KEY) : NULL;
    if (!key) continue;
    report(ERROR_FOR_KEY_ON_CHILD, key->node.loc);
    return;
  }
}

// Items that can move are blocks; those of a stable list are tracked by its fragment.
static void set_tracking(Transform *t, Node *item, bool is_stable) {
  bool is_block = !is_stable || item->flags & NEEDS_BLOCK;
  // The official compiler takes a cached or memoised item for a vnode, and counts helpers for it.
  bool was_block = item->flags & IS_BLOCK;
  if (item->type != NODE_VNODE || was_block != is_block) remove_vnode_helpers(t, item);
  item->flags = is_block ? item->flags | IS_BLOCK : item->flags & ~IS_BLOCK;
  use_vnode_helpers(t, item);
  if (!is_block && item->flags & NEEDS_PATCH) ((VNode *)item)->patch_flag |= PATCH_NEED_PATCH;
}

static Node *item_codegen(Transform *t, const Repeat *r) {
  const Element *only = list_only(r->node->children);
  Pair *template_key = r->element->tag_type == TAG_TEMPLATE ? r->key : NULL;
  bool stands_alone = is_node(only, NODE_ELEMENT) && only->codegen;
  if (!stands_alone || (template_key && !accepts_key(only->codegen))) {
    // If the element was a <script> or <style> and is gone, its text is what remains.
    Array *children = new_array(NODE_NODES, r->element->children);
    return &new_fragment(t, r->key, children, PATCH_STABLE_FRAGMENT, NO_LOC)->node;
  }
  if (template_key) inject_key(t, only->codegen, template_key);
  if (only->tag_type != TAG_OUTLET) set_tracking(t, only->codegen, r->is_stable);
  return only->codegen;
}

NOINLINE static void exit_repeat(Transform *t, const Repeat *r) {
  if (r->element->tag_type == TAG_TEMPLATE) check_keys_of_children(r->element);
  Node *item = item_codegen(t, r);
  List *arguments = &r->render_list->arguments;
  if (!r->memo) {
    Array *parameters = loop_parameters(r->node->loop, NULL);
    list_push(arguments, new_function(parameters, item, IS_MULTILINE, NO_LOC));
    return;
  }
  Array *parameters = loop_parameters(r->node->loop, EXPRESSION("_cached"));
  Function *each = new_function(parameters, NULL, 0, NO_LOC);
  each->body = memoised_item(t, r->memo, r->key ? r->key->value : NULL, item);
  list_push(arguments, each);
  list_push(arguments, EXPRESSION("_cache"));
  list_push(arguments, new_expression(reserve_cache_slot(t), NO_LOC));
}

static Directive *take_loop(Element *element) {
  uint32_t count = 0;
  for (Directive *directive; (directive = take_directive(element, HAS(FOR)));) {
    if (directive->loop) return directive;
    if (++count > MAX_ELEMENT_DEPTH) exceed_limit(LIMIT_ELEMENT_DEPTH);
    report(directive->value ? ERROR_FOR_MALFORMED : ERROR_FOR_NO_EXPRESSION, directive->node.loc);
  }
  return NULL;
}

Node *transform_for(Transform *t, Element *element) {
  const Directive *directive = take_loop(element);
  if (!directive) return &element->node;
  if (++t->loop_depth > MAX_ELEMENT_DEPTH) exceed_limit(LIMIT_ELEMENT_DEPTH);
  For *node = NEW_NODE(For, NODE_FOR, directive->node.loc);
  node->loop = directive->loop;
  node->children = element->tag_type == TAG_TEMPLATE ? element->children : list_new();
  if (element->tag_type != TAG_TEMPLATE) list_push(node->children, element);
  Repeat repeat = {.element = element, .node = node};

  enter_loop_scope(t, node->loop);
  if (!on_server(t)) enter_repeat(t, &repeat);
  trace(on_server(t) ? (Node *)node : (Node *)repeat.render_list, directive);
  if (element->tag_type == TAG_TEMPLATE) trace(on_server(t) ? &node->node : node->codegen, element);
  // Of two v-for on one element, the last one counts.
  Node *later = profile.oddities ? transform_for(t, element) : &element->node;
  if (later == &element->node && !walk_parent(t, &node->as_parent)) return NULL;
  leave_loop_scope(t, node->loop);
  t->loop_depth--;
  if (!on_server(t)) exit_repeat(t, &repeat);
  return later == &element->node ? &node->node : later;
}
