#include "system.h"

#include "arguments.h"
#include "base/format.h"
#include "css/css.h"
#include "html/url.h"
#include "input.h"
#include "lookups.h"
#include "map.h"
#include "module/unit.h"
#include "modules.h"
#include "output.h"
#include "paths.h"

// The real path of the file at an address from the input, or NULL.
static char *file_at(Str address) {
  Str path = decode_url(url_without_suffix(address));
  if (!path.length || *path.data == '/') return NULL;
  char *whole = path_beside(input.job->real, path);
  char *real = real_path_if_any(whole);
  free(whole);
  if (real && is_file(real)) return real;
  free(real);
  return NULL;
}

// The URL of a job's output, from the input's.
static Str address_of(const Job *job, const char *extension) {
  char *folder = formatted("/%s", input.job->stem);
  char *path = formatted("/%s%s", job->stem, extension);
  char *name = (char *)base_name(folder);
  name[name > folder + 1 ? -1 : 0] = '\0';
  char *way = relative_path(folder, path);
  Str address = str_concat(WHEN(strncmp(way, "../", 3) != 0, "./"), source_url(str_of(way)));
  free(way);
  free(path);
  free(folder);
  return address;
}

static void warn_of(Loc loc, Str specifier, const char *problem) {
  report_message(WARNING, loc,
                 FORMAT("% %, so it stays as it is written. `vuewasm build` makes a whole app.",
                        str_to_json(specifier), str_of(problem)));
}

// ---- Sheets

// A sheet's output is in the same place as its source, so its addresses need only their files.
static void copy_references(Str css) {
  push_source((File){STR(""), css});
  List references = find_style_references(css);
  pop_source();
  FOR_EACH(StyleReference, reference, &references) {
    if (reference->kind != STYLE_URL && reference->kind != STYLE_IMPORT) continue;
    char *real = file_at(reference->address);
    JobKind kind = reference->kind == STYLE_IMPORT ? JOB_SHEET_COPY : JOB_COPY;
    if (real && !need_job(kind, real, input.job) && input.job->root) {
      warn_of(NO_LOC, reference->address, "is not among the inputs");
    }
    free(real);
  }
}

// Code that adds an element to the page, if there is a page.
static Str adding(Str tag, Str properties) {
  return FORMAT("globalThis.document?.head.append(Object.assign(document.createElement(\"%\"), "
                "{ % }))\n",
                tag, properties);
}

// The page links the sheet of a component itself. Others have nobody else to do that.
static Str code_for_sheet(Str css) {
  if (!call.out_dir) return adding(STR("style"), FORMAT("textContent: %", str_to_json(css)));
  if (!has_extension(input.job->path, ".css")) return STR("");
  Str address = str_to_json(address_of(input.job, ".css"));
  return adding(STR("link"),
                FORMAT("rel: \"stylesheet\", href: new URL(%, import.meta.url)", address));
}

// ---- Imports

// What an import makes of a file. False if only a bundler can.
static bool kind_of_import(const Import *import, const char *real, JobKind *kind) {
  Str query = str_from(import->specifier, str_find_byte(import->specifier, '?'));
  bool has_attributes = import->kind == IMPORT_STATIC ? js_find(import->node, AST_ATTRIBUTES)
                                                      : js_child(import->node, 1);
  if (import->kind == IMPORT_URL || (has_attributes && import->kind != IMPORT_WORKER)) {
    *kind = has_extension(real, ".css") ? JOB_SHEET_COPY : JOB_COPY;
  } else if (query.length) {
    *kind = str_equals(query, STR("?raw")) ? JOB_TEXT : JOB_ADDRESS;
    if (*kind == JOB_ADDRESS && !str_equals(query, STR("?url"))) return false;
  } else if (is_code_file(real) || has_extension(real, ".css")) {
    *kind = JOB_MODULE;
  } else {
    *kind = has_extension(real, ".json") ? JOB_JSON : JOB_ADDRESS;
    if (has_extension(real, ".jsx .tsx .cjs .cts .scss .sass .less .styl")) return false;
  }
  // A server does not know the address that a browser will use.
  return *kind != JOB_ADDRESS || !has_option(OPTION_SSR);
}

