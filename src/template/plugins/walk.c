// The walk under users' transforms. Their arrays say which child comes next, as they may change
// them at any time; our steps run on each as they always do.
#include "base/arena.h"
#include "base/host.h"
#include "template/plugins/messages.h"
#include "template/ssr/server.h"
#include "template/vdom/user.h"

// The child that `visit_element` is working on.
typedef struct {
  Element *element;
  Siblings siblings;  // for a v-else, those back to its v-if; else none
  uint32_t listed;    // how many of those JavaScript still lists
  bool has_descended; // into the element, or into what has taken its place
} Turn;

static struct Walk {
  Turn *turn;
  uint32_t element_depth, depth;
} walk;

// Each element may stand in a v-if, a branch and a v-for. Roots and their wrappers count too.
enum { MAX_DEPTH = 4 * (MAX_ELEMENT_DEPTH + 2) };

// On the server it matters whether the root element, or a <slot> in a transition, has any siblings
// left. Among more than these it is taken to, which keeps the time linear.
enum { MAX_RECOUNTED = 256 };

void walk_reset(void) { walk = (struct Walk){0}; }

NOINLINE static void collect(Transform *t, AnyNode *node, Reach reach) {
  add_call(CALL_COLLECT, ARGUMENTS(node_value(node), number_value(reach)));
  exchange(t);
}

// On the server, the root's attributes and variables go down to nodes that have not had their turn.
static Reach reach_of_turn(const Transform *t, const AnyNode *parent) {
  return on_server(t) && is_node(parent, NODE_ROOT) ? WITH_ALL : OWN_PARTS;
}

NOINLINE static Node *checked_child(const Parent *parent, Value child) {
  Twin *twin = twin_of_node((Parent *)parent);
  check_value(twin, &children_field, NO_INDEX, child);
  if (child.twin->is_open) {
    refuse_field(twin, "children", NO_INDEX, STR("is circular: it holds a node that holds it"));
  }
  return child.twin->object;
}

// Takes from JavaScript's array what our steps have removed, and the element too if they have.
NOINLINE static void remove_from_array(Turn *turn, bool with_element) {
  uint32_t count = turn->listed - turn->siblings.kept;
  turn->listed = turn->siblings.kept;
  if (!count && !with_element) return;
  add_call(CALL_REMOVE_CHILDREN,
           ARGUMENTS(number_value((int32_t)count), boolean_value(with_element)));
}

NOINLINE static void list_earlier_siblings(Transform *t, Parent *parent, Turn *turn) {
  add_call(CALL_EARLIER_SIBLINGS, NULL, 0);
  Value earlier = exchange(t)->values[0];
  for (uint32_t i = 0; i < earlier.count; i++) {
    list_push(turn->siblings.list, checked_child(parent, earlier.items[i]));
  }
  turn->listed = turn->siblings.kept = earlier.count;
}

static If *chain_of(const Turn *turn) {
  return turn->siblings.list->items[turn->siblings.kept - 1];
}

// When the element of a v-for has gone, the official compiler repeats the element's children as
// they are. That works for text, and crashes for an element.
NOINLINE static void empty_if_crashing(Element *gone) {
  bool has_element = false;
  FOR_EACH(Node, child, gone->children) has_element |= child->type == NODE_ELEMENT;
  if (has_element) gone->children = list_new();
}

static Node *visit_own_element(Transform *t, Parent *parent, Turn *turn) {
  Element *element = turn->element;
  settle_element(element);
  bool is_else = element->has & (HAS(ELSE_IF) | HAS(ELSE));
  if (is_else) list_earlier_siblings(t, parent, turn);
  bool counts_siblings = on_server(t) && element->tag_type == TAG_OUTLET && server_built_in(parent);
  if (counts_siblings && parent->children->count <= MAX_RECOUNTED) collect(t, parent, OWN_PARTS);
  Turn *outer = walk.turn;
  walk.turn = turn;
  Node *node = visit_element(t, element, &turn->siblings);
  walk.turn = outer;
  bool is_gone = node ? node->type == NODE_BRANCH : !is_else;
  if (is_gone && is_node(parent, NODE_FOR)) empty_if_crashing(element);
  if (!turn->has_descended) remove_from_array(turn, true);
  if (!node && turn->siblings.kept && is_node(chain_of(turn), NODE_IF)) {
    share(twin_of_node(list_last(chain_of(turn)->children)), OWN_PARTS);
  }
  return node;
}

