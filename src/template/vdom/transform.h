// Template tree to codegen nodes.
#pragma once

#include "request/diagnostic.h"
#include "request/options.h"
#include "template/analysis/assets.h"
#include "template/analysis/bindings.h"
#include "template/analysis/directives.h"
#include "template/analysis/scope.h"
#include "template/tree/trace.h"
#include "template/vdom/codegen.h"

typedef struct Transform Transform;

// What server rendering does in place of the client's steps.
typedef struct {
  void (*enter)(Transform *t, Parent *node);
  void (*exit)(Transform *t, Element *element);
  void (*directive)(Transform *t, Element *element, Directive *directive, List *props);
} ServerSteps;

// The state of one walk. SSR starts a second one for the vnodes of each slot.
struct Transform {
  Root *root;
  Binder binder;
  List *cache;
  const ServerSteps *server; // NULL when making vnodes
  // Not restored after a descent, as in the official walk: true ancestors only on entry to a node.
  Parent *parent, *grandparent;
  uint32_t loop_depth, slot_depth;
  bool in_once;
  Str own_name;         // of the component, from the file name, once needed
  ModelSite model_site; // the latest
};

// The list of children that is being walked. The first `kept` are done and stay.
typedef struct {
  List *list;
  uint32_t kept;
  uint32_t branch_count; // of v-if so far, which gives each branch its key
} Siblings;

static inline bool on_server(const Transform *t) { return has_option(OPTION_SSR) && t->server; }

// Records a use and returns the helper. The order of uses shows in the output, and C leaves the
// order of arguments open: never put two in one argument list.
Helper use_helper(Transform *t, Helper helper);
Call *call_helper(Transform *t, Helper helper, AnyNode *first, AnyNode *second);

// walk.c
Transform new_transform(Root *root);
void transform_for_client(Root *root);
// Returns false if a user's transform has removed the node.
bool walk_parent(Transform *t, Parent *parent);
Node *visit_element(Transform *t, Element *element, Siblings *siblings);
// Whether it is a <script> or <style>, which the walk drops.
bool has_side_effects(const Element *element);

// vnode.c
VNode *new_vnode(Transform *t, Node *tag, uint16_t flags, Loc loc);
VNode *new_fragment(Transform *t, Pair *key, AnyNode *children, int32_t patch_flag, Loc loc);
void make_block(Transform *t, Node *vnode);
void remove_vnode_helpers(Transform *t, const Node *vnode);
void use_vnode_helpers(Transform *t, const Node *vnode);
bool accepts_key(const Node *codegen);
void inject_key(Transform *t, Node *codegen, Pair *key);
Node *new_cache(Transform *t, AnyNode *value);
Str reserve_cache_slot(Transform *t);

// full_build.c
bool is_literal_prop(const Element *element, const Prop *prop);
bool has_literal_prop(const Element *element);
bool looks_like_listener(const Expression *handler);

// element.c
void exit_element(Transform *t, Element *element);
bool changes_namespace(const Element *element);
void check_nesting(const Transform *t, const Element *element);
void bind_static_styles(Element *element);

// transition.c
void exit_transition(Element *element);

// assets.c
Node *resolve_component(Transform *t, Element *element);
Array *directive_arguments(Transform *t, const Directive *directive);

// props.c
typedef enum {
  PROPS_OF_COMPONENT = 1 << 0,
  PROPS_MAY_REACH_ELEMENT = 1 << 1, // a dynamic component may turn out to be one
  PROPS_WITHOUT_LISTENERS = 1 << 2,
} PropsUse;

typedef struct {
  Node *code;         // NULL if there are none
  List directives;    // Directive: those that run at run time
  List dynamic_names; // Name, with repeats
  int32_t patch_flag;
  uint16_t vnode_flags;
} Props;

void build_props(Transform *t, Element *element, const List *props, uint32_t use, Props *built);

// Appends the properties that one directive stands for.
void transform_directive(Transform *t, Element *element, Directive *directive, List *props);

// slots.c
typedef struct {
  Expression *parameters;
  Directive *loop; // v-for on the slot's <template>
  List *children;
  Loc loc;
} SlotSource;

typedef Function *SlotMaker(Transform *t, const SlotSource *slot, void *context);

// `make` is NULL for the client's slot functions.
Node *build_slots(Transform *t, Element *component, SlotMaker *make, void *context,
                  bool *is_dynamic);

// outlet.c
void enter_outlet(Transform *t, Element *outlet);
Node *outlet_name_and_props(Transform *t, Element *outlet, Node **props);

// text.c
void merge_text(Transform *t, Parent *parent);

// constant.c
Constness constness_of_value(const Node *node);
Constness constness_of_props(const Node *props);
Constness constness_of_element(Transform *t, Element *element);

// hoist.c
void hoist_static(Transform *t);
// Of an element or a text call.
Node **codegen_of(Node *child);

// gaps.c
Expression *new_missing(Transform *t, ErrorCode error, Loc directive);
void fill_gaps(Transform *t);

// stringify.c
void stringify_static(Transform *t, List *children, bool parent_caches_all);
