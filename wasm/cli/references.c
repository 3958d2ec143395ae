// A miss here loses a user's file, and a false hit only asks for another --out-dir. So this does
// not parse: any quoted text, url() or attribute value that can be read as the path of a file
// counts, whatever the language and whether or not the compiler follows it.
#include "system.h"

#include <fnmatch.h>
#include <limits.h>
#include <search.h>
#include <sys/stat.h>

#include "base/buffer.h"
#include "base/unicode.h"
#include "html/entity.h"
#include "html/url.h"
#include "input.h"
#include "js/lexer.h"
#include "paths.h"
#include "references.h"

#define SOURCE_EXTENSIONS \
  ".vue .js .mjs .jsx .ts .mts .tsx .css .pcss .postcss .scss .sass .less .styl"

// ---- What is protected

// A file by its identity, since it may have several names.
typedef struct {
  dev_t device;
  ino_t node;
  bool is_searched;
} Protected;

typedef struct Path {
  char *text;
  struct Path *next;
} Path;

static void *protected_files; // a search tree of Protected
static Path *patterns;        // of globs, and of imports with a variable
static Path *unsearched;

static void push_path(Path **list, char *text) {
  Path *path = checked(malloc(sizeof *path));
  *path = (Path){text, *list};
  *list = path;
}

static int compare_identities(const void *a, const void *b) {
  return memcmp(a, b, offsetof(Protected, is_searched));
}

// NULL if the path is not that of a file, or if the file is neither known nor to be added.
static Protected *entry_of(const char *real, bool adds) {
  struct stat status;
  if (stat(real, &status) != 0 || !S_ISREG(status.st_mode)) return NULL;
  Protected key = {status.st_dev, status.st_ino, false};
  Protected **known = (Protected **)tfind(&key, &protected_files, compare_identities);
  if (known || !adds) return known ? *known : NULL;
  Protected *entry = memcpy(checked(malloc(sizeof key)), &key, sizeof key);
  checked(tsearch(entry, &protected_files, compare_identities));
  return entry;
}

void protect_file(const char *real) {
  Protected *entry = entry_of(real, true);
  if (!entry || entry->is_searched || strstr(real, "/node_modules/")) return;
  if (!has_extension(real, SOURCE_EXTENSIONS)) return;
  entry->is_searched = true;
  push_path(&unsearched, formatted("%s", real));
}

bool is_protected(const char *real) {
  if (entry_of(real, false)) return true;
  for (const Path *pattern = patterns; pattern && is_file(real); pattern = pattern->next) {
    if (fnmatch(pattern->text, real, strstr(pattern->text, "**") ? 0 : FNM_PATHNAME) == 0) {
      return true;
    }
  }
  return false;
}

// ---- From a reference to its files

// Protects each file that the path can mean, and returns whether there is one.
static bool protect_meanings(Str folder, Str relative) {
  static const char *const endings[] = {"",      ".js",  ".mjs",      ".ts",       ".d.ts",
                                        ".json", ".css", "/index.js", "/index.ts", "/index.css"};
  char *path = formatted("%.*s/%.*s", SPREAD(folder), SPREAD(relative));
  char *stem = real_path_if_any(path);
  bool is_found = false;
  for (size_t i = 0; stem && i < COUNT_OF(endings); i++) {
    char *name = formatted("%s%s", stem, endings[i]);
    struct stat status;
    char *real = lstat(name, &status) == 0 ? real_path_if_any(name) : NULL;
    if (real && is_file(real)) {
      protect_file(real);
      is_found = true;
    }
    free(real);
    free(name);
    if (is_found && !*endings[i]) break;
  }
  free(stem);
  free(path);
  return is_found;
}

// An alias or a leading slash stands for a folder above the source, or for the src/ of one.
static void protect_aliased(Str folder, Str path) {
  while (path.length && str_contains(STR("@~#$/"), *path.data)) path = str_from(path, 1);
  Str in_src = str_concat(STR("src/"), path);
  while (!protect_meanings(folder, path) && !protect_meanings(folder, in_src) && folder.length) {
    while (folder.length && folder.data[--folder.length] != '/') continue;
  }
}

// `${name}` and `{a,b}` become stars, and `**/` may stand for no folder.
static void protect_pattern(Str folder, Str glob) {
  Buffer pattern = {.is_data = true};
  for (uint32_t i = 0; i < glob.length; i++) {
    Str rest = str_from(glob, i);
    bool is_variable = str_starts_with(rest, STR("${")) || *rest.data == '{';
    bool ends_globstar = str_ends_with(str_slice(glob, 0, i + 1), STR("**/"));
    if (!ends_globstar) buffer_add_byte(&pattern, is_variable ? '*' : *rest.data);
    if (is_variable) i += str_find_byte(rest, '}');
  }
  char *path = formatted("%.*s/%.*s", SPREAD(folder), SPREAD(buffer_text(&pattern)));
  char *real = real_path_if_any(path);
  if (real) push_path(&patterns, real);
  free(path);
}

