#include "module/linkable.h"

#include "base/arena.h"
#include "base/format.h"
#include "edit/edits.h"
#include "module/linkable_checks.h"

typedef struct {
  const JsTree *tree;
  Edits edits;
  Str suffix, module; // the end of each name of ours, and the first parameter
  uint32_t *numbers;  // by a node's index: of each statement that names another module
  uint32_t getter_count;
  Buffer views, prologue, getters; // code
  Buffer locals, forwards, stars;  // JSON, without the outer brackets
  bool has_await;
} Linker;

// ---- Names

// "$" and a number, such that no variable's name ends so.
static Str free_suffix(const JsTree *tree) {
  static const char owner;
  FOR_EACH_NODE(node, tree->root) {
    if (node->kind != AST_NAME && node->kind != AST_BINDING) continue;
    Str name = node->name->text;
    uint32_t end = name.length;
    while (end > 1 && is_digit(name.data[end - 1])) end--;
    if (name.data[end - 1] == '$') brief_note(&owner, intern(str_from(name, end - 1)))->number = 1;
  }
  for (uint32_t number = 0;; number++) {
    Str suffix = FORMAT("$%", str_of_number(number));
    if (!brief_note(&owner, intern(suffix))->number) return suffix;
  }
}

static Str own_name(const Linker *linker, Str stem) { return FORMAT("__%%", stem, linker->suffix); }

static uint32_t *number_slot(const Linker *linker, const JsNode *statement) {
  return &linker->numbers[statement - js_subtree_start(linker->tree->root)];
}

static Str number_of(const Linker *linker, const JsNode *statement) {
  return str_of_number(*number_slot(linker, statement));
}

// The variable through which a statement's module is read.
static Str variable_of(const Linker *linker, Str stem, const JsNode *statement) {
  return own_name(linker, str_concat(stem, number_of(linker, statement)));
}

// ---- Imports

static bool has_source(const JsNode *statement) {
  return ast_is_module_declaration(statement->kind) && js_is(js_last_child(statement), AST_SOURCE);
}

// The clause of an `import` that declares a NAME, or NULL.
static const JsNode *import_of(const JsNode *name) {
  const JsNode *clause = name->declaration ? name->declaration->parent : NULL;
  return clause && js_is(clause->parent, AST_IMPORT) ? clause : NULL;
}

// The name that a clause asks of the other module. Absent if it takes the whole namespace.
static Str imported_name(const Linker *linker, const JsNode *clause) {
  switch (clause->kind) {
  case AST_IMPORT_DEFAULT: return STR("default");
  case AST_IMPORT_NAMED:
  case AST_EXPORT_NAMED: return js_string_value(linker->tree, clause->first);
  default: return (Str){0};
  }
}

// Always a property, which cannot be assigned to.
static Str read_import(const Linker *linker, const JsNode *clause) {
  Str name = imported_name(linker, clause);
  if (!name.data) return FORMAT("%.value", variable_of(linker, STR("all"), clause->parent));
  Str view = variable_of(linker, STR("from"), clause->parent);
  return clause->first->kind == AST_STRING ? FORMAT("%[%]", view, str_to_json(name))
                                           : FORMAT("%.%", view, name);
}

static void add_imports(Linker *linker) {
  uint32_t count = 0;
  FOR_EACH_CHILD(statement, linker->tree->root) {
    if (!has_source(statement)) continue;
    *number_slot(linker, statement) = count++;
    ADD_FORMAT(&linker->views, "%,", variable_of(linker, STR("from"), statement));
    if (js_find(statement, AST_IMPORT_NAMESPACE)) {
      ADD_FORMAT(&linker->prologue, "const %=%.namespace(%);",
                 variable_of(linker, STR("all"), statement), linker->module,
                 number_of(linker, statement));
    }
  }
}

// ---- Expressions

static bool is_called(const JsNode *name) {
  const JsNode *parent = name->parent;
  return parent->first == name && (parent->kind == AST_CALL || parent->kind == AST_TAGGED_TEMPLATE);
}

static bool is_shorthand(const JsNode *name) {
  bool has_default = name->parent->kind == AST_DEFAULT && name->parent->first == name;
  return (has_default ? name->parent : name)->parent->flags & AST_IS_SHORTHAND;
}

// Whether a parenthesis in this place would continue a statement that lacks its semicolon.
static bool follows_a_statement(const JsNode *node) {
  uint32_t start = node->span.start;
  while (node->kind != AST_EXPRESSION_STATEMENT) {
    node = node->parent;
    if (!node->parent || node->span.start != start) return false;
  }
  AstKind holder = node->parent->kind;
  return holder == AST_PROGRAM || holder == AST_BLOCK || holder == AST_CASE;
}

