// The text that is being generated, and its source map.
#pragma once

#include "base/buffer.h"
#include "syntax/codegen.h"
#include "syntax/options.h"

typedef struct {
  Buffer code;
  uint32_t indent;
  bool is_pure;    // calls are marked as free of side effects, for bundlers
  bool is_mapping; // nodes are added to the source map as they are written
  HelperSet *helpers;
} Writer;

extern Writer writer;

void write_text(Str text);
void write_byte(char byte);
void write_newline(void);
#define WRITE(literal) write_text(STR(literal))

static inline void write_number(uint32_t number) { buffer_add_number(&writer.code, number); }
static inline void write_json(Str text) { buffer_add_json(&writer.code, text); }
static inline void write_helper(Helper helper) { write_text(helper_alias(helper)); }

static inline void indent(void) {
  writer.indent++;
  write_newline();
}

static inline void outdent(void) {
  writer.indent--;
  write_newline();
}

static inline bool is_mapping(void) {
  return (profile.options & OPTION_SOURCE_MAP) && writer.is_mapping;
}

// printer.c
void print_node(const AnyNode *node);
void print_separated(const List *nodes);
void print_array(const List *items);

// server_printer.c
void print_server_node(const Node *node);

// source_map.c
void start_source_map(int32_t lines_not_counted);
Str source_map_mappings(void);
Str source_map_names(void);

// Maps what is written next to a place in the template. `code` gives the mapping a name if it is
// `_ctx.name`.
void add_mapping(Position original, Str code);
