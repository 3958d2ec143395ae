// Questions about a script's tree that several passes ask.
#pragma once

#include "base/table.h"
#include "js/tree.h"

// The name that is called by `name(...)`. Absent for anything else, NULL included.
Str called_name(const JsNode *node);

// No call is of an absent name.
bool is_call_named(const JsNode *node, Str name);

static inline JsNode *argument_of(const JsNode *call, uint32_t index) {
  return js_child(call, index + 1);
}

// NULL if there is no such type argument.
JsNode *type_argument_of(const JsNode *node, uint32_t index);

bool is_literal(const JsNode *node);
bool is_bigint(const JsTree *tree, const JsNode *node);

// `String(value)` of a string, number or boolean, or a name.
Str literal_text(const JsTree *tree, const JsNode *node);

// The key of an object's member, if it is known without running code; else absent.
Str static_key(const JsTree *tree, const JsNode *member);

// A function with no body: an overload, or a declared one.
bool is_signature(const JsNode *node);

// The name that an import specifier takes from its module: "default" or "*" for those forms.
Str imported_name(const JsTree *tree, const JsNode *specifier);

// Where the first token from `offset` on starts.
uint32_t next_token(const JsTree *tree, uint32_t offset);

bool is_export(const JsNode *statement);

// The JsDialect bits of a block's `lang` or a file's extension.
uint32_t dialect_of(Str lang);

// The entries as JavaScript would list an object's: keys that are array indices come first.
List table_in_object_order(const Table *table);
