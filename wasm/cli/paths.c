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
