// Paths as the operating system reads them. A `char *` result is a new string.
#pragma once

#include "base/str.h"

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

char *path_from_here(const char *real);

// What a relative path means in a file.
char *path_beside(const char *file, Str relative);

// One name for a file, however it is spelt: from the folder with package.json that the working
// folder is in, or else from the working folder.
char *path_in_project(const char *path);

// Whether a real path is that of a folder, or in it. NULL is no folder.
bool is_inside(const char *real, const char *folder);
bool is_file(const char *real);
bool is_folder(const char *real);

// These two give a part of `path`. A name that starts with its only dot has no extension.
const char *base_name(const char *path);
const char *extension_of(const char *path);

// Ignores case. `extensions` has spaces between them.
bool has_extension(const char *path, const char *extensions);
