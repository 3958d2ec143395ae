// The second pass: neighbouring HTML joins into one `_push`, and control flow goes between them.
#include "html/entity.h"
#include "template/ssr/server.h"

// One block of statements in the making.
typedef struct {
  Transform *t;
  Group *block;
  List *parts;  // of the template literal that the latest statement pushes, if it does
  bool in_slot; // where `_scopeId` is defined
} Block;

typedef enum {
  AS_FRAGMENT = 1 << 0, // between the comments that mark a fragment for hydration
  // Transitions flatten their children, and TransitionGroup also drops comments.
  NO_INNER_FRAGMENTS = 1 << 1,
  NO_COMMENTS = 1 << 2,
  AS_SLOT = 1 << 3, // the children are the whole of a slot
} Layout;

static void add_children(Block *b, const List *children, uint32_t layout);

static void add_statement(Block *b, AnyNode *statement) {
  list_push(&b->block->parts, statement);
  b->parts = NULL;
}

static List *open_literal(Block *b) {
  if (b->parts) return b->parts;
  Group *literal = new_group(NODE_TEMPLATE_LITERAL, NULL, NULL);
  add_statement(b, new_call_of(STR("_push"), literal));
  return b->parts = &literal->parts;
}

// The text at the end of the literal, for more to be appended to.
static Text *open_text(Block *b) {
  List *parts = open_literal(b);
  if (!is_node(list_last(parts), NODE_CODE)) list_push(parts, CODE(""));
  return list_last(parts);
}

static void add_html(Block *b, Str html) {
  Text *text = open_text(b);
  text->text = str_concat(text->text, html);
}

// Only beside HTML: anywhere else it would start an empty text.
NOINLINE static void add_edge(Block *b, Span *span, bool is_end) {
  Text *text = open_text(b);
  add_span_edge(&trace_of(text)->edges, span, text->text.length, is_end);
}

static Span *open_span_in(Block *b, const AnyNode *origin) {
  Span *span = is_tracing() ? new_span(origin) : NULL;
  if (span) add_edge(b, span, false);
  return span;
}

static void close_span_in(Block *b, Span *span) {
  if (span) add_edge(b, span, true);
}

static void add_part(Block *b, AnyNode *part) {
  if (!is_node(part, NODE_CODE)) {
    list_push(open_literal(b), part);
    return;
  }
  Span *span = is_tracing() ? list_first(&trace_of(part)->spans) : NULL;
  if (span) add_edge(b, span, false);
  add_html(b, ((Text *)part)->text);
  close_span_in(b, span);
}

static Node *block_of(const Block *outer, const List *children, uint32_t layout) {
  Block inner = {outer->t, new_group(NODE_BLOCK, NULL, NULL), NULL,
                 outer->in_slot || layout & AS_SLOT};
  add_children(&inner, children, layout);
  return &inner.block->node;
}

static Function *function_of(const Block *b, const List *children, Node *parameter, Loc loc) {
  Array *parameters = new_array_of(parameter, NULL);
  parameters->node.type = NODE_NODES;
  Function *function = new_function(parameters, NULL, parameter ? IS_MULTILINE : 0, loc);
  function->body = block_of(b, children, 0);
  return function;
}

static Node *new_if_statement(AnyNode *test, Node *consequent, Node *alternate) {
  Node *statement = &new_conditional(test, consequent, alternate, 0)->node;
  statement->type = NODE_IF_STATEMENT;
  return statement;
}

NOINLINE static void add_if(Block *b, const If *chain, uint32_t layout) {
  Node *statement = NULL;
  Node **place = &statement;
  FOR_EACH(Branch, branch, chain->children) {
    const Node *only = list_only(branch->children);
    bool is_bare =
        layout & NO_INNER_FRAGMENTS || is_node(only, NODE_ELEMENT) || is_node(only, NODE_FOR);
    *place = block_of(b, branch->children, is_bare ? 0 : AS_FRAGMENT);
    trace_like(*place, branch);
    if (!branch->condition) continue;
    *place = new_if_statement(branch->condition, *place, NULL);
    place = &((Conditional *)*place)->alternate;
  }
  if (!*place && !(layout & NO_COMMENTS)) {
    *place = &new_group(NODE_BLOCK, new_call_of(STR("_push"), CODE("`<!---->`")), NULL)->node;
  }
  add_statement(b, statement);
}

