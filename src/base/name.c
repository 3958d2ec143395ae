#include "base/name.h"

#include "base/arena.h"
#include "base/chunk.h"

typedef struct {
  uint16_t offset; // in `known_names`
  uint8_t length;  // 0 in an empty slot
  uint8_t word;
  uint16_t traits;
} KnownName;

enum { KNOWN_BITS = 11 };

// An index of `known_names`. Filled by the first compilation and constant from then on.
static KnownName known[1 << KNOWN_BITS];
static bool known_is_filled;

static Name **buckets;
static uint32_t bucket_shift;

// The slot that holds `text`, or the empty one where it belongs.
static KnownName *find_known(Str text, uint32_t hash) {
  for (uint32_t slot = hash >> (32 - KNOWN_BITS);; slot++) {
    KnownName *entry = &known[slot % COUNT_OF(known)];
    if (!entry->length || str_equals((Str){known_names + entry->offset, entry->length}, text)) {
      return entry;
    }
  }
}

NOINLINE static void fill_known(void) {
  Str lists = str_of(known_names);
  for (uint32_t trait = 0; lists.length; trait = trait ? trait << 1 : 1) {
    Str list = str_slice(lists, 0, str_find_byte(lists, '\n'));
    lists = str_from(lists, list.length + 1);
    for (uint8_t word = 1; list.length; word++) {
      Str text = str_take_word(&list);
      KnownName *entry = find_known(text, hash_text(text));
      entry->offset = (uint16_t)(text.data - known_names);
      entry->length = (uint8_t)text.length;
      entry->traits |= trait;
      if (!trait) entry->word = word;
    }
  }
  known_is_filled = true;
}

void names_reset(uint32_t input_size) {
  if (!known_is_filled) fill_known();
  // A distinct name takes a few bytes of input, so chains stay short and the table never grows.
  bucket_shift = (uint32_t)__builtin_clz(input_size / 8 | 32);
  buckets = NEW_ARRAY(Name *, (size_t)1 << (32 - bucket_shift));
}

NOINLINE static Name *add_name(Str text, uint32_t hash, Name **bucket) {
  const KnownName *entry = find_known(text, hash);
  Name *name = NEW(Name);
  name->text = text;
  name->word = entry->word;
  name->traits = entry->traits;
  name->next = *bucket;
  return *bucket = name;
}

Name *intern(Str text) {
  uint32_t hash = hash_text(text);
  Name **bucket = &buckets[hash >> bucket_shift];
  for (Name *name = *bucket; name; name = name->next) {
    if (str_equals(name->text, text)) return name;
  }
  return add_name(text, hash, bucket);
}

Name *intern_for(const void *owner, Str text) {
  // No text holds the byte 0xFF, so this cannot meet a real name.
  Str key = str_concat3(STR("\xFF"), (Str){(const char *)&owner, sizeof owner}, text);
  return intern(key);
}
