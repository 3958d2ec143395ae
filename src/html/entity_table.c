// All named character references.
#include "base/chunk.h"
#include "base/unicode.h"
#include "html/entity.h"
#include "html/generated/entities.h"

// Sorted by character, which compresses a quarter better than by name.
//
// entry = ( step | " " character ) name [ "+" second character | "!" ]
// A step is a byte below " ": how far the character is from that of the entry before.
// A name with "!" needs no semicolon.
static const char table[] = ENTITY_TABLE;

typedef struct {
  uint32_t code_point;
  uint16_t offset; // of the name
  uint16_t length; // 0 in an empty slot
} Slot;

enum { SLOT_BITS = 12 };

// Filled on first use and constant from then on.
static Slot slots[1 << SLOT_BITS];
static bool is_filled;

// The slot that holds `name`, or the empty one where it belongs.
static Slot *find_slot(Str name) {
  for (uint32_t index = hash_text(name) >> (32 - SLOT_BITS);; index++) {
    Slot *slot = &slots[index % COUNT_OF(slots)];
    if (!slot->length || str_equals((Str){table + slot->offset, slot->length}, name)) return slot;
  }
}

static void fill_slots(void) {
  uint32_t code_point = 0;
  for (const char *at = table; at < table + sizeof table - 1;) {
    uint8_t step = (uint8_t)*at++;
    code_point = step == ' ' ? utf8_next(&at) : code_point + step;
    Str name = {at, 0};
    while (is_alphanumeric(at[name.length])) name.length++;
    *find_slot(name) = (Slot){code_point, (uint16_t)(at - table), (uint16_t)name.length};
    at = str_end(name);
    at += *at == '!';
    if (*at != '+') continue;
    at++;
    utf8_next(&at);
  }
  is_filled = true;
}

Str find_in_entity_table(Str name, bool has_semicolon) {
  if (!is_filled) fill_slots();
  const Slot *slot = find_slot(name);
  const char *after = table + slot->offset + slot->length;
  if (!slot->length || (!has_semicolon && *after != '!')) return (Str){0};
  Str first = str_of_code_point(slot->code_point);
  return *after == '+' ? str_concat(first, str_of_code_point(utf8_peek(after + 1))) : first;
}