static void rewrite_name(Linker *linker, const JsNode *name) {
  const JsNode *clause = import_of(name);
  // A module has no `arguments`, so it reads a variable that does not exist.
  bool is_missing = name->name->word == WORD_ARGUMENTS && is_outside_functions(name);
  if (!clause && !is_missing) return;
  Str code = clause ? read_import(linker, clause) : own_name(linker, name->name->text);
  if (is_called(name)) {
    // The view must not become `this`.
    code = str_concat3(follows_a_statement(name) ? STR(";(0,") : STR("(0,"), code, STR(")"));
  } else if (is_shorthand(name)) {
    code = str_concat3(name->name->text, STR(":"), code);
  }
  edits_overwrite(&linker->edits, name->span.start, name->span.end, code);
}

// Replaces a range, and keeps its line breaks.
static void replace(Linker *linker, uint32_t start, uint32_t end, Str code) {
  Buffer lines = {0};
  for (uint32_t at = start; at < end; at++) {
    if (linker->tree->text.data[at] == '\n') buffer_add_byte(&lines, '\n');
  }
  edits_overwrite(&linker->edits, start, end, str_concat(code, buffer_text(&lines)));
}

// In a script, `a <!--b` would start a comment.
static void separate_from_comment(Linker *linker, const JsNode *update) {
  Str before = str_slice(linker->tree->text, 0, update->span.start);
  if (str_ends_with(before, STR("<!"))) edits_append_left(&linker->edits, before.length, STR(" "));
}

static void rewrite_expressions(Linker *linker) {
  Str meta = FORMAT("%.meta", linker->module);
  Str member = FORMAT("%.", linker->module);
  FOR_EACH_NODE(node, linker->tree->root) {
    JsSpan span = node->span;
    switch (node->kind) {
    case AST_NAME: rewrite_name(linker, node); break;
    case AST_IMPORT_META: replace(linker, span.start, span.end, meta); break;
    case AST_IMPORT_CALL: edits_append_right(&linker->edits, span.start, member); break;
    case AST_UPDATE: separate_from_comment(linker, node); break;
    default: break;
    }
  }
}

// A top-level `await` does not go on while the loader waits for a library that a browser would have
// run at once. Otherwise it takes not a tick longer.
static void rewrite_awaits(Linker *linker) {
  Str before = FORMAT("%.resume(", linker->module);
  Str after = FORMAT(",%.pause&&await %.pause)", linker->module, linker->module);
  const JsNode *root = linker->tree->root;
  for (uint32_t back = 0; back < root->size;) {
    const JsNode *node = root - back;
    // A method's first child may be a computed key, which is outside it.
    const JsNode *parent = node->parent;
    if (node->kind == AST_ARROW ||
        (parent && ast_is_function(parent->kind) && parent->first != node)) {
      back += node->size;
      continue;
    }
    back++;
    bool may_wait = node->kind == AST_FOR_OF || node->kind == AST_VARIABLES;
    if (may_wait && node->flags & AST_IS_ASYNC) linker->has_await = true;
    if (node->kind != AST_AWAIT) continue;
    linker->has_await = true;
    edits_prepend_right(&linker->edits, node->span.start, before);
    edits_append_left(&linker->edits, node->span.end, after);
  }
}

// ---- Exports

// A variable has one getter however often it is exported, which tells that it is one binding.
static void add_local(Linker *linker, Str exported, Name *variable) {
  Note *getter = brief_note(&linker->getters, variable);
  if (!getter->number) {
    getter->number = ++linker->getter_count;
    ADD_FORMAT(&linker->getters, "()=>%,", variable->text);
  }
  buffer_separate(&linker->locals, STR(","));
  ADD_FORMAT(&linker->locals, "[%,%]", str_to_json(exported), str_of_number(getter->number - 1));
}

// Without `imported`, it exports the namespace.
static void add_forward(Linker *linker, Str exported, const JsNode *statement, Str imported) {
  buffer_separate(&linker->forwards, STR(","));
  ADD_FORMAT(&linker->forwards, "[%,%", str_to_json(exported), number_of(linker, statement));
  if (imported.data) ADD_FORMAT(&linker->forwards, ",%", str_to_json(imported));
  buffer_add_byte(&linker->forwards, ']');
}

static void export_list(Linker *linker, const JsNode *statement) {
  bool is_forwarded = has_source(statement);
  FOR_EACH_CHILD(clause, statement) {
    if (clause->kind != AST_EXPORT_NAMED) continue;
    Str exported = js_string_value(linker->tree, clause->first->next);
    const JsNode *origin = is_forwarded ? clause : import_of(clause->first);
    if (origin) {
      add_forward(linker, exported, origin->parent, imported_name(linker, origin));
    } else {
      add_local(linker, exported, clause->first->name);
    }
  }
}

static void export_all(Linker *linker, const JsNode *statement) {
  if (statement->first->kind != AST_NOTHING) {
    add_forward(linker, js_string_value(linker->tree, statement->first), statement, (Str){0});
    return;
  }
  buffer_separate(&linker->stars, STR(","));
  buffer_add(&linker->stars, number_of(linker, statement));
}

