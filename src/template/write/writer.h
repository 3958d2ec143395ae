// The text that is being generated, and its source map.
#pragma once

#include "base/assert.h"
#include "base/buffer.h"
#include "request/options.h"
#include "template/tree/trace.h"
#include "template/write/output.h"

typedef struct {
  Buffer code;
  uint32_t indent;
  bool is_mapping; // nodes are added to the source map as they are written
} Writer;

extern Writer writer;

// These leave WRITER_SLACK bytes free.
void write_text(Str text);
void write_newline(void);
void write_number(uint32_t number);
void write_json(Str text);

// Most writes are a few fixed bytes. As a shortcut, these do not look for room: they use up the
// slack, so between two of the calls above they must total less.
enum { WRITER_SLACK = 256 };

static inline void write_byte(char byte) {
  if (profile.shortcuts) {
    *writer.code.next++ = byte;
  } else {
    buffer_add_byte(&writer.code, byte);
  }
}

static inline void write_fixed(Str text) {
  char *next = writer.code.next;
  writer.code.next = next + text.length;
  memcpy(next, text.data, text.length);
}

// A build for size makes one call of it.
#define WRITE(literal) (CHUNK_SIZE > 1 ? write_fixed : write_text)(STR(literal))

static inline void restore_slack(void) {
  ASSERT(writer.code.next <= writer.code.end);
  if (profile.shortcuts) buffer_reserve(&writer.code, WRITER_SLACK);
}

static inline void indent(void) {
  writer.indent++;
  write_newline();
}

static inline void outdent(void) {
  ASSERT(writer.indent);
  writer.indent--;
  write_newline();
}

static inline bool is_mapping(void) {
  return (profile.options & OPTION_SOURCE_MAP) && writer.is_mapping;
}

// Starts afresh, with a map and spans if the options ask for them.
void start_output(int32_t lines_not_counted);
// The render function starts here. Under OPTION_INLINE, so does the code.
void end_preamble(Output *output);
void finish_output(Output *output);

// spans.c, only while tracing
void start_spans(void);
// The writer's text is about to start afresh, and the offsets go on.
void end_spans_of_preamble(void);
Str finish_spans(void);
void open_span(Span *span);
void close_span(const Span *span);
// Around all of a node's code.
void open_spans(const AnyNode *code);
void close_spans(const AnyNode *code);
// Writes the text in pieces, from one edge of a span to the next.
void write_traced(const Text *code, void write(Str));

// source_map.c
void start_source_map(int32_t lines_not_counted);
Str source_map_mappings(void);
Str source_map_names(void);
Places source_map_places(void);

// Maps what is written next to a place in the template. `code` gives the mapping a name if it is
// `_ctx.name`.
void add_mapping(Position original, Str code);
