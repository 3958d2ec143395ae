// The files that types come from. Each is read and parsed once in a call, when first needed.
#include "base/arena.h"
#include "component/script/types/kept.h"
#include "component/script/types/scope.h"
#include "request/diagnostic.h"

// Real types take a few steps for each of their bytes at most.
enum { FREE_STEPS = 1 << 20, STEPS_PER_BYTE = 4 };

static bool has_ignores(Str text) { return str_find(text, STR("@vue-ignore")) < text.length; }

static void start_file(Types *types, TypeFile *file, Str text) {
  file->scope = NEW(TypeScope);
  file->scope->file = file;
  types->steps_left += STEPS_PER_BYTE * text.length;
}

static void declare_file(Types *types, TypeFile *file) {
  const JsNode *bodies[2];
  uint32_t count = 0;
  for (; count < 2 && file->trees[count]; count++) bodies[count] = file->trees[count]->root;
  declare_module(types, file->scope, bodies, count);
}

// They are read as the parameters of a function, in a text of their own.
static void declare_constraints(Types *types, Str parameters) {
  Str text = FORMAT("function _<%\n>() {}", parameters);
  const JsTree *tree = js_parse(text, (JsSpan){0, text.length}, JS_MODULE | JS_TYPESCRIPT);
  if (tree->error) return;
  TypeFile *file = NEW(TypeFile);
  *file = (TypeFile){.path = types->component.path, .trees = {tree}};
  file->scope = new_scope(types->component.scope);
  file->scope->file = file;
  FOR_EACH_CHILD(parameter, js_find(tree->root->first, AST_TYPE_PARAMETERS)) {
    table_set(&types->constraints, parameter->first->name->text,
              new_declaration((Type){parameter->first->next, file->scope, NULL}));
  }
}

Types *open_types(const ScriptOptions *given, const JsTree *plain, const JsTree *setup,
                  Fault *fault) {
  Types *types = NEW(Types);
  *types = (Types){.given = given, .fault = fault, .steps_left = FREE_STEPS};
  types->component =
      (TypeFile){.path = given->filename, .trees = {plain ? plain : setup, plain ? setup : NULL}};
  types->component.has_ignores = has_ignores(setup->text);
  if (profile.tools) begin_keeping();
  start_file(types, &types->component, setup->text);
  declare_file(types, &types->component);
  if (given->setup.generic.data) declare_constraints(types, given->setup.generic);
  return types;
}

Type own_type(Types *types, const JsNode *node) {
  return (Type){node, types->component.scope, NULL};
}

bool lacks_files(const Types *types) { return types && types->lacks_files; }

List type_dependencies(const Types *types) {
  List paths = {0};
  if (types) FOR_EACH_ENTRY(entry, &types->dependencies) list_push(&paths, intern(entry->key));
  return paths;
}

void add_dependency(Types *types, const TypeFile *file) {
  if (file->file) table_entry(&types->dependencies, file->path);
}

static void parse_script(TypeFile *file, Str code, uint32_t dialect) {
  Str text = file->file->text;
  uint32_t start = (uint32_t)(code.data - text.data);
  const JsTree *tree = js_parse(text, (JsSpan){start, start + code.length}, JS_MODULE | dialect);
  if (tree->error) {
    note_fault(&file->fault, (Fault){str_of(tree->error), file->file, tree->error_span});
  } else {
    file->trees[file->trees[0] != NULL] = tree;
  }
}

static void parse_component(const Types *types, TypeFile *file) {
  ScriptBlock blocks[2] = {0};
  uint32_t reported = diagnostics.count;
  push_source(*file->file);
  types->given->find_scripts(blocks);
  pop_source();
  diagnostics.count = reported;
  for (uint32_t i = 0; i < COUNT_OF(blocks); i++) {
    if (blocks[i].content.data) parse_script(file, blocks[i].content, dialect_of(blocks[i].lang));
  }
}

