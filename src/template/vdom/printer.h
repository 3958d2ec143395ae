// Writes codegen nodes.
#pragma once

#include "template/vdom/codegen.h"
#include "template/write/writer.h"

typedef struct {
  bool is_pure; // calls are marked as free of side effects, for bundlers
  const HelperSet *helpers;
} Printer;

extern Printer printer;

static inline void write_helper(Helper helper) { write_text(helper_alias(helper)); }

// printer.c
void print_node(const AnyNode *given);
void print_separated(const List *nodes);
void print_array(const List *items);

// statement_printer.c
void print_server_node(const Node *node);
