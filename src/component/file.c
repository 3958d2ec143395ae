// Puts a component's script, template and styles together.
#include "component/file.h"

#include "base/buffer.h"
#include "base/format.h"
#include "component/module.h"
#include "component/script/javascript.h"
#include "component/script/usage.h"
#include "component/template.h"
#include "css/css.h"
#include "edit/edits.h"
#include "request/diagnostic.h"
#include "template/template_task.h"

// The module's names for the component and its render function.
#define MAIN "_sfc_main"
#define RENDER "_sfc_render"

typedef struct {
  const Component *component;
  const FileOptions *given;
  Str id;
  Buffer js, css;
  CompiledFile file;
  bool needs_second_look; // only reading the module can remove its types and list its imports
} Assembly;

static Str filename(void) { return setting(SETTING_FILENAME); }

Str component_id(const FileOptions *given) {
  return given->id.data ? given->id : hash_sum(filename());
}

static void add_code(Assembly *a, Str code, const Places *places) {
  places_add_all(&a->file.places, places, buffer_text(&a->js).length, 0);
  buffer_add(&a->js, code);
}

// Reads what the block's `src` names.
static bool read_external(Assembly *a, const Block *block, File *file) {
  FileReader *read = a->given->read_file;
  FileStatus status = read ? read(filename(), block_src(block), file) : FILE_NONE;
  if (status == FILE_FOUND) return true;
  if (status == FILE_NOT_YET) {
    a->file.status = SCRIPT_INCOMPLETE;
    return false;
  }
  Str reason = status == FILE_REFUSED ? file->text : STR("There is no such file.");
  report_message(ERROR_INVALID_COMPONENT, block_attribute(block, STR("src"))->node.loc,
                 FORMAT("Cannot read \"%\". %", block_src(block), reason));
  return false;
}

static bool has_own_template(const Assembly *a) {
  const Block *block = a->component->template;
  return block && !block_src(block).data && !a->given->template.text.data;
}

static bool inlines_template(const Assembly *a) {
  return a->component->setup && has_own_template(a);
}

NOINLINE static void add_compiled_script(Assembly *a) {
  ScriptOptions wanted = script_options_of(a->component, a->id);
  wanted.default_as = STR(MAIN);
  wanted.read_file = a->given->read_file;
  wanted.inlines_template = inlines_template(a);
  wanted.wants_javascript = true;
  wanted.is_mapped = true; // for the place of an error in the last step
  if (a->component->template && !has_own_template(a)) {
    wanted.template = NULL;
    wanted.has_external_template = true;
  }
  Script script = a->file.script = compile_script(&wanted);
  a->file.status = script.status;
  a->file.imports = script.module_imports;
  a->needs_second_look |= !script.is_javascript;
  if (script.status == SCRIPT_COMPILED) add_code(a, script.content, &script.places);
}

static void add_script(Assembly *a) {
  const Block *block = a->component->setup ? a->component->setup : a->component->script;
  if (!block) {
    buffer_add(&a->js, STR("const " MAIN " = {}"));
  } else if (block_src(block).data) {
    Str path = str_to_json(block_src(block));
    a->needs_second_look = true;
    ADD_FORMAT(&a->js, "import " MAIN " from %\nexport * from %", path, path);
  } else if (is_written_in(block, STR("js ts"))) {
    add_compiled_script(a);
  } else {
    report_foreign_language(block);
  }
  buffer_add_byte(&a->js, '\n');
}

// The generated module exports its function under a name that the script may have used.
static void add_render_function(Assembly *a, Root *root, bool is_in_source) {
  const Script *script = &a->file.script;
  Options given = template_options_of(a->component, a->id);
  if (script->binding_count) set_bindings(&given, script->bindings, script->binding_count);
  if (script->is_options_api) given.flags |= OPTION_NOT_SCRIPT_SETUP;
  a->needs_second_look |= find_template_usage(root->children).needs_second_look;
  Output output = compile_tree(root, &given);
  a->needs_second_look |= !add_generated_imports(&a->file.imports, output.code);
  Str function = str_from(output.code, output.function_start);
  Edits edits = {.source = output.code};
  edits_overwrite(&edits, output.function_start - STR("export ").length,
                  output.function_start + str_find_byte(function, '('), STR("function " RENDER));
  Places renamed = {0};
  Str code = edits_apply(&edits, is_in_source ? &renamed : NULL);
  Places places = places_compose(&renamed, &output.places);
  add_code(a, code, &places);
  ADD_FORMAT(&a->js, "\n" MAIN ".% = " RENDER "\n",
             has_option(OPTION_SSR) ? STR("ssrRender") : STR("render"));
}

