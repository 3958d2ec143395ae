#include "edit/places.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "base/chunk.h"
#include "request/source.h"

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

const Place *places_find(const Places *places, uint32_t output) {
  uint32_t index = first_reaching(places, output);
  const Place *next = index < places->count ? places->items[index] : NULL;
  if (next && next->output <= output) return next;
  return index ? places->items[index - 1] : NULL;
}

uint32_t places_source_of(const Places *places, uint32_t output) {
  const Place *place = places_find(places, output);
  if (!place) return 0;
  uint32_t inside = output - place->output;
  return place->source + (inside < place->length ? inside : place->length);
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

// Base 64, five bits a digit from the lowest, with the sign in the lowest bit of all.
char *put_vlq_difference(char *to, int32_t *previous, int32_t value) {
  static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  int32_t difference = value - *previous;
  *previous = value;
  uint32_t bits = difference < 0 ? (uint32_t)-difference << 1 | 1 : (uint32_t)difference << 1;
  for (; bits > 31; bits >>= 5) *to++ = digits[32 | (bits & 31)];
  *to++ = digits[bits];
  return to;
}

// Each field of a mapping is stored as its difference from the one before.
typedef struct {
  Buffer text;
  int32_t line, column, source_line, source_column;
} Mappings;

static void add_segment(Mappings *mappings, Position output, Position original) {
  enum { LONGEST_SEGMENT = 32 };
  uint32_t new_lines = (uint32_t)(output.line - mappings->line);
  bool is_first = !mappings->text.start;
  buffer_reserve(&mappings->text, new_lines + LONGEST_SEGMENT);
  char *to = mappings->text.next;
  if (new_lines) {
    to = fill_text(to, ';', new_lines);
    mappings->line = output.line;
    mappings->column = 1;
  } else if (!is_first) {
    *to++ = ',';
  }
  to = put_vlq_difference(to, &mappings->column, output.column);
  *to++ = 'A'; // there is one source
  to = put_vlq_difference(to, &mappings->source_line, original.line);
  mappings->text.next = put_vlq_difference(to, &mappings->source_column, original.column);
}

static bool is_in_word(char c) { return is_word_character(c) || c == '$' || !is_ascii(c); }

// Maps the tokens of a copied text after its first character.
static void add_tokens(Mappings *mappings, Str text, Position output, Position original) {
  for (uint32_t at = 1, measured = 0; at < text.length; at++) {
    char c = text.data[at];
    if ((uint8_t)c <= ' ' || (is_in_word(c) && is_in_word(text.data[at - 1]))) continue;
    output = position_after(output, str_slice(text, measured, at));
    original = position_after(original, str_slice(text, measured, at));
    measured = at;
    add_segment(mappings, output, original);
  }
}

Str places_to_mappings(const Places *places, Str output) {
  Mappings mappings = {{.is_data = true}, 1, 1, 1, 1};
  Position position = FIRST_POSITION;
  uint32_t measured = 0;
  FOR_EACH(Place, place, places) {
    position = position_after(position, str_slice(output, measured, place->output));
    measured = place->output;
    Position original = position_at((Offset)place->source);
    add_segment(&mappings, position, original);
    add_tokens(&mappings, (Str){output.data + measured, place->length}, position, original);
  }
  return buffer_text(&mappings.text);
}
