// Compiles each request on standard input. A field is its length in decimal, a colon and its bytes;
// a number is in decimal with a space after it.
//
//   request = flags text{TEXT_OPTION_COUNT} custom-elements count binding{count} template
//   binding = name type prop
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

// In a block of just its size, so that the sanitizer sees any read beyond it. Absent if empty.
static Str read_field(void) {
  uint32_t length = read_number();
  if (!length) return (Str){0};
  char *bytes = malloc(length);
  if (!bytes || fread(bytes, 1, length, stdin) != length) fail(STR("A field is cut short."));
  return (Str){bytes, length};
}

static void free_field(Str field) { free((char *)field.data); }

static void write_field(Str field) {
  printf("%u:", field.length);
  if (field.length) fwrite(field.data, 1, field.length, stdout);
}

static Options read_options(void) {
  Options given = {.flags = read_number()};
  for (int i = 0; i < TEXT_OPTION_COUNT; i++) given.texts[i] = read_field();
  custom_elements = read_field();
  given.binding_count = read_number();
  ScriptBinding *bindings = calloc(given.binding_count + 1, sizeof(ScriptBinding));
  if (!bindings) fail(STR("There are too many bindings."));
  for (uint32_t i = 0; i < given.binding_count; i++) {
    bindings[i].name = read_field();
    bindings[i].binding = (Binding)read_number();
    bindings[i].prop = read_field();
  }
  given.bindings = bindings;
  return given;
}

static void free_options(const Options *given) {
  for (int i = 0; i < TEXT_OPTION_COUNT; i++) free_field(given->texts[i]);
  free_field(custom_elements);
  for (uint32_t i = 0; i < given->binding_count; i++) {
    free_field(given->bindings[i].name);
    free_field(given->bindings[i].prop);
  }
  free((ScriptBinding *)given->bindings);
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

int main(void) {
  while (ungetc(getchar(), stdin) != EOF) {
    Options given = read_options();
    Str template = read_field();
    const Result *result = compile_natively(template.data ? template : STR(""), &given);
    if (!result) fail(abort_message);
    write_answer(result);
    free_field(template);
    free_options(&given);
  }
  return EXIT_SUCCESS;
}
