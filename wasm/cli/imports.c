#include "system.h"

#include "base/arena.h"
#include "imports.h"
#include "input.h"
#include "paths.h"
#include "references.h"
#include "request/options.h"

static Str in_arena(Str text) {
  return (Str){memcpy(arena_text(text.length), text.data, text.length), text.length};
}

// As in TypeScript, "./a.js" may stand for "./a.ts".
static Str without_script_extension(const char *path) {
  const char *extension = extension_of(path);
  bool is_script = str_has_word(STR(".js .jsx .mjs .cjs"), str_of(extension));
  return is_script ? str_between(path, extension) : str_of(path);
}

// The real path of the first file that the import can mean, or NULL.
static char *resolve(const char *importer, Str specifier) {
  static const char *const endings[] = {"",          ".ts",        ".tsx",       ".d.ts",
                                        ".mts",      ".d.mts",     ".cts",       ".d.cts",
                                        "/index.ts", "/index.tsx", "/index.d.ts"};
  char *path =
      formatted("%.*s%.*s", (int)(base_name(importer) - importer), importer, SPREAD(specifier));
  Str stem = without_script_extension(path);
  char *real = NULL;
  for (size_t i = 0; !real && i < COUNT_OF(endings); i++) {
    char *candidate = formatted("%.*s%s", SPREAD(stem), endings[i]);
    real = real_path(candidate);
    free(candidate);
    if (is_file(real)) break;
    free(real);
    real = NULL;
  }
  free(path);
  return real;
}

static FileStatus refuse(File *file, Str reason) {
  file->text = reason;
  return FILE_REFUSED;
}

// The real path of x.d.vue.ts, which describes x.vue, or NULL if there is no such file.
static char *find_declarations(const char *real) {
  const char *extension = extension_of(real);
  char *path = formatted("%.*s.d%s.ts", (int)(extension - real), real, extension);
  char *declarations = real_path(path);
  free(path);
  if (is_file(declarations)) return declarations;
  free(declarations);
  return NULL;
}

static FileStatus read_found(const char *real, File *file) {
  char *declarations = find_declarations(real);
  FileStatus status = declarations ? FILE_DECLARATIONS : FILE_FOUND;
  char *folder = real_path(".");
  char *path = relative_path(folder, real);
  char *bytes = NULL;
  Str text = read_text_file(declarations ? declarations : real, path, &bytes);
  *file = (File){in_arena(str_of(path)), in_arena(text)};
  protect_file(real);
  free(declarations);
  free(bytes);
  free(path);
  free(folder);
  if (utf8_prefix(file->text).length == file->text.length) return status;
  return refuse(file, str_concat(file->path, STR(" is not UTF-8 text. Save it as UTF-8.")));
}

FileStatus read_import(Str importer, Str specifier, File *file) {
  if (!str_starts_with(specifier, STR("."))) {
    return refuse(file,
                  STR("The command line follows only paths that start with \"./\" or \"../\". "
                      "For an alias or a package, use compileFile of vuewasm/sfc."));
  }
  bool is_input = str_equals(importer, setting(SETTING_FILENAME));
  char *from = is_input ? formatted("%s", input.real) : formatted("%.*s", SPREAD(importer));
  char *real = resolve(from, specifier);
  FileStatus status = real ? read_found(real, file) : FILE_NONE;
  free(real);
  free(from);
  return status;
}