NOINLINE static void add_for(Block *b, const For *node, uint32_t layout) {
  bool is_fragment = !(layout & NO_INNER_FRAGMENTS);
  bool has_bare_items = !is_fragment || is_node(list_only(node->children), NODE_ELEMENT);
  Function *each = new_function(loop_parameters(node->loop, NULL), NULL, 0, NO_LOC);
  each->body = block_of(b, node->children, has_bare_items ? 0 : AS_FRAGMENT);
  if (is_fragment) add_html(b, STR("<!--[-->"));
  add_statement(b, call_helper(b->t, HELPER_SSR_RENDER_LIST, node->loop->source, each));
  trace_like(list_last(&b->block->parts), node);
  if (is_fragment) add_html(b, STR("<!--]-->"));
}

NOINLINE static void add_element(Block *b, const Element *element) {
  Span *span = open_span_in(b, element);
  FOR_EACH(Node, part, &((Group *)element->server->code)->parts) add_part(b, part);
  if (b->in_slot) add_part(b, EXPRESSION("_scopeId"));
  add_html(b, STR(">"));
  if (element->server->content) {
    add_part(b, element->server->content);
  } else {
    add_children(b, element->children, 0);
  }
  if (!(element->tag->traits & TRAIT_VOID_TAG)) {
    add_html(b, STR("</"));
    add_html(b, element->tag->text);
    add_html(b, STR(">"));
  }
  // A void element that v-html or v-text has filled does not end in HTML.
  if (span && b->parts && is_node(list_last(b->parts), NODE_CODE)) close_span_in(b, span);
}

NOINLINE static void add_outlet(Block *b, const Element *outlet) {
  enum { FALLBACK = 3, SCOPE_ID = 6 };
  List *arguments = &((Call *)outlet->server->code)->arguments;
  if (outlet->children->count) {
    arguments->items[FALLBACK] = function_of(b, outlet->children, NULL, NO_LOC);
  }
  if (b->in_slot && arguments->count > SCOPE_ID) {
    Text *own = arguments->items[SCOPE_ID];
    own->text = str_concat(own->text, STR(" + _scopeId"));
  } else if (b->in_slot) {
    list_push(arguments, CODE("_scopeId"));
  }
  add_statement(b, outlet->server->code);
  trace(outlet->server->code, outlet);
}

// ssrRenderTeleport(push, content, to, disabled, parent)
NOINLINE static void add_teleport(Block *b, const Element *teleport) {
  const Prop *to = find_prop_with_value(teleport, WORD_TO);
  if (!to) {
    report_message(ERROR_SSR_NO_TELEPORT_TARGET, teleport->node.loc,
                   STR("<Teleport> has no target. Write one, as in to=\"body\"."));
    return;
  }
  const Prop *disabled = find_prop(teleport, WORD_DISABLED);
  Node *is_disabled = disabled ? CODE("true") : CODE("false");
  if (disabled && disabled->kind == PROP_BIND) is_disabled = &disabled->value->node;
  Function *content = function_of(b, teleport->children, CODE("_push"), teleport->node.loc);
  Call *call = call_helper(b->t, HELPER_SSR_RENDER_TELEPORT, CODE("_push"), content);
  list_push(&call->arguments, value_of(to));
  list_push(&call->arguments, is_disabled);
  list_push(&call->arguments, CODE("_parent"));
  add_statement(b, call);
  trace(call, teleport);
}

static void add_suspense(Block *b, const Element *element) {
  const ServerElement *suspense = element->server;
  if (!suspense->content) return;
  FOR_EACH(ServerSlot, slot, &suspense->slots)
  slot->function->body = block_of(b, slot->children, 0);
  add_statement(b, call_helper(b->t, HELPER_SSR_RENDER_SUSPENSE, CODE("_push"), suspense->content));
  trace(list_last(&b->block->parts), element);
}

NOINLINE static void add_transition_group(Block *b, const Element *group) {
  const Prop *tag = find_prop_with_value(group, WORD_TAG);
  if (!tag) {
    add_children(b, group->children, AS_FRAGMENT | NO_INNER_FRAGMENTS | NO_COMMENTS);
    return;
  }
  Node *name = tag->kind == PROP_BIND ? &tag->value->node : new_code(tag->value->text);
  Str scope_id = setting(SETTING_SCOPE_ID);
  Span *span = open_span_in(b, group);
  add_html(b, STR("<"));
  add_part(b, name);
  if (group->server->content) add_part(b, group->server->content);
  if (scope_id.length) {
    add_html(b, STR(" "));
    add_html(b, scope_id);
  }
  add_html(b, STR(">"));
  add_children(b, group->children, NO_INNER_FRAGMENTS | NO_COMMENTS);
  add_html(b, STR("</"));
  add_part(b, name);
  add_html(b, STR(">"));
  close_span_in(b, span);
}

