#include "system.h"

#include <search.h>
#include <sys/stat.h>

#include "arguments.h"
#include "output.h"
#include "paths.h"
#include "references.h"

typedef struct OutputFile {
  char *path; // as messages give it
  const Job *job;
  char *folder, *real;
  Str content;
  char *draft; // the path of its temporary file, while there is one
  struct OutputFile *next;
} OutputFile;

static OutputFile *files;

static char *output_path(const Job *job, const char *extension) {
  return formatted("%s/%s%s", call.out_dir, job->stem, extension);
}

char *output_folder(const Job *job) {
  Str subfolder = str_between(job->stem, base_name(job->stem));
  char *path = formatted("%s/%.*s", call.out_dir, SPREAD(subfolder));
  char *real = real_path(path);
  free(path);
  return real;
}

bool is_in_out_dir(const char *real) {
  char *folder = real_path(call.out_dir);
  bool is_in = is_inside(real, folder);
  free(folder);
  return is_in;
}

// Ignores case, as the file systems of macOS and Windows do.
static int compare_paths(const void *a, const void *b) {
  return strcasecmp(((const OutputFile *)a)->path, ((const OutputFile *)b)->path);
}

void keep_output(const Job *job, const char *extension, Str content) {
  static void *by_path;
  OutputFile *file = checked(malloc(sizeof *file));
  *file = (OutputFile){output_path(job, extension), job, output_folder(job), .next = files};
  file->real = formatted("%s/%s", file->folder, base_name(file->path));
  const Job *owner = (*(OutputFile **)checked(tsearch(file, &by_path, compare_paths)))->job;
  bool is_copy = !*extension;
  if (is_copy &&
      (owner != job ? !strcmp(owner->real, job->real) : !strcmp(file->real, job->real))) {
    return; // it is there already
  }
  if (owner != job) {
    wrong_call("%s and %s would both be written to %s. Rename one, or compile them to different "
               "folders.",
               owner->path, job->path, file->path);
  }
  char *kept = memcpy(checked(malloc(content.length + 1)), content.data, content.length);
  file->content = (Str){kept, content.length};
  files = file;
}

// Only the last step has to work: a parent may exist, or be out of the runtime's reach.
static void make_folder(const OutputFile *file) {
  if (is_folder(file->folder)) return;
  int failure = 0;
  for (char *slash = strchr(file->real + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
    *slash = '\0';
    failure = mkdir(file->real, 0777) == 0 ? 0 : errno == EEXIST ? ENOTDIR : errno;
    *slash = '/';
  }
  if (is_folder(file->folder)) return;
  errno = failure;
  cannot("write to", formatted("%.*s", (int)(base_name(file->path) - file->path - 1), file->path));
}

static void remove_drafts(void) {
  for (OutputFile *file = files; file; file = file->next) {
    if (file->draft) remove(file->draft);
  }
}

static void write_draft(OutputFile *file) {
  make_folder(file);
  // What would stop the renaming has to stop us now, before any file is replaced.
  struct stat status;
  if (lstat(file->real, &status) != 0) {
    if (errno != ENOENT) cannot("write", file->path);
  } else if (S_ISDIR(status.st_mode)) {
    wrong_call("cannot write %s: it is a folder.", file->path);
  }
  char *draft = formatted("%s/.vuewasm-%08x%08x", file->folder, arc4random(), arc4random());
  FILE *stream = fopen(draft, "wbx");
  if (!stream) cannot("write", file->path);
  file->draft = draft;
  size_t length = fwrite(file->content.data, 1, file->content.length, stream);
  if (length < file->content.length || fclose(stream) != 0) cannot("write", file->path);
}

static void check_replaced_files(const Job *jobs) {
  bool has_searched = false;
  for (OutputFile *file = files; file; file = file->next) {
    char *real = real_path(file->real);
    if (!has_searched && is_file(real)) {
      protect_references(jobs);
      has_searched = true;
    }
    if (is_protected(real)) {
      wrong_call("%s is an input, or a source refers to it, and it would be overwritten. "
                 "Choose another --out-dir.",
                 file->path);
    }
    free(real);
  }
}

void write_outputs(const Job *jobs) {
  check_replaced_files(jobs);
  atexit(remove_drafts);
  for (OutputFile *file = files; file; file = file->next) write_draft(file);
  for (OutputFile *file = files; file; file = file->next) {
    if (rename(file->draft, file->real) != 0) cannot("write", file->path);
    file->draft = NULL;
  }
}
