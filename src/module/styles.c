#include "module/styles.h"

#include "base/format.h"
#include "component/externals.h"
#include "css/css.h"
#include "module/css_module.h"
#include "module/joined_sheet.h"

// The code of what the component may need of a block.
typedef struct {
  Str css, classes;
} StyleValues;

static StyleOptions options_for(const Unit *unit, const Block *block) {
  return (StyleOptions){.id = unit->id,
                        .is_scoped = is_scoped(block),
                        .is_trimmed = true,
                        .is_production = !has_option(OPTION_DEV)};
}

// ---- For a host

// Leaves the object open. Returns whether the text refers to nothing.
static bool describe_text(Buffer *json, Str lang, Str text, bool is_css) {
  List references = is_css ? find_style_references(text) : (List){0};
  ADD_FORMAT(json, "%{\"lang\":%,\"imports\":", WHEN(json->start, ","), str_to_json(lang));
  add_style_references(json, text, &references);
  return !references.count;
}

void describe_sheet(Unit *unit) {
  Buffer json = {.is_data = true};
  describe_text(&json, STR("css"), source, true);
  add_span_json(&json, loc_of(source));
  buffer_add(&json, STR(",\"isScoped\":false}"));
  unit->styles = buffer_text(&json);
}

static void describe_block(Buffer *json, const Unit *unit, const Block *block) {
  Str lang = block_lang(block).data ? block_lang(block) : STR("css");
  Str src = block_src(block);
  Str module = css_module_name(block);
  bool is_css = is_self_contained(block, BLOCK_STYLE);
  if (src.data && !block_lang(block).data && ending_of(src).length) lang = ending_of(src);
  bool is_ready =
      describe_text(json, lang, block_content(block), is_css) && is_css && !module.length;
  add_span_json(json,
                src.data ? block_attribute(block, STR("src"))->value->node.loc : block->content);
  if (src.data) ADD_FORMAT(json, ",\"src\":%", str_to_json(src));
  if (module.length) ADD_FORMAT(json, ",\"module\":%", str_to_json(module));
  if (is_ready) {
    buffer_add(json, STR(",\"css\":"));
    StyleOptions wanted = options_for(unit, block);
    buffer_add_json(json, compile_style(block_content(block), &wanted).code);
  }
  ADD_FORMAT(json, ",\"isScoped\":%}", is_scoped(block) ? STR("true") : STR("false"));
}

static StyleValues ask_for_values(Unit *unit, const Block *block, uint32_t index) {
  Import import = {.specifier = STR(""), .details = FORMAT(",\"block\":%", str_of_number(index))};
  StyleValues values = {STR("\"\""), STR("{}")};
  if (!has_setting(SETTING_STAND_INS)) return values;
  import.kind = IMPORT_CSS;
  if (unit->is_custom_element) values.css = add_stand_in(unit, import);
  import.kind = IMPORT_CLASSES;
  if (css_module_name(block).length) values.classes = add_stand_in(unit, import);
  return values;
}

// ---- Joined

static Style compile_block(Unit *unit, const Block *block, File file) {
  StyleOptions wanted = options_for(unit, block);
  if (css_module_name(block).length) return compile_css_module(unit, file, wanted);
  return compile_style(file.text, &wanted);
}

static Style finish_block(Unit *unit, const Block *block) {
  if (is_self_contained(block, BLOCK_STYLE)) {
    return compile_block(unit, block, (File){setting(SETTING_FILENAME), block_content(block)});
  }
  File file;
  FileStatus status = fetch_block(block, BLOCK_STYLE, &file);
  if (status == FILE_NOT_YET) unit->status = UNIT_INCOMPLETE;
  if (status != FILE_FOUND) return (Style){.code = STR("")};
  push_source(file);
  Style style = compile_block(unit, block, (File){file.path, source});
  pop_source();
  if (block_src(block).data) style.code = rebase_sheet(style.code, block_src(block));
  return style;
}

static StyleValues join_block(JoinedSheet *sheet, Unit *unit, const Block *block) {
  Style style = finish_block(unit, block);
  if (!unit->is_custom_element) join_sheet(sheet, style.code);
  return (StyleValues){unit->is_custom_element ? sheet_as_code(style.code) : STR(""),
                       style_exports_json(&style)};
}

// Blocks of one name add up.
static void add_classes(Buffer *code, Str name, Str classes) {
  Str slot = FORMAT(COMPONENT_VARIABLE ".__cssModules[%]", str_to_json(name));
  if (!code->start) buffer_add(code, STR(COMPONENT_VARIABLE ".__cssModules = {}\n"));
  ADD_FORMAT(code, "% = { ...%, ...% }\n", slot, slot, classes);
}

void compile_styles(Unit *unit, Buffer *code) {
  const List *blocks = &unit->component.styles;
  bool is_joined = joins_styles();
  JoinedSheet sheet = {0};
  Buffer json = {.is_data = true}, own_styles = {0}, modules = {0};
  for (uint32_t i = 0; i < blocks->count; i++) {
    const Block *block = blocks->items[i];
    if (!is_joined) describe_block(&json, unit, block);
    StyleValues values =
        is_joined ? join_block(&sheet, unit, block) : ask_for_values(unit, block, i);
    if (unit->is_custom_element) ADD_FORMAT(&own_styles, "%%", WHEN(i, ", "), values.css);
    if (css_module_name(block).length)
      add_classes(&modules, css_module_name(block), values.classes);
  }
  unit->styles = buffer_text(&json);
  if (is_joined) unit->css = joined_text(&sheet);
  buffer_add(code, buffer_text(&modules));
  if (!own_styles.start) return;
  ADD_FORMAT(code, COMPONENT_VARIABLE ".styles = [...(" COMPONENT_VARIABLE ".styles || []), %]\n",
             buffer_text(&own_styles));
}