// A transform may replace any node with an element, and may have made up a v-if or a v-for.
static Node *visit_other(Transform *t, Node *node) {
  if (node->type == NODE_FOR) return walk_parent(t, (Parent *)node) ? node : NULL;
  if (node->type == NODE_INTERPOLATION) {
    Expression *content = (Expression *)((Wrapper *)node)->content;
    settle_expression(content, JS_EXPRESSION);
    bind_expression(&t->binder, content, JS_EXPRESSION);
  }
  Parent *result = user_descend(t, (Parent *)node);
  bool is_vnode = is_element_of(result, TAG_ELEMENT) || is_element_of(result, TAG_COMPONENT);
  if (is_vnode && !on_server(t)) exit_element(t, (Element *)result);
  return is_vnode ? &result->node : NULL;
}

// Returns whether the element is still the first.
NOINLINE static bool recount_roots(Transform *t, const Node *element) {
  collect(t, t->root, OWN_PARTS);
  FOR_EACH(Node, child, t->root->children) {
    if (child == element) break;
    if (!is_comment_or_whitespace(child)) return false;
  }
  prepare_root_attrs(t->root);
  return true;
}

static void visit_children(Transform *t, Parent *parent) {
  List earlier = {0};
  List *chains = list_new();
  Turn turn = {.siblings.list = &earlier};
  Turn *outer = walk.turn;
  walk.turn = NULL;
  bool may_be_root = reach_of_turn(t, parent) == WITH_ALL;
  for (;;) {
    add_call(CALL_NEXT_CHILD, ARGUMENTS(number_value(reach_of_turn(t, parent))));
    const Answers *answers = exchange(t);
    if (!answers->count) break;
    Node *child = checked_child(parent, answers->values[0]);
    answers->values[0].twin->walked_in = parent;
    if (may_be_root && child->type == NODE_ELEMENT && answers->values[1].number <= MAX_RECOUNTED) {
      may_be_root = recount_roots(t, child);
    }
    t->grandparent = t->parent;
    t->parent = parent;
    earlier.count = turn.listed = turn.siblings.kept = 0;
    turn.has_descended = false;
    turn.element = (Element *)child;
    child =
        child->type == NODE_ELEMENT ? visit_own_element(t, parent, &turn) : visit_other(t, child);
    if (!child) continue;
    // <Transition> drops comments as far down as it looks.
    bool is_transition = is_node(child, NODE_ELEMENT) &&
                         built_in_component(((Element *)child)->tag) == HELPER_TRANSITION;
    share(twin_of_node(child), is_transition ? WITH_ALL : OWN_PARTS);
    if (child->type == NODE_IF) list_push(chains, child);
  }
  // A chain's code is shared once it is whole: doing so for each branch would take quadratic time.
  FOR_EACH(Node, chain, chains) share(twin_of_node(chain), OWN_PARTS);
  walk.turn = outer;
}

static void visit_branches(Transform *t, If *chain) {
  Turn *outer = walk.turn;
  walk.turn = NULL;
  for (uint32_t i = 0; i < chain->children->count; i++) {
    Parent *branch = chain->children->items[i];
    collect(t, branch, reach_of_turn(t, t->parent));
    walk_parent(t, branch);
    share(twin_of_node(branch), OWN_PARTS);
  }
  walk.turn = outer;
}

// Tells JavaScript what our steps have done on the way to this node.
NOINLINE static void show_turn(Transform *t, Node *node) {
  Turn *turn = walk.turn;
  Reach reach = reach_of_turn(t, t->parent);
  if (turn) {
    bool has_joined = node->type == NODE_BRANCH;
    turn->has_descended = true;
    remove_from_array(turn, has_joined);
    if (node != &turn->element->node) share(twin_of_node(turn->element), reach);
    if (has_joined) share_appended(twin_of(chain_of(turn)->children, TYPE_LIST));
    if (node->type == NODE_IF || node->type == NODE_FOR) {
      twin_of_node(node)->walked_in = t->parent;
      add_call(CALL_REPLACE_CHILD, ARGUMENTS(node_value(node)));
    }
  }
  share(twin_of_node(node), reach);
}

static bool is_parent(const Node *node) {
  return node->type == NODE_ROOT || node->type == NODE_ELEMENT || is_control_flow(node);
}

