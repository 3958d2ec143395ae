#include "system.h"

#include <stdarg.h>

#include "base/host.h"

_Noreturn void wrong_call(const char *format, ...) {
  va_list values;
  va_start(values, format);
  fputs("vuewasm: ", stderr);
  vfprintf(stderr, format, values);
  fputc('\n', stderr);
  va_end(values);
  exit(EXIT_WRONG_CALL);
}

_Noreturn void cannot(const char *verb, const char *path) {
  wrong_call("cannot %s %s: %s.", verb, path, strerror(errno));
}

void *checked(void *allocated) {
  if (!allocated) exceed_limit(LIMIT_MEMORY);
  return allocated;
}

char *formatted(const char *format, ...) {
  va_list values;
  va_start(values, format);
  char *text = NULL;
  int length = vasprintf(&text, format, values);
  va_end(values);
  return checked(length < 0 ? NULL : text);
}
