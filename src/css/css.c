#include "css/sheet.h"
#include "css/variables.h"

static void replace_variables(const CssNode *parent, const StyleOptions *given) {
  FOR_EACH(CssNode, node, &parent->children) {
    if (node->kind == CSS_DECLARATION)
      set_css_text(node, replace_css_variables(node->plain, given));
    replace_variables(node, given);
  }
}

// Rules start a line, and so do their closing braces. Declarations keep their indentation.
static void trim(const CssNode *parent) {
  FOR_EACH(CssNode, node, &parent->children) {
    if (node->kind != CSS_RULE && node->kind != CSS_AT_RULE) continue;
    if (node->before.length) node->before = STR("\n");
    if (node->after.length) node->after = STR("\n");
    trim(node);
  }
}

Style compile_style(Str text, const StyleOptions *given) {
  Style nothing = {.code = STR(""), .mappings = STR("")};
  CssNode *root = read_sheet(text);
  if (!root) return nothing;
  List exports = {0};
  if (given->module && !localize_sheet(root, given->module, &exports)) return nothing;
  if (given->id.data && str_find(text, STR("v-bind")) < text.length) replace_variables(root, given);
  if (given->is_trimmed) trim(root);
  if (given->is_scoped && !scope_sheet(root, given->id)) return nothing;
  Style style = print_sheet(root, given->is_mapped);
  style.exports = exports;
  return style;
}
