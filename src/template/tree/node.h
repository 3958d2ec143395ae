// What all nodes share, and the nodes that hold text.
#pragma once

#include "base/list.h"
#include "js/scan.h"
#include "request/options.h"
#include "request/source.h"
#include "template/tree/helpers.h"

typedef enum {
  // The official types, with their numbers.
  NODE_ROOT,
  NODE_ELEMENT,
  NODE_TEXT,
  NODE_COMMENT,
  NODE_EXPRESSION,
  NODE_INTERPOLATION,
  NODE_ATTRIBUTE,
  NODE_DIRECTIVE,
  NODE_COMPOUND,
  NODE_IF,
  NODE_BRANCH,
  NODE_FOR,
  NODE_TEXT_CALL,
  NODE_VNODE,
  NODE_CALL,
  NODE_OBJECT,
  NODE_PROPERTY,
  NODE_ARRAY,
  NODE_FUNCTION,
  NODE_CONDITIONAL,
  NODE_CACHE,
  NODE_BLOCK,
  NODE_TEMPLATE_LITERAL,
  NODE_IF_STATEMENT,
  NODE_ASSIGNMENT,
  NODE_SEQUENCE,
  NODE_RETURN,
  // Ours, for what the official tree holds as:
  NODE_CODE,    // a string
  NODE_HELPER,  // a symbol
  NODE_NODES,   // an array
  NODE_BOUND,   // a compound of an expression's identifiers and the text between them
  NODE_MISSING, // `undefined`, on which it crashes if it comes to write it
} NodeType;
_Static_assert(NODE_RETURN == 26, "trees give these numbers as they are");
_Static_assert(NODE_MISSING < 32, "a set of types is 32 bits");

// How much work a constant saves; each level includes those before it.
typedef enum { NOT_CONSTANT, CAN_SKIP_PATCH, CAN_CACHE, CAN_STRINGIFY } Constness;
_Static_assert(!NOT_CONSTANT && CAN_SKIP_PATCH < CAN_CACHE && CAN_CACHE < CAN_STRINGIFY,
               "levels are compared");

typedef enum {
  // Expression
  IS_STATIC = 1 << 0,      // its text is a string's content, not code
  IS_HANDLER_KEY = 1 << 1, // also of a compound
  IS_INVALID = 1 << 2,     // has been reported, and stays as written
  IS_IDENTIFIER = 1 << 3,  // was parsed as one identifier, and has no scan
  IS_HOISTED = 1 << 4,     // the name of a hoisted constant
  IS_SPLICED = 1 << 5,     // NODE_BOUND: its pieces count as parts of the compound that holds it
  IS_WRITTEN = 1 << 12,    // is code in the template, not made up; the bit is also IS_MULTILINE
  IS_STATEMENTS = 1 << 13, // a handler that needs braces; the bit is also IS_SLOT
  // Code; an attribute's value, for `source_loc`
  IS_QUOTED = 1 << 6,
  // VNode. v-for also sets IS_BLOCK on whatever stands in for one.
  IS_BLOCK = 1 << 7,
  IS_COMPONENT = 1 << 8,
  IS_UNTRACKED = 1 << 9, // its children are all blocks
  NEEDS_PATCH = 1 << 10, // if it stops being a block, it needs PATCH_NEED_PATCH
  NEEDS_BLOCK = 1 << 11,
  // Function, Conditional
  IS_MULTILINE = 1 << 12,
  // Function
  IS_SLOT = 1 << 13,
  // Cache
  IS_ONCE = 1 << 14,
  // Element, TextCall
  IS_CACHEABLE = 1 << 15,
} NodeFlag;

// Every node starts with this, and a pointer to it converts to the struct that `type` names.
typedef struct {
  uint8_t type; // NodeType
  union {
    uint8_t constness; // of an Expression
    uint8_t helper;    // of a Call or a NODE_HELPER
  };
  uint16_t flags; // NodeFlag bits
  Loc loc;
} Node;

// For parameters that take a pointer to any node struct.
typedef void AnyNode;

// NODE_TEXT, NODE_COMMENT, NODE_CODE
typedef struct {
  Node node;
  Str text;
} Text;

