// A tree as JSON, in the official node shapes.
#include "template/vdom/tree_json.h"

#include "template/vdom/generate.h"
#include "template/write/writer.h"

static bool shares_nodes;
static uint32_t node_count;

static void write_node(const AnyNode *any);

static void write_key(Str key) {
  WRITE(",\"");
  write_text(key);
  WRITE("\":");
}

static void write_integer(int32_t number) {
  if (number < 0) write_byte('-');
  write_number((uint32_t)(number < 0 ? -number : number));
}

// A comma, unless this is the first item of an array.
static void separate(void) {
  if (writer.code.next[-1] != '[') write_byte(',');
}

static void number_field(const char *key, int32_t number) {
  write_key(str_of(key));
  write_integer(number);
}

static void string_field(const char *key, Str text) {
  write_key(str_of(key));
  write_json(text);
}

static void boolean_field(const char *key, bool value) {
  write_key(str_of(key));
  write_text(value ? STR("true") : STR("false"));
}

static void mark_field(const char *key, bool is_set) {
  if (is_set) boolean_field(key, true);
}

static void node_field(const char *key, const AnyNode *node) {
  if (!node || is_node(node, NODE_MISSING)) return;
  write_key(str_of(key));
  write_node(node);
}

static void open_array(const char *key) {
  write_key(str_of(key));
  write_byte('[');
}

static void string_item(Str text) {
  separate();
  write_json(text);
}

static void write_position(Str opening, Position position) {
  bool is_short = !has_option(OPTION_FULL_LOCS);
  write_text(opening);
  write_text(is_short ? STR("") : STR("{\"offset\":"));
  write_integer(position.offset);
  write_text(is_short ? STR(",") : STR(",\"line\":"));
  write_integer(position.line);
  write_text(is_short ? STR(",") : STR(",\"column\":"));
  write_integer(position.column);
  if (!is_short) write_byte('}');
}

// The short form is six numbers, and then the source only if it is not the template between them.
static void place_field(const char *key, Position start, Position end, Str text, bool is_slice) {
  bool is_short = !has_option(OPTION_FULL_LOCS);
  write_key(str_of(key));
  write_position(is_short ? STR("[") : STR("{\"start\":"), start);
  write_position(is_short ? STR(",") : STR(",\"end\":"), end);
  if (!is_short) string_field("source", text);
  if (is_short && !is_slice) string_item(text);
  write_byte(is_short ? ']' : '}');
}

NOINLINE static void loc_field(const char *key, const Node *node) {
  Loc inner = source_loc(node);
  place_field(key, position_at(node->loc.start), position_at(node->loc.end), source_at(inner),
              inner.start == node->loc.start);
}

static void write_piece(const Expression *bound, const JsIdentifier *identifier,
                        IdentifierPlace *place) {
  separate();
  WRITE("{\"type\":4");
  locate_identifier(place, bound, identifier->span);
  Str written = str_slice(bound->text, identifier->span.start, identifier->span.end);
  place_field("loc", place->start, place->end, written, false);
  string_field("content", identifier_code(bound, identifier));
  boolean_field("isStatic", false);
  number_field("constType", identifier->roles & ROLE_CONSTANT ? CAN_STRINGIFY : NOT_CONSTANT);
  write_byte('}');
}

Str code_before(const Expression *bound, const JsIdentifier *identifier, uint32_t from) {
  Str before = str_slice(bound->text, from, identifier->span.start);
  return needs_key(identifier) ? str_concat3(before, identifier->name->text, STR(": ")) : before;
}

NOINLINE static void write_pieces(const Expression *bound) {
  IdentifierPlace place = {0};
  uint32_t copied = 0;
  for (uint32_t i = 0; i < bound->scan->identifier_count; i++) {
    const JsIdentifier *identifier = &bound->scan->identifiers[i];
    Str before = code_before(bound, identifier, copied);
    if (before.length) string_item(before);
    write_piece(bound, identifier, &place);
    copied = identifier->span.end;
  }
  if (copied < bound->text.length) string_item(str_from(bound->text, copied));
}

