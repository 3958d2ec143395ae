#include "component/module.h"

#include "component/script/erase.h"
#include "component/script/imports_list.h"
#include "request/diagnostic.h"

// Where the text at `output`, or else the last before it that has a place, comes from.
static Offset source_offset(const Places *places, uint32_t output) {
  uint32_t offset = 0;
  FOR_EACH(Place, place, places) {
    if (place->output > output) break;
    uint32_t inside = output - place->output;
    offset = place->source + (inside < place->length ? inside : place->length);
  }
  return (Offset)offset;
}

static void fail(CompiledFile *file, const char *message, JsSpan span) {
  Loc loc = {source_offset(&file->places, span.start), source_offset(&file->places, span.end)};
  if (loc.end < loc.start) loc.end = loc.start;
  report_message(ERROR_INVALID_SCRIPT, loc, str_of(message));
  *file = (CompiledFile){.status = SCRIPT_FAILED};
}

static void remove_types(CompiledFile *file, JsTree *tree) {
  Edits edits = {.source = file->js};
  Erasure erasure = erase_types(tree, &edits);
  if (erasure.error) {
    fail(file, erasure.error, erasure.error_span);
    return;
  }
  Places places = {0};
  file->js = edits_apply(&edits, has_option(OPTION_SOURCE_MAP) ? &places : NULL);
  file->places = places_compose(&places, &file->places);
}

void finish_module(CompiledFile *file, bool is_ts, bool lists_imports) {
  uint32_t dialect = JS_MODULE | (is_ts ? JS_TYPESCRIPT : 0);
  JsTree *tree = js_parse(file->js, (JsSpan){0, file->js.length}, dialect);
  if (tree->error) {
    fail(file, tree->error, tree->error_span);
    return;
  }
  if (is_ts) remove_types(file, tree);
  if (lists_imports && file->status == SCRIPT_COMPILED) file->imports = list_imports(tree);
}
