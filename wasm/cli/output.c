#include "system.h"

#include <sys/stat.h>

#include "arguments.h"
#include "input.h"
#include "output.h"

typedef struct File {
  char *path, *content;
  char *draft; // the path of its temporary file, while there is one
  struct File *next;
} File;

static File *files;

char *output_name(const char *path) {
  const char *slash = strrchr(path, '/');
  const char *name = slash ? slash + 1 : path;
  const char *dot = strrchr(name, '.');
  Str stem = dot && dot != name ? str_between(name, dot) : str_of(name);
  return formatted("%.*s.%s", SPREAD(stem), wants_tree() ? "json" : "js");
}

typedef struct {
  const char *path;
  char *name;
} Naming;

// Ignores case, as the file systems of macOS and Windows do.
static int compare_names(const void *a, const void *b) {
  return strcasecmp(((const Naming *)a)->name, ((const Naming *)b)->name);
}

static bool is_same_file(const char *path, const char *other_path) {
  struct stat one, other;
  return stat(path, &one) == 0 && stat(other_path, &other) == 0 && one.st_dev == other.st_dev &&
         one.st_ino == other.st_ino;
}

void check_output_names(void) {
  Naming *namings = checked(calloc(call.path_count, sizeof *namings));
  for (uint32_t i = 0; i < call.path_count; i++) {
    const char *path = call.paths[i];
    if (is_standard_input(path)) wrong_call("--out-dir needs files, not standard input.");
    namings[i] = (Naming){path, formatted("%s/%s", call.out_dir, output_name(path))};
    if (is_same_file(namings[i].name, path)) wrong_call("%s would be overwritten.", path);
  }
  qsort(namings, call.path_count, sizeof *namings, compare_names);
  for (uint32_t i = 1; i < call.path_count; i++) {
    if (compare_names(&namings[i - 1], &namings[i]) != 0) continue;
    wrong_call("%s and %s would both be written to %s. Compile them to different folders.",
               namings[i - 1].path, namings[i].path, namings[i].name);
  }
  free(namings);
}

void keep_output(const char *name, char *content) {
  File *file = checked(malloc(sizeof *file));
  *file = (File){formatted("%s/%s", call.out_dir, name), content, .next = files};
  files = file;
}

// Only the last step has to work: a parent may exist, or be out of the runtime's reach.
static void make_folder(const char *folder) {
  char *path = formatted("%s/", folder);
  int failure = 0;
  for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
    *slash = '\0';
    failure = mkdir(path, 0777) == 0 || errno == EEXIST ? 0 : errno;
    *slash = '/';
  }
  free(path);
  struct stat status;
  if (stat(folder, &status) == 0 && S_ISDIR(status.st_mode)) return;
  errno = failure ? failure : ENOTDIR;
  cannot("write to", folder);
}

static void remove_drafts(void) {
  for (File *file = files; file; file = file->next) {
    if (file->draft) remove(file->draft);
  }
}

static void write_draft(File *file) {
  // What would stop the renaming has to stop us now, before any file is replaced.
  struct stat status;
  if (lstat(file->path, &status) != 0) {
    if (errno != ENOENT) cannot("write", file->path);
  } else if (S_ISDIR(status.st_mode)) {
    wrong_call("cannot write %s: it is a folder.", file->path);
  }
  char *draft = formatted("%s/.vuewasm-%08x%08x", call.out_dir, arc4random(), arc4random());
  FILE *stream = fopen(draft, "wbx");
  if (!stream) cannot("write", file->path);
  file->draft = draft;
  if (fputs(file->content, stream) < 0 || fclose(stream) != 0) cannot("write", file->path);
}

void write_outputs(void) {
  make_folder(call.out_dir);
  atexit(remove_drafts);
  for (File *file = files; file; file = file->next) write_draft(file);
  for (File *file = files; file; file = file->next) {
    if (rename(file->draft, file->path) != 0) cannot("write", file->path);
    file->draft = NULL;
  }
}
