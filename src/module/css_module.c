#include "module/css_module.h"

#include "base/arena.h"
#include "base/format.h"
#include "base/name.h"
#include "base/spelling.h"
#include "module/joined_sheet.h"
#include "request/diagnostic.h"
#include "request/lookup.h"

// Its address owns a note for each composed file: its Style, which is empty while that is made.
typedef struct {
  Unit *unit;
  StyleOptions wanted;
  uint32_t depth;
} Composition;

static Style compile_composing(Composition *c, File file);

// Compiles the file that `composes` names, the first time into `sheet`. NULL if there is none.
static const Style *compose(Composition *c, Str importer, Str specifier, JoinedSheet *sheet) {
  File file;
  FileStatus status = host_look_up(LOOKUP_STYLE, importer, specifier, &file);
  if (status == FILE_NOT_YET) c->unit->status = UNIT_INCOMPLETE;
  if (status != FILE_FOUND || c->depth == MAX_STYLE_DEPTH) return NULL;
  Note *note = lasting_note(c, file.path);
  if (note->item) return note->item;
  Style *style = note->item = NEW(Style);
  c->depth++;
  push_source(file);
  *style = compile_composing(c, (File){file.path, source});
  pop_source();
  c->depth--;
  join_sheet(sheet, rebase_sheet(style->code, specifier));
  return style;
}

// The compiler of styles reports any class that it is not given, as of a missing file.
static Style compile_composing(Composition *c, File file) {
  JoinedSheet sheet = {0};
  ModuleOptions module = {.original = file.text};
  List references = find_style_references(file.text);
  FOR_EACH(StyleReference, reference, &references) {
    if (reference->kind != STYLE_COMPOSES) continue;
    Note *is_known = lasting_note(references.items, reference->address);
    const Style *other =
        is_known->number++ ? NULL : compose(c, file.path, reference->address, &sheet);
    if (!other) continue;
    FOR_EACH(StyleExport, export, &other->exports) {
      list_push(&module.known, intern(FORMAT("% %", export->name, reference->address)));
      list_push(&module.known, intern(export->classes));
    }
  }
  if (c->unit->status == UNIT_INCOMPLETE) return (Style){.code = STR("")};
  StyleOptions wanted = c->wanted;
  wanted.module = &module;
  Style style = compile_style(file.text, &wanted);
  join_sheet(&sheet, style.code);
  style.code = joined_text(&sheet);
  return style;
}

Style compile_css_module(Unit *unit, File file, StyleOptions wanted) {
  Composition *composition = NEW(Composition);
  *composition = (Composition){.unit = unit, .wanted = wanted};
  return compile_composing(composition, file);
}

void compile_css_module_file(Unit *unit) {
  Style style =
      compile_css_module(unit, (File){setting(SETTING_FILENAME), source}, (StyleOptions){0});
  Buffer code = {0};
  ADD_FORMAT(&code, "const classes = %\nexport default classes\n", style_exports_json(&style));
  FOR_EACH(StyleExport, export, &style.exports) {
    Str name = export->name;
    if (!is_simple_identifier(name) || str_equals(name, STR("default"))) continue;
    ADD_FORMAT(&code, "const _% = classes.%\nexport { _% as % }\n", name, name, name, name);
  }
  unit->code = (MappedCode){.text = buffer_text(&code)};
  unit->css = style.code;
}
