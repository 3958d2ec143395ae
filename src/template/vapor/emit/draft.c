#include "template/vapor/emit/draft.h"

#include <stdarg.h>

#include "base/arena.h"
#include "template/vapor/emit/emit.h"

typedef enum { MARK_NONE, MARK_MAPPING, MARK_SPAN_START, MARK_SPAN_END } Mark;

typedef struct Piece {
  struct Piece *next;
  uint32_t start, end; // in the draft's text
  uint32_t indent;     // at its end
  uint8_t mark;        // Mark: of its start
  uint8_t helper;      // of `open_call`
  union {
    Offset origin;
    Span *span;
  };
} Piece;

static struct {
  Piece *first, *current; // only the current piece grows, at the end of the writer's text
  Str text;
} draft;

static uint32_t written(void) { return (uint32_t)(writer.code.next - writer.code.start); }

static Piece *close_piece(void) {
  draft.current->end = written();
  draft.current->indent = writer.indent;
  return draft.current;
}

static Piece *open_piece_after(Piece *before) {
  Piece *piece = NEW(Piece);
  piece->start = written();
  piece->next = before->next;
  writer.indent = before->indent;
  return draft.current = before->next = piece;
}

void start_draft(void) {
  writer = (Writer){0};
  buffer_reserve(&writer.code, 2 * source.length + 1024);
  draft.first = draft.current = NEW(Piece);
}

void end_draft(void) {
  close_piece();
  draft.text = buffer_text(&writer.code);
}

void copy_draft(void) {
  for (const Piece *piece = draft.first; piece; piece = piece->next) {
    Str text = str_slice(draft.text, piece->start, piece->end);
    if (piece->mark == MARK_MAPPING) add_mapping(position_at(piece->origin), text);
    if (is_tracing() && piece->mark == MARK_SPAN_START) open_span(piece->span);
    if (is_tracing() && piece->mark == MARK_SPAN_END) close_span(piece->span);
    if (text.length) write_text(text);
  }
}

DraftPlace keep_place(void) {
  Piece *kept = close_piece();
  open_piece_after(kept);
  return kept;
}

DraftPlace nowhere(void) { return NEW(Piece); }

void swap_place(DraftPlace *place) {
  Piece *left = close_piece();
  open_piece_after(*place);
  *place = left;
}

DraftPlace open_call(Runtime helper) {
  Piece *call = NULL;
  if (is_listed(helper)) {
    write_text(alias_of(helper));
  } else {
    call = keep_place();
    call->helper = (uint8_t)helper;
  }
  write_byte('(');
  return call;
}

void close_call(DraftPlace call) {
  emit(")");
  if (!call) return;
  Runtime helper = call->helper;
  swap_place(&call);
  write_text(alias_of(helper));
  swap_place(&call);
}

void emit(const char *pattern, ...) {
  va_list arguments;
  va_start(arguments, pattern);
  restore_slack();
  for (const char *at = pattern; *at; at++) {
    if (*at == '\n') {
      write_newline();
    } else if (*at != '%') {
      write_byte(*at);
    } else {
      switch (*++at) {
      case '>': indent(); break;
      case '<': outdent(); break;
      case 'n': write_number(va_arg(arguments, uint32_t)); break;
      case 'c': write_text(str_of(va_arg(arguments, const char *))); break;
      case 's': write_text(*va_arg(arguments, const Str *)); break;
      case 'j': write_json(*va_arg(arguments, const Str *)); break;
      case 'h': write_text(alias_of(va_arg(arguments, Runtime))); break;
      default: emit_term(va_arg(arguments, const Term *), 0);
      }
    }
  }
  va_end(arguments);
}

bool next_argument(Arguments *arguments, bool is_present) {
  arguments->skipped += !is_present;
  if (!is_present) return false;
  for (;; arguments->skipped--) {
    if (!arguments->is_first) emit(", ");
    arguments->is_first = false;
    if (!arguments->skipped) return true;
    emit(arguments->missing);
  }
}

void emit_flags(uint32_t flags, const FlagName *names) {
  emit("%n /* ", flags);
  for (const char *separator = ""; names->name[0]; names++) {
    if (!(flags >> names->bit & 1)) continue;
    emit("%c%c", separator, names->name);
    separator = ", ";
  }
  emit(" */");
}

static Piece *add_mark(Mark mark) {
  Piece *piece = open_piece_after(close_piece());
  piece->mark = (uint8_t)mark;
  return piece;
}

void map_to(Offset offset) {
  if (has_option(OPTION_SOURCE_MAP)) add_mark(MARK_MAPPING)->origin = offset;
}

void begin_span(Span *span) {
  if (is_tracing() && span) add_mark(MARK_SPAN_START)->span = span;
}

void end_span(Span *span) {
  if (is_tracing() && span) add_mark(MARK_SPAN_END)->span = span;
}

Span *begin_span_of(const AnyNode *origin) {
  if (!origin || !has_option(OPTION_SOURCE_MAP | OPTION_OUTPUT_SPANS)) return NULL;
  Span *span = is_tracing() ? new_span(origin) : NULL;
  begin_span(span);
  if (((const Node *)origin)->loc.end) map_to(((const Node *)origin)->loc.start);
  return span;
}