NOINLINE static void add_template(Assembly *a) {
  const Block *block = a->component->template;
  File file = a->given->template;
  if (!file.text.data && !is_written_in(block, STR("html"))) {
    report_foreign_language(block);
  } else if (has_own_template(a)) {
    add_render_function(a, template_root(block), true);
  } else if (file.text.data || read_external(a, block, &file)) {
    push_source(file);
    add_render_function(a, parse_template(), false);
    pop_source();
  }
}

static void add_css(Assembly *a, const Block *block, Str text) {
  StyleOptions wanted = {.id = a->id,
                         .is_scoped = is_scoped(block),
                         .is_trimmed = true,
                         .is_production = !has_option(OPTION_DEV)};
  buffer_separate(&a->css, STR("\n"));
  buffer_add(&a->css, compile_style(text, &wanted).code);
}

static void add_style(Assembly *a, const Block *block) {
  const Prop *module = block_attribute(block, STR("module"));
  File file;
  if (module) {
    report_message(ERROR_NOT_OURS, module->node.loc,
                   STR("vuewasm does not compile CSS modules. Use <style scoped>."));
  } else if (!is_written_in(block, STR("css postcss pcss"))) {
    report_foreign_language(block);
  } else if (!block_src(block).data) {
    add_css(a, block, block_content(block));
  } else if (read_external(a, block, &file)) {
    push_source(file);
    add_css(a, block, source);
    pop_source();
  }
}

static void add_export(Assembly *a) {
  if (a->component->is_scoped) {
    ADD_FORMAT(&a->js, MAIN ".__scopeId = %\n", str_to_json(str_concat(STR("data-v-"), a->id)));
  }
  if (has_option(OPTION_DEV)) ADD_FORMAT(&a->js, MAIN ".__file = %\n", str_to_json(filename()));
  buffer_add(&a->js, STR("export default " MAIN "\n"));
}

NOINLINE CompiledFile compile_component(const Component *component, const FileOptions *given) {
  Str id = component->styles.count ? component_id(given) : STR(""); // only styles need one
  Assembly *a = &(Assembly){.component = component, .given = given, .id = id};
  uint32_t reported = diagnostics.count;
  a->needs_second_look = has_option(OPTION_USER_TRANSFORMS);
  add_script(a);
  if (component->template && !inlines_template(a)) add_template(a);
  if (!given->leaves_styles) {
    FOR_EACH(Block, block, &component->styles) add_style(a, block);
  }
  add_export(a);

  if (has_errors_since(reported)) a->file.status = SCRIPT_FAILED;
  if (a->file.status != SCRIPT_COMPILED) return (CompiledFile){.status = a->file.status};
  a->file.js = buffer_text(&a->js);
  a->file.css = buffer_text(&a->css);
  if (a->needs_second_look) finish_module(&a->file, a->file.script.is_ts, given->lists_imports);
  return a->file;
}

static bool has_extension(Str extensions) {
  Str name = filename();
  uint32_t start = name.length;
  while (start && name.data[start - 1] != '.') start--;
  return start && str_has_word(extensions, str_from(name, start));
}

static CompiledFile refuse(ErrorCode code, Str message) {
  report_message(code, NO_LOC, message);
  return (CompiledFile){.status = SCRIPT_FAILED};
}

CompiledFile compile_file(const FileOptions *given) {
  if (has_extension(STR("vue"))) {
    uint32_t reported = diagnostics.count;
    Component component = parse_component(false);
    if (has_errors_since(reported)) return (CompiledFile){.status = SCRIPT_FAILED};
    return compile_component(&component, given);
  }
  if (has_extension(STR("jsx tsx"))) {
    return refuse(ERROR_NOT_OURS, STR("vuewasm does not compile JSX. Use a template, or h()."));
  }
  if (!has_extension(STR("ts mts js mjs"))) {
    return refuse(ERROR_NOT_OURS, STR("The file's name must end in .vue, .ts, .mts, .js or .mjs."));
  }
  CompiledFile file = {.js = source};
  places_add(&file.places, (Place){.length = source.length});
  finish_module(&file, has_extension(STR("ts mts")), given->lists_imports);
  return file;
}
