#include "base/table.h"

#include "base/arena.h"
#include "base/chunk.h"

static Entry **find_slot(const Table *table, Str key, uint32_t hash) {
  uint32_t mask = (1U << table->slot_bits) - 1;
  for (uint32_t at = hash >> (32 - table->slot_bits);; at = (at + 1) & mask) {
    Entry **slot = &table->slots[at];
    if (!*slot || ((*slot)->hash == hash && str_equals((*slot)->key, key))) return slot;
  }
}

static void grow(Table *table) {
  table->slot_bits = table->slot_bits ? table->slot_bits + 2 : 6;
  table->slots = NEW_ARRAY(Entry *, (size_t)1 << table->slot_bits);
  FOR_EACH_ENTRY(entry, table) * find_slot(table, entry->key, entry->hash) = entry;
}

void *table_get(const Table *table, Str key) {
  const Entry *entry = table->slots ? *find_slot(table, key, hash_text(key)) : NULL;
  return entry ? entry->value : NULL;
}

static Entry *find_or_add(Table *table, Str key, uint32_t hash) {
  if (2 * (table->entries.count + 1) > 1U << table->slot_bits) grow(table);
  Entry **slot = find_slot(table, key, hash);
  if (!*slot) {
    *slot = NEW(Entry);
    (*slot)->key = key;
    (*slot)->hash = hash;
    list_push(&table->entries, *slot);
  }
  return *slot;
}

Entry *table_entry(Table *table, Str key) { return find_or_add(table, key, hash_text(key)); }

void table_set_all(Table *table, const Table *more) {
  FOR_EACH_ENTRY(entry, more) find_or_add(table, entry->key, entry->hash)->value = entry->value;
}
