// A component's script and template, put together as JavaScript.
#pragma once

#include "component/blocks.h"
#include "component/script/script.h"
#include "edit/mapped.h"
#include "js/tree.h"

// The variable that holds the component.
#define COMPONENT_VARIABLE "_sfc_main"

typedef struct {
  Str id; // without "data-v-"
  bool is_custom_element;
  bool keeps_render_apart; // even from a <script setup>
  bool is_mapped;
} AssemblyOptions;

// After an error, which has been reported, it means nothing.
typedef struct {
  bool is_incomplete; // the host has yet to supply something
  MappedCode code;    // a module, but that it does not export the component
  Script script;
} Assembly;

Assembly assemble_component(const Component *component, const AssemblyOptions *given);

// Parses code as a module, and reports what is wrong with it. NULL after that.
JsTree *parse_mapped(const MappedCode *code, uint32_t dialect);

// Turns a module of TypeScript into one of JavaScript, or reports why it cannot.
void remove_types(MappedCode *code);
