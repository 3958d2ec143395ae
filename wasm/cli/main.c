// The command line: a WASI program that compiles files. docs/command-line.md is its manual.
#include "system.h"

#include <locale.h>
#include <unistd.h>

#include "arguments.h"
#include "compile.h"
#include "host.h"
#include "input.h"
#include "map.h"
#include "messages.h"
#include "output.h"

static char *module_text(const Result *result, Str map_url) {
  return formatted("%.*s%.*s\n%s%.*s%s", SPREAD(result->preamble), SPREAD(result->code),
                   map_url.length ? "//# sourceMappingURL=" : "", SPREAD(map_url),
                   map_url.length ? "\n" : "");
}

static void print_result(const Result *result, Str map) {
  char *text = module_text(result, map.length ? data_url(map) : STR(""));
  if (fputs(text, stdout) < 0 || fflush(stdout) != 0) cannot("write to", "standard output");
  free(text);
}

static void keep_result(const Result *result, Str map, const char *path) {
  char *name = output_name(path);
  char *map_name = formatted("%s.map", name);
  keep_output(name, module_text(result, map.length ? relative_url(str_of(map_name)) : STR("")));
  if (map.length) keep_output(map_name, formatted("%.*s\n", SPREAD(map)));
  free(map_name);
  free(name);
}

static bool compile_file(const char *path) {
  if (!read_input(path)) return false;
  Options given = call.options;
  Str *filename = &given.texts[TEXT_FILENAME];
  if (!filename->data && !is_standard_input(path)) *filename = str_of(path);

  release_compiler_memory();
  const Result *result = compile_template(input.template, &given);
  if (!show_diagnostics(&result->diagnostics)) return false;

  Str map = given.flags & OPTION_SOURCE_MAP ? source_map_json(result) : STR("");
  if (call.out_dir) {
    keep_result(result, map, path);
  } else {
    print_result(result, map);
  }
  return true;
}

int main(int count, char **arguments) {
  setlocale(LC_CTYPE, "C.UTF-8");
  // WASI has no working directory. A host that shares its root names one this way.
  const char *directory = getenv("VUEWASM_CWD");
  if (directory && chdir(directory) != 0) cannot("enter", directory);

  read_arguments(count, arguments);
  if (call.out_dir) check_output_names();
  bool is_sound = true;
  for (uint32_t i = 0; i < call.path_count; i++) is_sound &= compile_file(call.paths[i]);
  if (!is_sound) return EXIT_FAULTY_TEMPLATE;
  if (call.out_dir) write_outputs();
  return EXIT_SUCCESS;
}
