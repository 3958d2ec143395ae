#include "module/loader_task.h"

#include "base/format.h"
#include "component/file.h"
#include "component/module.h"
#include "css/css.h"
#include "module/linkable.h"
#include "request/diagnostic.h"

static Str compile_css(Str text, Str id, bool is_scoped) {
  StyleOptions wanted = {
      .id = id, .is_scoped = is_scoped, .is_production = !has_option(OPTION_DEV)};
  return compile_style(text, &wanted).code;
}

static void describe_style(Buffer *json, const Block *block, Str id) {
  const Prop *module = block_attribute(block, STR("module"));
  if (module)
    report_message(ERROR_NOT_OURS, module->node.loc, STR("CSS modules are not supported."));
  bool is_ready = !block_src(block).data && is_written_in(block, STR("css"));
  Str text = block_content(block);
  if (is_ready) text = compile_css(text, id, is_scoped(block));
  ADD_FORMAT(json, "{\"id\":%,\"isScoped\":%,\"lang\":%,\"src\":%,\"%\":%}", str_to_json(id),
             str_of_number(is_scoped(block)), str_to_json(block_lang(block)),
             str_to_json(block_src(block)), is_ready ? STR("css") : STR("content"),
             str_to_json(text));
}

static const Block *find_foreign_block(const Component *component) {
  const Block *scripts[] = {component->script, component->setup};
  for (uint32_t i = 0; i < COUNT_OF(scripts); i++) {
    if (scripts[i] && !is_written_in(scripts[i], STR("js ts"))) return scripts[i];
  }
  const Block *template = component->template;
  return template && !is_written_in(template, STR("html")) ? template : NULL;
}

static Str range_of(Loc loc) {
  return FORMAT("[%,%]", str_of_number((uint32_t)position_at(loc.start).offset),
                str_of_number((uint32_t)position_at(loc.end).offset));
}

static Output ask_for_translation(const Block *block) {
  return (Output){.preamble = FORMAT("{\"foreign\":{\"lang\":%,\"attribute\":%,\"content\":%}}",
                                     str_to_json(block_lang(block)),
                                     range_of(block_attribute(block, STR("lang"))->node.loc),
                                     range_of(block->content))};
}

static Output link_file(const CompiledFile *file, const List *styles, Str id) {
  if (file->status != SCRIPT_COMPILED) return (Output){0};
  // It was parsed before its types were removed, so an error here is the compiler's own.
  JsTree *tree = js_parse(file->js, (JsSpan){0, file->js.length}, JS_MODULE);
  if (tree->error) {
    report_message(ERROR_INVALID_SCRIPT, NO_LOC, str_of(tree->error));
    return (Output){0};
  }

  Buffer json = {.is_data = true};
  ADD_FORMAT(&json, "{\"isTyped\":%,\"styles\":[", str_of_number(file->script.is_ts));
  FOR_EACH(Block, block, styles) {
    if (block != list_first(styles)) buffer_add_byte(&json, ',');
    describe_style(&json, block, id);
  }
  buffer_add(&json, STR("],"));
  Places places = {0};
  Output output = {.code =
                       link_module(tree, has_option(OPTION_SOURCE_MAP) ? &places : NULL, &json)};
  buffer_add_byte(&json, '}');
  output.preamble = buffer_text(&json);
  if (has_option(OPTION_SOURCE_MAP)) {
    places = places_compose(&places, &file->places);
    output.mappings = places_to_mappings(&places, output.code);
  }
  return output;
}

static Output module_task(void) {
  CompiledFile file = {.js = source};
  places_add(&file.places, (Place){.length = source.length});
  file.script.is_ts = str_ends_with(setting(SETTING_FILENAME), STR("ts"));
  finish_module(&file, file.script.is_ts, false);
  return link_file(&file, &(List){0}, STR(""));
}

static Output component_task(void) {
  FileOptions given = {.read_file = host_read_file, .leaves_styles = true};
  Component component = parse_component(false);
  if (has_errors_since(0)) return (Output){0};
  const Block *foreign = find_foreign_block(&component);
  if (foreign) return ask_for_translation(foreign);
  CompiledFile file = compile_component(&component, &given);
  return link_file(&file, &component.styles, component_id(&given));
}

void link_task(Reply *reply) {
  bool is_component = str_ends_with(setting(SETTING_FILENAME), STR(".vue"));
  Output output = is_component ? component_task() : module_task();
  reply->code = output.code;
  reply->mappings = output.mappings;
  reply->summary = output.preamble;
}
