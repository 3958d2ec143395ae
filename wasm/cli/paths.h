// Paths as the operating system reads them. A `char *` result is a new string.
#pragma once

#include <stdbool.h>

// WASI has no working directory. A host that shares its root names one in VUEWASM_CWD.
void find_working_directory(void);

// The absolute path with no link, "." or ".." in it. Every path goes through this before it is
// used, since Node's WASI takes ".." out of a path, or of a link's target, before it follows links.
// What does not exist stays as it is written.
char *real_path(const char *path);
// The same, but a circle of links gives NULL, and does not end the command.
char *real_path_if_any(const char *path);

// The way from one real path, a folder, to another.
char *relative_path(const char *folder, const char *path);

bool is_file(const char *real);
bool is_folder(const char *real);

// These two give a part of `path`. A name that starts with its only dot has no extension.
const char *base_name(const char *path);
const char *extension_of(const char *path);
