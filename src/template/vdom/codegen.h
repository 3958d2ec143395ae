// The nodes of generated JavaScript.
#pragma once

#include "request/diagnostic.h"
#include "template/tree/template.h"

// What the runtime has to compare when it updates a vnode, from the lowest bit up.
// clang-format off
#define PATCH_FLAGS(X) \
  X(TEXT) X(CLASS) X(STYLE) X(PROPS) X(FULL_PROPS) X(NEED_HYDRATION) X(STABLE_FRAGMENT) \
  X(KEYED_FRAGMENT) X(UNKEYED_FRAGMENT) X(NEED_PATCH) X(DYNAMIC_SLOTS) X(DEV_ROOT_FRAGMENT)

enum {
#define X(id) PATCH_INDEX_##id,
  PATCH_FLAGS(X)
#undef X
};

typedef enum {
#define X(id) PATCH_##id = 1 << PATCH_INDEX_##id,
  PATCH_FLAGS(X)
#undef X
  PATCH_CACHED = -1,
  PATCH_BAIL = -2, // only a user's transform sets it
} PatchFlag;
// clang-format on

typedef struct {
  Node node;
  Node *tag, *props, *children, *dynamic_props, *directives;
  int32_t patch_flag;
} VNode;

// Calls `callee` if it is present, else `node.helper`.
typedef struct {
  Node node;
  List arguments;
  Str callee;
} Call;

// NODE_ARRAY, NODE_NODES, NODE_RETURN. The list may be the children of a template node.
typedef struct {
  Node node;
  List *items;
} Array;

// An arrow function that returns an expression or has a body.
typedef struct Function {
  Node node;
  Node *parameters; // NODE_NODES, one node, or NULL
  Node *returns, *body;
} Function;

// NODE_CONDITIONAL, NODE_IF_STATEMENT
typedef struct Conditional {
  Node node;
  Node *test, *consequent, *alternate;
} Conditional;

// `_cache[index]`. A cached NODE_ARRAY is copied on each use.
typedef struct {
  Node node;
  Node *value;
  uint32_t index;
} Cache;

// Stands in for the expression that a directive lacks in SSR. An error only if it is written.
typedef struct {
  Expression as_expression;
  ErrorCode error;
  Loc directive;
} Missing;

static inline bool is_call_of(const AnyNode *node, Helper helper) {
  return is_node(node, NODE_CALL) && ((const Node *)node)->helper == helper;
}

// None of these records the use of a helper. Null arguments are left out.
Node *new_helper(Helper helper);
Call *new_call(Helper helper, AnyNode *first, AnyNode *second);
Call *new_call_of(Str callee, AnyNode *argument);
Pair *new_property(Str key, AnyNode *value);
Array *new_array(NodeType type, List *items);
Array *new_array_of(AnyNode *first, AnyNode *second);
Function *new_function(AnyNode *parameters, AnyNode *returns, uint16_t flags, Loc loc);
Conditional *new_conditional(AnyNode *test, AnyNode *consequent, AnyNode *alternate,
                             uint16_t flags);

// Appends to `*target` if it is an array, else replaces it with an array of the two.
void merge_as_array(Node **target, AnyNode *more);

// The helper that creates a vnode with these flags.
Helper vnode_helper(const Node *vnode);

// "1 /* TEXT */" in development, "1" in production.
Str annotated(Str number_and_comment);
