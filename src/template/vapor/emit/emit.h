// What the parts of emitting share. The order of its work shows in the list of helpers.
#pragma once

#include "template/vapor/emit/draft.h"

// What a name stands for inside v-for, a slot or an effect. Its `in_scope` counts up to the latest.
typedef struct {
  Name *name;
  Str code;
  Term *term; // in place of `code`, if that has names of its own
  uint32_t hidden;
  bool is_expanding;
  bool is_of_row;
} Alias;

typedef struct {
  const Plan *plan;
  Str aliases[VUE_COUNT]; // of the helpers that are listed
  uint8_t helpers[VUE_COUNT];
  uint32_t helper_count;
  List scope;           // Alias
  uint32_t scope_depth; // of v-for and destructuring slots
  uint32_t term_depth;
  uint32_t next_cursor, next_slot_variable;
  List delegated_events; // Name
  bool is_in_slot;
  bool needs_ref_setter;
} Emitter;

extern Emitter emitter;

struct Selection;

// names.c
static inline bool is_listed(Runtime helper) { return emitter.aliases[helper].data; }
Str helper_export(Runtime helper);
// Lists the helper if need be.
Str alias_of(Runtime helper);
// `base`, or that with a number. Those that `owner` has noted are taken.
Str new_local(Str base, const void *owner);
Str new_slot_variable(void);
// Text with all but letters and digits made into single underscores.
Str as_variable_name(Str text);

// scope.c
void declare(Name *name, Str code);
void leave_aliases(uint32_t count);
// Adds an Alias for each name that `parameters` takes from the value of `code`.
void destructure(List *aliases, const Term *parameters, Str code);
// The names stand for their parts of the value, or else for themselves.
void declare_aliases(const List *aliases, bool as_parts);

// A function of v-for's item, key and index, as the runtime passes them: in refs.
typedef struct {
  const Iteration *iteration;
  List aliases;
  uint32_t depth, outer_count;
} Row;

Row new_row(const Iteration *iteration);
void enter_row(Row *row);
void leave_row(const Row *row);
void emit_row_parameters(const Row *row);
// An arrow that gives `value` for the plain item, key and index.
void emit_row_function(const Row *row, const Term *value);

// terms.c
typedef enum {
  AS_TARGET = 1 << 0, // with `_value` assigned to it
  AS_PARAMETERS = 1 << 1,
} TermUse;

void emit_term(const Term *term, uint32_t use);
// A component or a directive of the script.
void emit_setup_asset(const Term *variable);
// One, or an array of them.
void emit_values(const List *terms);
// Lists the helpers that the term needs.
void rehearse(const Term *term);

// sharing.c
// A value that an effect reads more than once, and keeps in a variable.
typedef struct Shared {
  Term *value;
  Str name;  // what the variable is named after
  Str local; // the variable; absent until it is declared, and for good if it is not worth one
  bool is_name;
} Shared;

// Of Shared, in the order of their declarations. Cuts their values out of the terms.
List find_shared(const List *terms);

// body.c
// The statements of a function, up to its `return`.
void emit_body(Body *body, const struct Selection *selection);
// "() => { ... }"
void emit_function(Body *body, Str parameter);

// effects.c
// Steps from `first` on that come before `end`. Returns the next. A selection's steps follow.
Step *emit_effects(Step *first, Time end, const struct Selection *selection);

// steps.c
void emit_step(const Step *step);
void emit_ref_binding(const Step *step);
// The steps that come last in a body.
void emit_late_steps(const Steps *steps);
// "_value => (a = _value)"
void emit_model_setter(const Term *target);
// "{ trim: true }"
void emit_modifiers(const Directive *directive);

// setters.c
void emit_prop_step(const Step *step);

// handlers.c
typedef enum { HANDLER_OF_ELEMENT, HANDLER_DELEGATED, HANDLER_AS_PROP } HandlerUse;
JsShape shape_of_handler(const Term *handler);
void emit_handler(const Term *handler, const Modifiers *modifiers, HandlerUse use);
void emit_listener(const Step *step);

// props.c
// The arguments of setDynamicProps.
void emit_element_props(const List *sources);
// An object of getters, for a component or an outlet.
void emit_component_props(const List *sources);

// fragments.c
void emit_fragment(const Part *part);
// Notes which fragments decide whether a slot's fallback shows.
void mark_slot_roots(const Body *body, bool shares_fallback);

// selectors.c
// The effects of a v-for that need not run for every row when something changes.
typedef struct Selection {
  Id id;
  const Term *key;
  List selected;  // Step: they compare the key with a selector
  List selectors; // Term: one for each of those
  List key_only;  // Step: they read nothing but the key
} Selection;

// Takes those effects out of the body.
Selection select_effects(Body *body, const Row *row, Id id);
void emit_selector_name(const Selection *selection, uint32_t index);
void emit_selectors(const Selection *selection);
void emit_selected(const Selection *selection);

// component.c
void emit_component(const Component *component, Id id);
void emit_outlet(const Component *outlet, Id id);
void emit_assets(void);

// slots.c
// Adds the names of the variables that it needs to `variables`.
void emit_slots(const List *slots, Buffer *variables);
