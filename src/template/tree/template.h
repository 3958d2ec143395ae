// The nodes of the template tree.
#pragma once

#include "base/chunk.h"
#include "html/attributes.h"
#include "template/tree/node.h"

// The start of every node that has children. Transforms leave what it compiles to in `codegen`.
#define PARENT_FIELDS \
  Node node;          \
  List *children;     \
  Node *codegen

typedef struct {
  PARENT_FIELDS;
} Parent;

// Gives a struct the fields of a Parent, and `as_parent` to pass it as one.
#define PARENT_HEADER \
  union {             \
    Parent as_parent; \
    struct {          \
      PARENT_FIELDS;  \
    };                \
  }

typedef struct {
  PARENT_HEADER;
  HelperSet helpers;           // those of the server renderer too
  List components, directives; // Name: to resolve at run time
  List renamed_assets;         // Pair: a variable, and the code for the binding that it holds
  List hoists;                 // Node
  List imports;                // Pair: the expression that names a default import, and its path
  List cache;                  // Cache, or NULL for a slot that v-memo manages
  uint32_t temporaries;
  uint32_t possible_gaps; // see template/vdom/gaps.c
} Root;

// Ends the listed name of a component that may be the one being compiled.
#define SELF_SUFFIX "__self"

// The parts of `(value, key, index) in source`. Any alias may be missing.
typedef struct {
  Expression *source;
  Expression *aliases[3];
  bool is_bound;
} Loop;

// clang-format off
typedef enum {
  PROP_ATTRIBUTE,
#define X(id, spelling) PROP_##id,
  DIRECTIVES(X)
#undef X
  PROP_CUSTOM,
} PropKind;
// clang-format on

// A set of PropKinds, and of other things that an Element has to be searched for.
#define HAS(kind) (1U << PROP_##kind)
enum {
  HAS_STATIC_STYLE = HAS(CUSTOM) << 1,
  HAS_SHORTHAND = HAS(CUSTOM) << 2,      // a v-bind with an argument and no expression
  HAS_USER_DIRECTIVE = HAS(CUSTOM) << 3, // stands for HAS(CUSTOM) if that has a transform
  HAS_BRANCH = HAS(IF) | HAS(ELSE_IF) | HAS(ELSE),
  // These directives become props. The other built-in ones are steps of the walk.
  HAS_PROP_DIRECTIVE = HAS(BIND) | HAS(ON) | HAS(MODEL) | HAS(SHOW) | HAS(HTML) | HAS(TEXT),
};
_Static_assert(PROP_CUSTOM + 3 < 31, "a set of PropKinds must fit its bits");

// NODE_ATTRIBUTE, NODE_DIRECTIVE. An attribute is shaped like a v-bind of two strings, so that
// both are found alike, and its strings go into the props object as they are.
#define PROP_FIELDS \
  Node node;        \
  PropKind kind;    \
  Expression *argument, *value

typedef struct {
  PROP_FIELDS;
} Prop;

typedef struct {
  union {
    Prop as_prop;
    struct {
      PROP_FIELDS;
    };
  };
  Str name, raw_name;
  List modifiers;     // Expression
  Loop *loop;         // of a well-formed v-for
  Helper runtime;     // what a built-in directive needs at run time
  bool has_transform; // a user's, which replaces any built-in one
  bool needs_runtime; // says that transform: the directive is still resolved by its name
} Directive;

typedef enum { TAG_ELEMENT, TAG_COMPONENT, TAG_OUTLET, TAG_TEMPLATE } TagType;

typedef struct Element {
  PARENT_HEADER;
  Name *tag;
  List props;   // Prop
  uint32_t has; // may still list a kind that has been removed, but misses none
  uint8_t ns;   // Namespace
  uint8_t tag_type;
  uint8_t known_constness; // Constness + 1, once it has been asked for
  bool is_self_closing : 1;
  bool holds_html : 1; // of <annotation-xml>
  // An element with v-if or v-for is visited again, as the child of the node that replaces it.
  bool once_is_done : 1;
  bool memo_is_done : 1;
  bool key_is_bound : 1;
  union {
    struct Element *parent;       // while parsing
    struct Function *slot;        // what a <template> with a named v-slot became
    struct ServerElement *server; // of anything else, in SSR
  };
} Element;

// What the first pass of SSR leaves for the second.
typedef struct ServerElement {
  Node *code;      // an element's start tag, or the call that renders a component or an outlet
  Node *content;   // what stands in for an element's children, or a built-in component's props
  Node *component; // as resolved
  Element *copy;   // of a component, from before its children were transformed
  List slots;
} ServerElement;

// NODE_INTERPOLATION, NODE_TEXT_CALL
typedef struct {
  Node node;
  Node *content;
  Node *codegen; // of a text call
} Wrapper;

// Its children are its Branches.
typedef struct {
  PARENT_HEADER;
  struct Conditional *last_test;
} If;

typedef struct {
  PARENT_HEADER;
  Expression *condition; // NULL for v-else
  Prop *user_key;
  bool is_template;
  bool is_first;
} Branch;

typedef struct {
  PARENT_HEADER;
  Loop *loop;
} For;

static inline bool is_html_space(char c) {
  return c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == '\f';
}
static inline Matches html_spaces(Chunk chunk) {
  return (chunk == ' ') | ((chunk - '\t' <= '\r' - '\t') & (chunk != '\v'));
}
bool is_all_html_space(Str text);

static inline bool is_element_of(const AnyNode *node, TagType type) {
  const Element *element = node;
  return element && element->node.type == NODE_ELEMENT && element->tag_type == type;
}
static inline bool is_control_flow(const Node *node) {
  return node->type == NODE_IF || node->type == NODE_BRANCH || node->type == NODE_FOR;
}
static inline bool is_text_like(const Node *node) {
  return node->type == NODE_TEXT || node->type == NODE_INTERPOLATION;
}
bool is_whitespace(const Node *node);
bool is_comment_or_whitespace(const Node *node);
uint32_t count_non_comments(const List *nodes);

// From the start of the first node to the end of the last.
Loc loc_of_all(const List *nodes);

bool is_custom_element(Name *tag);

// The helper of <Teleport>, <Transition> and the like, else HELPER_NONE.
Helper built_in_component(const Name *tag);

// Of the directive with this name.
PropKind directive_kind(Str name);

static inline bool is_attribute_or_bind(const Prop *prop) {
  return prop->kind == PROP_ATTRIBUTE || prop->kind == PROP_BIND;
}

// WORD_NONE unless the prop has a static name or argument that is a Word.
Word argument_word(const Prop *prop);

// The first directive of one of these kinds.
Directive *find_directive(const Element *element, uint32_t kinds);
Directive *find_directive_with_value(const Element *element, uint32_t kinds);

// The first attribute or v-bind of this name.
Prop *find_prop(const Element *element, Word name);
Prop *find_prop_with_value(const Element *element, Word name);

// Whether v-bind supplies names that are known only at run time.
bool has_dynamic_prop_names(const Element *element);

Prop *new_attribute(Expression *name, Loc loc);
Directive *new_directive(PropKind kind, Str name, Loc loc);
void add_prop(Element *element, Prop *prop);

// Whether this attribute is `is="vue:name"`.
bool names_vue_component(const Prop *attribute);

// A directive's expression, or an attribute's value as a string that has no place in a source map.
Expression *value_of(const Prop *prop);

bool has_modifier(const Directive *directive, Word modifier);

// Moves a value out of the render function, and gives the name that stands for it.
Node *hoisted(Root *root, Node *value);
