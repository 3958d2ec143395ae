#include "base/list.h"

#include "base/arena.h"
#include "base/assert.h"
#include "base/chunk.h"

enum { FIRST_CAPACITY = 4 };

void list_make_room(List *list) {
  list->capacity = FIRST_CAPACITY;
  list->items = NEW_ARRAY(void *, FIRST_CAPACITY);
}

List *list_new(void) {
  List *list = NEW(List);
  list_make_room(list);
  return list;
}

NOINLINE static void grow(List *list) {
  list->capacity = list->capacity ? 2 * list->capacity : FIRST_CAPACITY;
  void **items = NEW_ARRAY(void *, list->capacity);
  for (uint32_t i = 0; i < list->count; i++) items[i] = list->items[i];
  list->items = items;
}

void list_push(List *list, void *item) {
  if (list->count == list->capacity) grow(list);
  list->items[list->count++] = item;
}

void list_push_all(List *list, const List *more) {
  FOR_EACH(void, item, more) list_push(list, item);
}

void list_insert(List *list, uint32_t index, void *item) {
  ASSERT(index <= list->count);
  list_push(list, item);
  for (uint32_t i = list->count - 1; i > index; i--) list->items[i] = list->items[i - 1];
  list->items[index] = item;
}

void *list_remove(List *list, uint32_t index) {
  ASSERT(index < list->count);
  void *item = list->items[index];
  list->count--;
  for (uint32_t i = index; i < list->count; i++) list->items[i] = list->items[i + 1];
  return item;
}

// `spare` has room for half the items.
static void merge_sort(void **items, uint32_t count, void **spare, uint32_t key_of(const void *)) {
  if (count < 2) return;
  uint32_t half = count / 2;
  merge_sort(items, half, spare, key_of);
  merge_sort(items + half, count - half, spare, key_of);
  for (uint32_t i = 0; i < half; i++) spare[i] = items[i];
  for (uint32_t left = 0, right = half, to = 0; left < half; to++) {
    bool takes_right = right < count && key_of(items[right]) < key_of(spare[left]);
    items[to] = takes_right ? items[right++] : spare[left++];
  }
}

void list_sort(List *list, uint32_t key_of(const void *item)) {
  merge_sort(list->items, list->count, NEW_ARRAY(void *, list->count / 2 + 1), key_of);
}
