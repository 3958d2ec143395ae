// What a template's code has to do, apart from how it is spelt.
//
//   <p :id="a"><b v-if="c"/>d</p>
//
//   Body  returns n3                      a function that makes nodes
//   ├ Part n3  html "<p><!>d"             one node, of which the top ones clone their HTML
//   │ ├ Part n0  anchor n4 ── Choice      a Fragment: what the runtime makes and inserts
//   │ │                       └ Body …
//   │ └ Part "d"
//   ├ steps                               done once
//   └ effects  STEP_PROP n3 id = a        done again when what they read changes
#pragma once

#include "template/vapor/term.h"

// The number of a node's variable, `n3`.
typedef uint32_t Id;
enum { NO_ID = INT32_MAX };

// HTML that is parsed once, and cloned for each use.
typedef struct {
  Text *html;
  uint32_t number; // of its variable, `t3`
  uint8_t flags;   // HtmlFlag bits
  uint8_t ns;
} Html;

typedef enum { HTML_IS_ROOT = 1 << 0, HTML_IS_STATIC = 1 << 1 } HtmlFlag;

// These stand around code in the HTML. No text holds such bytes.
#define CODE_START "\xFE"
#define CODE_END "\xFF"

// ---- Props

typedef struct {
  Str guards, keys;     // arrays of modifiers as JSON, or empty
  List options;         // Expression: `once`, `passive` and `capture`
  Str instead_of_click; // for an event whose name is not known yet
} Modifiers;

typedef enum {
  ENTRY_VALUE,
  ENTRY_LISTENER,
  ENTRY_MODEL,
  ENTRY_SPREAD,    // v-bind of an object
  ENTRY_LISTENERS, // v-on of an object
  ENTRY_OBJECT,    // entries in a row, which make one object
} EntryKind;

typedef struct Entry {
  EntryKind kind;
  const Prop *origin;
  Term *key;
  List values; // Term: several only for a class or a style. Of an ENTRY_OBJECT, Entry
  Modifiers *modifiers;
  char sign;         // '.' sets a property and '^' an attribute
  bool is_camelized; // at run time
  bool is_displayed; // goes through toDisplayString
} Entry;

// ---- Steps

typedef enum {
  STEP_KEY,
  STEP_PROP,
  STEP_PROPS,
  STEP_FIND_TEXT,  // gives the element's only child a variable, `x3`
  STEP_FOUND_TEXT, // sets that
  STEP_TEXT,
  STEP_HTML,
  STEP_LISTENER,
  STEP_LISTENERS,
  STEP_REF,
  STEP_INSERT,
  STEP_SHOW,
  // These come last in their body, when all else is in place.
  STEP_MODEL,
  STEP_DIRECTIVE,
} StepKind;

// Fragments are made in the template's order, each after the steps that come before it there.
typedef uint32_t Time;

typedef struct Step {
  StepKind kind;
  struct Step *next;
  Time time;
  Id target;
  const Element *element;
  const Prop *origin;
  Term *value;
  List reads; // Term: those that an effect depends on
  bool may_change;
  bool is_once; // under v-once
  union {
    List items;   // STEP_PROPS: Entry. Texts: Term
    Entry *entry; // STEP_PROP
    struct {
      Term *event;
      Modifiers *modifiers;
      uint32_t *delegates; // if it is delegated: how many of the element's for this event are
    };
    bool is_in_loop; // STEP_REF
    Id inserted;
    uint32_t model;  // ModelKind
    Term *directive; // STEP_DIRECTIVE
  };
} Step;

typedef struct {
  Step *first, **end;
} Steps;

// ---- Parts

// How the code reaches a node of cloned HTML.
typedef enum {
  LOOKUP_NONE,
  LOOKUP_VARIABLE,      // const n3 = ...
  LOOKUP_NEW_CURSOR,    // let p0 = ...
  LOOKUP_CURSOR,        // p0 = ...
  LOOKUP_INLINE,        // inside the one lookup that starts from it
  LOOKUP_INLINE_CURSOR, // likewise, as (p0 = ...)
} Lookup;