static void write_items(const List *nodes) {
  FOR_EACH(Node, node, nodes) {
    if (node && node->flags & IS_SPLICED) {
      write_pieces((const Expression *)node);
      continue;
    }
    separate();
    write_node(node);
  }
  write_byte(']');
}

static void list_field(const char *key, const List *nodes) {
  open_array(key);
  write_items(nodes);
}

static void names_field(const char *key, const List *names) {
  open_array(key);
  FOR_EACH(Name, name, names) string_item(name->text);
  write_byte(']');
}

static void helpers_field(const char *key, const HelperSet *helpers, bool of_server) {
  open_array(key);
  for (uint32_t i = 0; i < helpers->count; i++) {
    Helper helper = helpers->order[i];
    if (is_server_helper(helper) == of_server) string_item(helper_name(helper));
  }
  write_byte(']');
}

NOINLINE static void write_root(const Root *root) {
  string_field("source", source);
  list_field("children", root->children);
  helpers_field("helpers", &root->helpers, false);
  names_field("components", &root->components);
  names_field("directives", &root->directives);
  list_field("hoists", &root->hoists);
  WRITE(",\"imports\":[]");
  list_field("cached", &root->cache);
  number_field("temps", (int32_t)root->temporaries);
  node_field("codegenNode", root->codegen);
  if (shares_nodes) WRITE(",\"transformed\":true,\"filters\":[]");
  if (shares_nodes && has_option(OPTION_SSR)) helpers_field("ssrHelpers", &root->helpers, true);
}

NOINLINE static void write_element(const Element *element) {
  string_field("tag", element->tag->text);
  number_field("ns", element->ns);
  number_field("tagType", element->tag_type);
  list_field("props", &element->props);
  list_field("children", element->children);
  mark_field("isSelfClosing", element->is_self_closing);
  node_field("codegenNode", element->codegen);
  if (element->tag_type != TAG_TEMPLATE && element->server) {
    node_field("ssrCodegenNode", element->server->code);
  }
}

NOINLINE static void write_attribute(const Prop *attribute) {
  string_field("name", attribute->argument->text);
  loc_field("nameLoc", &attribute->argument->node);
  const Expression *value = attribute->value;
  if (!value) return;
  WRITE(",\"value\":{\"type\":2");
  string_field("content", value->text);
  loc_field("loc", &value->node);
  write_byte('}');
}

static void loop_field(const char *key, const Loop *loop) {
  write_key(str_of(key));
  WRITE("{\"source\":");
  write_node(loop->source);
  node_field("value", loop->aliases[0]);
  node_field("key", loop->aliases[1]);
  node_field("index", loop->aliases[2]);
  boolean_field("finalized", loop->is_bound);
  write_byte('}');
}

NOINLINE static void write_directive(const Directive *directive) {
  string_field("name", directive->name);
  if (directive->raw_name.data) string_field("rawName", directive->raw_name);
  node_field("exp", directive->value);
  node_field("arg", directive->argument);
  list_field("modifiers", &directive->modifiers);
  if (directive->loop) loop_field("forParseResult", directive->loop);
}

static const JsScan *listed_scan(const Node *node) {
  if (node->type != NODE_COMPOUND) {
    bool is_listed = node->type == NODE_BOUND || (node->constness && !(node->flags & IS_HOISTED));
    return is_listed ? ((const Expression *)node)->scan : NULL;
  }
  FOR_EACH(Expression, part, &((const Group *)node)->parts) {
    if (part->node.flags & IS_SPLICED) return part->scan;
  }
  return NULL;
}

