#include "system.h"

#include "base/host.h"
#include "input.h"
#include "messages.h"

// A .vue file holds more than its template, and CRLF shrinks.
enum { MAX_FILE_SIZE = 8 * MAX_TEMPLATE_SIZE, MAX_COPY_SIZE = 1 << 29 };

Input input;

static uint32_t read_bytes(const char *path, const char *name, char **bytes, size_t limit) {
  FILE *file = is_standard_input(path) ? stdin : fopen(path, "rb");
  if (!file) cannot("read", name);
  size_t length = 0;
  for (size_t room = BUFSIZ; !feof(file); room *= 2) {
    *bytes = checked(realloc(*bytes, room));
    length += fread(*bytes + length, 1, room - length, file);
    if (ferror(file)) cannot("read", name);
    if (length >= limit) exceed_limit(limit == MAX_FILE_SIZE ? LIMIT_TEMPLATE_SIZE : LIMIT_MEMORY);
  }
  fclose(file);
  return length;
}

// As an HTML parser does: drops a BOM, and turns CRLF and CR into LF.
static Str normalized(char *bytes, uint32_t length) {
  char *to = bytes;
  uint32_t at = str_starts_with((Str){bytes, length}, STR("\xEF\xBB\xBF")) ? 3 : 0;
  for (; at < length; at++) {
    if (bytes[at] == '\r' && at + 1 < length && bytes[at + 1] == '\n') continue;
    *to++ = bytes[at] == '\r' ? '\n' : bytes[at];
  }
  return str_between(bytes, to);
}

Str read_text_file(const char *real, const char *name, char **bytes) {
  uint32_t length = read_bytes(real, name, bytes, MAX_FILE_SIZE);
  return normalized(*bytes, length);
}

Str utf8_prefix(Str text) {
  uint32_t at = 0;
  for (int size; at < text.length && (size = mblen(text.data + at, text.length - at)) > 0;) {
    at += (uint32_t)size;
  }
  return str_slice(text, 0, at);
}

bool read_input(const Job *job) {
  static char *bytes;
  input.job = job;
  input.name = is_standard_input(job->path) ? "<stdin>" : job->path;
  input.text = STR("");
  if (job->kind == JOB_ADDRESS) return true;
  if (job->kind == JOB_COPY) {
    uint32_t length = read_bytes(job->real, input.name, &bytes, MAX_COPY_SIZE);
    input.text = (Str){bytes, length};
    return true;
  }
  input.text = read_text_file(job->real, input.name, &bytes);
  Str valid = utf8_prefix(input.text);
  if (valid.length < input.text.length) {
    show_heading(
        position_after(FIRST_POSITION, valid), "error",
        *str_end(valid)
            ? STR("The file is not UTF-8 text. Save it as UTF-8.")
            : STR("The file has a NUL character. Remove it, or save UTF-16 text as UTF-8."));
    return false;
  }
  return true;
}