typedef struct Part {
  const Node *origin;
  Id id;
  Id anchor;         // of the placeholder that it is inserted before
  uint32_t position; // among the nodes of its parent's HTML; if appended, among all of them
  List children;     // Part
  Html *html;        // if it is cloned by itself
  struct Fragment *fragment;
  struct Part *host; // the element that it is inserted into

  Str text;        // the HTML of a text or a comment, or what replaces an element's children
  List attributes; // Entry: of an element, those in its HTML
  uint8_t lookup;  // Lookup
  bool is_tag : 1;
  bool has_end_tag : 1;
  bool is_root : 1;   // takes the attributes that fall through
  bool is_absent : 1; // has no node in its parent's HTML
  bool is_inserted : 1;
  bool is_top : 1; // of its body
  bool is_dynamic_text : 1;
  bool has_dynamic_child : 1;
  bool is_used_once : 1; // one lookup starts from it
} Part;

typedef enum { SHAPE_EMPTY, SHAPE_SINGLE_ROOT, SHAPE_MULTI_ROOT } Shape;

typedef struct {
  Part holder;  // of the top parts
  List returns; // Part
  Steps steps, effects;
  uint32_t step_count; // of both
  uint32_t cursor_count;
  bool is_stable; // always has a node of its own, so a slot's fallback never shows
} Body;

// ---- Fragments

typedef enum {
  FRAGMENT_CHOICE,
  FRAGMENT_REPEAT,
  FRAGMENT_KEYED,
  FRAGMENT_COMPONENT,
  FRAGMENT_OUTLET,
} FragmentKind;

typedef struct Fragment {
  FragmentKind kind;
  Time time;
  uint32_t flags; // those of its kind
  const Prop *origin;
  Term *value; // the condition, the list, the key, `is`, or the slot's name
  Body *body;
  bool is_once;
  bool is_slot_root; // whether it is empty decides whether a slot's fallback shows
} Fragment;

// One v-if, v-else-if or v-else.
typedef struct Choice {
  Fragment fragment;
  struct Choice *otherwise;
  uint32_t index; // among those of the template
  Shape shape;
  bool needs_no_scope;
  bool is_repeated; // right inside <template v-for>
} Choice;

// `(value, key, index)`, of which any may be missing, and `:key`.
typedef struct {
  Term *aliases[3];
  Term *key;
} Iteration;

// The bits of the runtime's flags.
enum {
  REPEAT_FAST_REMOVE,
  REPEAT_IS_COMPONENT,
  REPEAT_ONCE,
  REPEAT_IS_SINGLE_NODE,
  REPEAT_IS_FRAGMENT,
  REPEAT_SLOT_ROOT,
  REPEAT_WRAPPED_ROWS,
};
enum { OUTLET_NO_SLOTTED, OUTLET_ONCE, OUTLET_FORWARDED, OUTLET_SHARED_FALLBACK };

typedef struct {
  Fragment fragment;
  Iteration iteration;
} Repeat;

typedef struct Slot {
  const Element *origin;
  Term *name, *parameters;
  Body *body;
  Term *condition;
  struct Slot *otherwise;
  Term *list; // of v-for
  Iteration iteration;
} Slot;

typedef enum {
  BUILT_IN_NONE,
  BUILT_IN_TELEPORT,
  BUILT_IN_SUSPENSE,
  BUILT_IN_KEEP_ALIVE,
  BUILT_IN_TRANSITION,
  BUILT_IN_TRANSITION_GROUP,
} BuiltIn;

// A component, a custom element or an outlet.
typedef struct {
  Fragment fragment;
  List props; // Entry
  List slots; // Slot
  Name *tag;
  Term *variable; // of the script, which holds it
  Term *key;      // of a dynamic component
  uint8_t built_in;
  uint8_t ns;
  bool is_element; // made by createElement, as cloning would not upgrade it
  bool is_root;
  bool is_in_top_body;
} Component;

static inline bool is_switchable(const Fragment *fragment) {
  return fragment->kind == FRAGMENT_COMPONENT && fragment->value && !is_string(fragment->value);
}

static inline bool is_fixed(const Slot *slot) {
  return !slot->condition && !slot->list && is_string(slot->name);
}

typedef struct {
  Root *root; // lists the components, directives and imports
  Body *body;
  List htmls;      // Html
  List asset_uses; // Component: those that are found by name
  bool has_ref;
  bool has_numbered_binding; // the script has a name such as `n0` or `t1`
} Plan;

Plan *plan_template(Root *root);

// The first number from `number` on that the script has not declared after any of these letters.
uint32_t free_number(const Plan *plan, Str letters, uint32_t number);

// prop_names.c
Str options_suffix(const Modifiers *modifiers);        // CaptureOnce
Str event_prop(Str event, const Modifiers *modifiers); // onMyEventOnce
Str update_prop(Str model);                            // onUpdate:myName
Str modifiers_prop(Str model);                         // my-nameModifiers
