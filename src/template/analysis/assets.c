#include "template/analysis/assets.h"

#include "base/spelling.h"
#include "base/unicode.h"

void list_asset(List *assets, Name *name, Fact is_listed) {
  if (!(name->facts & is_listed)) list_push(assets, name);
  name->facts |= is_listed;
}

// "src/tree-item.vue?query" gives "TreeItem".
static Str name_of_file(void) {
  Str path = setting_or(SETTING_FILENAME, STR(""));
  path.length = str_find_byte(path, '?');
  uint32_t end = path.length;
  while (end && is_word_character(path.data[end - 1])) end--;
  if (!end || end == path.length || path.data[--end] != '.') return STR("");
  uint32_t start = end;
  while (start && path.data[start - 1] != '/' && path.data[start - 1] != '\\') start--;
  return capitalize(camelize(str_slice(path, start, end)));
}

NOINLINE static bool may_be_itself(Str *own, Str tag) {
  if (!setting(SETTING_FILENAME).length) return false;
  if (!own->data) *own = name_of_file();
  return own->length && str_equals(capitalize(camelize(tag)), *own);
}

Name *list_component(Root *root, Str *own_name, Name *tag) {
  if (may_be_itself(own_name, tag->text)) tag = intern(str_concat(tag->text, STR(SELF_SUFFIX)));
  list_asset(&root->components, tag, FACT_LISTED_COMPONENT);
  return tag;
}

Str asset_variable(Str prefix, Str name) {
  Str variable = prefix;
  for (const char *at = name.data, *end = str_end(name); at < end;) {
    const char *word = at;
    SKIP_UNTIL(at, end, ~word_characters(chunk));
    variable = str_concat(variable, str_between(word, at));
    if (at == end) break;
    // Any other character becomes the numbers of its UTF-16 units.
    uint32_t unit = utf8_next(&at);
    if (unit > 0xFFFF) {
      variable = str_concat(variable, str_of_number(0xD7C0 + (unit >> 10)));
      unit = 0xDC00 | (unit & 0x3FF);
    }
    variable = str_concat(variable, unit == '-' ? STR("_") : str_of_number(unit));
  }
  return variable;
}
