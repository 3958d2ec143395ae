#include "module/imports.h"

#include "base/arena.h"
#include "base/format.h"

// Where a string is in the source, without its quotes.
static Loc loc_of_specifier(const MappedCode *code, const JsNode *string) {
  const Place *place = places_find(&code->places, string->span.start);
  if (!place) return NO_LOC;
  if (string->span.start < place->output + place->length) {
    return mapped_loc(code, string->span.start + 1, string->span.end - 1);
  }
  // Generated code may only stand for a place.
  Offset start = (Offset)place->source;
  return place->output == string->span.start ? (Loc){start, start} : NO_LOC;
}

// Absent unless the node is a string, or a template with nothing in it to compute.
static Str constant_text(const JsTree *tree, const JsNode *node) {
  if (node->kind == AST_TEMPLATE && !node->first->next) return js_string_value(tree, node->first);
  bool is_string = node->kind == AST_STRING || node->kind == AST_SOURCE;
  return is_string ? js_string_value(tree, node) : (Str){0};
}

// ---- Literals as JSON

static bool add_literal(Buffer *json, const JsTree *tree, const JsNode *node);

static bool add_property(Buffer *json, const JsTree *tree, const JsNode *property) {
  if (property->kind != AST_PROPERTY || property->flags & AST_IS_COMPUTED) return false;
  Str key = js_string_value(tree, property->first);
  if (!key.data) return false;
  ADD_FORMAT(json, "%:", str_to_json(key));
  return add_literal(json, tree, property->first->next);
}

static bool add_members(Buffer *json, const JsTree *tree, const JsNode *node) {
  bool is_object = node->kind == AST_OBJECT;
  buffer_add_byte(json, is_object ? '{' : '[');
  FOR_EACH_CHILD(member, node) {
    if (member != node->first) buffer_add_byte(json, ',');
    if (!(is_object ? add_property : add_literal)(json, tree, member)) return false;
  }
  buffer_add_byte(json, is_object ? '}' : ']');
  return true;
}

// A number becomes its text: it can only be meant for a query.
static bool add_literal(Buffer *json, const JsTree *tree, const JsNode *node) {
  if (node->kind == AST_OBJECT || node->kind == AST_ARRAY) return add_members(json, tree, node);
  Str text = node->kind == AST_NUMBER ? js_text(tree, node) : constant_text(tree, node);
  if (node->kind == AST_BOOLEAN) buffer_add(json, node->name->text);
  if (text.data) buffer_add_json(json, text);
  return node->kind == AST_BOOLEAN || text.data;
}

// ---- Expressions

static bool is_meta_property(const JsNode *node, Str name) {
  return js_is(node, AST_MEMBER) && node->first->kind == AST_IMPORT_META &&
         !(node->flags & AST_IS_COMPUTED) && js_is_named(node->first->next, name);
}

static bool is_new(const JsNode *node, Str names) {
  return js_is(node, AST_NEW) && node->first->kind == AST_NAME &&
         str_has_word(names, node->first->name->text);
}

static bool has_only_texts(const JsTree *tree, const JsNode *array) {
  FOR_EACH_CHILD(item, array) {
    if (!constant_text(tree, item).data) return false;
  }
  return array->first;
}

static bool read_glob(const MappedCode *code, const JsTree *tree, Import *import) {
  const JsNode *patterns = import->node->first->next;
  const JsNode *given = patterns ? patterns->next : NULL;
  bool is_list = js_is(patterns, AST_ARRAY);
  import->argument = is_list ? patterns->first : patterns;
  if (patterns && (!is_list || has_only_texts(tree, patterns))) {
    import->specifier = constant_text(tree, import->argument);
  }
  Buffer json = {0};
  ADD_FORMAT(&json, ",\"patterns\":%", WHEN(!is_list, "["));
  bool is_literal = import->specifier.data && add_literal(&json, tree, patterns);
  ADD_FORMAT(&json, "%,\"options\":%", WHEN(!is_list, "]"), WHEN(!given, "{}"));
  if (given) is_literal &= given->kind == AST_OBJECT && add_literal(&json, tree, given);
  import->details = buffer_text(&json);
  if (is_literal) return true;
  JsSpan span = import->node->span;
  report_message(ERROR_INVALID_SCRIPT, mapped_loc(code, span.start, span.end),
                 STR("The patterns and options of import.meta.glob() must be literals."));
  return false;
}

static bool has_scheme(Str address) {
  return str_find_byte(address, ':') < str_find_byte(address, '/');
}

// Vite's sign that a computed path is not to be looked for.
static bool is_ignored(const JsTree *tree, const Import *import) {
  Str before = str_slice(tree->text, import->node->span.start, import->argument->span.start);
  return str_find(before, STR("@vite-ignore")) < before.length;
}

// A pattern has to start in a known folder.
static bool read_path(const JsTree *tree, Import *import) {
  const JsNode *argument = import->argument;
  import->specifier = constant_text(tree, argument);
  if (import->specifier.data) return true;
  if (argument->kind != AST_TEMPLATE || is_ignored(tree, import)) return false;
  Str head = js_string_value(tree, argument->first);
  if (!str_contains(head, '/') || has_scheme(head)) return false;
  Buffer pattern = {0};
  FOR_EACH_CHILD(part, argument) {
    buffer_add(&pattern, part->kind == AST_TEXT ? js_string_value(tree, part) : STR("*"));
  }
  import->specifier = buffer_text(&pattern);
  return import->is_pattern = true;
}

