// A wrapper was never written, so it borrows each piece of its spacing from the first node of the
// sheet that has that piece. Which nodes count is as PostCSS has it.
#include "css/sheet.h"
#include "css/tokens.h"

// An absent string has no example yet.
typedef struct {
  const CssNode *root;
  Str before_rule, before_open, before_close, indent;
  const CssNode *declarations; // the first block that ends in a declaration
} Habits;

// Spacing also holds stray semicolons and hacks.
static Str only_spaces(Str text) {
  Str spaces = STR("");
  for (uint32_t i = 0; i < text.length; i++) {
    if (is_css_space(text.data[i])) spaces = str_concat(spaces, str_slice(text, i, i + 1));
  }
  return spaces;
}

static uint32_t last_line_start(Str text) {
  uint32_t start = text.length;
  while (start && text.data[start - 1] != '\n') start--;
  return start;
}

static Str without_indent(Str spacing) {
  uint32_t end = last_line_start(spacing);
  return only_spaces(end ? str_slice(spacing, 0, end) : spacing);
}

static void learn_from(Habits *habits, const CssNode *node, uint32_t depth) {
  const CssNode *last = list_last(&node->children);
  bool is_first = node == list_first(&habits->root->children);
  if (node->before.data && node->has_block && !is_first && !habits->before_rule.data) {
    habits->before_rule = without_indent(node->before);
  }
  if (node->before.data && depth == 1 && !habits->indent.data) {
    habits->indent = only_spaces(str_from(node->before, last_line_start(node->before)));
  }
  if (node->is_wrapper) return;
  if (!habits->before_open.data && (node->kind == CSS_RULE || node->kind == CSS_AT_RULE)) {
    habits->before_open = node->tail;
  }
  if (last && !habits->before_close.data) habits->before_close = without_indent(node->after);
  if (last && last->kind == CSS_DECLARATION && !habits->declarations) habits->declarations = node;
}

static void learn(Habits *habits, const CssNode *parent, uint32_t depth) {
  FOR_EACH(CssNode, node, &parent->children) {
    if (node->is_wrapper && parent->children.count > 1) {
      node->before = only_spaces(((CssNode *)parent->children.items[1])->before);
    }
    learn_from(habits, node, depth);
    learn(habits, node, depth + 1);
  }
}

static Str indented(const Habits *habits, Str spacing, uint32_t depth) {
  if (!str_contains(spacing, '\n')) return spacing;
  while (depth--) spacing = str_concat(spacing, habits->indent);
  return spacing;
}

static void apply(const Habits *habits, const CssNode *parent, uint32_t depth) {
  FOR_EACH(CssNode, node, &parent->children) {
    apply(habits, node, depth + 1);
    if (!node->is_wrapper) continue;
    if (!node->before.data) node->before = indented(habits, habits->before_rule, depth);
    node->tail = habits->before_open;
    node->after = indented(habits, habits->before_close, depth);
    node->ends_in_semicolon = habits->declarations && habits->declarations->ends_in_semicolon;
  }
}

void space_wrappers(CssNode *root) {
  Habits habits = {.root = root};
  learn(&habits, root, 0);
  apply(&habits, root, 0);
}