// NODE_EXPRESSION. Binding turns one that has identifiers into NODE_BOUND, in place.
typedef struct {
  Node node;
  Str text;
  Name *name; // `text` interned, once something has asked
  union {
    JsScan *scan;
    Node *hoisted; // with IS_HOISTED
  };
} Expression;

// What binding adds to the roles of an identifier.
typedef enum {
  ROLE_CONSTANT = JS_FIRST_FREE_ROLE,
  ROLE_REWRITTEN = JS_FIRST_FREE_ROLE << 1,   // to its replacement, or else to `_ctx.name`
  ROLE_OUTER_LOCAL = JS_FIRST_FREE_ROLE << 2, // declared by the expression that this was cut from
  ROLE_SHADOWS = JS_FIRST_FREE_ROLE << 3, // declares a name that v-for or v-slot has declared too
} BoundRole;

// NODE_COMPOUND, NODE_OBJECT (of Pairs), NODE_BLOCK, NODE_TEMPLATE_LITERAL, NODE_SEQUENCE
typedef struct {
  Node node;
  List parts;
} Group;

// NODE_PROPERTY, NODE_ASSIGNMENT
typedef struct {
  Node node;
  Node *key, *value;
} Pair;

Node *new_node(NodeType type, size_t size, Loc loc);
#define NEW_NODE(Type, type, loc) ((Type *)new_node(type, sizeof(Type), loc))

static inline bool is_node(const AnyNode *node, NodeType type) {
  return node && ((const Node *)node)->type == type;
}
static inline bool is_static(const AnyNode *node) {
  return node && ((const Node *)node)->flags & IS_STATIC;
}
static inline bool is_compound(const Node *node) {
  return node->type == NODE_COMPOUND || node->type == NODE_BOUND;
}

// The place of a node's source. v-pre leaves the quotes of a directive's value out of it.
static inline Loc source_loc(const Node *node) {
  bool is_quoted = node->type == NODE_EXPRESSION && node->flags & IS_QUOTED;
  return (Loc){node->loc.start + is_quoted, node->loc.end - is_quoted};
}

// Generated code has a place only for the sake of source maps and trees.
static inline Loc origin(Loc loc) { return profile.options & OPTION_SOURCE_MAP ? loc : NO_LOC; }
static inline void set_origin(AnyNode *node, Loc loc) {
  if (profile.options & OPTION_SOURCE_MAP) ((Node *)node)->loc = loc;
}

Pair *new_pair(AnyNode *key, AnyNode *value);
Text *new_text(NodeType type, Str text, Loc loc);
Node *new_code(Str code);
#define CODE(literal) new_code(STR(literal))

Expression *new_expression(Str code, Loc loc);
Expression *new_string(Str content, Loc loc);
#define EXPRESSION(literal) (&new_expression(STR(literal), NO_LOC)->node)

Name *name_of(Expression *expression);
void set_text(Expression *expression, Str text);

// Null parts are left out.
Group *new_group(NodeType type, AnyNode *first, AnyNode *second);

// A compound of `inner` between two pieces of code, either of which may be empty.
Node *surrounded(Str before, AnyNode *inner, Str after);

// Turns a NODE_BOUND or a compound into a compound with the same content, in place.
Group *as_compound(Node *node);
void wrap_in_place(Node *node, Str before, Str after);

// `{ a }` must become `{ a: _ctx.a }`.
static inline bool needs_key(const JsIdentifier *identifier) {
  return (identifier->roles & JS_SHORTHAND) && (identifier->roles & ROLE_REWRITTEN);
}

static inline bool has_replacement(const JsIdentifier *identifier) {
  return profile.options & OPTION_BINDINGS && identifier->replacement.data;
}

// What generated code has in place of this identifier of a NODE_BOUND, without a shorthand's key.
Str identifier_code(const Expression *bound, const JsIdentifier *identifier);

// Follows the identifiers of one NODE_BOUND, in order. Starts zeroed.
typedef struct {
  Position expression;
  uint32_t bytes, units; // passed so far
  Position start, end;   // of the latest identifier
} IdentifierPlace;

void locate_identifier(IdentifierPlace *place, const Expression *bound, JsSpan span);

// All of an Expression's code.
Str expression_code(const Expression *expression);

// rejection.c
// Reports the error of an expression's scan. In a page it is replaced, so that the rest renders.
void reject_expression(Expression *expression, Loc loc, bool is_parameters);