// A file in any other language has no types.
static void parse_file(const Types *types, TypeFile *file) {
  Str path = file->path;
  uint32_t dot = path.length;
  while (dot && path.data[dot - 1] != '.') dot--;
  Str extension = str_from(path, dot);
  if (str_equals(extension, STR("vue"))) {
    parse_component(types, file);
  } else if (dialect_of(extension) & JS_TYPESCRIPT) {
    bool is_ambient =
        str_ends_with(str_slice(path, 0, dot), STR(".d.")) || str_ends_with(path, STR(".d.vue.ts"));
    parse_script(file, file->file->text, dialect_of(extension) | (is_ambient ? JS_AMBIENT : 0));
  }
}

static void read_file(const Types *types, TypeFile *file) {
  const ParsedFile *kept = profile.tools ? find_kept(file->file) : NULL;
  if (kept) {
    file->trees[0] = kept->trees[0];
    file->trees[1] = kept->trees[1];
    file->has_ignores = kept->has_ignores;
    return;
  }
  file->has_ignores = has_ignores(file->file->text);
  parse_file(types, file);
  if (!profile.tools || has_fault(&file->fault)) return;
  keep_parsed(file->file, (ParsedFile){{file->trees[0], file->trees[1]}, file->has_ignores});
}

// It is listed before its declarations are read, so that circular imports end.
static TypeFile *load_file(Types *types, const File *found, bool is_global) {
  Entry *entry = table_entry(is_global ? &types->global_files : &types->files, found->path);
  if (entry->value) return entry->value;
  TypeFile *file = entry->value = NEW(TypeFile);
  file->file = found;
  file->path = found->path;
  start_file(types, file, found->text);
  read_file(types, file);
  Fault outer = begin_attempt(types);
  if (is_global) {
    declare_globals(types, file->scope);
  } else {
    declare_file(types, file);
  }
  note_fault(&file->fault, end_attempt(types, outer));
  return file;
}

// `missing` has the place of the import. A file that cannot be had is one with only a fault.
static TypeFile *find_file(Types *types, Str importer, Str specifier, Fault missing) {
  File *found = NEW(File);
  FileReader *read = types->given->read_file;
  FileStatus status = read ? read(importer, specifier, found) : FILE_NONE;
  if (status == FILE_FOUND) return load_file(types, found, !importer.data);
  types->lacks_files |= status == FILE_NOT_YET;
  TypeFile *file = NEW(TypeFile);
  file->fault = missing;
  file->fault.message =
      FORMAT("Cannot find %, which types are needed from.%%", str_to_json(specifier),
             WHEN(status == FILE_REFUSED, " "), status == FILE_REFUSED ? found->text : STR(""));
  return file;
}

static TypeScope *scope_of(Types *types, const TypeFile *file) {
  if (!has_fault(&file->fault)) return file->scope;
  note_fault(types->fault, file->fault);
  // What it does declare may lead to more files that the host has to get.
  return types->lacks_files ? file->scope : NULL;
}

TypeScope *imported_scope(Types *types, TypeFile *importer, const JsNode *module) {
  Str specifier = js_string_value(importer->trees[0], module);
  Entry *entry = table_entry(&importer->imported, specifier);
  if (!entry->value) {
    if (!enter_type(types, (Type){module, importer->scope, NULL})) return NULL;
    Str path = importer->path.length ? importer->path : STR("anonymous.vue");
    entry->value = find_file(types, path, specifier, (Fault){{0}, importer->file, module->span});
    leave_type(types);
  }
  add_dependency(types, entry->value);
  return scope_of(types, entry->value);
}

TypeScope *global_scope(Types *types, Str path) {
  Entry *entry = table_entry(&types->global_paths, path);
  if (!entry->value) {
    entry->value = find_file(types, (Str){0}, path, (Fault){0});
  }
  return scope_of(types, entry->value);
}
