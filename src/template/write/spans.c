// OPTION_OUTPUT_SPANS: the list of spans, made as the code is written.
#include "template/write/writer.h"

static struct {
  Buffer json;
  uint32_t measured; // how much of the writer's text `units` accounts for
  uint32_t units;
} spans;

void start_spans(void) {
  spans.json = (Buffer){.is_data = true};
  spans.measured = spans.units = 0;
}

// How much has been written, in UTF-16 units.
static uint32_t code_offset(void) {
  Str unmeasured = str_from(buffer_text(&writer.code), spans.measured);
  spans.measured += unmeasured.length;
  return spans.units += (uint32_t)position_after(FIRST_POSITION, unmeasured).offset;
}

void end_spans_of_preamble(void) {
  code_offset();
  spans.measured = 0;
}

Str finish_spans(void) {
  buffer_add(&spans.json, spans.json.start ? STR("]") : STR("[]"));
  return buffer_text(&spans.json);
}

void open_span(Span *span) { span->code_start = code_offset(); }

void close_span(const Span *span) {
  uint32_t fields[] = {span->kind, (uint32_t)position_at(span->loc.start).offset,
                       (uint32_t)position_at(span->loc.end).offset, span->code_start,
                       code_offset()};
  for (uint32_t i = 0; i < COUNT_OF(fields); i++) {
    buffer_add_byte(&spans.json, spans.json.start ? ',' : '[');
    buffer_add_number(&spans.json, fields[i]);
  }
}

NOINLINE void open_spans(const AnyNode *code) {
  Trace *own = trace_of(code);
  // A leaf of the template is its own code, and may be written more than once.
  if (!own->is_printed) add_span(code, new_span(code));
  own->is_printed = true;
  FOR_EACH(Span, span, &own->spans) open_span(span);
}

NOINLINE void close_spans(const AnyNode *code) {
  FOR_EACH(Span, span, &trace_of(code)->spans) close_span(span);
}

NOINLINE void write_traced(const Text *code, void write(Str)) {
  uint32_t written = 0;
  FOR_EACH(SpanEdge, edge, &trace_of(code)->edges) {
    write(str_slice(code->text, written, edge->offset));
    written = edge->offset;
    if (edge->is_end) {
      close_span(edge->span);
    } else {
      open_span(edge->span);
    }
  }
  write(str_from(code->text, written));
}
