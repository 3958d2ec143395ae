// The files that a component names: for its types, and in a block's `src`.
#pragma once

#include "component/script/files.h"

// A FileReader for the disk. It follows relative paths only.
FileStatus read_import(Str importer, Str specifier, File *file);
