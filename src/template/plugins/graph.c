// The passes recurse, and trust a tree to end. This search does neither.
#include "base/arena.h"
#include "base/host.h"
#include "template/plugins/shapes.h"

// An element takes up to twelve nodes of code to reach its child.
enum { MAX_HEIGHT = 12 * MAX_ELEMENT_DEPTH };

typedef struct Edge {
  Twin *holder, *target;
  const Field *field;
  struct Edge *below; // on the stack
  bool is_entered;
} Edge;

typedef struct {
  Edge *top, *spare;
  bool follows_code_only;
} Search;

static uint32_t round;
static bool has_met_parent;

void graph_reset(void) { has_met_parent = false; }

bool may_lack_code(void) { return has_met_parent; }

void start_checking(void) { round++; }

static void push_edges(Search *search, Twin *holder, const Field *field, Value value) {
  for (uint32_t i = 0; value.type == TYPE_ITEMS && i < value.count; i++) {
    push_edges(search, holder, field, value.items[i]);
  }
  if (!is_object(value)) return;
  Edge *edge = search->spare ? search->spare : NEW(Edge);
  search->spare = edge->below;
  *edge = (Edge){holder, value.twin, field, search->top, false};
  search->top = edge;
}

static _Noreturn void refuse_edge(const Edge *edge, Str why) {
  const Twin *holder = edge->holder->type == TYPE_LIST ? edge->holder->holder : edge->holder;
  refuse_field(holder, edge->field->name, NO_INDEX, why);
}

static bool stands_for_code(const Twin *twin) {
  return twin->type == NODE_ELEMENT || twin->type == NODE_IF || twin->type == NODE_FOR;
}

static void enter(Search *search, Twin *twin) {
  twin->is_open = true;
  has_met_parent |= stands_for_code(twin);
  twin->height = twin->element_height = 0;
  // Its pieces lead nowhere, and need not be made.
  if (twin->type == NODE_COMPOUND && is_node(twin->object, NODE_BOUND)) return;
  const Shape *shape = &shapes[twin->type];
  bool has_code_only = search->follows_code_only && stands_for_code(twin);
  for (const Field *field = shape->fields; field < shape->fields + shape->field_count; field++) {
    if (!field->access->set || field->rule->types == TYPE_BIT(TYPE_STRING)) continue;
    if (has_code_only && field->where != offsetof(Parent, codegen)) continue;
    Value value = field->access->get(twin, field);
    if (has_code_only && !is_object(value)) {
      refuse_field(twin, field->name, NO_INDEX, STR("is missing: the node was not transformed"));
    }
    push_edges(search, twin, twin->type == TYPE_LIST ? twin->field : field, value);
  }
}

// A chain of alternates is written by a loop, whatever its length.
static bool adds_height(const Edge *edge) {
  const Conditional *test = edge->holder->object;
  bool is_test = edge->holder->type == NODE_CONDITIONAL || edge->holder->type == NODE_IF_STATEMENT;
  bool is_chain = is_test && edge->target->type == edge->holder->type &&
                  test->consequent != test->alternate && test->test != test->alternate &&
                  edge->target->object == test->alternate;
  // An array in an array is written by recursion, as a node is.
  bool is_held_list = edge->target->type == TYPE_LIST && edge->holder->type != TYPE_LIST;
  return !is_chain && !is_held_list;
}

static void raise_holder(const Edge *edge) {
  Twin *holder = edge->holder;
  uint16_t height = edge->target->height + adds_height(edge);
  uint16_t elements = edge->target->element_height + (edge->target->type == NODE_ELEMENT);
  if (height > MAX_HEIGHT || elements > MAX_ELEMENT_DEPTH) refuse_edge(edge, STR("is too deep"));
  if (height > holder->height) holder->height = height;
  if (elements > holder->element_height) holder->element_height = elements;
}

static void run(Search *search) {
  for (Edge *edge; (edge = search->top);) {
    Twin *target = edge->target;
    if (!edge->is_entered && target->is_open) {
      refuse_edge(edge, STR("is circular: it leads back to a node that holds it"));
    }
    if (!edge->is_entered && target->checked_in != round) {
      edge->is_entered = true;
      enter(search, target);
      continue;
    }
    target->is_open = false;
    target->checked_in = round;
    raise_holder(edge);
    search->top = edge->below;
    edge->below = search->spare;
    search->spare = edge;
  }
}

// A child that has been walked here has had each of its changes checked. Passing over it keeps the
// time from growing with the depth.
static bool is_checked_child(const Twin *holder, Value item) {
  return holder->type == TYPE_LIST && is_object(item) && item.twin->walked_in &&
         item.twin->walked_in->children == holder->object;
}

void check_graph(Twin *holder, const Field *field, Value value) {
  Search search = {0};
  has_met_parent |= stands_for_code(holder) && field->where == offsetof(Parent, codegen);
  if (value.type != TYPE_ITEMS) push_edges(&search, holder, field, value);
  for (uint32_t i = 0; value.type == TYPE_ITEMS && i < value.count; i++) {
    if (!is_checked_child(holder, value.items[i]))
      push_edges(&search, holder, field, value.items[i]);
  }
  run(&search);
}

void check_code(Root *root) {
  Search search = {.follows_code_only = true};
  Twin *twin = twin_of_node(root);
  start_checking();
  push_edges(&search, twin, &shapes[NODE_ROOT].fields[1], value_of_node(root->codegen));
  push_edges(&search, twin, &shapes[TYPE_SUMMARY].fields[0],
             items_of(&root->hoists, list_of_code.rule));
  run(&search);
}
