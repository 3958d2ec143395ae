#include "template/tree/trace.h"

#include "base/arena.h"

Trace *trace_of(const AnyNode *code) {
  Note *note = lasting_note(code, STR("\0trace"));
  if (!note->item) note->item = NEW(Trace);
  return note->item;
}

static bool find_kind(const AnyNode *origin, SpanKind *kind) {
  switch (((const Node *)origin)->type) {
  case NODE_ELEMENT: *kind = SPAN_ELEMENT; return true;
  case NODE_ATTRIBUTE: *kind = SPAN_ATTRIBUTE; return true;
  case NODE_DIRECTIVE: // one with no name of its own was a static style
    *kind = ((const Directive *)origin)->raw_name.length ? SPAN_DIRECTIVE : SPAN_ATTRIBUTE;
    return true;
  case NODE_TEXT: *kind = SPAN_TEXT; return true;
  case NODE_COMMENT: *kind = SPAN_COMMENT; return true;
  case NODE_INTERPOLATION: *kind = SPAN_INTERPOLATION; return true;
  case NODE_EXPRESSION:
  case NODE_BOUND: *kind = SPAN_EXPRESSION; return ((const Node *)origin)->flags & IS_WRITTEN;
  default: return false;
  }
}

Span *new_span(const AnyNode *origin) {
  SpanKind kind;
  if (!origin || !find_kind(origin, &kind)) return NULL;
  // Recovery from an error can leave a place that reaches outside the template.
  Str written = source_at(((const Node *)origin)->loc);
  if (!written.length) return NULL;
  Span *span = NEW(Span);
  *span = (Span){.kind = kind, .loc = loc_of(written)};
  return span;
}

void add_span(const AnyNode *code, Span *span) {
  if (span) list_push(&trace_of(code)->spans, span);
}

void add_span_edge(List *edges, Span *span, uint32_t offset, bool is_end) {
  if (!span) return;
  SpanEdge *edge = NEW(SpanEdge);
  *edge = (SpanEdge){span, offset, is_end};
  list_push(edges, edge);
}
