// The host side of the browser modules: one export, the imports that all have, and memory.
// web/core/instance.js is the other side.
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

// The host writes a request where the memory ended at first: the text, then from the next multiple
// of four its Records, up to `end`. A call with no text comes from inside another, and belongs to
// that.
__attribute__((export_name("compile"))) const Reply *compile(Task task, const char *text,
                                                             uint32_t length, char *end) {
  if (profile.user_transforms && !text) {
    reveal_field();
    return NULL;
  }
  heap_top = end;
  // Chunk operations may read past the request.
  if (!host_allocate(SPARE_BYTES)) exceed_limit(LIMIT_MEMORY);
  Options given = read_options(task, str_between(text + (length + 3) / 4 * 4, end));
  return serve_request((Str){text, length}, &given);
}
