// The steps for a <script setup>. Their order shows in the output: in that of the bindings and the
// helpers, and in which insertions a later removal takes with it.
#include "component/script/compiler.h"

static bool exports_only_types(const JsNode *statement) {
  const JsNode *inner = statement->first;
  switch (statement->kind) {
  case AST_EXPORT:
    return inner->kind == AST_INTERFACE || inner->kind == AST_TYPE_ALIAS ||
           inner->kind == AST_IMPORT_ALIAS || inner->flags & AST_IS_DECLARE;
  case AST_EXPORT_ALL: return inner->kind != AST_NOTHING && statement->flags & AST_IS_TYPE_ONLY;
  default: return statement->kind == AST_EXPORT_LIST && statement->flags & AST_IS_TYPE_ONLY;
  }
}

// TypeScript that need not, or cannot, be in a function.
static bool belongs_to_module(const JsNode *statement) {
  switch (statement->kind) {
  case AST_ENUM: return false;
  case AST_IMPORT_ALIAS:
  case AST_EXPORT_ASSIGNMENT:
  case AST_EXPORT_GLOBAL: return true;
  case AST_FUNCTION: return is_signature(statement);
  case AST_VARIABLES: return statement->flags & AST_IS_DECLARE;
  default: return ast_is_type_declaration(statement->kind) || exports_only_types(statement);
  }
}

NOINLINE static void rewrite_statement(Compiler *c, const JsNode *statement) {
  if (belongs_to_module(statement)) {
    hoist_statement(c, statement);
  } else if (is_export(statement)) {
    reject(c, statement,
           STR("<script setup> can export only types. Put other exports in a plain <script>."));
  } else if (statement->kind != AST_IMPORT && !(statement->flags & AST_IS_DECLARE)) {
    expand_macros(c, statement);
    bool is_literal_only = bind_declaration(c, statement, &c->setup_bindings);
    if (is_literal_only && !c->plain && !c->given->keeps_constants) hoist_statement(c, statement);
    if (statement->kind != AST_CLASS && statement->kind != AST_ENUM) find_awaits(c, statement);
  }
}

static void remove_other_blocks(Compiler *c) {
  JsSpan setup = span_of(c->given->setup.content);
  JsSpan plain = c->plain ? span_of(c->given->plain.content) : setup;
  JsSpan first = plain.start < setup.start ? plain : setup;
  JsSpan last = plain.start < setup.start ? setup : plain;
  edits_remove(&c->edits, 0, first.start);
  edits_remove(&c->edits, first.end, last.start);
  edits_remove(&c->edits, last.end, source.length);
}

// v-model assigns to its variable, so a reactive object that it targets cannot stay a constant.
static void unlock_if_modeled(Compiler *c, const JsNode *statement, const JsNode *target) {
  if (target->kind != AST_BINDING) return;
  Str name = target->name->text;
  ScriptBinding *declared = table_get(&c->setup_bindings, name);
  if (!declared || declared->binding != BINDING_SETUP_REACTIVE_CONST) return;
  if (!table_get(&template_usage(c)->modeled, name)) return;
  declared->binding = BINDING_SETUP_LET;
  uint32_t start = statement->span.start;
  edits_overwrite(&c->edits, start, start + statement->name->text.length, STR("let"));
  warn_about(target, FORMAT("v-model assigns to `%`, so its `const` has become `let`.", name));
}

static void unlock_modeled_constants(Compiler *c) {
  FOR_EACH_CHILD(statement, c->setup->root) {
    if (statement->kind != AST_VARIABLES || statement->name->word != WORD_CONST) continue;
    FOR_EACH_CHILD(declarator, statement) unlock_if_modeled(c, statement, declarator->first);
  }
}

bool rewrite_setup(Compiler *c) {
  collect_imports(c);
  if (c->plain) adopt_plain_script(c);
  FOR_EACH_CHILD(statement, c->setup->root) rewrite_statement(c, statement);
  if (c->destructuring.pattern) rewrite_destructured_props(c);
  wrap_awaits(c);
  check_macro_arguments(c);
  if (has_fault(&c->fault)) return false;
  remove_other_blocks(c);
  unlock_modeled_constants(c);
  bind_derived_props(c);
  merge_bindings(c);
  return wrap_setup(c);
}
