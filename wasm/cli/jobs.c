#include "system.h"

#include <dirent.h>
#include <search.h>

#include "arguments.h"
#include "input.h"
#include "jobs.h"
#include "paths.h"

static Job *first, **end = &first;
static void *by_file, *by_stem; // search trees of Job

static int compare_files(const void *a, const void *b) {
  const Job *one = a, *other = b;
  return one->kind == other->kind ? strcmp(one->real, other->real) : (int)(one->kind - other->kind);
}

static int compare_stems(const void *a, const void *b) {
  return strcasecmp(((const Job *)a)->stem, ((const Job *)b)->stem);
}

static Job *add_job(Job job) {
  Job *added = *end = memcpy(checked(malloc(sizeof job)), &job, sizeof job);
  end = &added->next;
  checked(tsearch(added, &by_file, compare_files));
  return added;
}

static bool is_script(const char *path) { return has_extension(path, ".ts .mts .js .mjs"); }

bool is_code_file(const char *path) { return is_script(path) || has_extension(path, ".vue"); }

const char *output_extension(const Job *job) {
  if (job->kind == JOB_COPY || job->kind == JOB_SHEET_COPY) return "";
  return job->kind == JOB_TEXT ? ".raw.js" : wants_tree() ? ".json" : ".js";
}

// ---- The inputs

static void add_input(const char *path, const char *real, const char *root, const char *name) {
  bool is_sheet = str_ends_with(str_of(name), STR(".module.css"));
  bool is_module = call.is_component || is_code_file(name) || has_extension(name, ".css .jsx .tsx");
  const char *stem_end = is_sheet ? strchr(name, '\0') : extension_of(name);
  char *stem = formatted("%.*s", SPREAD(str_between(name, stem_end)));
  add_job((Job){is_module ? JOB_MODULE : JOB_TEMPLATE, path, real, root, stem, NULL});
}

static int is_visible(const struct dirent *entry) {
  return entry->d_name[0] != '.' && strcmp(entry->d_name, "node_modules") != 0;
}

static bool is_template_or_component(const char *path) {
  return has_extension(path, call.is_component ? ".vue" : ".vue .html");
}

static bool is_script_to_compile(const char *path) {
  return is_script(path) && !strstr(base_name(path), ".d.");
}

typedef struct {
  const char *real;
  size_t length; // of its path, as the call gave it
  const char *out_dir;
  bool (*is_wanted)(const char *path);
} Root;

// Links to folders are not followed, as they may lead in a circle.
static void add_folder(const char *folder, const Root *root) {
  char *real = real_path(folder);
  struct dirent **entries;
  int count = scandir(real, &entries, is_visible, alphasort);
  if (count < 0) cannot("read", folder);
  for (int i = 0; i < count; i++) {
    char *path = formatted("%s%s", folder, entries[i]->d_name);
    // JavaScript in --out-dir is earlier output, or is where it belongs already.
    bool is_in_place = is_inside(real, root->out_dir) && is_inside(root->out_dir, root->real) &&
                       has_extension(path, ".js .mjs");
    if (entries[i]->d_type == DT_DIR) {
      add_folder(formatted("%s/", path), root);
    } else if (root->is_wanted(path) && !is_in_place) {
      add_input(path, real_path(path), root->real, path + root->length);
    }
    free(entries[i]);
  }
  free((void *)entries);
  free(real);
}

static bool has_component(const Job *job) {
  while (job && job->kind != JOB_MODULE) job = job->next;
  return job != NULL;
}

static void add_root(const char *path, const char *real) {
  if (!call.out_dir) wrong_call("%s is a folder, which needs --out-dir.", path);
  const char *folder = formatted("%s%s", path, *base_name(path) ? "/" : "");
  Root root = {real, strlen(folder), real_path(call.out_dir), is_template_or_component};
  Job **own = end;
  add_folder(folder, &root);
  root.is_wanted = is_script_to_compile;
  if (call.is_component || has_component(*own)) add_folder(folder, &root);
  if (!*own) wrong_call("%s holds no file to compile.", path);
}

static void add_argument(const char *path) {
  if (is_standard_input(path)) {
    if (call.out_dir) wrong_call("--out-dir needs files, not standard input.");
    add_input(path, path, NULL, path);
    return;
  }
  const char *real = *path ? real_path(path) : path;
  if (is_folder(real)) {
    add_root(path, real);
  } else {
    add_input(path, real, NULL, base_name(path));
  }
}

// Beside index.vue, index.ts keeps its extension, and becomes index.ts.js.
static void settle_stems(void) {
  for (Job *job = first; job; job = job->next) {
    if (!job->root || !is_script(job->path)) checked(tsearch(job, &by_stem, compare_stems));
  }
  for (Job *job = first; job; job = job->next) {
    if (!job->root || !is_script(job->path)) continue;
    bool is_taken = *(Job **)checked(tsearch(job, &by_stem, compare_stems)) != job;
    if (is_taken) job->stem = formatted("%s%s", job->stem, extension_of(job->path));
  }
}

Job *find_jobs(void) {
  for (uint32_t i = 0; i < call.path_count; i++) add_argument(call.paths[i]);
  settle_stems();
  uint32_t modules = 0, components = 0;
  for (const Job *job = first; job; job = job->next) {
    modules += job->kind == JOB_MODULE;
    components += has_extension(job->path, ".vue");
  }
  if (modules) check_flags_for_modules(components, modules);
  return first;
}

// ---- What they need

const Job *need_job(JobKind kind, const char *real, const Job *asker) {
  Job wanted = {.kind = kind, .real = real, .root = asker->root};
  Job **known = (Job **)tfind(&wanted, &by_file, compare_files);
  if (known) return *known;
  if (!asker->root || !is_inside(real, asker->root)) return NULL;
  char *stem = relative_path(asker->root, real);
  bool is_left_out = *stem == '.' || strstr(stem, "/.") || strstr(stem, "node_modules/");
  if (is_left_out || (kind == JOB_MODULE && is_code_file(real))) {
    free(stem);
    return NULL;
  }
  wanted.real = formatted("%s", real);
  wanted.path = path_from_here(real);
  wanted.stem = stem;
  return add_job(wanted);
}
