#include "css/characters.h"

#include "base/chunk.h"
#include "base/spelling.h"

bool opens_url(Str text, const char *at) {
  ptrdiff_t before = at - text.data;
  if (before < 3 || !equals_ignoring_case(str_between(at - 3, at), STR("url"))) return false;
  return before == 3 || !(is_css_name_character(at[-4]) || at[-4] == '\\');
}

const char *css_comment_end(const char *at, const char *end) {
  for (at += 2; at < end; at++) {
    SKIP_UNTIL(at, end, chunk == '*');
    if (end - at < 2) break;
    if (at[1] == '/') return at + 2;
  }
  return NULL;
}

const char *find_unescaped(const char *at, const char *end, char closer) {
  for (; at < end; at += 2) {
    SKIP_UNTIL(at, end, (chunk == (uint8_t)closer) | (chunk == '\\'));
    if (at < end && *at == closer) return at;
    if (end - at < 2) break;
  }
  return NULL;
}
