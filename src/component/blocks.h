// A .vue file, as its blocks.
#pragma once

#include "template/parse/parse.h"

// `template`, `script` and `setup` may be NULL.
typedef struct {
  Block *template, *script, *setup;
  Root *root;                 // of the template's nodes
  List styles, custom_blocks; // Block
  List css_variables;         // Name
  bool is_scoped, is_slotted, is_vapor;
} Component;

// Splits the current source, and parses its template. A blank block is left out unless
// `keeps_empty`.
Component parse_component(bool keeps_empty);

// The same with what it reports dropped, for a file whose faults have been told before.
Component parse_component_again(bool keeps_empty);

static inline Str block_content(const Block *block) { return source_at(block->content); }

// The last attribute of this name, or NULL.
const Prop *block_attribute(const Block *block, Str name);

// Absent unless the block has such an attribute, with a value that is not empty.
Str block_value(const Block *block, Str name);
static inline Str block_lang(const Block *block) { return block_value(block, STR("lang")); }
static inline Str block_src(const Block *block) { return block_value(block, STR("src")); }
static inline bool is_scoped(const Block *style) { return block_attribute(style, STR("scoped")); }

// What the template calls a block's classes. Empty unless the block is a CSS module.
Str css_module_name(const Block *style);

// Whether the block has no `lang`, or one of those in a list that spaces separate.
bool is_written_in(const Block *block, Str languages);

// What follows the last dot of a path's last part. Empty if there is none.
Str ending_of(Str path);

// Says that the block's `lang` needs another tool.
void report_foreign_language(const Block *block);
