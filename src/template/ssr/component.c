// The first pass over components and outlets.
#include "base/arena.h"
#include "base/buffer.h"
#include "template/ssr/server.h"
#include "template/vdom/user.h"

Helper server_built_in(const AnyNode *node) {
  if (!is_element_of(node, TAG_COMPONENT)) return HELPER_NONE;
  const Node *component = ((const Element *)node)->server->component;
  return component->type == NODE_HELPER ? component->helper : HELPER_NONE;
}

void enter_server_component(Transform *t, Element *component) {
  ServerElement *server = component->server;
  server->component = resolve_component(t, component);
  if (!server_built_in(component) && component->children->count) {
    server->copy = copy_element(component);
  }
}

// A <template> that gives the slot's children the scopes that they have in the component.
static Element *template_around(const SlotSource *slot) {
  Element *template = NEW_NODE(Element, NODE_ELEMENT, NO_LOC);
  template->tag = intern(STR("template"));
  template->tag_type = TAG_TEMPLATE;
  template->children = slot->children;
  if (slot->parameters || slot->loop) {
    Directive *parameters = new_directive(PROP_SLOT, STR("slot"), NO_LOC);
    parameters->value = slot->parameters;
    add_prop(template, &parameters->as_prop);
  }
  if (slot->loop) add_prop(template, &slot->loop->as_prop);
  return template;
}

// A component with a render function of its own calls its slots for vnodes, so each slot is also
// compiled as for the client, from the copy.
static Function *make_vnode_branch(Transform *t, const SlotSource *slot, void *branches) {
  Transform client = *t;
  client.server = NULL;
  client.binder.helpers = NEW(HelperSet);
  client.cache = list_new();
  Parent *root = NEW_NODE(Parent, NODE_ROOT, NO_LOC);
  root->children = list_new();
  list_push(root->children, template_around(slot));
  walk_parent(&client, root);
  t->root->possible_gaps--; // only the children of that template are written
  helpers_add_all(t->binder.helpers, client.binder.helpers);
  list_push(branches, new_array(NODE_RETURN, slot->children));
  return new_function(NULL, NULL, 0, NO_LOC);
}

static Function *add_slot(ServerElement *server, const SlotSource *source_of_slot, List *parameters,
                          uint16_t flags) {
  ServerSlot *slot = NEW(ServerSlot);
  slot->function =
      new_function(new_array(NODE_NODES, parameters), NULL, flags, source_of_slot->loc);
  slot->children = source_of_slot->children;
  list_push(&server->slots, slot);
  return slot->function;
}

static Function *make_pushing_slot(Transform *t, const SlotSource *slot, void *server) {
  (void)t;
  Str props = slot->parameters ? expression_code(slot->parameters) : STR("");
  List *parameters = list_new();
  list_push(parameters, new_code(props.length ? props : STR("_")));
  list_push(parameters, CODE("_push"));
  list_push(parameters, CODE("_parent"));
  list_push(parameters, CODE("_scopeId"));
  return add_slot(server, slot, parameters, IS_MULTILINE | IS_SLOT);
}

static Function *make_suspense_slot(Transform *t, const SlotSource *slot, void *server) {
  (void)t;
  return add_slot(server, slot, list_new(), IS_MULTILINE);
}

static Node *slots_made_by(Transform *t, Element *component, SlotMaker *make, void *context) {
  bool is_dynamic;
  if (!component || !component->children->count) return NULL;
  return build_slots(t, component, make, context, &is_dynamic);
}

static Node *or_null(Node *node) { return node ? node : CODE("null"); }