// With `appear`, the child must not show before its transition has started.
NOINLINE static void add_transition(Block *b, Element *transition) {
  List *children = list_new();
  FOR_EACH(Node, child, transition->children) {
    if (child->type != NODE_COMMENT) list_push(children, child);
  }
  transition->children = children;
  bool appears = find_prop(transition, WORD_APPEAR);
  if (appears) add_html(b, STR("<template>"));
  add_children(b, children, NO_INNER_FRAGMENTS);
  if (appears) add_html(b, STR("</template>"));
}

NOINLINE static void add_user_component(Block *b, const ServerElement *component) {
  FOR_EACH(ServerSlot, slot, &component->slots) {
    Node *pushes = block_of(b, slot->children, AS_SLOT);
    slot->function->body = new_if_statement(EXPRESSION("_push"), pushes, slot->vnodes);
  }
  Call *render = (Call *)component->code;
  if (b->in_slot) list_push(&render->arguments, CODE("_scopeId"));
  bool pushes_itself = render->node.helper == HELPER_SSR_RENDER_VNODE;
  add_statement(b, pushes_itself ? render : new_call_of(STR("_push"), render));
}

static void add_component(Block *b, Element *component, uint32_t layout) {
  Helper built_in = server_built_in(component);
  if (!built_in) {
    add_user_component(b, component->server);
    trace(component->server->code, component);
  } else if (built_in == HELPER_TELEPORT) {
    add_teleport(b, component);
  } else if (built_in == HELPER_SUSPENSE) {
    add_suspense(b, component);
  } else if (built_in == HELPER_TRANSITION_GROUP) {
    add_transition_group(b, component);
  } else {
    // A slot that pushes nothing counts as not given.
    if (layout & AS_SLOT) add_html(b, STR(""));
    if (built_in == HELPER_TRANSITION) add_transition(b, component);
    if (built_in != HELPER_TRANSITION) add_children(b, component->children, 0);
  }
}

NOINLINE static void add_leaf(Block *b, const Node *leaf, uint32_t layout) {
  if (leaf->type == NODE_INTERPOLATION) {
    add_part(b, call_helper(b->t, HELPER_SSR_INTERPOLATE, ((const Wrapper *)leaf)->content, NULL));
    trace(list_last(b->parts), leaf);
  } else if (leaf->type == NODE_TEXT) {
    Span *span = open_span_in(b, leaf);
    Text *text = open_text(b);
    text->text = append_escaped(text->text, ((const Text *)leaf)->text);
    close_span_in(b, span);
  } else if (leaf->type == NODE_COMMENT && !(layout & NO_COMMENTS)) {
    Span *span = open_span_in(b, leaf);
    add_html(b, STR("<!--"));
    add_html(b, ((const Text *)leaf)->text);
    add_html(b, STR("-->"));
    close_span_in(b, span);
  }
}

static void add_children(Block *b, const List *children, uint32_t layout) {
  if (layout & AS_FRAGMENT) add_html(b, STR("<!--[-->"));
  FOR_EACH(Node, child, children) {
    if (child->type == NODE_IF) {
      add_if(b, (If *)child, layout);
    } else if (child->type == NODE_FOR) {
      add_for(b, (For *)child, layout);
    } else if (is_element_of(child, TAG_ELEMENT)) {
      add_element(b, (Element *)child);
    } else if (is_element_of(child, TAG_COMPONENT)) {
      add_component(b, (Element *)child, layout);
    } else if (is_element_of(child, TAG_OUTLET)) {
      add_outlet(b, (Element *)child);
    } else {
      add_leaf(b, child, layout);
    }
  }
  if (layout & AS_FRAGMENT) add_html(b, STR("<!--]-->"));
}

Node *build_statements(Transform *t, Node *first_statement) {
  const List *children = t->root->children;
  bool is_all_text = true;
  FOR_EACH(Node, child, children) is_all_text &= is_text_like(child);
  Block body = {.t = t, .block = new_group(NODE_BLOCK, first_statement, NULL)};
  add_children(&body, children, children->count > 1 && !is_all_text ? AS_FRAGMENT : 0);
  return &body.block->node;
}
