// A host that knows aliases, packages and tsconfig.json names a descriptor in VUEWASM_RESOLVER. The
// command writes a purpose, an importer and a specifier to it, each with a NUL after it. One read
// gives the answer: nothing, "=" and a path, or "!" and a reason. bin/resolver.js is one.
#include "system.h"

#include <limits.h>
#include <unistd.h>

#include "base/arena.h"
#include "input.h"
#include "lookups.h"
#include "paths.h"
#include "references.h"
#include "request/lookup.h"

typedef enum { FOR_TYPES, FOR_TEMPLATE, FOR_STYLE, FOR_CODE, FOR_FLAGS } Purpose;

static const char *resolver(void) { return getenv("VUEWASM_RESOLVER"); }

static char *ask_resolver(Purpose purpose, const char *importer, Str specifier) {
  static const char *const names[] = {"types", "template", "style", "code", "flags"};
  int descriptor = (int)strtol(resolver(), NULL, 10);
  char answer[PATH_MAX];
  int sent =
      dprintf(descriptor, "%s%c%s%c%.*s%c", names[purpose], 0, importer, 0, SPREAD(specifier), 0);
  ssize_t length = sent < 0 ? -1 : read(descriptor, answer, sizeof answer);
  if (length < 0) cannot("ask", "the resolver");
  return formatted("%.*s", (int)length, answer);
}

// ---- With no resolver: relative paths, by the rules of web/graph/endings.js

// Each "*" is the path, and each "?" the path without its extension.
static Str patterns_for(Purpose purpose, const char *path) {
  if (purpose == FOR_CODE) {
    if (has_extension(path, ".js")) return STR("* ?.ts");
    if (has_extension(path, ".mjs")) return STR("* ?.mts");
    return STR("* *.ts *.js */index.ts *.mjs *.mts *.json *.vue */index.js");
  }
  if (purpose != FOR_TYPES) return STR("*");
  if (has_extension(path, ".mjs")) return STR("?.mts ?.d.mts ?.ts ?.tsx ?.d.ts");
  if (has_extension(path, ".cjs")) return STR("?.cts ?.d.cts ?.ts ?.tsx ?.d.ts");
  if (has_extension(path, ".js .jsx")) return STR("?.ts ?.tsx ?.d.ts");
  if (has_extension(path, ".vue")) return STR("?.d.vue.ts * *.ts *.d.ts");
  return STR("* *.ts *.tsx *.d.ts */index.ts *.mts *.d.mts *.cts *.d.cts */index.tsx */index.d.ts");
}

static char *answer_alone(Purpose purpose, const char *importer, Str specifier) {
  if (!str_starts_with(specifier, STR("."))) {
    return formatted("!cli.wasm follows only paths that start with \"./\" or \"../\". For an alias "
                     "or a package, run the command with Node.");
  }
  char *path = path_beside(importer, specifier);
  char *answer = NULL;
  for (Str patterns = patterns_for(purpose, path); !answer && patterns.length;) {
    Str pattern = str_take_word(&patterns);
    Str stem = *pattern.data == '?' ? str_between(path, extension_of(path)) : str_of(path);
    char *candidate = formatted("%.*s%.*s", SPREAD(stem), SPREAD(str_from(pattern, 1)));
    char *real = real_path_if_any(candidate);
    if (real && is_file(real)) answer = formatted("=%s", candidate);
    free(real);
    free(candidate);
  }
  free(path);
  return answer ? answer : formatted("%s", "");
}

// ---- Either way

static Str in_arena(Str text) {
  return (Str){memcpy(arena_text(text.length), text.data, text.length), text.length};
}

// Gives a real path, or else NULL and perhaps a `reason`. An absent importer is the input.
static char *find_file(Purpose purpose, Str importer, Str specifier, Str *reason) {
  char *from =
      importer.data ? formatted("%.*s", SPREAD(importer)) : path_from_here(input.job->real);
  char *answer = (resolver() ? ask_resolver : answer_alone)(purpose, from, specifier);
  char *real = *answer == '=' ? real_path(answer + 1) : NULL;
  if (*answer == '!') *reason = in_arena(str_of(answer + 1));
  free(answer);
  free(from);
  return real;
}

char *find_code(Str specifier) { return find_file(FOR_CODE, (Str){0}, specifier, &(Str){0}); }

void add_project_flags(Options *given) {
  if (!resolver()) return;
  char *path = path_from_here(input.job->real);
  char *flags = ask_resolver(FOR_FLAGS, path, STR(""));
  if (*flags == '!') wrong_call("%s: %s", input.name, flags + 1);
  if (strstr(flags, "verbatim")) given->settings[SETTING_VERBATIM_IMPORTS] = STR("");
  if (strstr(flags, "assign")) given->settings[SETTING_ASSIGN_FIELDS] = STR("");
  free(flags);
  free(path);
}

static FileStatus read_found(const char *real, File *file) {
  char *path = path_from_here(real);
  char *bytes = NULL;
  *file = (File){in_arena(str_of(path)), in_arena(read_text_file(real, path, &bytes))};
  protect_file(real);
  free(bytes);
  free(path);
  if (utf8_prefix(file->text).length == file->text.length) return FILE_FOUND;
  file->text = str_concat(file->path, STR(" is not UTF-8 text. Save it as UTF-8."));
  return FILE_REFUSED;
}

FileStatus host_look_up(Lookup kind, Str from, Str what, File *answer) {
  if (kind != LOOKUP_TYPES && kind != LOOKUP_TEMPLATE && kind != LOOKUP_STYLE) return FILE_NONE;
  Purpose purpose = kind == LOOKUP_TYPES   ? FOR_TYPES
                    : kind == LOOKUP_STYLE ? FOR_STYLE
                                           : FOR_TEMPLATE;
  bool is_input = str_equals(from, setting(SETTING_FILENAME));
  answer->text = (Str){0};
  char *real = find_file(purpose, is_input ? (Str){0} : from, what, &answer->text);
  FileStatus status = real                ? read_found(real, answer)
                      : answer->text.data ? FILE_REFUSED
                                          : FILE_NONE;
  free(real);
  return status;
}
