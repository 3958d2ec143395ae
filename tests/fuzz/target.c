// The target for libFuzzer. Any bytes are a request:
//
//   input = flags(3 bytes) rotation(1 byte) template { 0xFF text }
//
// The flags are Option bits, the texts are those of TextOption in order, and the rotation deals
// the binding types out to a fixed list of names.
#include <stdlib.h>
#include <string.h>

#include "../native/host.h"

enum { HEADER_SIZE = 4, SEPARATOR = 0xFF, OPTION_BITS = (OPTION_ASK_ENGINE << 1) - 1 };

static const char *const bound_names[] = {"a",   "b",    "c",     "d",    "e",    "f",     "foo",
                                          "Foo", "item", "value", "vFoo", "Comp", "props", "é"};

// The length of the WTF-8 sequence at `at`, or 0 if there is none.
static uint32_t sequence_length(const uint8_t *at, const uint8_t *end) {
  if (*at < 0x80) return 1;
  uint32_t length = *at < 0xE0 ? 2 : *at < 0xF0 ? 3 : 4;
  if (*at < 0xC2 || *at > 0xF4 || end - at < length) return 0;
  for (uint32_t i = 1; i < length; i++) {
    if ((at[i] & 0xC0) != 0x80) return 0;
  }
  bool is_overlong = (*at == 0xE0 && at[1] < 0xA0) || (*at == 0xF0 && at[1] < 0x90);
  return is_overlong || (*at == 0xF4 && at[1] > 0x8F) ? 0 : length;
}

// Two halves of a pair always reach the compiler as one character.
static bool starts_split_pair(const uint8_t *at, const uint8_t *end) {
  return end - at > 4 && at[0] == 0xED && (at[1] & 0xF0) == 0xA0 && at[3] == 0xED && at[4] >= 0xB0;
}

// Copies the next field, made well-formed, to a block of just its size.
static Str take_field(const uint8_t **next, const uint8_t *end) {
  const uint8_t *start = *next, *stop = memchr(start, SEPARATOR, end - start);
  *next = stop ? stop + 1 : end;
  uint32_t length = (stop ? stop : end) - start;
  uint8_t *text = malloc(length ? length : 1);
  if (!text) abort();
  memcpy(text, start, length);
  for (uint8_t *at = text; at < text + length; at += sequence_length(at, text + length)) {
    if (!sequence_length(at, text + length) || starts_split_pair(at, text + length)) *at = ' ';
  }
  return (Str){(char *)text, length};
}

// Leaves out the combinations that the glue refuses or cannot express.
static uint32_t read_flags(const uint8_t *header) {
  uint32_t flags = (header[0] | header[1] << 8 | header[2] << 16) & OPTION_BITS & profile.options;
  if (flags & OPTION_SSR) flags &= ~OPTION_TARGET_3_0;
  if (flags & OPTION_MODULE_MODE) flags &= ~OPTION_FUNCTION_MODE;
  if (!(flags & OPTION_BINDINGS)) flags &= ~OPTION_NOT_SCRIPT_SETUP;
  return flags;
}

static void deal_bindings(ScriptBinding *bindings, uint32_t rotation) {
  for (uint32_t i = 0; i < COUNT_OF(bound_names); i++) {
    Binding binding = BINDING_DATA + (i + rotation) % BINDING_SETUP_MAYBE_REF;
    Str prop = rotation & 0x80 ? STR("a-prop") : STR("prop");
    bindings[i] = (ScriptBinding){str_of(bound_names[i]), binding, prop};
  }
}

// Also reads every byte, so that the sanitizer sees a slice that dangles or is too long.
static void require_well_formed(Str text) {
  if (!text.length) return;
  const uint8_t *end = (const uint8_t *)str_end(text);
  for (const uint8_t *at = (const uint8_t *)text.data; at < end; at += sequence_length(at, end)) {
    if (!sequence_length(at, end)) abort();
  }
}

static void check_result(const Result *result) {
  require_well_formed(result->code);
  require_well_formed(result->preamble);
  require_well_formed(result->mappings);
  require_well_formed(result->names);
  FOR_EACH(Diagnostic, diagnostic, &result->diagnostics) {
    if (!diagnostic->message.length) abort();
    require_well_formed(diagnostic->message);
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size < HEADER_SIZE) return 0;
  const uint8_t *next = data + HEADER_SIZE, *end = data + size;
  ScriptBinding bindings[COUNT_OF(bound_names)];
  deal_bindings(bindings, data[3]);
  Options given = {.flags = read_flags(data), .bindings = bindings};
  if (given.flags & OPTION_BINDINGS) given.binding_count = COUNT_OF(bindings);

  Str template = take_field(&next, end);
  Str texts[TEXT_OPTION_COUNT];
  for (int i = 0; i < TEXT_OPTION_COUNT; i++) {
    texts[i] = take_field(&next, end);
    if (texts[i].length) given.texts[i] = texts[i];
  }
  if (!texts[TEXT_OPEN_DELIMITER].length || !texts[TEXT_CLOSE_DELIMITER].length) {
    given.texts[TEXT_OPEN_DELIMITER] = given.texts[TEXT_CLOSE_DELIMITER] = (Str){0};
  }
  custom_elements = STR("x-a my-element Foo");

  const Result *result = compile_natively(template, &given);
  if (result) check_result(result);

  for (int i = 0; i < TEXT_OPTION_COUNT; i++) free((char *)texts[i].data);
  free((char *)template.data);
  return 0;
}
