#include "script/places.h"

#include "base/arena.h"

void places_add(Places *places, Place place) {
  Place *kept = NEW(Place);
  *kept = place;
  list_push(places, kept);
}

void places_add_all(Places *places, const Places *more, uint32_t output_shift,
                    uint32_t source_shift) {
  FOR_EACH(Place, place, more) {
    places_add(places,
               (Place){place->output + output_shift, place->source + source_shift, place->length});
  }
}

static uint32_t extent(const Place *place) { return place->length ? place->length : 1; }

// The index of the first place that ends after `output`.
static uint32_t first_reaching(const Places *places, uint32_t output) {
  uint32_t low = 0;
  for (uint32_t high = places->count; low < high;) {
    uint32_t middle = (low + high) / 2;
    const Place *place = places->items[middle];
    if (place->output + extent(place) > output) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return low;
}

Places places_compose(const Places *later, const Places *earlier) {
  Places composed = {0};
  FOR_EACH(Place, outer, later) {
    uint32_t outer_end = outer->source + extent(outer);
    for (uint32_t i = first_reaching(earlier, outer->source); i < earlier->count; i++) {
      const Place *inner = earlier->items[i];
      if (inner->output >= outer_end) break;
      uint32_t inner_end = inner->output + extent(inner);
      uint32_t start = inner->output > outer->source ? inner->output : outer->source;
      uint32_t end = inner_end < outer_end ? inner_end : outer_end;
      places_add(&composed, (Place){.output = outer->output + start - outer->source,
                                    .source = inner->source + start - inner->output,
                                    .length = inner->length && outer->length ? end - start : 0});
    }
  }
  return composed;
}
