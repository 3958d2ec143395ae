// OPTION_OUTPUT_SPANS: which piece of the template a piece of generated code comes from. The traces
// are kept beside the nodes, which have no room for them and whose places belong to the source map.
#pragma once

#include "template/tree/template.h"

// These numbers are part of the module's calling convention.
typedef enum {
  SPAN_ELEMENT,
  SPAN_ATTRIBUTE,
  SPAN_DIRECTIVE,
  SPAN_TEXT,
  SPAN_COMMENT,
  SPAN_INTERPOLATION,
  SPAN_EXPRESSION,
} SpanKind;

typedef struct {
  SpanKind kind;
  Loc loc;
  uint32_t code_start; // the printer's, from the start of the span to its end
} Span;

// Where a span starts or ends inside a NODE_CODE. The two may be in different nodes.
typedef struct {
  Span *span;
  uint32_t offset;
  bool is_end;
} SpanEdge;

typedef struct {
  List spans; // Span: of all of the node's code
  List edges; // SpanEdge, in order
  bool is_printed;
} Trace;

static inline bool is_tracing(void) { return has_option(OPTION_OUTPUT_SPANS); }

// Empty until something is added.
Trace *trace_of(const AnyNode *code);

// NULL if `origin` is no node of the template's own.
Span *new_span(const AnyNode *origin);

void add_span(const AnyNode *code, Span *span);
void add_span_edge(List *edges, Span *span, uint32_t offset, bool is_end);

// Notes that all of `code`, unless it is NULL, comes from the node `origin`.
static inline void trace(const AnyNode *code, const AnyNode *origin) {
  if (is_tracing() && code) add_span(code, new_span(origin));
}

// For code that takes over from other code.
static inline void trace_like(const AnyNode *code, const AnyNode *replaced) {
  if (is_tracing()) list_push_all(&trace_of(code)->spans, &trace_of(replaced)->spans);
}
