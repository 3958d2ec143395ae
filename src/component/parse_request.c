// The blocks of a file as JSON, from which the glue makes the official descriptor.
#include "base/format.h"
#include "component/blocks.h"
#include "component/tasks.h"

static void add_position(Buffer *json, Offset offset) {
  Position position = position_at(offset);
  ADD_FORMAT(json, "{\"column\":%,\"line\":%,\"offset\":%}", str_of_number(position.column),
             str_of_number(position.line), str_of_number(position.offset));
}

// [name, value], or [name] if it has none.
static void add_attributes(Buffer *json, const Element *element) {
  bool is_first = true;
  FOR_EACH(Prop, prop, &element->props) {
    if (prop->kind != PROP_ATTRIBUTE) continue;
    ADD_FORMAT(json, "%[%", WHEN(!is_first, ","), str_to_json(prop->argument->text));
    if (prop->value) ADD_FORMAT(json, ",%", str_to_json(prop->value->text));
    buffer_add_byte(json, ']');
    is_first = false;
  }
}

static void add_block(Buffer *json, const Block *block) {
  if (!block) {
    buffer_add(json, STR("null"));
    return;
  }
  ADD_FORMAT(json, "{\"type\":%,\"start\":", str_to_json(block->element->tag->text));
  add_position(json, block->content.start);
  buffer_add(json, STR(",\"end\":"));
  add_position(json, block->content.end);
  buffer_add(json, STR(",\"attributes\":["));
  add_attributes(json, block->element);
  buffer_add(json, STR("]}"));
}

void add_blocks_json(Buffer *json, const List *blocks) {
  for (uint32_t i = 0; i < blocks->count; i++) {
    if (i) buffer_add_byte(json, ',');
    add_block(json, blocks->items[i]);
  }
}

void blocks_task(Reply *reply) {
  Component component = parse_component(has_setting(SETTING_KEEP_EMPTY_BLOCKS));
  Buffer *json = &(Buffer){.is_data = true};
  buffer_add(json, STR("{\"template\":"));
  add_block(json, component.template);
  buffer_add(json, STR(",\"script\":"));
  add_block(json, component.script);
  buffer_add(json, STR(",\"scriptSetup\":"));
  add_block(json, component.setup);
  buffer_add(json, STR(",\"styles\":["));
  add_blocks_json(json, &component.styles);
  buffer_add(json, STR("],\"customBlocks\":["));
  add_blocks_json(json, &component.custom_blocks);
  buffer_add(json, STR("],\"cssVars\":"));
  add_json_names(json, &component.css_variables);
  if (component.is_vapor) buffer_add(json, STR(",\"vapor\":true"));
  buffer_add(json, component.is_slotted ? STR(",\"slotted\":true}") : STR(",\"slotted\":false}"));
  reply->blocks = buffer_text(json);
}
