// A growable array of pointers. A List has identity: holders of the same List see each other's
// edits.
#pragma once

#include "base/str.h"

typedef struct {
  void **items;
  uint32_t count, capacity;
} List;

List *list_new(void);
// For a list that is about to be filled: saves its first growth.
void list_make_room(List *list);
void list_push(List *list, void *item);
void list_push_all(List *list, const List *more);
void list_insert(List *list, uint32_t index, void *item);
void *list_remove(List *list, uint32_t index);
// Puts the items in rising order of their keys. Those with equal keys keep their order.
void list_sort(List *list, uint32_t key_of(const void *item));

static inline void **list_end(const List *list) {
  return list->count ? list->items + list->count : list->items;
}
static inline void *list_first(const List *list) { return list->count ? list->items[0] : NULL; }
static inline void *list_last(const List *list) {
  return list->count ? list->items[list->count - 1] : NULL;
}
// The item of a list that has exactly one, else NULL.
static inline void *list_only(const List *list) { return list->count == 1 ? list->items[0] : NULL; }

// Visits each item as `Type *item`. The body must not change the list.
#define FOR_EACH(Type, item, list)                          \
  for (Type * item, **item##_slot = (Type **)(list)->items, \
                    **item##_end = (Type **)list_end(list); \
       item##_slot != item##_end && (item = *item##_slot, true); item##_slot++)
