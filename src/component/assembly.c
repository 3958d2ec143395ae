#include "component/assembly.h"

#include "base/format.h"
#include "component/externals.h"
#include "component/script/erase.h"
#include "component/script/usage.h"
#include "component/template.h"
#include "template/template_task.h"

#define RENDER_VARIABLE "_sfc_render"

typedef struct {
  const Component *component;
  const AssemblyOptions *given;
  File template_file; // if the template is not in the source as it stands
  Root *root;         // of the template; NULL if there is none, or not yet
  Buffer js;
  Assembly result;
} Assembler;

static void report_in(const MappedCode *code, const char *message, JsSpan span) {
  report_message(ERROR_INVALID_SCRIPT, mapped_loc(code, span.start, span.end), str_of(message));
}

JsTree *parse_mapped(const MappedCode *code, uint32_t dialect) {
  JsTree *tree = js_parse(code->text, (JsSpan){0, code->text.length}, JS_MODULE | dialect);
  if (!tree->error) return tree;
  report_in(code, tree->error, tree->error_span);
  return NULL;
}

void remove_types(MappedCode *code) {
  JsTree *tree = parse_mapped(code, JS_TYPESCRIPT);
  if (!tree) return;
  Edits edits = {.source = code->text};
  Erasure erasure = erase_types(tree, &edits);
  if (erasure.error) report_in(code, erasure.error, erasure.error_span);
  *code = mapped_edit(code, &edits);
}

static void add_code(Assembler *a, Str code, const Places *places) {
  if (places) places_add_all(&a->result.code.places, places, buffer_text(&a->js).length, 0);
  buffer_add(&a->js, code);
}

static bool fetch(Assembler *a, const Block *block, BlockRole role, File *file) {
  FileStatus status = fetch_block(block, role, file);
  a->result.is_incomplete |= status == FILE_NOT_YET;
  return status == FILE_FOUND;
}

// ---- The template

static void find_template(Assembler *a) {
  const Block *block = a->component->template;
  if (is_self_contained(block, BLOCK_TEMPLATE)) {
    a->root = a->component->root;
  } else if (fetch(a, block, BLOCK_TEMPLATE, &a->template_file)) {
    push_source(a->template_file);
    a->root = a->component->is_vapor ? parse_vapor_template() : parse_template();
    pop_source();
  }
}

// The generated module exports its function under a name that the script may have used.
static MappedCode renamed_render_function(const Output *output) {
  Str function = str_from(output->code, output->function_start);
  Edits edits = {.source = output->code};
  edits_overwrite(&edits, output->function_start - STR("export ").length,
                  output->function_start + str_find_byte(function, '('),
                  STR("function " RENDER_VARIABLE));
  return mapped_edit(&(MappedCode){output->code, output->places}, &edits);
}

static void add_render_function(Assembler *a) {
  const Script *script = &a->result.script;
  Options given = template_options_of(a->component, a->given->id);
  // Vapor's function needs the parameters that come with bindings, for `$slots` and the like.
  if (script->binding_count || a->component->is_vapor)
    set_bindings(&given, script->bindings, script->binding_count);
  if (script->is_options_api) given.flags |= OPTION_NOT_SCRIPT_SETUP;
  TemplateUsage usage = find_template_usage(a->root->children, true);
  bool is_elsewhere = a->template_file.text.data;
  if (is_elsewhere) push_source(a->template_file);
  Output output = compile_tree(a->root, &given);
  MappedCode code = renamed_render_function(&output);
  if (may_write_types(&usage) && !has_errors_since(0)) {
    if (script->is_ts) {
      remove_types(&code);
    } else {
      parse_mapped(&code, 0);
    }
  }
  if (is_elsewhere) pop_source();
  add_code(a, code.text, is_elsewhere ? NULL : &code.places);
  ADD_FORMAT(&a->js, "\n" COMPONENT_VARIABLE ".% = " RENDER_VARIABLE "\n",
             has_option(OPTION_SSR) ? STR("ssrRender") : STR("render"));
}

// ---- The script

static const List *nodes_of(void *root) { return ((const Root *)root)->children; }

