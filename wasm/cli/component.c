#include "system.h"

#include "arguments.h"
#include "component.h"
#include "host.h"
#include "imports.h"
#include "input.h"
#include "messages.h"
#include "module/unit.h"

// ---- The template alone

static const Block *template_block;

static void refuse(const Block *block, Str message) {
  report_message(ERROR_INVALID_COMPONENT, block->element->node.loc, message);
}

static void take_template(const Block *block) {
  if (template_block) {
    refuse(block, STR("A component has only one <template> block. Remove one."));
    return;
  }
  template_block = block;
  if (block_attribute(block, STR("src"))) {
    refuse(block, STR("The template is in another file. Compile that file."));
  } else if (!is_written_in(block, STR("html"))) {
    refuse(block, STR("The template's lang is not html. Convert it to HTML first."));
  }
}

static bool changes_template(const Block *block) {
  Word tag = block->element->tag->word;
  return tag == WORD_SCRIPT ? block_attribute(block, STR("setup")) != NULL
                            : tag == WORD_STYLE && is_scoped(block);
}

static void warn_of(const Block *block) {
  Str message =
      STR("Only the template is compiled, without regard to this block. Add --component.");
  const Prop *attribute = block_attribute(block, is_scoped(block) ? STR("scoped") : STR("setup"));
  report_message(WARNING, attribute->node.loc, message);
}

static int32_t start_of(const Block *block) {
  return position_at(block->element->node.loc.start).offset;
}

// What is wrong inside the template is told when it is compiled, with its other faults. The
// attributes of the other blocks are no matter.
static bool is_excused(int32_t at, const Block *block) {
  int32_t content = position_at(block->content.start).offset;
  if (block == template_block) return at >= content && at < position_at(block->content.end).offset;
  return at > start_of(block) && at < content;
}

// A block's faults come before those of the next, unless they are of the block as a whole.
static void drop_excused_diagnostics(const List *blocks) {
  List kept = {0};
  uint32_t next = 1;
  FOR_EACH(Diagnostic, diagnostic, &diagnostics) {
    int32_t at = diagnostic->start.offset;
    while (next < blocks->count && at >= start_of(blocks->items[next])) next++;
    if (!is_excused(at, blocks->items[next - 1])) list_push(&kept, diagnostic);
  }
  diagnostics = kept;
}

// The blocks are taken as they come, since a fault in those that are ignored is no matter.
void split_file(Reply *reply) {
  template_block = NULL;
  const Block *neglected = NULL;
  List blocks = parse_blocks();
  FOR_EACH(Block, block, &blocks) {
    if (block->element->tag->word == WORD_TEMPLATE) take_template(block);
    if (!neglected && changes_template(block)) neglected = block;
  }
  if (template_block) {
    drop_excused_diagnostics(&blocks);
    if (neglected && !diagnostics.count) warn_of(neglected);
  } else if (!diagnostics.count) {
    report_message(ERROR_INVALID_COMPONENT, NO_LOC, STR("The file has no <template> block."));
  }
  if (template_block) reply->code = block_content(template_block);
}

bool find_template_block(const Options *given) {
  Options for_splitting = *given;
  for_splitting.task = TASK_BLOCKS;
  for_splitting.flags = OPTION_COMMENTS; // or a last comment would fall out of the block
  const Reply *result = run_compiler(input.text, &for_splitting);
  if (!show_diagnostics(&result->diagnostics)) return false;
  input.template = result->code;
  return true;
}

// ---- The whole file

void assemble_file(Reply *reply) {
  Unit unit = compile_unit();
  reply->code = unit.code.text;
  reply->css = unit.css;
  if (!has_option(OPTION_SOURCE_MAP)) return;
  reply->mappings = places_to_mappings(&unit.code.places, unit.code.text);
}

FileStatus host_look_up(Lookup kind, Str from, Str what, File *answer) {
  return kind <= LOOKUP_STYLE ? read_import(from, what, answer) : FILE_NONE;
}
