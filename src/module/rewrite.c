#include "module/rewrite.h"

#include "base/format.h"

bool is_free(Rewriter *rewriter, const JsNode *name) {
  if (!rewriter->is_resolved) js_resolve(rewriter->tree);
  rewriter->is_resolved = true;
  return !name->declaration;
}

bool is_target(const JsNode *node) {
  const JsNode *parent = node->parent;
  switch (parent->kind) {
  case AST_ASSIGNMENT:
  case AST_DEFAULT:
  case AST_FOR_IN:
  case AST_FOR_OF: return parent->first == node;
  case AST_UPDATE:
  case AST_ARRAY_PATTERN:
  case AST_REST: return true;
  case AST_PROPERTY: return parent->first != node && parent->parent->kind == AST_OBJECT_PATTERN;
  default: return false;
  }
}

static bool starts_statement(const JsNode *node) {
  uint32_t start = node->span.start;
  while (node && node->span.start == start && node->kind != AST_EXPRESSION_STATEMENT) {
    node = node->parent;
  }
  return node && node->span.start == start;
}

void replace_expression(Rewriter *rewriter, const JsNode *node, Str code) {
  // A parenthesis would continue a statement before it that lacks its semicolon.
  Str before = WHEN(starts_statement(node), "void 0, ");
  bool is_shorthand = node->parent->flags & AST_IS_SHORTHAND;
  if (is_shorthand) before = FORMAT("%: ", node->name->text);
  edits_overwrite(&rewriter->edits, node->span.start, node->span.end, FORMAT("%(%)", before, code));
}

static void use_stand_in(Rewriter *rewriter, const Import *import) {
  Str variable = add_stand_in(rewriter->unit, *import);
  Edits *edits = &rewriter->edits;
  JsSpan span = import->node->span;
  if (import->kind == IMPORT_GLOB) {
    edits_overwrite(edits, span.start, import->node->first->span.end, variable);
  } else if (import->kind == IMPORT_DYNAMIC) {
    edits_overwrite(edits, span.start, span.start + STR("import").length, variable);
  } else {
    edits_append_right(edits, import->argument->span.start, FORMAT("%(", variable));
    edits_append_left(edits, import->argument->span.end, STR(")"));
  }
}

static void use_stand_ins(Rewriter *rewriter) {
  Import import;
  FOR_EACH_NODE(node, rewriter->tree->root) {
    if (!read_import_expression(&rewriter->unit->code, rewriter->tree, node, &import)) continue;
    if (import.kind != IMPORT_DYNAMIC || import.is_pattern) use_stand_in(rewriter, &import);
  }
  FOR_EACH(Import, each, &rewriter->unit->stand_ins) {
    ADD_FORMAT(&rewriter->head, "import % from \"%\";", each->variable, each->stand_in);
  }
}

bool rewrite_module(Unit *unit, JsTree *tree) {
  Rewriter *rewriter = &(Rewriter){.unit = unit, .tree = tree, .edits = {.source = tree->text}};
  if (has_setting(SETTING_DEFINE)) apply_definitions(rewriter);
  if (has_setting(SETTING_AUTO_ASSETS)) import_assets(rewriter);
  if (has_setting(SETTING_STAND_INS)) use_stand_ins(rewriter);
  if (has_setting(SETTING_AUTO_IMPORTS)) import_free_names(rewriter);
  if (has_setting(SETTING_AUTO_IMPORTS_IN_TEMPLATES) && unit->component.template) {
    import_names_of_template(rewriter);
  }
  Str text = tree->text;
  if (rewriter->head.start) {
    uint32_t start = str_starts_with(text, STR("#!")) ? str_find_byte(text, '\n') + 1 : 0;
    edits_prepend_left(&rewriter->edits, start, buffer_text(&rewriter->head));
  }
  if (rewriter->tail.start) {
    edits_append_right(&rewriter->edits, text.length, FORMAT("\n%", buffer_text(&rewriter->tail)));
  }
  if (!rewriter->edits.list.count) return false;
  unit->code = mapped_edit(&unit->code, &rewriter->edits);
  return true;
}
