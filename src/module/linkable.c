#include "module/linkable.h"

#include "edit/edits.h"

typedef struct {
  const JsTree *tree;
  Edits edits;
  Buffer parameters, getters; // code, with a comma before each parameter and after each getter
  Buffer imports, forwards;   // JSON, without the outer brackets
  bool has_anonymous_function;
} Linker;

#define DEFAULT_VARIABLE "__default"

// ---- Imports

// The parameter that holds the namespace of a statement's module.
static Str namespace_of(const JsNode *statement) {
  return str_concat(STR("__from"), str_of_number(statement->span.start));
}

static Str specifier_of(const Linker *linker, const JsNode *statement) {
  return js_string_value(linker->tree, js_last_child(statement));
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

static Str read_import(const Linker *linker, const JsNode *clause) {
  Str namespace = namespace_of(clause->parent);
  Str name = imported_name(linker, clause);
  if (!name.data) return namespace;
  if (clause->first->kind != AST_STRING) return str_concat3(namespace, STR("."), name);
  return str_concat(str_concat3(namespace, STR("["), str_to_json(name)), STR("]"));
}

// Starts `["first"` in a list of such rows.
static void open_row(Buffer *rows, Str first) {
  buffer_add(rows, rows->start ? STR(",[") : STR("["));
  buffer_add_json(rows, first);
}

static void add_to_row(Buffer *rows, Str text) {
  buffer_add_byte(rows, ',');
  buffer_add_json(rows, text);
}

static void add_import(Linker *linker, const JsNode *statement) {
  buffer_add_byte(&linker->parameters, ',');
  buffer_add(&linker->parameters, namespace_of(statement));
  open_row(&linker->imports, specifier_of(linker, statement));
  FOR_EACH_CHILD(clause, statement) {
    Str name = imported_name(linker, clause);
    if (name.data) add_to_row(&linker->imports, name);
  }
  buffer_add_byte(&linker->imports, ']');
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
  if (!clause) return;
  Str code = read_import(linker, clause);
  if (is_called(name)) {
    // The namespace must not become `this`.
    code = str_concat3(follows_a_statement(name) ? STR(";(0,") : STR("(0,"), code, STR(")"));
  } else if (is_shorthand(name)) {
    code = str_concat3(name->name->text, STR(":"), code);
  }
  edits_overwrite(&linker->edits, name->span.start, name->span.end, code);
}

// Replaces a range, and keeps its line breaks.
static void replace(Linker *linker, uint32_t start, uint32_t end, Str code) {
  for (uint32_t at = start; at < end; at++) {
    if (linker->tree->text.data[at] == '\n') code = str_concat(code, STR("\n"));
  }
  edits_overwrite(&linker->edits, start, end, code);
}

static void rewrite_expressions(Linker *linker) {
  FOR_EACH_NODE(node, linker->tree->root) {
    JsSpan span = node->span;
    switch (node->kind) {
    case AST_NAME: rewrite_name(linker, node); break;
    case AST_IMPORT_META: replace(linker, span.start, span.end, STR("__module.meta")); break;
    case AST_IMPORT_CALL: edits_append_right(&linker->edits, span.start, STR("__module.")); break;
    default: break;
    }
  }
}

static bool has_top_level_await(const JsNode *root) {
  for (uint32_t back = 0; back < root->size;) {
    const JsNode *node = root - back;
    bool may_wait = node->kind == AST_FOR_OF || node->kind == AST_VARIABLES;
    if (node->kind == AST_AWAIT || (may_wait && node->flags & AST_IS_ASYNC)) return true;
    // The first child may be a computed key, which is outside its method.
    bool is_inner =
        node->parent && ast_is_function(node->parent->kind) && node->parent->first != node;
    back += is_inner ? node->size : 1;
  }
  return false;
}

// ---- Exports

static void add_getter(Linker *linker, Str exported, Str code) {
  buffer_add_byte(&linker->getters, '[');
  buffer_add_json(&linker->getters, exported);
  buffer_add(&linker->getters, str_concat3(STR(",()=>"), code, STR("],")));
}

// Exports what `clause` takes from another module.
static void add_forward(Linker *linker, Str exported, const JsNode *clause) {
  Str imported = imported_name(linker, clause);
  if (!imported.data) {
    add_getter(linker, exported, namespace_of(clause->parent));
    return;
  }
  open_row(&linker->forwards, specifier_of(linker, clause->parent));
  add_to_row(&linker->forwards, imported);
  add_to_row(&linker->forwards, exported);
  buffer_add_byte(&linker->forwards, ']');
}

static void export_list(Linker *linker, const JsNode *statement) {
  bool has_source = js_is(js_last_child(statement), AST_SOURCE);
  if (has_source) add_import(linker, statement);
  FOR_EACH_CHILD(clause, statement) {
    if (clause->kind != AST_EXPORT_NAMED) continue;
    Str exported = js_string_value(linker->tree, clause->first->next);
    const JsNode *origin = has_source ? clause : import_of(clause->first);
    if (origin) {
      add_forward(linker, exported, origin);
    } else {
      add_getter(linker, exported, clause->first->name->text);
    }
  }
}

static void export_all(Linker *linker, const JsNode *statement) {
  add_import(linker, statement);
  if (statement->first->kind != AST_NOTHING) {
    add_getter(linker, js_string_value(linker->tree, statement->first), namespace_of(statement));
    return;
  }
  open_row(&linker->forwards, specifier_of(linker, statement));
  buffer_add_byte(&linker->forwards, ']');
}

static void export_declaration(Linker *linker, const JsNode *statement) {
  replace(linker, statement->span.start, statement->first->span.start, STR(""));
  FOR_EACH_NODE(node, statement) {
    if (node->kind == AST_BINDING && js_scope_of(node) == linker->tree->root) {
      add_getter(linker, node->name->text, node->name->text);
    }
  }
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
  add_getter(linker, STR("default"), is_named ? value->first->name->text : STR(DEFAULT_VARIABLE));

  uint32_t start = statement->span.start;
  uint32_t end = statement->span.end;
  if (is_named) {
    replace(linker, start, value->span.start, STR(""));
  } else if (is_declaration && value->kind == AST_FUNCTION) {
    // It stays a declaration, which is hoisted.
    replace(linker, start, value->span.start, STR(""));
    edits_append_left(&linker->edits, value->first->next->span.start, STR(" " DEFAULT_VARIABLE));
    linker->has_anonymous_function = true;
  } else {
    // As a property's value, an anonymous function or class gets the name "default".
    replace(linker, start, end_of_default(linker->tree, statement),
            STR("const{default:" DEFAULT_VARIABLE "}={default:"));
    bool has_semicolon = linker->tree->text.data[end - 1] == ';';
    edits_append_left(&linker->edits, end - has_semicolon, STR("}"));
    if (!has_semicolon) edits_append_left(&linker->edits, end, STR(";"));
  }
}

// ---- The module

// Nothing reads these variables. They have the engine refuse a second declaration of a name.
static Str declare_imported(const JsNode *statement) {
  Buffer code = {0};
  FOR_EACH_NODE(node, statement) {
    if (node->kind != AST_BINDING) continue;
    buffer_add(&code, code.start ? STR(",") : STR("let "));
    buffer_add(&code, node->name->text);
  }
  buffer_add_byte(&code, ';');
  return buffer_text(&code);
}

static void rewrite_statement(Linker *linker, const JsNode *statement) {
  switch (statement->kind) {
  case AST_EXPORT: export_declaration(linker, statement); return;
  case AST_EXPORT_DEFAULT: export_default(linker, statement); return;
  case AST_IMPORT: add_import(linker, statement); break;
  case AST_EXPORT_LIST: export_list(linker, statement); break;
  case AST_EXPORT_ALL: export_all(linker, statement); break;
  default: return;
  }
  replace(linker, statement->span.start, statement->span.end, declare_imported(statement));
}

static Str write_head(const Linker *linker) {
  Buffer head = {0};
  buffer_add(&head, STR("document.currentScript.result="));
  if (has_top_level_await(linker->tree->root)) buffer_add(&head, STR("async "));
  buffer_add(&head, STR("function*(__module"));
  buffer_add(&head, buffer_text(&linker->parameters));
  buffer_add(&head, STR("){'use strict';__module.export(["));
  buffer_add(&head, buffer_text(&linker->getters));
  buffer_add(&head, STR("]);"));
  if (linker->has_anonymous_function) {
    buffer_add(&head, STR("__module.nameDefault(" DEFAULT_VARIABLE ");"));
  }
  buffer_add(&head, STR("yield;"));
  if (str_starts_with(linker->tree->text, STR("#!"))) buffer_add(&head, STR("//"));
  return buffer_text(&head);
}

NOINLINE Str link_module(JsTree *tree, Places *places, Buffer *description) {
  js_resolve(tree);
  Linker linker = {.tree = tree, .edits = {.source = tree->text}};
  rewrite_expressions(&linker);
  FOR_EACH_CHILD(statement, tree->root) rewrite_statement(&linker, statement);
  edits_prepend_left(&linker.edits, 0, write_head(&linker));
  edits_append_right(&linker.edits, tree->text.length, STR("\n}"));

  buffer_add(description, STR("\"imports\":["));
  buffer_add(description, buffer_text(&linker.imports));
  buffer_add(description, STR("],\"forwards\":["));
  buffer_add(description, buffer_text(&linker.forwards));
  buffer_add_byte(description, ']');
  return edits_apply(&linker.edits, places);
}