static void protect_path(Str folder, Str path) {
  if (str_starts_with(path, STR("file://"))) path = str_from(path, STR("file://").length);
  bool is_relative = str_starts_with(path, STR("./")) || str_starts_with(path, STR("../"));
  if (is_relative && (str_contains(path, '*') || str_contains(path, '{'))) {
    protect_pattern(folder, path);
  }
  if (!path.length || protect_meanings(folder, path) || is_relative) return;
  if (str_contains(path, '/')) protect_aliased(folder, path);
}

static Str without_css_escapes(Str text) {
  Buffer plain = {.is_data = true};
  for (const char *at = text.data, *end = str_end(text); at < end;) {
    bool is_escape = *at == '\\' && ++at < end;
    const char *digits = at;
    uint32_t code = 0;
    while (is_escape && at < end && at < digits + 6 && digit_value(*at) < 16) {
      code = code * 16 + digit_value(*at++);
    }
    if (at > digits) {
      buffer_add(&plain, str_of_code_point(code > MAX_CODE_POINT ? '?' : code));
      at += at < end && *at == ' ';
    } else if (at < end) {
      buffer_add_byte(&plain, *at++);
    }
  }
  return buffer_text(&plain);
}

// Tries the text as it stands, and as a script, a sheet or markup reads it; each as a URL too.
static void protect_spellings(Str folder, Str text) {
  bool has_escape = str_contains(text, '\\');
  Str readings[] = {text, has_escape ? js_cook(text, false) : text,
                    has_escape ? without_css_escapes(text) : text, decode_entities(text, true)};
  for (size_t i = 0; i < COUNT_OF(readings); i++) {
    if (!readings[i].data || (i && str_equals(readings[i], text))) continue;
    Str path = str_trim(readings[i]);
    Str address =
        str_contains(path, '%') ? decode_url(url_without_suffix(path)) : url_without_suffix(path);
    protect_path(folder, path);
    if (!str_equals(address, path)) protect_path(folder, address);
  }
}

// ---- Finding references

// The characters that end a reference which starts after `before`. Empty if none can start there.
static Str closers_after(Str before) {
  char last = str_end(before)[-1];
  if (str_contains(STR("\"'`"), last)) return str_from(before, before.length - 1);
  if (before.length > 3 && strncasecmp(str_end(before) - 4, "url(", 4) == 0) return STR(")");
  return str_ends_with(before, STR("src=")) ? STR(" \t\n>") : STR("");
}

// A lone word is a path only in a sheet's `@import "name"` or `@import url(name)`.
static bool may_be_path(Str before, Str text) {
  enum { REACH = sizeof "@import  url( '" };
  if (str_contains(text, '/') || str_contains(text, '.')) return !str_contains(text, '\n');
  Str near = str_from(before, before.length > REACH ? before.length - REACH : 0);
  return str_find(near, STR("@import")) < near.length;
}

static void search_text(Str folder, Str text) {
  for (uint32_t start = 1; start < text.length; start++) {
    Str before = str_slice(text, 0, start);
    Str closers = closers_after(before);
    if (!closers.length) continue;
    uint32_t end = start;
    while (end < text.length && end - start < PATH_MAX && !str_contains(closers, text.data[end])) {
      end += text.data[end] == '\\' && end + 1 < text.length ? 2 : 1;
    }
    Str reference = str_trim(str_slice(text, start, end));
    if (may_be_path(before, reference)) protect_spellings(folder, reference);
  }
}

// `name` may be a link to `real`, and tools differ on which of the two a path starts from.
static void search_file(const char *name, const char *real) {
  static char *bytes;
  Str text = read_text_file(real, name, &bytes);
  char *parent = path_beside(name, STR("."));
  char *folder = real_path(parent);
  Str real_folder = str_between(real, base_name(real) - 1);
  search_text(real_folder, text);
  if (!str_equals(str_of(folder), real_folder)) search_text(str_of(folder), text);
  free(folder);
  free(parent);
}

void protect_references(const Job *jobs) {
  for (const Job *job = jobs; job; job = job->next) {
    Protected *entry = entry_of(job->real, true);
    if (!entry || (job->kind != JOB_TEMPLATE && !has_extension(job->path, SOURCE_EXTENSIONS)))
      continue;
    entry->is_searched = true;
    search_file(job->path, job->real);
  }
  while (unsearched) {
    Path *file = unsearched;
    unsearched = file->next;
    search_file(file->text, file->text);
    free(file->text);
    free(file);
  }
}
