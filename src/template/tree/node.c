#include "template/tree/node.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "request/options.h"

Node *new_node(NodeType type, size_t size, Loc loc) {
  Node *node = arena_allocate(size);
  node->type = (uint8_t)type;
  node->loc = loc;
  return node;
}

Pair *new_pair(AnyNode *key, AnyNode *value) {
  Pair *pair = NEW_NODE(Pair, NODE_PROPERTY, NO_LOC);
  pair->key = key;
  pair->value = value;
  return pair;
}

Text *new_text(NodeType type, Str text, Loc loc) {
  Text *node = NEW_NODE(Text, type, loc);
  node->text = text;
  return node;
}

Node *new_code(Str code) { return &new_text(NODE_CODE, code, NO_LOC)->node; }

Expression *new_expression(Str code, Loc loc) {
  Expression *expression = NEW_NODE(Expression, NODE_EXPRESSION, loc);
  expression->text = code;
  return expression;
}

Expression *new_string(Str content, Loc loc) {
  Expression *string = new_expression(content, loc);
  string->node.flags = IS_STATIC;
  string->node.constness = CAN_STRINGIFY;
  return string;
}

Name *name_of(Expression *expression) {
  if (!expression->name) expression->name = intern(expression->text);
  return expression->name;
}

void set_text(Expression *expression, Str text) {
  expression->text = text;
  expression->name = NULL;
}

Group *new_group(NodeType type, AnyNode *first, AnyNode *second) {
  Group *group = NEW_NODE(Group, type, NO_LOC);
  list_make_room(&group->parts);
  if (first) list_push(&group->parts, first);
  if (second) list_push(&group->parts, second);
  return group;
}

Node *surrounded(Str before, AnyNode *inner, Str after) {
  Group *compound = new_group(NODE_COMPOUND, before.length ? new_code(before) : NULL, inner);
  if (after.length) list_push(&compound->parts, new_code(after));
  return &compound->node;
}

Group *as_compound(Node *node) {
  _Static_assert(sizeof(Group) <= sizeof(Expression), "a Group must fit where an Expression was");
  Group *compound = (Group *)node;
  if (node->type == NODE_COMPOUND) return compound;
  Expression *moved = NEW(Expression);
  *moved = *(Expression *)node;
  moved->node.flags |= IS_SPLICED;
  node->type = NODE_COMPOUND;
  compound->parts = (List){0};
  list_push(&compound->parts, moved);
  return compound;
}

void wrap_in_place(Node *node, Str before, Str after) {
  List *parts = &as_compound(node)->parts;
  list_insert(parts, 0, new_code(before));
  list_push(parts, new_code(after));
}

Str identifier_code(const Expression *bound, const JsIdentifier *identifier) {
  if (has_replacement(identifier)) return identifier->replacement;
  if (profile.shortcuts && !identifier->name)
    return str_slice(bound->text, identifier->span.start, identifier->span.end);
  Str name = identifier->name->text;
  return identifier->roles & ROLE_REWRITTEN ? str_concat(STR("_ctx."), name) : name;
}

// The official compiler counts the line breaks of the identifier's own text, not those before it.
static Position advance_to(IdentifierPlace *place, Str text, uint32_t offset, Str identifier) {
  if (offset > place->bytes) {
    Str passed = str_slice(text, place->bytes, offset);
    place->units += (uint32_t)position_after(FIRST_POSITION, passed).offset;
    place->bytes = offset;
  }
  int32_t units = (int32_t)place->units;
  Position base = place->expression;
  if (identifier.length > place->units) identifier.length = place->units;
  if (!str_contains(identifier, '\n')) {
    return (Position){base.offset + units, base.line, base.column + units};
  }
  Position own = position_after(FIRST_POSITION, identifier);
  return (Position){base.offset + units, base.line + own.line - 1, units - own.offset + own.column};
}

void locate_identifier(IdentifierPlace *place, const Expression *bound, JsSpan span) {
  if (!place->expression.line) place->expression = position_at(bound->node.loc.start);
  Str identifier = str_slice(bound->text, span.start, span.end);
  place->start = advance_to(place, bound->text, span.start, identifier);
  place->end = advance_to(place, bound->text, span.end, identifier);
}

Str expression_code(const Expression *expression) {
  if (expression->node.type != NODE_BOUND) return expression->text;
  Buffer code = {0};
  uint32_t copied = 0;
  for (uint32_t i = 0; i < expression->scan->identifier_count; i++) {
    const JsIdentifier *identifier = &expression->scan->identifiers[i];
    buffer_add(&code, str_slice(expression->text, copied, identifier->span.start));
    if (needs_key(identifier)) {
      buffer_add(&code, identifier->name->text);
      buffer_add(&code, STR(": "));
    }
    buffer_add(&code, identifier_code(expression, identifier));
    copied = identifier->span.end;
  }
  buffer_add(&code, str_from(expression->text, copied));
  return buffer_text(&code);
}
