// A block's text, where it is in another file or another language.
#pragma once

#include "component/blocks.h"
#include "request/lookup.h"

typedef enum { BLOCK_SCRIPT, BLOCK_TEMPLATE, BLOCK_STYLE } BlockRole;

// Whether the block's content is all there is to it, and in a language of ours.
bool is_self_contained(const Block *block, BlockRole role);

// For any other block: reads its `src`, and has the host translate it. FILE_NONE comes after an
// error, which has been reported; FILE_NOT_YET and FILE_FOUND are the only others.
FileStatus fetch_block(const Block *block, BlockRole role, File *file);