// Not a folder, a part of the page, or a whole URL.
static bool may_name_file(Str path) {
  return path.length && !has_scheme(path) && !str_starts_with(path, STR("//")) &&
         !str_contains(STR("#?"), path.data[0]) && !str_contains(STR("/."), str_end(path)[-1]);
}

static bool read_url(const JsTree *tree, Import *import) {
  const JsNode *node = import->node;
  import->argument = node->first->next;
  if (!import->argument || !is_meta_property(import->argument->next, STR("url"))) return false;
  bool is_worker = is_new(node->parent, STR("Worker SharedWorker"));
  import->kind = is_worker ? IMPORT_WORKER : IMPORT_URL;
  return !is_ignored(tree, import) && read_path(tree, import) && may_name_file(import->specifier);
}

// The `{ with: { … } }` of an `import()`, if it is all literals.
static Str attributes_of_call(const JsTree *tree, const JsNode *given) {
  const JsNode *member = js_is(given, AST_OBJECT) ? given->first : NULL;
  if (!js_is(member, AST_PROPERTY) || !js_is_named(member->first, STR("with"))) return STR("");
  Buffer json = {0};
  buffer_add(&json, STR(",\"attributes\":"));
  const JsNode *value = member->first->next;
  return value->kind == AST_OBJECT && add_literal(&json, tree, value) ? buffer_text(&json)
                                                                      : STR("");
}

bool read_import_expression(const MappedCode *code, const JsTree *tree, const JsNode *node,
                            Import *import) {
  bool is_found = false;
  if (node->kind == AST_IMPORT_CALL) {
    *import = (Import){IMPORT_DYNAMIC, .node = node, .argument = node->first};
    import->details = attributes_of_call(tree, node->first->next);
    is_found = read_path(tree, import);
  } else if (node->kind == AST_CALL && is_meta_property(node->first, STR("glob"))) {
    *import = (Import){IMPORT_GLOB, .node = node};
    is_found = read_glob(code, tree, import);
  } else if (is_new(node, STR("URL"))) {
    *import = (Import){.node = node};
    is_found = read_url(tree, import);
  }
  if (is_found) import->loc = loc_of_specifier(code, import->argument);
  return is_found;
}

// ---- Statements

static Str details_of_statement(const JsTree *tree, const JsNode *statement) {
  Buffer names = {0};
  FOR_EACH_CHILD(clause, statement) {
    bool is_named = clause->kind == AST_IMPORT_NAMED || clause->kind == AST_EXPORT_NAMED;
    if (!is_named && clause->kind != AST_IMPORT_DEFAULT) continue;
    buffer_separate(&names, STR(","));
    buffer_add_json(&names, is_named ? js_string_value(tree, clause->first) : STR("default"));
  }
  Buffer json = {0};
  ADD_FORMAT(&json, ",\"names\":[%]", buffer_text(&names));
  const JsNode *attributes = js_find(statement, AST_ATTRIBUTES);
  uint32_t length = buffer_text(&json).length;
  if (attributes) buffer_add(&json, STR(",\"attributes\":"));
  if (attributes && add_literal(&json, tree, attributes->first)) return buffer_text(&json);
  return str_slice(buffer_text(&json), 0, length);
}

static void add_import(List *imports, Import import) {
  Import *kept = NEW(Import);
  *kept = import;
  list_push(imports, kept);
}

static void add_statement(List *imports, const MappedCode *code, const JsTree *tree,
                          const JsNode *module) {
  add_import(imports,
             (Import){IMPORT_STATIC, js_string_value(tree, module),
                      .loc = loc_of_specifier(code, module), .node = module->parent,
                      .argument = module, .details = details_of_statement(tree, module->parent)});
}

List find_imports(const MappedCode *code, const JsTree *tree, const List *stand_ins) {
  List imports = {0};
  uint32_t met = 0;
  FOR_EACH_CHILD(statement, tree->root) {
    const JsNode *last =
        ast_is_module_declaration(statement->kind) ? js_last_child(statement) : NULL;
    if (!js_is(last, AST_SOURCE)) continue;
    Import *next = met < stand_ins->count ? stand_ins->items[met] : NULL;
    if (next && str_equals(next->stand_in, js_string_value(tree, last))) {
      list_push(&imports, stand_ins->items[met++]);
    } else {
      add_statement(&imports, code, tree, last);
    }
  }
  Import import;
  FOR_EACH_NODE(node, tree->root) {
    if (read_import_expression(code, tree, node, &import)) add_import(&imports, import);
  }
  return imports;
}

void add_span_json(Buffer *json, Loc loc) {
  ADD_FORMAT(json, ",\"span\":[%,%]", str_of_number((uint32_t)position_at(loc.start).offset),
             str_of_number((uint32_t)position_at(loc.end).offset));
}

void add_import_json(Buffer *json, const Import *import) {
  Str kind = nth_string("static\0dynamic\0glob\0url\0worker\0classes\0css", import->kind);
  ADD_FORMAT(json, "{\"kind\":\"%\",\"specifier\":%%%", kind, str_to_json(import->specifier),
             WHEN(import->is_pattern, ",\"isPattern\":true"), import->details);
  if (import->loc.end) add_span_json(json, import->loc);
  if (import->stand_in.data) ADD_FORMAT(json, ",\"standIn\":\"%\"", import->stand_in);
  buffer_add_byte(json, '}');
}