// The official compiler also leaves in those that shadow a name of the template.
List *declared_names(const Node *expression) {
  const JsScan *scan = listed_scan(expression);
  if (!scan) return NULL;
  bool is_function = scan->shape == JS_SHAPE_FUNCTION && !scan->is_wrapped;
  uint32_t listed = ROLE_SHADOWS | (is_function ? JS_PARAMETER : 0);
  List *names = list_new();
  for (uint32_t i = 0; i < scan->identifier_count; i++) {
    Name *name = scan->identifiers[i].name;
    bool is_listed = scan->identifiers[i].roles & listed;
    if (is_listed && !brief_note(names, name)->number++) list_push(names, name);
  }
  return names;
}

NOINLINE static void identifiers_field(const Node *expression) {
  const List *names = declared_names(expression);
  if (names) names_field("identifiers", names);
}

NOINLINE static void write_expression(const Expression *expression) {
  string_field("content", expression->text);
  boolean_field("isStatic", is_static(expression));
  number_field("constType", expression->node.constness);
  mark_field("$reported", !has_option(OPTION_FULL_LOCS) && expression->node.flags & IS_INVALID);
  if (expression->node.flags & IS_HOISTED) node_field("hoisted", expression->hoisted);
  identifiers_field(&expression->node);
}

NOINLINE static void write_for(const For *node) {
  node_field("source", node->loop->source);
  node_field("valueAlias", node->loop->aliases[0]);
  node_field("keyAlias", node->loop->aliases[1]);
  node_field("objectIndexAlias", node->loop->aliases[2]);
  loop_field("parseResult", node->loop);
  list_field("children", node->children);
  node_field("codegenNode", node->codegen);
}

NOINLINE static void write_branch(const Branch *branch) {
  node_field("condition", branch->condition);
  list_field("children", branch->children);
  node_field("userKey", branch->user_key);
  boolean_field("isTemplateIf", branch->is_template);
}

NOINLINE static void write_vnode(const VNode *vnode) {
  node_field("tag", vnode->tag);
  node_field("props", vnode->props);
  node_field("children", vnode->children);
  if (vnode->patch_flag) number_field("patchFlag", vnode->patch_flag);
  node_field("dynamicProps", vnode->dynamic_props);
  node_field("directives", vnode->directives);
  boolean_field("isBlock", vnode->node.flags & IS_BLOCK);
  boolean_field("disableTracking", vnode->node.flags & IS_UNTRACKED);
  boolean_field("isComponent", vnode->node.flags & IS_COMPONENT);
  mark_field("needsPatch", vnode->node.flags & NEEDS_PATCH);
  mark_field("isBlockRequired", vnode->node.flags & NEEDS_BLOCK);
}

NOINLINE static void write_function(const Function *function) {
  node_field("params", function->parameters);
  node_field("returns", function->returns);
  node_field("body", function->body);
  boolean_field("newline", function->node.flags & IS_MULTILINE);
  boolean_field("isSlot", function->node.flags & IS_SLOT);
}

NOINLINE static void write_cache(const Cache *cache) {
  number_field("index", (int32_t)cache->index);
  node_field("value", cache->value);
  boolean_field("needPauseTracking", cache->node.flags & IS_ONCE);
  boolean_field("inVOnce", cache->node.flags & IS_ONCE);
  boolean_field("needArraySpread", cache->value->type == NODE_ARRAY);
}