static void visit_below(Transform *t, Node *node) {
  if (!is_parent(node)) {
    if (on_server(t)) return;
    if (node->type == NODE_COMMENT) use_helper(t, HELPER_CREATE_COMMENT);
    if (node->type == NODE_INTERPOLATION) use_helper(t, HELPER_TO_DISPLAY_STRING);
    return;
  }
  Twin *twin = twin_of_node(node);
  walk.element_depth += node->type == NODE_ELEMENT;
  if (walk.element_depth > MAX_ELEMENT_DEPTH + 1 || ++walk.depth > MAX_DEPTH) {
    refuse_field(twin_of_node(t->parent), "children", NO_INDEX, STR("is too deep"));
  }
  twin->is_open = true;
  if (node->type == NODE_IF) visit_branches(t, (If *)node);
  if (node->type != NODE_IF) visit_children(t, (Parent *)node);
  twin->is_open = false;
  walk.element_depth -= node->type == NODE_ELEMENT;
  walk.depth--;
}

// The node that a transform has left in the place of `node`, or NULL.
NOINLINE static Node *current_node(Transform *t, Node *node, const Answers *answers) {
  Value current = answers->values[0];
  if (is_absent(current)) return NULL;
  if (!is_object(current) || current.twin->object != node) {
    if (node->type == NODE_ROOT || node->type == NODE_BRANCH) {
      refuse(STR("a transform cannot replace the root, nor a branch of v-if"));
    }
    node = checked_child(t->parent, current);
  }
  if (node->type == NODE_ELEMENT && answers->has_updates) settle_element((Element *)node);
  return node;
}

// Later passes take it for granted that each node has been through the walk.
NOINLINE static void check_walked(const Transform *t, const Parent *parent) {
  FOR_EACH(Element, child, parent->children) {
    if (!is_parent(&child->node)) continue;
    bool needs_code = child->node.type != NODE_BRANCH && !is_element_of(child, TAG_TEMPLATE);
    bool has_code =
        on_server(t) ? child->node.type != NODE_ELEMENT || child->server : !!child->codegen;
    if (needs_code && !has_code) {
      refuse_field(twin_of_node(child), on_server(t) ? "ssrCodegenNode" : "codegenNode", NO_INDEX,
                   STR("is missing: the node was added after its turn. Add it to the `children` "
                       "of a node that is being entered"));
    }
    check_walked(t, &child->as_parent);
  }
}

static Parent *descend(Transform *t, Node *node) {
  show_turn(t, node);
  const Element *element = node->type == NODE_ELEMENT ? (Element *)node : NULL;
  uint8_t tag_type = element ? element->tag_type : 0;
  const Answers *answers = run_user(t, CALL_ENTER, ARGUMENTS(node_value(node)));
  bool has_exit = answers->values[1].number;
  node = current_node(t, node, answers);
  if (!node) return NULL;
  if (node->type == NODE_ROOT && on_server(t)) prepare_root_attrs(t->root);
  visit_below(t, node);
  if (has_exit) node = current_node(t, node, run_user(t, CALL_EXIT, NULL, 0));
  if (on_server(t) && element && element->tag_type != tag_type) {
    refuse_field(twin_of_node((Element *)element), "tagType", NO_INDEX,
                 STR("cannot change on the server once the element is entered"));
  }
  // For what has no code of its own, the steps that follow get a node on which they do nothing.
  return node && is_parent(node) ? (Parent *)node : NEW_NODE(Parent, NODE_BRANCH, NO_LOC);
}

NOINLINE static Parent *descend_from_root(Transform *t, Parent *root) {
  Turn *outer = walk.turn;
  walk.turn = NULL;
  open_context(t, root);
  descend(t, &root->node);
  check_walked(t, root);
  close_context(t);
  walk.turn = outer;
  return root;
}

Parent *user_descend(Transform *t, Parent *node) {
  return node->node.type == NODE_ROOT ? descend_from_root(t, node) : descend(t, &node->node);
}

List *user_copy_children(const Element *element) {
  Twin *twin = twin_of_node((Element *)element);
  List *copy = list_new();
  add_call(CALL_COPY_CHILDREN,
           ARGUMENTS(object_value(twin), value_of_list(copy, twin, &children_field)));
  exchange(NULL);
  return copy;
}
