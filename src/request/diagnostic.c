#include "request/diagnostic.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "base/chunk.h"
#include "request/options.h"

List diagnostics;

#define NUMBER(name, number, message) number,
#define MESSAGE(name, number, message) message "\0"

static Str message_of(ErrorCode code) {
  static const char numbers[] = {COMMON_ERRORS(NUMBER) BINDING_ERRORS(NUMBER)};
  const char *all = COMMON_ERRORS(MESSAGE) BINDING_ERRORS(MESSAGE);
  const char *messages = profile.options & OPTION_BINDINGS ? all : COMMON_ERRORS(MESSAGE);
  return nth_string(messages, str_find_byte((Str){numbers, sizeof numbers}, (char)code));
}

bool has_reported_enough(void) {
  const Diagnostic *last = list_last(&diagnostics);
  return has_option(OPTION_FIRST_ERROR) && last && last->code != WARNING;
}

bool has_errors_since(uint32_t first) {
  for (uint32_t i = first; i < diagnostics.count; i++) {
    if (((const Diagnostic *)diagnostics.items[i])->code != WARNING) return true;
  }
  return false;
}

static Diagnostic *add_diagnostic(ErrorCode code, Str message) {
  Diagnostic *diagnostic = NEW(Diagnostic);
  diagnostic->code = code;
  diagnostic->message = message;
  if (profile.components) diagnostic->file = source_file();
  if (!has_reported_enough()) list_push(&diagnostics, diagnostic);
  return diagnostic;
}

NOINLINE void report_message(ErrorCode code, Loc loc, Str message) {
  Diagnostic *diagnostic = add_diagnostic(code, message);
  diagnostic->start = position_at(loc.start);
  diagnostic->end = position_at(loc.end);
}

void report(ErrorCode code, Loc loc) { report_message(code, loc, message_of(code)); }

void report_at(ErrorCode code, Offset offset) { report(code, (Loc){offset, offset}); }

void report_option(ErrorCode code) { add_diagnostic(code, message_of(code)); }

static void report_between(ErrorCode code, Loc loc, Str before, Str subject, Str after) {
  // Not `str_concat`: the text that the parser is joining must stay free to grow in place.
  Buffer message = {0};
  buffer_add(&message, before);
  buffer_add(&message, subject);
  buffer_add(&message, after);
  buffer_add_byte(&message, ' ');
  buffer_add(&message, message_of(code));
  report_message(code, loc, buffer_text(&message));
}

void report_tag(ErrorCode code, Loc loc, Str tag) {
  report_between(code, loc, code == ERROR_STRAY_END_TAG ? STR("</") : STR("<"), tag, STR(">"));
}

void report_about(ErrorCode code, Loc loc, Str subject) {
  report_between(code, loc, STR("\""), subject, STR("\""));
}
