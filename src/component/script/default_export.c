// Turning a plain script's default export into a constant.
#include "base/unicode.h"
#include "component/script/compiler.h"

// The specifier of `export { a as default }`, if the statement has one.
static const JsNode *default_specifier(const JsNode *statement) {
  if (statement->kind != AST_EXPORT_LIST) return NULL;
  FOR_EACH_CHILD(specifier, statement) {
    if (specifier->kind != AST_EXPORT_NAMED) break;
    if (js_is_named(specifier->first->next, STR("default"))) return specifier;
  }
  return NULL;
}

static const JsNode *source_of(const JsNode *export_list) {
  const JsNode *last = js_last_child(export_list);
  return js_is(last, AST_SOURCE) ? last : NULL;
}

static void append(Edits *edits, Str code) {
  edits_append_right(edits, edits->source.length, code);
}

// Replaces `export default`. The official compiler also takes any parenthesis after that.
static void declare_constant(Edits *edits, const JsTree *tree, const JsNode *statement, Str name) {
  uint32_t end = statement->first->span.start;
  if (statement->first->flags & AST_IS_PARENTHESIZED) {
    uint32_t keyword = next_token(tree, statement->span.start + STR("export").length);
    end = next_token(tree, keyword + STR("default").length);
  }
  edits_overwrite(edits, statement->span.start, end, FORMAT("const % = ", name));
}

static void remove_with_comma(Edits *edits, const JsTree *tree, const JsNode *specifier) {
  uint32_t after = next_token(tree, specifier->span.end);
  bool has_comma = tree->text.data[after] == ',';
  edits_remove(edits, specifier->span.start, has_comma ? after + 1 : specifier->span.end);
}

static void rename_declaration(Edits *edits, const JsTree *tree, const JsNode *statement,
                               Str name) {
  const JsNode *value = statement->first;
  bool is_named_class = value->kind == AST_CLASS && value->flags & AST_IS_STATEMENT &&
                        value->first->kind == AST_BINDING;
  if (!is_named_class) {
    declare_constant(edits, tree, statement, name);
    return;
  }
  uint32_t start = statement->span.start;
  for (const JsNode *node = js_subtree_start(statement); node < value->first; node++) {
    if (node->kind == AST_DECORATOR) start = node->span.end;
  }
  edits_overwrite(edits, start, value->first->span.start, STR(" class "));
  append(edits, FORMAT("\nconst % = %", name, value->first->name->text));
}

static void rename_specifier(Edits *edits, const JsTree *tree, const JsNode *specifier, Str name) {
  const JsNode *module = source_of(specifier->parent);
  Str local = js_text(tree, specifier->first);
  if (module) {
    Str from = js_string_value(tree, module);
    edits_prepend_left(edits, 0, FORMAT("import { % as __VUE_DEFAULT__ } from '%'\n", local, from));
    local = STR("__VUE_DEFAULT__");
  }
  remove_with_comma(edits, tree, specifier);
  append(edits, FORMAT("\nconst % = %", name, local));
}

void rename_default_export(Edits *edits, const JsTree *tree, Str name) {
  FOR_EACH_CHILD(statement, tree->root) {
    const JsNode *specifier = default_specifier(statement);
    if (specifier) {
      rename_specifier(edits, tree, specifier, name);
      return;
    }
    if (statement->kind == AST_EXPORT_DEFAULT) {
      rename_declaration(edits, tree, statement, name);
      return;
    }
  }
  append(edits, FORMAT("\nconst % = {}", name));
}

// Beside a <script setup>, the official compiler does the same job with other spacing and names.

static void adopt_default_value(Compiler *c, const JsNode *statement) {
  const JsNode *value = statement->first;
  const JsNode *object = value->kind == AST_CALL ? argument_of(value, 0) : value;
  for (const JsNode *member = js_is(object, AST_OBJECT) ? object->first : NULL; member;
       member = member->next) {
    if (member->kind == AST_SPREAD) continue;
    c->has_own_name |= member->kind == AST_PROPERTY && js_is_named(member->first, STR("name"));
    c->has_own_render |= js_is_named(member->first, STR("render"));
  }
  declare_constant(&c->edits, c->plain, statement, STR(PLAIN_DEFAULT));
}

static void adopt_default_specifier(Compiler *c, const JsNode *specifier) {
  const JsNode *module = source_of(specifier->parent);
  bool is_alone = specifier->parent->first == specifier && specifier->next == module;
  if (is_alone) {
    remove_node(c, specifier->parent);
  } else if (specifier->next == module) {
    remove_node(c, specifier);
  } else {
    remove_with_comma(&c->edits, c->plain, specifier);
  }
  Str local = code_of(specifier->first);
  if (module) {
    Str from = js_string_value(c->plain, module);
    edits_prepend_left(&c->edits, 0,
                       FORMAT("import { % as " PLAIN_DEFAULT " } from '%'\n", local, from));
  } else {
    edits_append_left(&c->edits, span_of(c->given->plain.content).end,
                      FORMAT("\nconst " PLAIN_DEFAULT " = %\n", local));
  }
}

NOINLINE void adopt_plain_script(Compiler *c) {
  FOR_EACH_CHILD(statement, c->plain->root) {
    const JsNode *specifier = default_specifier(statement);
    c->has_default_export |= specifier || statement->kind == AST_EXPORT_DEFAULT;
    if (specifier) {
      adopt_default_specifier(c, specifier);
    } else if (statement->kind == AST_EXPORT_DEFAULT) {
      adopt_default_value(c, statement);
    } else if (statement->kind == AST_EXPORT) {
      bind_declaration(c, statement->first, &c->plain_bindings);
    } else if (!(statement->flags & AST_IS_DECLARE)) {
      bind_declaration(c, statement, &c->plain_bindings);
    }
  }
  JsSpan block = span_of(c->given->plain.content);
  if (block.start < span_of(c->given->setup.content).start) return;
  edits_append_left(&c->edits, block.end, STR("\n"));
  edits_move(&c->edits, block.start, block.end, 0);
}
