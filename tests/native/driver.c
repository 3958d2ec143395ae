// Compiles each request on standard input. A field is its length in decimal, a colon and its bytes;
// a number is in decimal with a space after it. Task and records are those of the module, and the
// files are the host's answers, in the order in which the compiler will ask.
//
//   request = task records custom-elements text count (status path text){count}
//   answer  = text{each of REPLY_TEXTS} count (code offset offset){count}
#include <stdio.h>
#include <stdlib.h>

#include "host.h"

static _Noreturn void fail(Str message) {
  fprintf(stderr, "%.*s\n", (int)message.length, message.data);
  exit(EXIT_FAILURE);
}

static uint32_t read_number(void) {
  uint32_t number = 0;
  for (int c = getchar(); is_digit((char)c); c = getchar()) number = 10 * number + (c - '0');
  return number;
}

// In a block of just its size, so that the sanitizer sees any read beyond it.
static Str read_field(void) {
  uint32_t length = read_number();
  char *bytes = host_allocate(length);
  if (!bytes || fread(bytes, 1, length, stdin) != length) fail(STR("A field is cut short."));
  return (Str){bytes, length};
}

static void write_field(Str field) {
  printf("%u:", field.length);
  if (field.length) fwrite(field.data, 1, field.length, stdout);
}

static uint32_t files_left;

FileStatus host_look_up(Lookup kind, Str from, Str what, File *file) {
  (void)kind, (void)from, (void)what;
  if (!files_left--) fail(STR("The module asked for fewer files."));
  FileStatus status = read_number();
  file->path = read_field();
  file->text = read_field();
  return status;
}

static void write_answer(const Reply *result) {
  const Str fields[] = {REPLY_TEXTS(result)};
  for (uint32_t i = 0; i < COUNT_OF(fields); i++) write_field(fields[i]);
  printf("%u ", result->diagnostics.count);
  FOR_EACH(Diagnostic, diagnostic, &result->diagnostics) {
    printf("%u %d %d ", diagnostic->code, diagnostic->start.offset, diagnostic->end.offset);
  }
  fflush(stdout); // After a crash, the answers so far tell which request caused it.
}

int main(void) {
  while (ungetc(getchar(), stdin) != EOF) {
    Task task = read_number();
    Options given = read_options(task, read_field());
    custom_elements = read_field();
    Str text = read_field();
    files_left = read_number();
    const Reply *result = compile_natively(text, &given);
    if (!result) fail(abort_message);
    if (files_left) fail(STR("The module asked for more files."));
    write_answer(result);
    free_host_memory();
  }
  return EXIT_SUCCESS;
}
