#include "system.h"

#include <dirent.h>

#include "arguments.h"
#include "input.h"
#include "jobs.h"
#include "paths.h"

static Jobs jobs;

static void add_job(const char *path, const char *real, const char *name) {
  static size_t room;
  if (jobs.count == room) {
    room = 2 * room + 1;
    jobs.items = checked(reallocarray(jobs.items, room, sizeof(Job)));
  }
  Str stem = str_between(name, extension_of(name));
  jobs.items[jobs.count++] = (Job){path, real, formatted("%.*s", SPREAD(stem))};
}

static int is_visible(const struct dirent *entry) {
  return entry->d_name[0] != '.' && strcmp(entry->d_name, "node_modules") != 0;
}

static bool is_wanted(const char *name) {
  return is_vue_file(name) || (!call.is_component && strcasecmp(extension_of(name), ".html") == 0);
}

// The first `root_length` bytes of `folder` are what the call named. Links to folders are not
// followed, as they may lead in a circle.
static void add_folder(const char *folder, size_t root_length) {
  char *real = real_path(folder);
  struct dirent **entries;
  int count = scandir(real, &entries, is_visible, alphasort);
  if (count < 0) cannot("read", folder);
  for (int i = 0; i < count; i++) {
    char *path = formatted("%s%s", folder, entries[i]->d_name);
    if (entries[i]->d_type == DT_DIR) {
      add_folder(formatted("%s/", path), root_length);
    } else if (is_wanted(path)) {
      add_job(path, real_path(path), path + root_length);
    }
    free(entries[i]);
  }
  free((void *)entries);
  free(real);
}

static void add_argument(const char *path) {
  if (is_standard_input(path)) {
    if (call.out_dir) wrong_call("--out-dir needs files, not standard input.");
    add_job(path, path, path);
    return;
  }
  const char *real = real_path(path);
  if (!*path || !is_folder(real)) {
    add_job(path, *path ? real : path, base_name(path));
    return;
  }
  if (!call.out_dir) wrong_call("%s is a folder, which needs --out-dir.", path);
  const char *folder = formatted("%s%s", path, *base_name(path) ? "/" : "");
  size_t earlier = jobs.count;
  add_folder(folder, strlen(folder));
  if (jobs.count == earlier) wrong_call("%s holds no file to compile.", path);
}

Jobs find_jobs(void) {
  for (uint32_t i = 0; i < call.path_count; i++) add_argument(call.paths[i]);
  bool fixes_id = call.id.data || call.options.settings[SETTING_FILENAME].data;
  if (call.is_component && fixes_id && jobs.count > 1) {
    wrong_call("with --scope-id or --filename, the components would share an id. Give one file.");
  }
  return jobs;
}
