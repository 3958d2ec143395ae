// The host side of the browser modules: one export, the imports that all have, and memory.
// docs/architecture.md describes the calling convention.
#include "base/chunk.h"
#include "base/host.h"
#include "compile.h"
#include "import.h"
#include "template/plugins/plugins.h"

IMPORT("abort") void import_abort(const char *message, uint32_t length);
IMPORT("isCustomElement") bool import_is_custom_element(const char *tag, uint32_t length);
IMPORT("decodeEntity") uint32_t import_decode_entity(const char *text, uint32_t length, char *to);
IMPORT("findFault") uint32_t import_find_fault(const char *text, uint32_t length, char *to);
IMPORT("changeCase")
uint32_t import_change_case(const char *text, uint32_t length, char *to, bool upper);

_Noreturn void host_abort(Str message) {
  import_abort(message.data, message.length);
  __builtin_trap();
}

bool host_is_custom_element(Str tag) { return import_is_custom_element(tag.data, tag.length); }

uint32_t host_decode_entity(Str reference, char *decoded) {
  return import_decode_entity(reference.data, reference.length, decoded);
}

uint32_t host_find_fault(Str script, char *fault) {
  return import_find_fault(script.data, script.length, fault);
}

uint32_t host_change_case(Str text, bool upper, char *changed) {
  return import_change_case(text.data, text.length, changed, upper);
}

enum { PAGE_SIZE = 1 << 16, SPARE_PAGES = 4 };

// All memory after the request is ours for the length of a call.
static char *heap_top;

void *host_allocate(size_t size) {
  char *block = heap_top;
  heap_top += size;
  size_t pages = __builtin_wasm_memory_size(0);
  size_t needed = (uintptr_t)heap_top / PAGE_SIZE + 1;
  if (needed <= pages) return block;
  // Growing is slow, so take an eighth more.
  size_t added = needed - pages + pages / 8 + SPARE_PAGES;
  return __builtin_wasm_memory_grow(0, added) == SIZE_MAX ? NULL : block;
}

static void read_records(Options *given) {
  ScriptBinding *bindings = NULL;
  if (given->flags & profile.options & OPTION_BINDINGS) {
    given->bindings = bindings =
        host_allocate(given->records.length / sizeof(Record) * sizeof *bindings);
    if (!bindings) exceed_limit(LIMIT_MEMORY);
  }
  Str rest = given->records;
  for (const Record *record; (record = take_record(&rest));) {
    Str text = text_of_record(record);
    if (record->kind < TEXT_OPTION_COUNT) {
      given->texts[record->kind] = text;
    } else if (!bindings || record->kind >= RECORD_SETTING) {
      continue;
    } else if (record->kind > RECORD_BINDING) {
      bindings[given->binding_count++] = (ScriptBinding){text, record->kind - RECORD_BINDING, text};
    } else if (given->binding_count) {
      bindings[given->binding_count - 1].prop = text;
    }
  }
}

// The request is the template, then from the next multiple of four the records, up to `end`.
// Returns NULL if this profile cannot do what the flags ask. A call with no template comes from
// inside another, and belongs to that.
__attribute__((export_name("compile"))) const Result *compile(uint32_t flags, const char *template,
                                                              uint32_t length, char *end) {
  if (flags & ~profile.options) return NULL;
  if (profile.user_transforms && !template) {
    reveal_field();
    return NULL;
  }
  heap_top = end;
  // Chunk operations may read past the request.
  if (!host_allocate(SPARE_BYTES)) exceed_limit(LIMIT_MEMORY);
  Options given = {.flags = flags, .records = str_between(template + (length + 3) / 4 * 4, end)};
  read_records(&given);
  return serve_request((Str){template, length}, &given);
}
