// The command line: a WASI program that compiles files. docs/command-line.md is its manual.
#include "system.h"

#include <locale.h>

#include "arguments.h"
#include "host.h"
#include "input.h"
#include "lookups.h"
#include "map.h"
#include "messages.h"
#include "output.h"
#include "paths.h"

static char *module_text(const Reply *result, Str map_url) {
  bool ends_line = input.job->kind == JOB_MODULE && str_ends_with(result->code, STR("\n"));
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
  char *text = module_text(result, map.length ? relative_url(str_of(map_name)) : STR(""));
  keep_output(job, output_extension(job), str_of(text));
  if (map.length) keep_output(job, ".js.map", str_concat(map, STR("\n")));
  if (result->css.length) keep_output(job, ".css", result->css);
  free(text);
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

// Vite's own members of `import.meta.env` get values, for an output that no bundler is to read.
static void define_environment(Options *given) {
  static _Alignas(Record) char records[512];
  bool is_dev = given->flags & OPTION_DEV;
  const char *const values[][2] = {{"BASE_URL", "'/'"},
                                   {"MODE", is_dev ? "'development'" : "'production'"},
                                   {"DEV", is_dev ? "true" : "false"},
                                   {"PROD", is_dev ? "false" : "true"},
                                   {"SSR", given->flags & OPTION_SSR ? "true" : "false"}};
  char *end = records;
  for (size_t i = 0; i < COUNT_OF(values); i++) {
    Record *record = (Record *)end;
    int length = snprintf(record->text, (size_t)(records + sizeof records - record->text),
                          "import.meta.env.%s=import.meta.env?.%s ?? %s", values[i][0],
                          values[i][0], values[i][1]);
    *record = (Record){RECORD_SETTING + SETTING_DEFINE, (uint32_t)length};
    end = record->text + (size_t)(length + 3) / 4 * 4;
  }
  given->records = str_between(records, end);
  given->settings[SETTING_DEFINE] = STR("");
}

static Options options_for(const Job *job) {
  Options given = job->kind == JOB_MODULE ? options_for_modules() : call.options;
  if (job->kind == JOB_MODULE) add_project_flags(&given);
  if (has_extension(job->path, ".vue")) {
    given.settings[SETTING_KIND] = STR("vue");
  } else if (job->kind == JOB_MODULE && job->root) {
    define_environment(&given); // a component stays what `compileFile` makes of it
  }
  Str *filename = &given.settings[SETTING_FILENAME];
  if (filename->data || is_standard_input(job->path)) return given;
  // Scope ids are made from it.
  *filename = str_of(job->kind == JOB_MODULE ? path_in_project(job->path) : job->path);
  return given;
}

static bool compile_input(const Job *job) {
  Options given = options_for(job);
  Reply reply = *run_compiler(input.text, &given), *result = &reply;
  if (!(given.flags & OPTION_INLINE)) reply.preamble = STR(""); // Vapor's is also in its code.
  if (!show_diagnostics(&result->diagnostics)) return false;
  Str map = given.flags & OPTION_SOURCE_MAP ? source_map_json(result, source_name(job)) : STR("");
  if (call.out_dir) {
    keep_result(result, map, job);
  } else {
    print_result(result, map);
  }
  return true;
}

static bool run_job(const Job *job) {
  if (!read_input(job)) return false;
  if (job->kind == JOB_TEMPLATE || job->kind == JOB_MODULE) return compile_input(job);
  if (job->kind == JOB_COPY) {
    keep_output(job, "", input.text);
    return true;
  }
  const Reply *result = run_compiler(input.text, &(Options){.task = TASK_STYLE});
  keep_output(job, output_extension(job), result->code);
  return show_diagnostics(&result->diagnostics);
}

int main(int count, char **arguments) {
  setlocale(LC_CTYPE, "C.UTF-8");
  find_working_directory();
  read_arguments(count, arguments);
  const Job *jobs = find_jobs();
  bool is_sound = true;
  for (const Job *job = jobs; job; job = job->next) is_sound &= run_job(job);
  if (!is_sound) return EXIT_FAULTY_TEMPLATE;
  if (call.out_dir) write_outputs(jobs);
  return EXIT_SUCCESS;
}
