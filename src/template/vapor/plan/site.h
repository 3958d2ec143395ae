// What the parts of planning share. It is one walk, with a Site for each node on the way.
#pragma once

#include "request/diagnostic.h"
#include "template/analysis/assets.h"
#include "template/analysis/directives.h"
#include "template/vapor/plan.h"

typedef struct {
  Plan *plan;
  Time time;
  Id next_id;
  uint32_t choice_count;
  List comments; // Text: those that go into the next v-else
  Buffer html;   // all of it so far
  Str own_name;
  ModelSite model_site;
} Planner;

// What a node is to its children.
typedef enum {
  PARENT_ROOT,
  PARENT_GROUP, // a <template>, or the like that a directive puts around its element
  PARENT_COMPONENT,
  PARENT_PLAIN,   // an element of cloned HTML
  PARENT_CREATED, // an element that has to be made by createElement
} ParentKind;

// In `Site.peeled`, beside the kinds of directive.
enum { PEELED_KEY = HAS(BIND) };

// Of a node whose content an earlier one has taken over. No vnodes are made, so the bit is free.
enum { IS_CONSUMED = IS_CACHEABLE };

typedef struct Site {
  Planner *planner;
  struct Site *parent;
  Element *element; // NULL for any other node, and for a group that a directive has made
  uint32_t index;   // among its siblings
  uint32_t peeled;  // the directives of the element that groups around it have dealt with
  Body *body;
  Part *part;
  Time time;
  uint32_t steps_before;
  Step **early_effects; // where those of the element's props go: before its children's

  bool in_once, in_loop;
  bool is_consumed;
  bool is_top;         // only groups are around it
  bool is_single_root; // of the component
  bool is_last;        // no sibling follows in the HTML
  bool is_rightmost;   // nothing at all does
  // The nearest element around it in the same HTML that has an end tag.
  const struct Site *closer;

  // As a parent.
  ParentKind kind;
  BuiltIn built_in;
  bool heads_body;
  const List *children;
  uint32_t peeled_of_child;
  uint32_t next_significant; // the index of a child that is neither comment nor whitespace
  Choice *last_choice;
  struct Slots *slots;
} Site;

typedef struct {
  List sources; // Entry: objects and spreads, to be merged. At most one if all names are known
  List terms;   // Term: all keys and values
  bool has_dynamic_names;
} Props;

static inline bool holds_top_parts(const Site *site) { return site->kind <= PARENT_COMPONENT; }
static inline bool is_transition_host(const Site *site) {
  return site->built_in == BUILT_IN_TRANSITION || site->built_in == BUILT_IN_TRANSITION_GROUP;
}

// site.c
Id new_id(Planner *planner);
// Gives the site's part a variable.
Id id_of(const Site *site);
Part *new_part(const AnyNode *origin);
// A copy of the site whose children go into a new body.
Site *open_body(const Site *site);
// Makes the site's part a node that the runtime inserts, and gives it a variable.
void insert_part(const Site *site);
Fragment *new_fragment_at(const Site *site, FragmentKind kind, size_t size);

Step *new_step(const Site *site, StepKind kind, Id target, Term *value);
void add_read(Step *step, Term *term);
void add_step(const Site *site, Step *step);
// These make an effect of it, unless what it reads never changes.
void add_effect(const Site *site, Step *step);
void add_prop_effect(Site *site, Step *step);

// The first attribute or v-bind of this name that has not been peeled off.
Prop *find_own_prop(const Site *site, Word name);

// walk.c
void plan_children(Site *site);
// The steps for an element that no directive has taken.
void plan_in_place(Site *site);

// structure.c. These return whether they have taken the element.
bool plan_branch(Site *site);
bool plan_loop(Site *site);
bool plan_keyed(Site *site);
void plan_comment(Site *site, Text *comment);
Iteration iteration_of(const Element *element, const Loop *loop);
// The value of a `:key` that can change, or NULL.
Term *changing_key(const Site *site);

// text.c
void plan_text(Site *site, Text *text);
void plan_interpolation(Site *site);
void plan_text_content(Site *site);
// Gives a component's prop.
Entry *plan_text_directive(Site *site, Directive *directive);

// element.c
void plan_plain_element(Site *site, const Props *props);
bool is_checkbox_value(const Site *site, Word name);
bool is_folded_boolean(const Name *name);

// html.c
void decide_end_tag(Site *site);
Html *add_html(Planner *planner, const Part *part, uint32_t flags);
// Has the site's part clone its own HTML, if it has any.
void clone_part(const Site *site);

// lookups.c
void place_children(const Site *site);
void choose_lookups(Part *parent);

// props.c
// Also adds the steps of the directives that are no props.
Props plan_props(Site *site, const List *props, bool is_component);
Entry *new_entry(EntryKind kind, Term *key, Term *value);
bool is_reserved_prop(Str name);
bool is_safe_attribute_name(Str name);

// spreads.c
// Entries for the object literal of a v-bind or v-on, or NULL if it has to stay an object.
List *unpack_spread(const Site *site, const List *props, const Prop *spread, const Term *object,
                    bool is_component);

// listeners.c
Entry *plan_listener(Site *site, Directive *on);
// The prop that a v-on with a static argument gives a component.
Str listener_prop(const Directive *on);

// component.c
BuiltIn vapor_built_in(Str tag);
void plan_component(Site *site, List props);
void plan_outlet(Site *site);
void check_transition(Element *transition);
// The script's variable for a component or a directive, or an absent string.
Str setup_variable(Str name);

// slots.c
typedef struct Slots {
  List slots;
  Slot *last_condition; // where a v-else attaches
} Slots;

void plan_slots(Site *site);
void plan_template_slot(Site *site, const Directive *directive);