static void exit_user_component(Transform *t, Element *component) {
  ServerElement *server = component->server;
  List branches = {0};
  slots_made_by(t, server->copy, make_vnode_branch, &branches);
  Props built = {0};
  build_props(t, component, &component->props, PROPS_OF_COMPONENT, &built);
  Node *props = or_null(merged_props(t, &built));
  Node *slots = or_null(slots_made_by(t, component, make_pushing_slot, server));
  for (uint32_t i = 0; i < server->slots.count && i < branches.count; i++) {
    ((ServerSlot *)server->slots.items[i])->vnodes = branches.items[i];
  }

  Call *render;
  if (server->component->type == NODE_CALL) {
    render = call_helper(t, HELPER_SSR_RENDER_VNODE, CODE("_push"), NULL);
    Call *vnode = call_helper(t, HELPER_CREATE_VNODE, server->component, props);
    list_push(&vnode->arguments, slots);
    list_push(&render->arguments, vnode);
  } else {
    render = call_helper(t, HELPER_SSR_RENDER_COMPONENT, server->component, props);
    list_push(&render->arguments, slots);
  }
  list_push(&render->arguments, CODE("_parent"));
  server->code = &render->node;
}

// With a tag, it renders an element that gets its other props.
static void exit_transition_group(Transform *t, Element *group) {
  const Prop *tag = find_prop_with_value(group, WORD_TAG);
  if (!tag) return;
  List others = {0};
  FOR_EACH(Prop, prop, &group->props) {
    if (prop != tag) list_push(&others, prop);
  }
  Props built = {0};
  build_props(t, group, &others, PROPS_OF_COMPONENT | PROPS_WITHOUT_LISTENERS, &built);
  if (!built.code && !built.directives.count) return;
  Call *attributes = call_helper(t, HELPER_SSR_RENDER_ATTRS, NULL, NULL);
  list_push(&attributes->arguments, merged_props(t, &built));
  group->server->content = &attributes->node;
}

void exit_server_component(Transform *t, Element *component) {
  Helper built_in = server_built_in(component);
  if (built_in == HELPER_SUSPENSE) {
    component->server->content = slots_made_by(t, component, make_suspense_slot, component->server);
  } else if (built_in == HELPER_TRANSITION_GROUP) {
    exit_transition_group(t, component);
  } else if (!built_in) {
    exit_user_component(t, component);
  }
}

// A transition takes the slot's children for its own, so they must not be marked as a fragment.
static bool is_only_child_of_transition(const Transform *t) {
  Helper built_in = server_built_in(is_node(t->parent, NODE_BRANCH) ? t->grandparent : t->parent);
  if (built_in != HELPER_TRANSITION && built_in != HELPER_TRANSITION_GROUP) return false;
  // Spares all but the first of many outlets a search among their siblings.
  if (lasting_note(t->parent, STR("outlets"))->number++ && !has_user_transforms()) return false;
  uint32_t elements = 0;
  FOR_EACH(Node, sibling, t->parent->children) {
    if (is_node(sibling, NODE_ELEMENT) && ++elements > 1) return false;
  }
  return true;
}

// ssrRenderSlot(slots, name, props, fallback, push, parent, scopeId, inTransition)
void enter_server_outlet(Transform *t, Element *outlet) {
  Node *props;
  Node *name = outlet_name_and_props(t, outlet, &props);
  bool is_inner = is_only_child_of_transition(t);
  Helper helper = is_inner ? HELPER_SSR_RENDER_SLOT_INNER : HELPER_SSR_RENDER_SLOT;
  Call *call = call_helper(t, helper, CODE("_ctx.$slots"), name);
  list_push(&call->arguments, props ? props : CODE("{}"));
  list_push(&call->arguments, CODE("null"));
  list_push(&call->arguments, CODE("_push"));
  list_push(&call->arguments, CODE("_parent"));
  Str scope_id = setting(SETTING_SCOPE_ID);
  if (scope_id.length && !has_option(OPTION_NOT_SLOTTED)) {
    list_push(&call->arguments, new_code(str_to_json(str_concat(scope_id, STR("-s")))));
  } else if (is_inner) {
    list_push(&call->arguments, CODE("null"));
  }
  if (is_inner) list_push(&call->arguments, CODE("true"));
  outlet->server->code = &call->node;
}
