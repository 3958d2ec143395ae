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
  // A distinct name takes a few bytes of input, so buckets stay small and the table never grows.
  bucket_shift = (uint32_t)__builtin_clz(input_size / 8 | 32);
  buckets = NEW_ARRAY(Name *, (size_t)1 << (32 - bucket_shift));
}

// Which side of `name` a different text is on. Any fixed order will do.
static bool side_for(Str text, const Name *name) {
  if (text.length != name->text.length) return text.length > name->text.length;
  uint32_t at = 0;
  while (text.data[at] == name->text.data[at]) at++;
  return text.data[at] > name->text.data[at];
}

static Name *lift_side(Name *top, bool side) {
  Name *lifted = top->sides[side];
  top->sides[side] = lifted->sides[!side];
  lifted->sides[!side] = top;
  return lifted;
}

static bool is_level_with(const Name *name, const Name *top) {
  return name && name->level == top->level;
}

// A bucket is a balanced tree (Andersson's), so that names which were made to collide cost little
// more than any others. Returns the new top.
static Name *insert(Name *top, Name *name) {
  if (!top) return name;
  bool side = side_for(name->text, top);
  top->sides[side] = insert(top->sides[side], name);
  if (is_level_with(top->sides[0], top)) top = lift_side(top, 0);
  if (top->sides[1] && is_level_with(top->sides[1]->sides[1], top)) {
    top = lift_side(top, 1);
    top->level++;
  }
  return top;
}

NOINLINE static Name *find_or_add(Str text, uint32_t hash, Name **bucket) {
  for (Name *name = *bucket; name; name = name->sides[side_for(text, name)]) {
    if (str_equals(name->text, text)) return name;
  }
  const KnownName *entry = find_known(text, hash);
  Name *name = NEW(Name);
  name->text = text;
  name->word = entry->word;
  name->traits = entry->traits;
  *bucket = insert(*bucket, name);
  return name;
}

Name *intern(Str text) {
  uint32_t hash = hash_text(text);
  Name **bucket = &buckets[hash >> bucket_shift];
  // Most buckets hold one name. A build for size has no chunks, and does without this.
  if (CHUNK_SIZE > 1 && *bucket && str_equals((*bucket)->text, text)) return *bucket;
  return find_or_add(text, hash, bucket);
}

Note *brief_note(const void *owner, Name *name) {
  if (name->note_owner != owner) name->note.item = NULL;
  name->note_owner = owner;
  return &name->note;
}

Note *lasting_note(const void *owner, Str text) {
  // No text holds the byte 0xFF, so this cannot meet a real name.
  Str key = str_concat3(STR("\xFF"), (Str){(const char *)&owner, sizeof owner}, text);
  return &intern(key)->note;
}
