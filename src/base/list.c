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
