// The command line: a WASI program that compiles files. docs/command-line.md is its manual.
#include "system.h"

#include <locale.h>

#include "arguments.h"
#include "component.h"
#include "host.h"
#include "input.h"
#include "map.h"
#include "messages.h"
#include "output.h"
#include "paths.h"

static char *module_text(const Reply *result, Str map_url) {
  bool ends_line = call.is_component && str_ends_with(result->code, STR("\n"));
  return formatted("%.*s%.*s%s%s%.*s%s", SPREAD(result->preamble),
                   SPREAD(wants_tree() ? result->tree : result->code), ends_line ? "" : "\n",
                   map_url.length ? "//# sourceMappingURL=" : "", SPREAD(map_url),
                   map_url.length ? "\n" : "");
}

static void print_result(const Reply *result, Str map) {
  char *text = module_text(result, map.length ? data_url(map) : STR(""));
  if (fputs(text, stdout) < 0 || fflush(stdout) != 0) cannot("write to", "standard output");
  free(text);
}

static void keep_result(const Reply *result, Str map, const Job *job) {
  char *map_name = formatted("%s.js.map", base_name(job->stem));
  Str map_url = map.length ? relative_url(str_of(map_name)) : STR("");
  keep_output(job, output_extension(), module_text(result, map_url));
  if (map.length) keep_output(job, ".js.map", formatted("%.*s\n", SPREAD(map)));
  free(map_name);
}

// What a map calls the input. Readers of a map look for it from the map's own folder.
static Str source_name(const Job *job) {
  if (!call.out_dir || call.options.settings[SETTING_FILENAME].data) {
    return setting_or(SETTING_FILENAME, STR("template.vue.html"));
  }
  char *folder = output_folder(job);
  char *way = relative_path(folder, job->real);
  Str name = source_url(str_of(way));
  free(way);
  free(folder);
  return name;
}

static bool run_job(const Job *job) {
  if (!read_input(job)) return false;
  Options given = call.options;
  Str *filename = &given.settings[SETTING_FILENAME];
  if (!filename->data && !is_standard_input(job->path)) *filename = str_of(job->path);

  if (!call.is_component && is_vue_file(job->path) && !find_template_block(&given)) return false;
  const Reply *result = run_compiler(call.is_component ? input.text : input.template, &given);
  if (!show_diagnostics(&result->diagnostics)) return false;

  Str map = given.flags & OPTION_SOURCE_MAP ? source_map_json(result, source_name(job)) : STR("");
  if (call.out_dir) {
    keep_result(result, map, job);
    if (result->css.length) keep_output(job, ".css", formatted("%.*s", SPREAD(result->css)));
  } else {
    print_result(result, map);
  }
  return true;
}

int main(int count, char **arguments) {
  setlocale(LC_CTYPE, "C.UTF-8");
  find_working_directory();
  read_arguments(count, arguments);
  Jobs jobs = find_jobs();
  if (call.out_dir) check_output_names(jobs);
  bool is_sound = true;
  for (size_t i = 0; i < jobs.count; i++) is_sound &= run_job(&jobs.items[i]);
  if (!is_sound) return EXIT_FAULTY_TEMPLATE;
  if (call.out_dir) write_outputs(jobs);
  return EXIT_SUCCESS;
}