static void write_fields(const Node *node) {
  const AnyNode *any = node;
  const List *parts = &((const Group *)any)->parts;
  switch (node->type) {
  case NODE_ROOT: write_root(any); break;
  case NODE_ELEMENT: write_element(any); break;
  case NODE_TEXT:
  case NODE_COMMENT: string_field("content", ((const Text *)any)->text); break;
  case NODE_EXPRESSION: write_expression(any); break;
  case NODE_INTERPOLATION:
  case NODE_TEXT_CALL:
    node_field("content", ((const Wrapper *)any)->content);
    node_field("codegenNode", ((const Wrapper *)any)->codegen);
    break;
  case NODE_ATTRIBUTE: write_attribute(any); break;
  case NODE_DIRECTIVE: write_directive(any); break;
  case NODE_COMPOUND:
    list_field("children", parts);
    identifiers_field(node);
    break;
  case NODE_BOUND:
    open_array("children");
    write_pieces(any);
    write_byte(']');
    identifiers_field(node);
    break;
  case NODE_IF:
    list_field("branches", ((const If *)any)->children);
    node_field("codegenNode", ((const If *)any)->codegen);
    break;
  case NODE_BRANCH: write_branch(any); break;
  case NODE_FOR: write_for(any); break;
  case NODE_VNODE: write_vnode(any); break;
  case NODE_CALL:
    string_field("callee", node->helper ? helper_name(node->helper) : ((const Call *)any)->callee);
    list_field("arguments", &((const Call *)any)->arguments);
    break;
  case NODE_OBJECT: list_field("properties", parts); break;
  case NODE_PROPERTY:
  case NODE_ASSIGNMENT:
    node_field(node->type == NODE_PROPERTY ? "key" : "left", ((const Pair *)any)->key);
    node_field(node->type == NODE_PROPERTY ? "value" : "right", ((const Pair *)any)->value);
    break;
  case NODE_ARRAY: list_field("elements", ((const Array *)any)->items); break;
  case NODE_RETURN: list_field("returns", ((const Array *)any)->items); break;
  case NODE_FUNCTION: write_function(any); break;
  case NODE_CACHE: write_cache(any); break;
  case NODE_BLOCK: list_field("body", parts); break;
  case NODE_TEMPLATE_LITERAL: list_field("elements", parts); break;
  case NODE_SEQUENCE: list_field("expressions", parts); break;
  default:
    node_field("test", ((const Conditional *)any)->test);
    node_field("consequent", ((const Conditional *)any)->consequent);
    if (node->type == NODE_CONDITIONAL) boolean_field("newline", node->flags & IS_MULTILINE);
  }
}

// Leaves the object open. Returns false if all it holds is a reference to an earlier one.
static bool open_object(const Node *node) {
  Note *identity = shares_nodes ? lasting_note(node, STR("")) : NULL;
  if (identity && identity->number) {
    WRITE("{\"$ref\":");
    write_number(identity->number);
    return false;
  }
  WRITE("{\"type\":");
  write_number(node->type == NODE_BOUND ? NODE_COMPOUND : node->type);
  if (identity) number_field("$id", (int32_t)(identity->number = ++node_count));
  loc_field("loc", node);
  write_fields(node);
  mark_field("isHandlerKey", node->flags & IS_HANDLER_KEY);
  return true;
}

// A chain of alternates can be of any length, so it is a loop.
static void write_object(const Node *node) {
  uint32_t open_count = 1;
  while (open_object(node) && (node->type == NODE_CONDITIONAL || node->type == NODE_IF_STATEMENT)) {
    node = ((const Conditional *)node)->alternate;
    if (!node) break;
    write_key(STR("alternate"));
    open_count++;
  }
  while (open_count--) write_text(STR("}"));
}

static void write_node(const AnyNode *any) {
  const Node *node = any;
  restore_slack();
  if (!node || node->type == NODE_MISSING) {
    WRITE("null");
  } else if (node->type == NODE_CODE) {
    Str code = ((const Text *)any)->text;
    write_json(node->flags & IS_QUOTED ? str_concat3(STR("\""), code, STR("\"")) : code);
  } else if (node->type == NODE_HELPER) {
    write_json(helper_name(node->helper));
  } else if (node->type == NODE_NODES) {
    write_byte('[');
    write_items(((const Array *)any)->items);
  } else {
    write_object(node);
  }
}

Str generate_tree(const Root *root, bool is_transformed) {
  writer = (Writer){.code.is_data = true};
  shares_nodes = is_transformed;
  node_count = 0;
  write_node(root);
  return buffer_text(&writer.code);
}