// A template's offsets must count in the same text as the script's.
static bool inlines_template(const Assembler *a) {
  const Component *component = a->component;
  return component->setup && is_self_contained(component->setup, BLOCK_SCRIPT) && a->root &&
         !a->template_file.text.data && !a->given->keeps_render_apart;
}

static void add_compiled_script(Assembler *a, ScriptOptions *wanted) {
  ScriptTemplate apart = {.context = a->root, .nodes = nodes_of};
  wanted->default_as = STR(COMPONENT_VARIABLE);
  wanted->read_file = host_read_file;
  wanted->is_custom_element = a->given->is_custom_element;
  wanted->inlines_template = inlines_template(a);
  wanted->wants_javascript = true;
  wanted->has_multiple_roots = is_multi_root(a->component, a->root);
  FOR_EACH(Block, style, &a->component->styles) {
    Str module = css_module_name(style);
    if (module.length) list_push(&wanted->css_modules, intern(module));
  }
  wanted->is_mapped = a->given->is_mapped && !source_file();
  if (!wanted->inlines_template) wanted->template = a->root ? &apart : NULL;
  Script script = a->result.script = compile_script(wanted);
  a->result.is_incomplete |= script.status == SCRIPT_INCOMPLETE;
  if (script.status == SCRIPT_COMPILED) add_code(a, script.content, &script.places);
}

static bool translate_script(Assembler *a, const Block *block, File *file) {
  *file = (File){.text = STR("")};
  return !block || fetch(a, block, BLOCK_SCRIPT, file);
}

// The two scripts are compiled as parts of one text.
static void add_translated_script(Assembler *a, ScriptOptions *wanted) {
  const Component *component = a->component;
  File plain, setup;
  bool has_plain = translate_script(a, component->script, &plain);
  if (!translate_script(a, component->setup, &setup) || !has_plain) return;
  push_source((File){setting(SETTING_FILENAME), FORMAT("%\n%\n", plain.text, setup.text)});
  Str second = str_slice(source, plain.text.length + 1, source.length - 1);
  if (component->script) wanted->plain = (ScriptBlock){.content = {source.data, plain.text.length}};
  if (component->setup) wanted->setup = (ScriptBlock){.content = second};
  add_compiled_script(a, wanted);
  pop_source();
}

static void add_external_script(Assembler *a, const Block *block) {
  Str path = str_to_json(block_src(block));
  Loc loc = block_attribute(block, STR("src"))->value->node.loc;
  buffer_add(&a->js, STR("import " COMPONENT_VARIABLE " from "));
  places_add(&a->result.code.places, (Place){buffer_text(&a->js).length, (uint32_t)loc.start, 0});
  ADD_FORMAT(&a->js, "%\nexport * from %", path, path);
}

static void add_script(Assembler *a) {
  const Block *block = a->component->setup ? a->component->setup : a->component->script;
  if (!block) {
    buffer_add(&a->js, STR("const " COMPONENT_VARIABLE " = {}"));
  } else if (block_src(block).data) {
    add_external_script(a, block);
  } else {
    ScriptOptions wanted = script_options_of(a->component, a->given->id);
    bool is_ours = is_self_contained(block, BLOCK_SCRIPT);
    (is_ours ? add_compiled_script : add_translated_script)(a, &wanted);
  }
  buffer_add_byte(&a->js, '\n');
}

// A <script setup> says this itself.
static void mark_as_vapor(Assembler *a) {
  buffer_add(&a->js, STR(COMPONENT_VARIABLE ".__vapor = true\n"));
  if (is_multi_root(a->component, a->root))
    buffer_add(&a->js, STR(COMPONENT_VARIABLE ".__multiRoot = true\n"));
}

Assembly assemble_component(const Component *component, const AssemblyOptions *given) {
  Assembler *a = &(Assembler){.component = component, .given = given};
  if (component->template) find_template(a);
  add_script(a);
  if (component->is_vapor && !component->setup) mark_as_vapor(a);
  if (a->root && !inlines_template(a)) add_render_function(a);
  a->result.code.text = buffer_text(&a->js);
  return a->result;
}
