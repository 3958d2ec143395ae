// Where an element's children go, and how the code finds those that it needs.
#include "template/vapor/plan/site.h"

// What is inserted before a node of the HTML gets a placeholder there. The rest is appended.
void place_children(const Site *site) {
  const List *children = &site->part->children;
  uint32_t html_end = children->count;
  while (html_end && ((Part *)children->items[html_end - 1])->is_absent) html_end--;
  uint32_t position = 0;
  for (uint32_t i = 0; i < children->count; i++) {
    Part *child = children->items[i];
    child->position = position;
    position += child->is_inserted || !child->is_absent;
    if (!child->is_inserted) continue;
    if (i < html_end) {
      child->is_absent = false;
      child->anchor = new_id(site->planner);
    }
    id_of(site);
    child->host = site->part;
  }
}

static bool is_appended(const Part *part) { return part->is_inserted && part->anchor == NO_ID; }

static bool has_neighbour(const List *siblings, uint32_t index) {
  while (++index < siblings->count) {
    const Part *next = siblings->items[index];
    if (!is_appended(next)) return !next->is_absent;
  }
  return false;
}

// An element that only leads to others needs no variable that lasts. A cursor is worth having if
// it is used twice, or if the next lookup can go on from it.
static Lookup lookup_of(const List *siblings, uint32_t index, bool has_cursor) {
  const Part *part = siblings->items[index];
  if (part->is_inserted) return is_appended(part) ? LOOKUP_NONE : LOOKUP_VARIABLE;
  if (part->id != NO_ID) return LOOKUP_VARIABLE;
  if (!part->has_dynamic_child) return LOOKUP_NONE;
  bool can_inline = part->is_used_once && !part->is_absent;
  if (has_cursor) return can_inline ? LOOKUP_INLINE_CURSOR : LOOKUP_CURSOR;
  return can_inline && !has_neighbour(siblings, index) ? LOOKUP_INLINE : LOOKUP_NEW_CURSOR;
}

void choose_lookups(Part *parent) {
  uint32_t uses = 0;
  uint32_t end = 0;       // of the HTML's nodes so far
  uint32_t after = NO_ID; // the position that follows the latest variable
  bool has_cursor = false;
  for (uint32_t i = 0; i < parent->children.count; i++) {
    Part *child = parent->children.items[i];
    end += !child->is_absent;
    uint32_t position = end - 1;
    Lookup lookup = lookup_of(&parent->children, i, has_cursor);
    child->lookup = (uint8_t)lookup;
    if (lookup) child->position = position;
    // The official compiler also counts an appended custom element that has children.
    if (!lookup && (child->html || !child->has_dynamic_child)) continue;
    uses += position != after;
    if (lookup == LOOKUP_INLINE) continue;
    after = end;
    has_cursor = lookup != LOOKUP_VARIABLE;
  }
  parent->is_used_once = uses == 1;
}
