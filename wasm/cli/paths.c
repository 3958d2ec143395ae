#include "system.h"

#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "paths.h"

enum { MAX_LINKS = 40 }; // as on Linux

static const char *working_directory; // NULL if the host shares only some folders

void find_working_directory(void) { working_directory = getenv("VUEWASM_CWD"); }

static void replace(char **owned, char *text) {
  free(*owned);
  *owned = text;
}

// Takes `real`, in which the root is empty, one step on.
static void step_into(char **real, Str name) {
  char *last = strrchr(*real, '/');
  if (!name.length || str_equals(name, STR("."))) return;
  if (str_equals(name, STR(".."))) {
    bool has_parent = last && strcmp(last, "/..") != 0;
    if (has_parent) *last = '\0';
    // A host that has no root to share may share a folder as "../a".
    if (has_parent || working_directory) return;
  }
  replace(real, formatted("%s/%.*s", *real, SPREAD(name)));
}

char *real_path_if_any(const char *path) {
  char *real = formatted("%s", "");
  char *rest = formatted("%s/%s", *path != '/' && working_directory ? working_directory : "", path);
  char target[PATH_MAX];
  for (size_t at = 0, links = 0; rest[at];) {
    Str name = {rest + at, (uint32_t)strcspn(rest + at, "/")};
    at += name.length + (rest[at + name.length] == '/');
    step_into(&real, name);
    ssize_t length = *real ? readlink(real, target, sizeof target) : 0;
    if (length <= 0) continue;
    if (++links > MAX_LINKS) {
      replace(&real, NULL);
      break;
    }
    *(*target == '/' ? real : strrchr(real, '/')) = '\0';
    // Node's WASI counts a terminating NUL, at which the formatting stops.
    replace(&rest, formatted("%.*s/%s", (int)length, target, rest + at));
    at = 0;
  }
  free(rest);
  if (real && !*real) replace(&real, formatted("/"));
  return real;
}

char *real_path(const char *path) {
  char *real = real_path_if_any(path);
  if (real) return real;
  errno = ELOOP;
  cannot("follow", path);
}

char *relative_path(const char *folder, const char *path) {
  char *from = formatted("%s/", folder[1] ? folder : "");
  size_t shared = 0;
  for (size_t i = 0; from[i] && from[i] == path[i]; i++) {
    if (from[i] == '/') shared = i + 1;
  }
  char *way = formatted("%s", path + shared);
  for (const char *at = from + shared; *at; at++) {
    if (*at == '/') replace(&way, formatted("../%s", way));
  }
  free(from);
  return way;
}

char *path_from_here(const char *real) {
  static char *here;
  if (!here) here = real_path(".");
  return relative_path(here, real);
}

char *path_beside(const char *file, Str relative) {
  return formatted("%.*s%.*s", SPREAD(str_between(file, base_name(file))), SPREAD(relative));
}

static char *find_project(void) {
  char *folder = real_path(".");
  for (char *end = strchr(folder, '\0'); end && end > folder; end = strrchr(folder, '/')) {
    *end = '\0';
    char *manifest = formatted("%s/package.json", folder);
    bool is_there = is_file(manifest);
    free(manifest);
    if (is_there) return folder;
  }
  free(folder);
  return real_path(".");
}

char *path_in_project(const char *path) {
  static char *project;
  if (!project) project = find_project();
  char *whole = path_beside(path, STR("."));
  char *folder = real_path(whole);
  replace(&whole, formatted("%s/%s", folder[1] ? folder : "", base_name(path)));
  replace(&whole, relative_path(project, whole));
  free(folder);
  return whole;
}

bool is_inside(const char *real, const char *folder) {
  size_t length = folder ? strlen(folder) : 0;
  if (!folder || strncmp(real, folder, length) != 0) return false;
  return length == 1 || real[length] == '/' || !real[length];
}

bool is_file(const char *real) {
  struct stat status;
  return stat(real, &status) == 0 && S_ISREG(status.st_mode);
}

bool is_folder(const char *real) {
  struct stat status;
  return stat(real, &status) == 0 && S_ISDIR(status.st_mode);
}

const char *base_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

const char *extension_of(const char *path) {
  const char *name = base_name(path);
  const char *dot = strrchr(name, '.');
  return dot && dot != name ? dot : name + strlen(name);
}

bool has_extension(const char *path, const char *extensions) {
  Str own = str_of(extension_of(path));
  for (Str rest = str_of(extensions); rest.length;) {
    Str each = str_take_word(&rest);
    if (each.length == own.length && strncasecmp(each.data, own.data, own.length) == 0) return true;
  }
  return false;
}
