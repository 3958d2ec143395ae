// SETTING_DEFINE: code in place of a free name, or of a path such as `import.meta.env.MODE`.
#include "base/arena.h"
#include "base/format.h"
#include "base/table.h"
#include "module/rewrite.h"

typedef struct {
  Table codes; // Str, by path. The Name that a path starts with has a note of this table's.
  uint32_t longest;
} Definitions;

static void read_definitions(Definitions *definitions) {
  List given = settings(SETTING_DEFINE);
  FOR_EACH(Name, definition, &given) {
    Str path = str_slice(definition->text, 0, str_find_byte(definition->text, '='));
    Str *code = NEW(Str);
    *code = str_from(definition->text, path.length + 1);
    table_set(&definitions->codes, path, code);
    if (path.length > definitions->longest) definitions->longest = path.length;
    brief_note(definitions, intern(str_slice(path, 0, str_find_byte(path, '.'))))->number = true;
  }
}

// The name in `node.name` or `node["name"]`; absent if the node is in neither.
static Str member_after(const JsTree *tree, const JsNode *node) {
  if (node->parent->kind != AST_MEMBER || node->parent->first != node) return (Str){0};
  bool is_known = node->next->kind == AST_KEY || node->next->kind == AST_STRING;
  return is_known ? js_string_value(tree, node->next) : (Str){0};
}

// Replaces the longest path that starts at `node` and is defined.
static void replace_path(Rewriter *rewriter, const Definitions *definitions, const JsNode *node,
                         Str path) {
  const JsNode *found = NULL;
  const Str *code = NULL;
  for (; path.length <= definitions->longest; node = node->parent) {
    const Str *defined = table_get(&definitions->codes, path);
    if (defined && !is_target(node)) found = node, code = defined;
    Str member = member_after(rewriter->tree, node);
    if (!member.data) break;
    path = str_concat3(path, STR("."), member);
  }
  if (found) replace_expression(rewriter, found, *code);
}

void apply_definitions(Rewriter *rewriter) {
  Definitions *definitions = NEW(Definitions);
  read_definitions(definitions);
  FOR_EACH_NODE(node, rewriter->tree->root) {
    if (node->kind == AST_IMPORT_META) {
      replace_path(rewriter, definitions, node, STR("import.meta"));
    } else if (node->kind == AST_NAME && brief_note(definitions, node->name)->number &&
               is_free(rewriter, node)) {
      replace_path(rewriter, definitions, node, node->name->text);
    }
  }
}
