// A map from strings to pointers that remembers the order of insertion. Empty when zeroed.
// It is the one general table. A fact about a name is kept on its Name: see name.h.
#pragma once

#include "base/list.h"

typedef struct {
  Str key;
  void *value;
  uint32_t hash; // of the key
} Entry;

typedef struct {
  List entries;  // Entry
  Entry **slots; // open addressing; at most half are taken
  uint32_t slot_bits;
} Table;

// NULL if the key is not there.
void *table_get(const Table *table, Str key);

// The key's entry, which is added last, with no value, if it is not there.
Entry *table_entry(Table *table, Str key);

// A key that is set again keeps its place.
static inline void table_set(Table *table, Str key, const void *value) {
  table_entry(table, key)->value = (void *)value;
}
void table_set_all(Table *table, const Table *more);

#define FOR_EACH_ENTRY(entry, table) FOR_EACH(Entry, entry, &(table)->entries)
