#include "module/unit.h"

#include "base/arena.h"
#include "base/format.h"
#include "base/table.h"
#include "css/css.h"
#include "module/css_module.h"
#include "module/linkable.h"
#include "module/rewrite.h"
#include "module/styles.h"
#include "template/analysis/assets.h"

// FNV-1a, in 64 bits. `hash_sum` is too weak to tell two versions of a text apart.
static Str fingerprint(Str text) {
  uint64_t hash = 0xcbf29ce484222325;
  for (uint32_t i = 0; i < text.length; i++) hash = (hash ^ (uint8_t)text.data[i]) * 0x100000001b3;
  return FORMAT("%_%", str_of_number((uint32_t)(hash >> 32)), str_of_number((uint32_t)hash));
}

Str new_variable(Unit *unit) {
  // No text holds its own fingerprint.
  if (!unit->variable_prefix.data) unit->variable_prefix = fingerprint(source);
  return FORMAT("__%_%", unit->variable_prefix, str_of_number(unit->variable_count++));
}

Str add_stand_in(Unit *unit, Import import) {
  Import *kept = NEW(Import);
  *kept = import;
  kept->stand_in = FORMAT("vuewasm:%", str_of_number(unit->stand_ins.count));
  kept->variable = new_variable(unit);
  list_push(&unit->stand_ins, kept);
  return kept->variable;
}

static bool is_stopped(const Unit *unit) {
  return unit->status != UNIT_DONE || has_errors_since(0);
}

// ---- A component

static void set_option(Buffer *code, Str name, Str text) {
  ADD_FORMAT(code, COMPONENT_VARIABLE ".% = %\n", name, str_to_json(text));
}

// All that a running instance cannot follow: whatever is not its template or its styles' rules.
static Str hash_script(const Unit *unit) {
  const Component *component = &unit->component;
  const Block *script = component->script;
  Buffer facts = {.is_data = true};
  ADD_FORMAT(&facts, "%%%%", unit->script.content, script ? block_src(script) : STR(""),
             WHEN(component->is_scoped, " scoped"), WHEN(component->template, " template"));
  FOR_EACH(Block, style, &component->styles) buffer_add(&facts, css_module_name(style));
  return fingerprint(buffer_text(&facts));
}

static void compile_component(Unit *unit) {
  const Component *component = &unit->component;
  Str filename = setting(SETTING_FILENAME);
  bool is_hot = has_setting(SETTING_HOT);
  unit->component = parse_component(false);
  if (is_stopped(unit)) return;
  unit->id = STR("");
  if (component->styles.count || is_hot) unit->id = setting_or(SETTING_ID, hash_sum(filename));
  unit->is_custom_element =
      has_setting(SETTING_CUSTOM_ELEMENT) ||
      (!has_setting(SETTING_NO_CUSTOM_ELEMENT) && str_ends_with(filename, STR(".ce.vue")));

  bool is_mapped = has_option(OPTION_SOURCE_MAP) || !has_setting(SETTING_ONLY_CODE);
  AssemblyOptions given = {unit->id, unit->is_custom_element, is_hot, is_mapped};
  Assembly assembly = assemble_component(component, &given);
  if (assembly.is_incomplete) unit->status = UNIT_INCOMPLETE;
  unit->script = assembly.script;
  unit->is_typed = assembly.script.is_ts;
  if (is_hot) unit->script_hash = hash_script(unit);

  Buffer code = {0};
  buffer_add(&code, assembly.code.text);
  compile_styles(unit, &code);
  if (component->is_scoped) set_option(&code, STR("__scopeId"), FORMAT("data-v-%", unit->id));
  if (has_option(OPTION_DEV)) set_option(&code, STR("__file"), filename);
  if (is_hot) set_option(&code, STR("__hmrId"), unit->id);
  buffer_add(&code, STR("export default " COMPONENT_VARIABLE "\n"));
  unit->code = (MappedCode){buffer_text(&code), assembly.code.places};
}

// ---- Any module

