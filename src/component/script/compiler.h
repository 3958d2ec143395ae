// What the passes over a component's scripts share. Both trees have the whole file as their text,
// so a span is also a place to edit.
#pragma once

#include "base/format.h"
#include "component/script/script.h"
#include "component/script/syntax.h"
#include "component/script/types/types.h"
#include "component/script/usage.h"
#include "edit/edits.h"
#include "request/source.h"

// What `defineProps` or `defineEmits` was given.
typedef struct {
  const JsNode *call;   // NULL if the script has none; of props, the `withDefaults` around it
  const JsNode *value;  // its argument
  const JsNode *type;   // or else its type argument
  const JsNode *target; // the name or pattern that gets its result
} Macro;

typedef struct {
  const JsNode *binding;
  const JsNode *fallback; // its default value
  bool is_derived;        // that reads another prop, so the variable is a computed ref
} DestructuredProp;

typedef struct {
  const JsNode *pattern; // NULL unless props are destructured reactively
  Table props;           // DestructuredProp, by the prop's name
  Table by_local;        // the entries of `props`, by their variables
  const Name *rest;
  bool has_derived;
} Destructuring;

typedef struct {
  const JsNode *type, *settings;
  Str options;       // the code of the prop's options, or absent
  List option_nodes; // JsNode: those members, if they could be told apart
} Model;

typedef struct {
  const ScriptOptions *given;
  JsTree *plain, *setup; // either may be NULL
  bool is_ts;
  bool writes_types; // in the code that it adds
  bool is_resolved;  // `setup` has its declarations
  Edits edits;
  Fault fault;
  Types *types;         // once needed
  TemplateUsage *usage; // likewise

  Table imports;     // ScriptImport, by its local name
  Table vue_imports; // ScriptImport, by the name that Vue exports
  Table helpers;     // of Vue's runtime, in the order of use; one with no value is dropped

  // ScriptBinding: what each block declares, and all that the template can see.
  Table plain_bindings, setup_bindings, bindings;

  Macro props, emits;
  const JsNode *prop_defaults;
  Destructuring destructuring;
  Table models; // Model
  const JsNode *component_options;
  List awaits; // JsNode
  bool has_expose, has_slots;

  // Of the plain script.
  bool has_default_export, has_own_name, has_own_render;
} Compiler;

#define PLAIN_DEFAULT "__default__"

static inline Str code_of(const JsNode *node) {
  return str_slice(source, node->span.start, node->span.end);
}
static inline JsSpan span_of(Str slice) {
  return (JsSpan){(uint32_t)offset_of(slice.data), (uint32_t)offset_of(str_end(slice))};
}
static inline void replace_node(Compiler *c, const JsNode *node, Str code) {
  edits_overwrite(&c->edits, node->span.start, node->span.end, code);
}
static inline void remove_node(Compiler *c, const JsNode *node) {
  edits_remove(&c->edits, node->span.start, node->span.end);
}

// compiler.c
void reject(Compiler *c, const JsNode *node, Str message);
void warn_about(const JsNode *node, Str message);
// Notes that the runtime's helper is needed, and gives the name that it is imported as.
Str runtime_helper(Compiler *c, Str name);
// Moves a statement of the setup script to the module's scope.
void hoist_statement(Compiler *c, const JsNode *statement);
// The BINDING of a NAME in the setup script, or NULL.
const JsNode *declaration_of(Compiler *c, const JsNode *name);
const TemplateUsage *template_usage(Compiler *c);
Types *types_of(Compiler *c);

// imports.c
void collect_imports(Compiler *c);
// What the script calls this export of Vue; absent if it is not imported.
Str local_name_of(const Compiler *c, Str vue_export);

// bindings.c
ScriptBinding *set_binding(Table *bindings, Str name, Binding binding);
Binding binding_in(const Table *bindings, Str name);
// Binds the keys of an object, or the strings of an array.
void bind_keys(Table *bindings, const JsTree *tree, const JsNode *node, Binding binding);
// Returns whether the statement declares nothing but literal constants.
bool bind_declaration(Compiler *c, const JsNode *statement, Table *bindings);
// Returns whether the plain script exports an options object.
bool bind_options(Compiler *c);
void merge_bindings(Compiler *c);
const ScriptBinding *list_bindings(const Compiler *c);

// default_export.c
void rename_default_export(Edits *edits, const JsTree *tree, Str name);
void adopt_plain_script(Compiler *c);

// setup.c
// Returns whether the edits are complete.
bool rewrite_setup(Compiler *c);

// macros.c
bool is_macro_name(Str name);
void expand_macros(Compiler *c, const JsNode *statement);
void check_macro_arguments(Compiler *c);

// destructuring.c
void destructure_props(Compiler *c, const JsNode *pattern);
void rewrite_destructured_props(Compiler *c);
// Turns the declaration into that of the derived props and the rest, if there are any.
void declare_destructured_props(Compiler *c);
void bind_derived_props(Compiler *c);

// await.c
void find_awaits(Compiler *c, const JsNode *statement);
void wrap_awaits(Compiler *c);

// props.c
// Gives the Entries of the type's members.
List bind_typed_props(Compiler *c);

// props.c, emits.c: the code of the component's option, or nothing.
Str props_option(Compiler *c);
Str emits_option(Compiler *c);

// css_variables.c
Str css_variables_helper(const Compiler *c);
Str css_variables_call(Compiler *c);

// javascript.c
// The code of one of the component's options, without types if JavaScript is wanted.
Str option_code(Compiler *c, Str code);
void finish_inline_template(Compiler *c, InlineTemplate *render);
// Adds the edits that remove types. Returns whether they make a module.
bool finish_javascript(Compiler *c);

// instance.c
// What Vapor's inlined template would read from the instance, `setup` has to declare.
typedef struct {
  Buffer parameters; // more of its context, each with a comma before it
  Buffer statements;
} InstanceNames;

InstanceNames declare_instance_names(Compiler *c);

// wrapper.c
// Returns whether it is complete.
bool wrap_setup(Compiler *c);
