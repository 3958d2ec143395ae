// Compiles each request on standard input. A field is its length in decimal, a colon and its bytes;
// a number is in decimal with a space after it. Flags and kinds are those of the module.
//
//   request = flags count (kind text){count} custom-elements template
//   answer  = code preamble mappings names count (code offset offset){count}
#include <stdio.h>
#include <stdlib.h>

#include "host.h"

// A smaller kind is a TextOption, and a larger one is this plus a Binding.
enum { KIND_PROP_ALIAS = 16 };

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
  char *bytes = malloc(length ? length : 1);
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
  uint32_t count = read_number();
  ScriptBinding *bindings = calloc(count + 1, sizeof(ScriptBinding));
  if (!bindings) fail(STR("There are too many records."));
  while (count--) {
    uint32_t kind = read_number();
    Str text = read_field();
    if (kind < KIND_PROP_ALIAS) {
      given.texts[kind] = text;
    } else if (kind == KIND_PROP_ALIAS) {
      bindings[given.binding_count - 1].prop = text;
    } else {
      bindings[given.binding_count++] = (ScriptBinding){text, kind - KIND_PROP_ALIAS, {0}};
    }
  }
  given.bindings = bindings;
  return given;
}

static void free_options(const Options *given) {
  for (int i = 0; i < TEXT_OPTION_COUNT; i++) free_field(given->texts[i]);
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
    custom_elements = read_field();
    Str template = read_field();
    const Result *result = compile_natively(template, &given);
    if (!result) fail(abort_message);
    write_answer(result);
    free_field(template);
    free_field(custom_elements);
    free_options(&given);
  }
  return EXIT_SUCCESS;
}
