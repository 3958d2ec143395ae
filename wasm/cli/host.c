#include "system.h"

#include <fnmatch.h>
#include <wchar.h>
#include <wctype.h>

#include "arguments.h"
#include "base/format.h"
#include "base/host.h"
#include "base/unicode.h"
#include "host.h"
#include "input.h"
#include "modules.h"
#include "template/template_task.h"

const Profile profile = {
    .tasks =
        {TEMPLATE_TASKS(template_task), [TASK_STYLE] = resource_task, [TASK_UNIT] = module_task},
    .options =
        TEMPLATE_OPTIONS | OPTION_FULL_LOCS | OPTION_ASSET_URLS | OPTION_PLACES | OPTION_VAPOR,
    EXACT_TEMPLATES,
    .syntax_tree = true,
    .components = true,
    .tools = true,
};

// No output is written before every input has compiled, so there is nothing to undo.
_Noreturn void host_abort(Str message) {
  fprintf(stderr, "%s: error: %.*s\n", input.name ? input.name : "vuewasm", SPREAD(message));
  exit(EXIT_FAULTY_TEMPLATE);
}

typedef struct Allocation {
  struct Allocation *previous;
  char bytes[];
} Allocation;

static Allocation *latest;

void *host_allocate(size_t size) {
  Allocation *block = malloc(sizeof(Allocation) + size);
  if (!block) return NULL;
  block->previous = latest;
  latest = block;
  return block->bytes;
}

const Reply *run_compiler(Str text, const Options *given) {
  while (latest) {
    Allocation *previous = latest->previous;
    free(latest);
    latest = previous;
  }
  return serve_request(text, given);
}

bool host_is_custom_element(Str tag) {
  char *name = checked(strndup(tag.data, tag.length));
  bool is_custom = false;
  for (uint32_t i = 0; i < call.custom_element_count; i++) {
    is_custom |= fnmatch(call.custom_elements[i], name, 0) == 0;
  }
  free(name);
  return is_custom;
}

// Never asked: the full profile has the table.
uint32_t host_find_fault(Str script, char *fault) {
  (void)script, (void)fault;
  return 0;
}

uint32_t host_decode_entity(Str reference, char *decoded) {
  (void)reference, (void)decoded;
  return 0;
}

// JavaScript makes several capitals of these, as "SS" of "ß". The C library makes one or none.
static bool may_have_several_capitals(wint_t letter) {
  return wcschr(L"ßŉǰΐΰևẖẗẘẙẚὐὒὔὖ", (wchar_t)letter) || (letter >= 0x1F80 && letter <= 0x1FFC) ||
         (letter >= 0xFB00 && letter <= 0xFB17);
}

uint32_t host_change_case(Str text, bool upper, char *changed) {
  char *to = changed;
  for (const char *at = text.data; at < str_end(text);) {
    wint_t character = (wint_t)utf8_next(&at);
    if (upper && may_have_several_capitals(character)) {
      host_abort(FORMAT("The command cannot capitalize \"%\". Rename it.", text));
    }
    Str other = str_of_code_point((uint32_t)(upper ? towupper(character) : towlower(character)));
    to = mempcpy(to, other.data, other.length);
  }
  return (uint32_t)(to - changed);
}
