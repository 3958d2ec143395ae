// Which characters a name may hold.
#include "js/generated/name_characters.h"

#include "base/unicode.h"
#include "js/lexer.h"

// All code points, as runs of one NamePart. A run is a number in groups of seven bits, lowest
// first: twice its length, plus one if the next run's part is two steps on, not one.
static NamePart look_up(uint32_t code_point) {
  // The characters of a name are mostly in one run.
  static uint32_t start, length;
  static NamePart part;
  if (code_point - start < length) return part;
  const uint8_t *at = name_character_runs;
  for (start = 0, part = NO_PART;; start += length) {
    uint32_t run = 0;
    uint32_t shift = 0;
    do run |= (*at & 0x7FU) << 7 * shift++;
    while (*at++ & 0x80);
    length = run / 2;
    if (code_point - start < length) return part;
    part = (part + 1 + run % 2) % 3;
  }
}

NamePart js_name_part(uint32_t code_point) {
  if (profile.early_errors && !is_interpreted()) {
    return code_point <= MAX_CODE_POINT ? look_up(code_point) : NO_PART;
  }
  bool is_part = code_point < 0x80 ? is_word_character((char)code_point) || code_point == '$'
                                   : !is_js_space(code_point);
  return is_part ? ANY_PART : NO_PART;
}
