#include "edit/mapped.h"

MappedCode mapped_source(void) {
  MappedCode code = {.text = source};
  places_add(&code.places, (Place){.length = source.length});
  return code;
}

MappedCode mapped_step(const MappedCode *code, Str text, const Places *places) {
  return (MappedCode){text, places_compose(places, &code->places)};
}

MappedCode mapped_edit(const MappedCode *code, const Edits *edits) {
  Places places = {0};
  Str text = edits_apply(edits, code->places.count ? &places : NULL);
  return mapped_step(code, text, &places);
}

Loc mapped_loc(const MappedCode *code, uint32_t start, uint32_t end) {
  Offset from = (Offset)places_source_of(&code->places, start);
  Offset to = (Offset)places_source_of(&code->places, end);
  return (Loc){from, to < from ? from : to};
}
