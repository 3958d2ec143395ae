#include "host.h"

#include <locale.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

#include "base/unicode.h"

Str custom_elements;
Str abort_message;

static jmp_buf on_abort;

_Noreturn void host_abort(Str message) {
  abort_message = message;
  longjmp(on_abort, 1);
}

bool host_is_custom_element(Str tag) { return str_has_word(custom_elements, tag); }

uint32_t host_find_fault(Str script, char *fault) {
  (void)script;
  (void)fault;
  if (profile.early_errors) abort();
  return 0;
}

uint32_t host_decode_entity(Str reference, char *decoded) {
  (void)reference;
  (void)decoded;
  if (profile.entity_table) abort();
  return 0;
}

// Unlike JavaScript, the C library never turns one character into several.
uint32_t host_change_case(Str text, bool upper, char *changed) {
  if (!setlocale(LC_CTYPE, "C.UTF-8")) abort();
  uint32_t length = 0;
  for (const char *at = text.data; at < str_end(text);) {
    wint_t original = utf8_next(&at);
    Str character = str_of_code_point(upper ? towupper(original) : towlower(original));
    memcpy(changed + length, character.data, character.length);
    length += character.length;
  }
  return length;
}

const Reply *compile_natively(Str template, const Options *given) {
  if (setjmp(on_abort)) return NULL;
  return serve_request(template, given);
}
