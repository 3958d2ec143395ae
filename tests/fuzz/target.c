// The target for libFuzzer. Any bytes are a request:
//
//   input = flags(3 bytes) rotation(1 byte) template { 0xFF text }
//
// The flags are Option bits below a Task, the texts are the first Settings, and the rotation deals
// the binding types out to a fixed list of names.
//
// Under a profile with components, the rotation's low three bits choose a task, and its others turn
// on settings. The first text is then the one file that every import leads to. There, the flags'
// top bit asks for a bare template in Vapor instead.
#include <stdlib.h>
#include <string.h>

#include "../native/host.h"
#include "base/chunk.h"
#include "module/unit.h"

enum { HEADER_SIZE = 4, SEPARATOR = 0xFF, TASK_SHIFT = 22, VAPOR_BIT = 0x80 };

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
  uint8_t *text = host_allocate(length);
  if (!text) abort();
  memcpy(text, start, length);
  for (uint8_t *at = text; at < text + length; at += sequence_length(at, text + length)) {
    if (!sequence_length(at, text + length) || starts_split_pair(at, text + length)) *at = ' ';
  }
  return (Str){(char *)text, length};
}

// Leaves out the combinations that the glue refuses or cannot express.
static uint32_t read_flags(const uint8_t *header) {
  uint32_t flags =
      (header[0] | header[1] << 8 | header[2] << 16) & (BIT(TASK_SHIFT) - 1) & profile.options;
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

static void check_result(const Reply *result) {
  const Str fields[] = {REPLY_TEXTS(result)};
  for (uint32_t i = 0; i < COUNT_OF(fields); i++) require_well_formed(fields[i]);
  FOR_EACH(Diagnostic, diagnostic, &result->diagnostics) {
    if (!diagnostic->message.length) abort();
    require_well_formed(diagnostic->message);
  }
}

static void read_texts(Options *given, const uint8_t *next, const uint8_t *end) {
  for (int i = 0; i < SETTING_BINDING; i++) {
    Str text = take_field(&next, end);
    if (text.length) given->settings[i] = text;
  }
  if (!given->settings[SETTING_OPEN_DELIMITER].length ||
      !given->settings[SETTING_CLOSE_DELIMITER].length) {
    given->settings[SETTING_OPEN_DELIMITER] = given->settings[SETTING_CLOSE_DELIMITER] = (Str){0};
  }
}

static Str imported_text;

// One text under three names, which makes for circles of imports.
FileStatus host_look_up(Lookup kind, Str from, Str what, File *answer) {
  (void)from;
  require_well_formed(what);
  if (str_ends_with(what, STR("none"))) return FILE_NONE;
  if (str_ends_with(what, STR("later"))) return FILE_NOT_YET;
  if (kind > LOOKUP_TRANSLATION) {
    *answer = (File){what.length % 2 ? STR("*") : STR("a"), STR("b\nc.css")};
    return what.length % 3 ? FILE_FOUND : FILE_NONE;
  }
  Str path = str_ends_with(what, STR(".vue")) ? STR("b.vue")
             : what.length % 2                ? STR("b.ts")
                                              : STR("c.d.ts");
  *answer = (File){path, imported_text};
  return FILE_FOUND;
}

// `compileFile` takes these out before it calls.
static void blank_returns_and_mark(Str text) {
  char *bytes = (char *)text.data;
  if (str_starts_with(text, STR("\uFEFF"))) memset(bytes, ' ', 3);
  for (uint32_t i = 0; i < text.length; i++) bytes[i] = bytes[i] == '\r' ? '\n' : bytes[i];
}

// A setting that repeats is read from the records.
static Str definition_record(void) {
  static const struct {
    uint32_t kind, length;
    char text[20 + SPARE_BYTES];
  } record = {RECORD_SETTING + SETTING_DEFINE, 20, "import.meta.env.a={}"};
  return (Str){(const char *)&record, sizeof(Record) + record.length};
}

// seeds.js has these tasks in the same order.
static void choose_task(Options *given, Str text, uint32_t choice) {
  static const struct {
    Task task;
    const char *filename;
  } tasks[] = {
      {TASK_UNIT, "A.vue"},     {TASK_UNIT, "a.ts"},
      {TASK_UNIT, "a.js"},      {TASK_SCRIPT, "A.vue"},
      {TASK_BLOCKS, "A.vue"},   {TASK_STYLE, "a.css"},
      {TASK_TEMPLATE, "A.vue"}, {TASK_REWRITE_DEFAULT, "a.js"},
  };
  static const Setting switches[][4] = {
      {SETTING_INLINE_TEMPLATE, SETTING_SCOPED, SETTING_LINKABLE, SETTING_LINKABLE},
      {SETTING_DEFAULT_AS, SETTING_UNTRIMMED, SETTING_STAND_INS, SETTING_DEFINE},
      {SETTING_CUSTOM_ELEMENT, SETTING_WHOLE_FILE, SETTING_AUTO_IMPORTS, SETTING_AUTO_ASSETS},
      {SETTING_KEEP_CONSTANTS, SETTING_ASSET_BASE, SETTING_HOT, SETTING_AUTO_IMPORTS_IN_TEMPLATES},
      {SETTING_DESTRUCTURE_PLAINLY, SETTING_ABSOLUTE_ASSETS, SETTING_JOINS_STYLES,
       SETTING_CSS_MODULE},
  };
  Task task = tasks[choice % COUNT_OF(tasks)].task;
  given->settings[SETTING_FILENAME] = str_of(tasks[choice % COUNT_OF(tasks)].filename);
  given->flags &= OPTION_DEV | OPTION_COMMENTS | OPTION_SSR | OPTION_SOURCE_MAP | OPTION_IS_TS;
  given->flags |= COMPONENT_OPTIONS;
  given->binding_count = 0;
  given->task = task;
  given->records = definition_record();
  given->settings[SETTING_ID] = STR("7ba5");
  if (task == TASK_REWRITE_DEFAULT) given->settings[SETTING_DEFAULT_AS] = STR("main");
  for (uint32_t i = 0; i < 4 * COUNT_OF(switches); i++) {
    if (choice / COUNT_OF(tasks) >> i / 4 & 1) given->settings[switches[i / 4][i % 4]] = STR("x");
  }
  if (task == TASK_UNIT) blank_returns_and_mark(text);
}

static void choose_vapor(Options *given) {
  given->task = TASK_TEMPLATE;
  given->flags &= ~(OPTION_FUNCTION_MODE | OPTION_TARGET_3_0 | OPTION_SSR |
                    OPTION_OPTIMIZE_IMPORTS | OPTION_PAGE);
  given->flags |= OPTION_VAPOR | (given->flags & OPTION_SOURCE_MAP ? OPTION_OUTPUT_SPANS : 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size < HEADER_SIZE) return 0;
  const uint8_t *next = data + HEADER_SIZE, *end = data + size;
  ScriptBinding bindings[COUNT_OF(bound_names)];
  deal_bindings(bindings, data[3]);
  Options given = {.flags = read_flags(data), .bindings = bindings};
  given.task = (data[2] >> (TASK_SHIFT - 16)) % TASK_CODE_TREE;
  if (!profile.tasks[given.task]) given.task = TASK_TEMPLATE;
  if (given.flags & OPTION_BINDINGS) given.binding_count = COUNT_OF(bindings);

  Str text = take_field(&next, end);
  if (profile.components && data[2] & VAPOR_BIT) {
    choose_vapor(&given);
    read_texts(&given, next, end);
  } else if (profile.components) {
    imported_text = take_field(&next, end);
    choose_task(&given, text, data[3]);
  } else {
    read_texts(&given, next, end);
  }
  custom_elements = STR("x-a my-element Foo");

  const Reply *result = compile_natively(text, &given);
  if (result) check_result(result);
  free_host_memory();
  return 0;
}
