#include "component/blocks.h"

#include "base/unicode.h"
#include "css/css.h"
#include "request/diagnostic.h"

const Prop *block_attribute(const Block *block, Str name) {
  const Prop *found = NULL;
  FOR_EACH(Prop, prop, &block->element->props) {
    if (prop->kind == PROP_ATTRIBUTE && str_equals(prop->argument->text, name)) found = prop;
  }
  return found;
}

Str block_value(const Block *block, Str name) {
  const Prop *attribute = block_attribute(block, name);
  bool has_value = attribute && attribute->value && attribute->value->text.length;
  return has_value ? attribute->value->text : (Str){0};
}

Str css_module_name(const Block *style) {
  if (!block_attribute(style, STR("module"))) return STR("");
  Str name = block_value(style, STR("module"));
  return name.data ? name : STR("$style");
}

bool is_written_in(const Block *block, Str languages) {
  Str lang = block_lang(block);
  return !lang.data || str_has_word(languages, lang);
}

Str ending_of(Str path) {
  uint32_t start = path.length;
  while (start && is_word_character(path.data[start - 1])) start--;
  return start && path.data[start - 1] == '.' ? str_from(path, start) : STR("");
}

void report_foreign_language(const Block *block) {
  Str message = str_concat3(STR("vuewasm does not compile lang=\""), block_lang(block),
                            STR("\". Convert the block with that language's own tool first."));
  report_message(ERROR_NOT_OURS, block_attribute(block, STR("lang"))->node.loc, message);
}

static void report_block(const Block *block, Str message) {
  report_message(ERROR_INVALID_COMPONENT, block->element->node.loc, message);
}

static void refuse_attribute(const Block *block, Str name, Str message) {
  const Prop *attribute = block_attribute(block, name);
  if (attribute) report_message(ERROR_INVALID_COMPONENT, attribute->node.loc, message);
}

static bool is_empty(const Block *block) {
  FOR_EACH(Text, child, block->element->children) {
    if (child->node.type != NODE_TEXT || !str_is_blank(child->text)) return false;
  }
  return !block_attribute(block, STR("src"));
}

static void set_once(Block **place, Block *block, Str tag) {
  if (*place) {
    report_block(block, str_concat3(STR("A component may have only one "), tag, STR(".")));
  } else {
    *place = block;
  }
}

static void add_template(Component *component, Block *block) {
  set_once(&component->template, block, STR("<template>"));
  if (component->template != block) return;
  component->root = NEW_NODE(Root, NODE_ROOT, NO_LOC);
  component->root->children = block->element->children;
  refuse_attribute(block, STR("functional"),
                   STR("Vue 3 has no <template functional>. Remove the attribute."));
}

static void add_script(Component *component, Block *block) {
  if (block_attribute(block, STR("setup")) || block->is_vapor) {
    set_once(&component->setup, block, STR("<script setup>"));
  } else {
    set_once(&component->script, block, STR("<script>"));
  }
}

static void add_style(Component *component, Block *block) {
  refuse_attribute(block, STR("vars"), STR("Vue has no <style vars>. Use v-bind() in the CSS."));
  list_push(&component->styles, block);
  find_css_variables(block_content(block), &component->css_variables);
  if (!is_scoped(block)) return;
  component->is_scoped = true;
  component->is_slotted |= mentions_slotted(block_content(block));
}

// The two scripts are compiled as one text, so neither can be in another file.
static void drop_external_scripts(Component *component) {
  Block **scripts[] = {&component->setup, &component->script};
  for (uint32_t i = 0; i < COUNT_OF(scripts); i++) {
    if (!*scripts[i] || !block_src(*scripts[i]).data) continue;
    refuse_attribute(*scripts[i], STR("src"),
                     STR("No script may have \"src\" in a component with <script setup>."));
    *scripts[i] = NULL;
  }
}

Component parse_component(bool keeps_empty) {
  Component component = {0};
  List blocks = parse_blocks();
  FOR_EACH(Block, block, &blocks) {
    Word tag = block->element->tag->word;
    component.is_vapor |= block->is_vapor && (tag == WORD_TEMPLATE || tag == WORD_SCRIPT);
    if (tag == WORD_TEMPLATE) {
      add_template(&component, block);
    } else if (!keeps_empty && is_empty(block)) {
      continue;
    } else if (tag == WORD_SCRIPT) {
      add_script(&component, block);
    } else if (tag == WORD_STYLE) {
      add_style(&component, block);
    } else {
      list_push(&component.custom_blocks, block);
    }
  }
  if (!component.template && !component.script && !component.setup) {
    report_message(ERROR_INVALID_COMPONENT, NO_LOC,
                   STR("A component needs a <template> or a <script>."));
  }
  // As in Vite, the option passes over a component that has only a plain script.
  component.is_vapor |= has_option(OPTION_VAPOR) && (component.setup || !component.script);
  if (component.setup) drop_external_scripts(&component);
  return component;
}

Component parse_component_again(bool keeps_empty) {
  uint32_t reported = diagnostics.count;
  Component component = parse_component(keeps_empty);
  diagnostics.count = reported;
  return component;
}
