#include "component/script/compiler.h"

#include "base/arena.h"
#include "request/diagnostic.h"

void reject(Compiler *c, const JsNode *node, Str message) {
  note_fault(&c->fault, (Fault){message, NULL, node->span});
}

void warn_about(const JsNode *node, Str message) {
  report_message(WARNING, loc_of(code_of(node)), message);
}

Str runtime_helper(Compiler *c, Str name) {
  table_set(&c->helpers, name, name.data);
  return str_concat(STR("_"), name);
}

// It takes along everything up to the next statement, that one's comments included.
void hoist_statement(Compiler *c, const JsNode *statement) {
  uint32_t end = next_token(c->setup, statement->span.end);
  edits_move(&c->edits, statement->span.start, end, 0);
  // The official result lets what follows run on in the same line.
  bool is_open = !statement->next && source.data[end - 1] != '\n';
  if (is_open && c->given->wants_javascript) edits_append_left(&c->edits, end, STR("\n"));
}

const JsNode *declaration_of(Compiler *c, const JsNode *name) {
  if (!c->is_resolved) js_resolve(c->setup);
  c->is_resolved = true;
  return name->declaration;
}

const TemplateUsage *template_usage(Compiler *c) {
  const ScriptTemplate *template = c->given->template;
  if (c->usage) return c->usage;
  c->usage = NEW(TemplateUsage);
  if (!template) return c->usage;
  *c->usage = find_template_usage(template->nodes(template->context), c->given->wants_javascript);
  return c->usage;
}

Types *types_of(Compiler *c) {
  if (!c->types) c->types = open_types(c->given, c->plain, c->setup, &c->fault);
  return c->types;
}