static void export_declaration(Linker *linker, const JsNode *statement) {
  replace(linker, statement->span.start, statement->first->span.start, STR(""));
  List bindings = js_bindings_of(statement->first);
  FOR_EACH(JsNode, binding, &bindings) add_local(linker, binding->name->text, binding->name);
}

// Where the words `export default` end. The node after them may start later, inside parentheses.
static uint32_t end_of_default(const JsTree *tree, const JsNode *statement) {
  uint32_t at = statement->span.start + STR("export").length;
  while (tree->text.data[at] != 'd') {
    uint32_t comment = js_comment_from(tree, at);
    bool is_comment = comment < tree->comment_count && tree->comments[comment].start == at;
    at = is_comment ? tree->comments[comment].end : at + 1;
  }
  return at + STR("default").length;
}

static void export_default(Linker *linker, const JsNode *statement) {
  const JsNode *value = statement->first;
  bool is_declaration = value->flags & AST_IS_STATEMENT;
  bool is_named = is_declaration && value->first->kind == AST_BINDING;
  Name *variable = is_named ? value->first->name : intern(own_name(linker, STR("default")));
  add_local(linker, STR("default"), variable);

  uint32_t start = statement->span.start;
  uint32_t end = statement->span.end;
  if (is_named) {
    replace(linker, start, value->span.start, STR(""));
  } else if (is_declaration && value->kind == AST_FUNCTION) {
    // It stays a declaration, which is hoisted.
    replace(linker, start, value->span.start, STR(""));
    edits_append_left(&linker->edits, value->first->next->span.start, FORMAT(" %", variable->text));
    ADD_FORMAT(&linker->prologue, "%.nameDefault(%);", linker->module, variable->text);
  } else {
    // As a property's value, an anonymous function or class gets the name "default".
    replace(linker, start, end_of_default(linker->tree, statement),
            FORMAT("const{default:%}={default:", variable->text));
    bool has_semicolon = linker->tree->text.data[end - 1] == ';';
    edits_append_left(&linker->edits, end - has_semicolon, STR("}"));
    if (!has_semicolon) edits_append_left(&linker->edits, end, STR(";"));
  }
}

// ---- The module

// Nothing reads these variables. They have the engine refuse a name that is reserved.
static Str declare_imported(const JsNode *statement) {
  Buffer names = {0};
  FOR_EACH_NODE(node, statement) {
    if (node->kind != AST_BINDING || !node->name->word) continue;
    buffer_separate(&names, STR(","));
    buffer_add(&names, node->name->text);
  }
  return names.start ? FORMAT("{let %}", buffer_text(&names)) : STR(";");
}

static void rewrite_statement(Linker *linker, const JsNode *statement) {
  switch (statement->kind) {
  case AST_EXPORT: export_declaration(linker, statement); return;
  case AST_EXPORT_DEFAULT: export_default(linker, statement); return;
  case AST_IMPORT: break;
  case AST_EXPORT_LIST: export_list(linker, statement); break;
  case AST_EXPORT_ALL: export_all(linker, statement); break;
  default: return;
  }
  replace(linker, statement->span.start, statement->span.end, declare_imported(statement));
}

static Str write_head(const Linker *linker) {
  Str views = buffer_text(&linker->views);
  return FORMAT("__vuewasm(%function*(%,%){'use strict';%%.declare([%],views=>[%]=views);yield;%",
                WHEN(linker->has_await, "async "), linker->module, views,
                buffer_text(&linker->prologue), linker->module, buffer_text(&linker->getters),
                views, WHEN(str_starts_with(linker->tree->text, STR("#!")), "//"));
}

NOINLINE Str link_module(JsTree *tree, Places *places, Buffer *description) {
  js_resolve(tree);
  check_linkable(tree);
  Linker linker = {.tree = tree,
                   .edits = {.source = tree->text},
                   .suffix = free_suffix(tree),
                   .numbers = NEW_ARRAY(uint32_t, tree->root->size)};
  linker.module = own_name(&linker, STR("module"));
  add_imports(&linker);
  rewrite_expressions(&linker);
  rewrite_awaits(&linker);
  FOR_EACH_CHILD(statement, tree->root) rewrite_statement(&linker, statement);
  edits_prepend_left(&linker.edits, 0, write_head(&linker));
  edits_append_right(&linker.edits, tree->text.length, STR("\n})"));

  ADD_FORMAT(description, "\"locals\":[%],\"forwards\":[%],\"stars\":[%],\"hasTopLevelAwait\":%",
             buffer_text(&linker.locals), buffer_text(&linker.forwards), buffer_text(&linker.stars),
             linker.has_await ? STR("true") : STR("false"));
  return edits_apply(&linker.edits, places);
}
