#include "system.h"

#include "base/unicode.h"
#include "input.h"
#include "messages.h"
#include "request/diagnostic.h"

enum {
  CONTEXT_LINES = 2,
  FRAME_WIDTH = 120, // in bytes; a minified file is one long line
  MAX_SHOWN = 50,    // for each file; finding a place takes a pass over it
};

void show_heading(Position position, const char *severity, Str message) {
  fprintf(stderr, "%s:%d:%d: %s: %.*s\n", input.name, position.line, position.column, severity,
          SPREAD(message));
}

static Str line_around(const char *at) {
  const char *start = at;
  while (start > input.text.data && start[-1] != '\n') start--;
  Str rest = str_between(start, str_end(input.text));
  return str_slice(rest, 0, str_find_byte(rest, '\n'));
}

// At most FRAME_WIDTH bytes from `start` on, in whole characters.
static Str window(Str line, uint32_t start) {
  uint32_t end = line.length - start > FRAME_WIDTH ? start + FRAME_WIDTH : line.length;
  while (start < end && is_continuation_byte(line.data[start])) start++;
  while (end < line.length && is_continuation_byte(line.data[end])) end--;
  return str_slice(line, start, end);
}

static void show_carets(Str shown, Str place) {
  fputs("     | ", stderr);
  for (const char *at = shown.data; at < place.data; utf8_next(&at)) {
    fputc(*at == '\t' ? '\t' : ' ', stderr);
  }
  fputc('^', stderr);
  for (const char *at = place.data + 1; at < str_end(place) && at < str_end(shown); at++) {
    if (!is_continuation_byte(*at)) fputc('^', stderr);
  }
  fputc('\n', stderr);
}

static void show_frame(Str place, int32_t marked) {
  Str line = line_around(place.data);
  int32_t number = marked;
  for (; number > 1 && number > marked - CONTEXT_LINES; number--) line = line_around(line.data - 1);
  for (; number <= marked + CONTEXT_LINES; number++) {
    uint32_t column = number == marked ? (uint32_t)(place.data - line.data) : 0;
    Str shown = window(line, column < FRAME_WIDTH - 20 ? 0 : column - FRAME_WIDTH / 2);
    fprintf(stderr, "%4d | %.*s\n", number, SPREAD(shown));
    if (number == marked) show_carets(shown, place);
    if (number >= marked && str_end(input.text) - str_end(line) <= 1) break;
    line = line_around(str_end(line) + 1);
  }
}

static void show_message(Str place, const char *severity, Str message) {
  Position position = position_after(FIRST_POSITION, str_between(input.text.data, place.data));
  show_heading(position, severity, message);
  show_frame(place, position.line);
}

// The compiler counts UTF-16 units, and may name a place a little outside the template.
static const char *pointer_to(Position position) {
  const char *at = input.text.data;
  for (int32_t units = 0; units < position.offset && at < str_end(input.text);) {
    units += utf8_next(&at) > 0xFFFF ? 2 : 1;
  }
  return at;
}

// One about an imported file makes that the input for a moment.
static void show_diagnostic(const Diagnostic *diagnostic) {
  Input outer = input;
  const File *file = diagnostic->file;
  char *name = file ? formatted("%.*s", SPREAD(file->path)) : NULL;
  if (file) input = (Input){.name = name, .text = file->text};
  const char *start = pointer_to(diagnostic->start);
  const char *end = pointer_to(diagnostic->end);
  show_message(str_between(start, end > start ? end : start),
               diagnostic->code == WARNING ? "warning" : "error", diagnostic->message);
  free(name);
  input = outer;
}

bool show_diagnostics(const List *found) {
  bool is_harmless = true;
  for (uint32_t i = 0; i < found->count; i++) {
    const Diagnostic *diagnostic = found->items[i];
    if (diagnostic->code != WARNING) is_harmless = false;
    if (i < MAX_SHOWN) show_diagnostic(diagnostic);
  }
  if (found->count > MAX_SHOWN) {
    fprintf(stderr, "%s: %u more are not shown.\n", input.name, found->count - MAX_SHOWN);
  }
  return is_harmless;
}
