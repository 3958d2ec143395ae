// What v-model and the modifiers of v-on mean, whatever code they become.
#pragma once

#include "base/buffer.h"
#include "template/tree/template.h"

// The props that decide what v-model does on a plain element.
typedef struct {
  const Element *element;
  const Prop *type, *value, *true_value;
  const Directive *first_bind;
  bool skips_key; // Vapor has taken `:key` off the element
  bool has_dynamic_names;
  List *options; // of a <select> on the server, once they are needed
} ModelSite;

// `site` holds the latest, and is filled anew if need be.
ModelSite *model_site(ModelSite *site, const Element *element);

// clang-format off
#define MODEL_KINDS(X) \
  X(RADIO, Radio) X(CHECKBOX, Checkbox) X(TEXT, Text) X(SELECT, Select) X(DYNAMIC, Dynamic)

typedef enum {
#define X(id, name) MODEL_##id,
  MODEL_KINDS(X)
#undef X
  // These are errors.
  MODEL_OF_FILE,
  MODEL_OF_NOTHING,
} ModelKind;
// clang-format on

// Reports what is wrong with a v-model on a plain element, and says how it works there.
ModelKind check_model(ModelSite *latest, const Element *element, const Directive *model);

typedef enum {
  MODIFIER_KEY,
  MODIFIER_SIDE,   // an arrow key, or a mouse button
  MODIFIER_GUARD,  // decides whether the handler runs
  MODIFIER_OPTION, // of addEventListener
} ModifierKind;

ModifierKind kind_of_modifier(Expression *modifier);

// Adds its name to an array of JSON, which it opens if need be.
void add_modifier(Buffer *array, const Expression *modifier);