// Absent if the import stays as it is.
static Str new_specifier(const Import *import, const char *real) {
  JobKind kind;
  bool is_possible = kind_of_import(import, real, &kind);
  const Job *job = is_possible ? need_job(kind, real, input.job) : NULL;
  if (job) {
    Str fragment = str_from(import->specifier, str_find_byte(import->specifier, '#'));
    return str_concat(address_of(job, output_extension(job)),
                      kind == JOB_COPY && *import->specifier.data != '#' ? fragment : STR(""));
  }
  bool is_local = *import->specifier.data == '.' || is_inside(real, input.job->root);
  if (input.job->root && is_local && !strstr(real, "/node_modules/") && !is_in_out_dir(real)) {
    warn_of(import->loc, import->specifier,
            is_possible ? "is not among the inputs" : "needs a bundler");
  }
  return (Str){0};
}

// `./pages/${name}.vue` may mean any of the outputs.
static void rename_pattern(Edits *edits, const Import *import) {
  char *pattern = formatted("%.*s", SPREAD(import->specifier));
  uint32_t end = import->argument->span.end - 1;
  Str extension = str_of(extension_of(pattern));
  if (import->kind == IMPORT_DYNAMIC && *pattern == '.' && is_code_file(pattern) &&
      str_ends_with(str_slice(edits->source, 0, end), extension)) {
    edits_overwrite(edits, end - extension.length, end, STR(".js"));
  } else {
    warn_of(import->loc, import->specifier, "needs a bundler");
  }
  free(pattern);
}

static void redirect(Edits *edits, const Import *import) {
  if (import->is_pattern || import->kind == IMPORT_GLOB) {
    if (input.job->root) rename_pattern(edits, import);
    return;
  }
  bool is_address = import->kind == IMPORT_URL || import->kind == IMPORT_WORKER;
  char *real = is_address ? file_at(import->specifier) : NULL;
  Str path = str_slice(import->specifier, 0, str_find_byte(import->specifier, '?'));
  if (!real && path.length) real = find_code(path);
  Str specifier = real ? new_specifier(import, real) : (Str){0};
  free(real);
  if (!specifier.data || str_equals(specifier, import->specifier)) return;
  JsSpan span = import->argument->span;
  char quote = edits->source.data[span.start] == '\'' ? '\'' : '"';
  edits_overwrite(edits, span.start, span.end, str_to_quoted(specifier, quote));
}

static bool is_plain_sheet(const char *path) {
  return has_extension(path, ".css") && !str_ends_with(str_of(path), STR(".module.css"));
}

void module_task(Reply *reply) {
  bool is_imported_sheet = input.job->root && is_plain_sheet(input.job->path);
  Unit unit = is_imported_sheet ? (Unit){.code.text = STR(""), .css = source} : compile_unit();
  if (unit.status != UNIT_DONE) return;
  Edits edits = {.source = unit.code.text};
  if (call.out_dir) {
    FOR_EACH(Import, import, &unit.imports) redirect(&edits, import);
    copy_references(unit.css);
  }
  if (unit.css.length) edits_append_right(&edits, edits.source.length, code_for_sheet(unit.css));
  MappedCode code = mapped_edit(&unit.code, &edits);
  reply->code = code.text;
  reply->css = unit.css;
  if (has_option(OPTION_SOURCE_MAP)) reply->mappings = places_to_mappings(&code.places, code.text);
}

void resource_task(Reply *reply) {
  const Job *job = input.job;
  if (job->kind == JOB_SHEET_COPY) {
    copy_references(source);
    reply->code = source;
  } else if (job->kind == JOB_ADDRESS) {
    need_job(has_extension(job->path, ".css") ? JOB_SHEET_COPY : JOB_COPY, job->real, job);
    reply->code = FORMAT("export default new URL(%, import.meta.url).href\n",
                         str_to_json(address_of(job, "")));
  } else {
    Str text = str_to_json(source);
    reply->code =
        FORMAT("export default %\n", job->kind == JOB_JSON ? FORMAT("JSON.parse(%)", text) : text);
  }
}