// Moves a diagnostic from the unit's code to the source.
static void relocate(const Unit *unit, Diagnostic *diagnostic) {
  push_source(*diagnostic->file);
  Offset start = offset_at(diagnostic->start), end = offset_at(diagnostic->end);
  pop_source();
  Loc loc = mapped_loc(&unit->code, (uint32_t)start, (uint32_t)end);
  diagnostic->start = position_at(loc.start);
  diagnostic->end = position_at(loc.end);
  diagnostic->file = NULL;
}

static void link_unit(Unit *unit, JsTree *tree) {
  uint32_t first = diagnostics.count;
  Buffer members = {.is_data = true};
  Places places = {0};
  buffer_add_byte(&members, '{');
  push_source((File){setting(SETTING_FILENAME), tree->text});
  Str text = link_module(tree, has_option(OPTION_SOURCE_MAP) ? &places : NULL, &members);
  pop_source();
  buffer_add_byte(&members, '}');
  unit->linkage = buffer_text(&members);
  for (uint32_t i = first; i < diagnostics.count; i++) relocate(unit, diagnostics.items[i]);
  unit->code = mapped_step(&unit->code, text, &places);
}

static Loc narrowed_to(Loc loc, Str part) {
  Str text = source_at(loc);
  uint32_t at = str_find(text, part);
  return at < text.length ? loc_of((Str){text.data + at, part.length}) : loc;
}

// The template's code has no places for the imports of its pictures, but its tree has.
static void place_assets(Unit *unit) {
  const Root *root = unit->component.root;
  if (!root) return;
  Table locs = {0};
  FOR_EACH(Pair, asset, &root->imports) {
    table_set(&locs, ((const Text *)asset->value)->text, &((const Node *)asset->key)->loc);
  }
  FOR_EACH(Import, import, &unit->imports) {
    const Loc *loc = import->loc.end ? NULL : table_get(&locs, import->specifier);
    if (loc) import->loc = narrowed_to(*loc, import->specifier);
  }
}

static void finish_module(Unit *unit) {
  JsTree *tree = parse_mapped(&unit->code, 0);
  if (tree && rewrite_module(unit, tree)) tree = parse_mapped(&unit->code, 0);
  if (!tree || is_stopped(unit)) return;
  unit->imports = find_imports(&unit->code, tree, &unit->stand_ins);
  place_assets(unit);
  if (has_setting(SETTING_LINKABLE)) link_unit(unit, tree);
}

static void compile_code(Unit *unit, Str kind) {
  bool is_component = str_equals(kind, STR("vue"));
  if (is_component) {
    compile_component(unit);
  } else {
    unit->code = mapped_source();
    unit->is_typed = str_ends_with(kind, STR("ts"));
    if (unit->is_typed) remove_types(&unit->code);
  }
  if (is_stopped(unit)) return;
  // Nothing has read a file of JavaScript yet, and its errors are wanted too.
  if (!has_setting(SETTING_ONLY_CODE) || !(is_component || unit->is_typed)) finish_module(unit);
}

Unit compile_unit(void) {
  Unit unit = {0};
  Str kind = setting_or(SETTING_KIND, ending_of(setting(SETTING_FILENAME)));
  if (str_has_word(STR("vue ts mts js mjs"), kind)) {
    compile_code(&unit, kind);
  } else if (joins_styles() && str_ends_with(setting(SETTING_FILENAME), STR(".module.css"))) {
    compile_css_module_file(&unit);
  } else if (str_equals(setting(SETTING_KIND), STR("css"))) {
    describe_sheet(&unit);
  } else {
    report_message(
        ERROR_NOT_OURS, NO_LOC,
        str_has_word(STR("jsx tsx"), kind)
            ? STR("vuewasm does not compile JSX. Use a template, or h().")
            : STR("The file's name must end in .vue, .ts, .mts, .js, .mjs or .module.css."));
  }
  if (has_errors_since(0)) unit.status = UNIT_FAILED;
  return unit.status == UNIT_DONE ? unit : (Unit){.status = unit.status};
}
