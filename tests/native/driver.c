// Compiles each request on standard input. A field is its length in decimal, a colon and its bytes;
// a number is in decimal with a space after it. Flags and records are those of the module, and the
// files are the host's answers, in the order in which the compiler will ask.
//
//   request = flags records custom-elements text count (status path text){count}
//   answer  = code preamble mappings names count (code offset offset){count}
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

FileStatus host_read_file(Str importer, Str specifier, File *file) {
  (void)importer, (void)specifier;
  if (!files_left--) fail(STR("The module asked for fewer files."));
  FileStatus status = read_number();
  file->path = read_field();
  file->text = read_field();
  return status;
}

static void write_answer(const Result *result) {
  write_field(result->code);
  write_field(result->preamble);
  write_field(result->mappings);
  write_field(result->names);
  printf("%u ", result->diagnostics.count);
  FOR_EACH(Diagnostic, diagnostic, &result->diagnostics) {
    printf("%u %d %d ", diagnostic->code, diagnostic->start.offset, diagnostic->end.offset);
  }
  fflush(stdout); // After a crash, the answers so far tell which request caused it.
}

static void read_records(Options *given) {
  ScriptBinding *bindings =
      host_allocate(given->records.length / sizeof(Record) * sizeof *bindings);
  if (!bindings) fail(STR("There are too many records."));
  given->bindings = bindings;
  Str rest = given->records;
  for (const Record *record; (record = take_record(&rest));) {
    Str text = text_of_record(record);
    if (record->kind < TEXT_OPTION_COUNT) {
      given->texts[record->kind] = text;
    } else if (record->kind == RECORD_BINDING) {
      bindings[given->binding_count - 1].prop = text;
    } else if (record->kind < RECORD_SETTING) {
      bindings[given->binding_count++] = (ScriptBinding){text, record->kind - RECORD_BINDING, text};
    }
  }
}

int main(void) {
  while (ungetc(getchar(), stdin) != EOF) {
    Options given = {.flags = read_number()};
    given.records = read_field();
    read_records(&given);
    custom_elements = read_field();
    Str text = read_field();
    files_left = read_number();
    const Result *result = compile_natively(text, &given);
    if (!result) fail(abort_message);
    if (files_left) fail(STR("The module asked for more files."));
    write_answer(result);
    free_host_memory();
  }
  return EXIT_SUCCESS;
}
