// `<style scoped>`: the component's attribute in each rule, and its id in each animation's name.
#include "base/arena.h"
#include "base/buffer.h"
#include "base/name.h"
#include "base/unicode.h"
#include "css/scope_selector.h"
#include "css/sheet.h"
#include "request/diagnostic.h"
#include "request/options.h"

typedef struct {
  Str suffix; // of the names of keyframes
  bool has_keyframes, has_wrappers, has_failed;
  const CssNode *root;
  Buffer selectors; // the new texts of all rules
} SheetScope;

// "-webkit-animation" gives "animation".
static Str without_vendor(Str name) {
  if (!str_starts_with(name, STR("-"))) return name;
  uint32_t end = 1;
  while (end < name.length && is_word_character(name.data[end])) end++;
  return end > 1 && end < name.length && name.data[end] == '-' ? str_from(name, end + 1) : name;
}

static bool is_keyframes(const CssNode *node) {
  return node->kind == CSS_AT_RULE &&
         str_equals(without_vendor(str_from(node->name, 1)), STR("keyframes"));
}

// ---- Rules

// Moves the declarations and comments of a block into a first child, `& { }`.
static void wrap_declarations(SheetScope *sheet, CssNode *parent) {
  CssNode *wrapper = NEW(CssNode);
  *wrapper = (CssNode){CSS_RULE, .has_block = true, .is_wrapper = true, .loc = parent->loc};
  wrapper->text = wrapper->plain = STR("&");
  List rules = {0};
  list_push(&rules, wrapper);
  FOR_EACH(CssNode, child, &parent->children) {
    bool is_rule = child->kind == CSS_RULE || child->kind == CSS_AT_RULE;
    list_push(is_rule ? &rules : &wrapper->children, child);
  }
  if (!wrapper->children.count) return;
  parent->children = rules;
  sheet->has_wrappers = true;
}

static bool has_rules(const CssNode *node, bool at_any_depth) {
  FOR_EACH(CssNode, child, &node->children) {
    if (child->kind == CSS_RULE) return true;
    if (at_any_depth && !is_keyframes(child) && has_rules(child, true)) return true;
  }
  return false;
}

static CssNode *copy_node(const CssNode *node) {
  CssNode *copy = NEW(CssNode);
  *copy = *node;
  copy->children = (List){0};
  FOR_EACH(CssNode, child, &node->children) list_push(&copy->children, copy_node(child));
  return copy;
}

// Those of the selectors that are deep, or the others. Absent if there is none.
static Str select_text(const Selector *selector, bool is_deep) {
  Str text = {0};
  for (; selector; selector = selector->next) {
    if (selector->is_deep != is_deep) continue;
    text = text.data ? str_concat3(text, STR(","), selector->text) : str_trim_start(selector->text);
  }
  return text;
}

static void scope_head(SheetScope *sheet, CssNode *node, SelectorList *list, Scope scope) {
  if (!list->fault.data) set_css_text(node, scope_selectors(list, scope, &sheet->selectors));
  if (list->fault.data) {
    if (!sheet->has_failed) report_message(ERROR_INVALID_STYLE, node->head, list->fault);
    sheet->has_failed = true;
  } else if (list->has_old_deep) {
    report_message(WARNING, node->head,
                   STR("Deep combinators are deprecated. Write :deep() around the selector."));
  }
}

static void scope_block(SheetScope *sheet, const CssNode *parent, Scope scope);

// `scope` is that of the block that holds the rule.
static void scope_rule(SheetScope *sheet, CssNode *node, Scope scope) {
  SelectorList list = read_selectors(node->plain);
  Scope inner = {scope.own, scope.slotted, .is_nested = true};
  bool has_deep = false;
  bool has_shallow = false;
  for (const Selector *selector = list.first; selector; selector = selector->next) {
    has_deep |= selector->is_deep;
    has_shallow |= !selector->is_deep;
    inner.is_nested &= styles_own_element(selector);
  }
  if (has_deep && has_shallow && !list.fault.data && has_rules(node, true)) {
    // The rules inside are the component's under some selectors only, so they are written twice.
    node->twin = copy_node(node);
    set_css_text(node, select_text(list.first, false));
    set_css_text(node->twin, select_text(list.first, true));
    scope_rule(sheet, node, scope);
    scope_rule(sheet, node->twin, scope);
    return;
  }
  // A rule leaves the attribute to the rules inside it, unless those are outside the scope.
  bool hands_down = !has_deep && has_rules(node, false);
  scope_head(sheet, node, &list, hands_down ? (Scope){0} : scope);
  if (hands_down) {
    wrap_declarations(sheet, node);
    FOR_EACH(CssNode, child, &node->children) {
      if (child->kind == CSS_AT_RULE) wrap_declarations(sheet, child);
    }
  }
  scope_block(sheet, node, has_deep ? (Scope){0} : inner);
}

// ---- Animations

static void rename_keyframes(SheetScope *sheet, CssNode *node) {
  if (str_ends_with(node->plain, sheet->suffix)) return;
  lasting_note(sheet->root, node->plain)->item = node;
  if (!node->gap.length && !node->text.length) node->gap = STR(" ");
  set_css_text(node, str_concat(node->plain, sheet->suffix));
  sheet->has_keyframes = true;
}

static bool names_keyframes(const SheetScope *sheet, Str name) {
  return lasting_note(sheet->root, name)->item;
}

static Str take_word(Str *words) {
  const char *at = words->data;
  while (at < str_end(*words) && !is_js_space(utf8_peek(at))) utf8_next(&at);
  Str word = str_between(words->data, at);
  *words = str_trim_start(str_from(*words, word.length));
  return word;
}

// One animation of the shorthand. Its spacing stays as it is unless it has a name of ours.
static void add_animation(const SheetScope *sheet, Buffer *out, Str animation) {
  uint32_t start = buffer_text(out).length;
  bool is_renamed = false;
  Str words = str_trim(animation);
  do {
    Str word = take_word(&words);
    buffer_add(out, word);
    if (!is_renamed && names_keyframes(sheet, word)) {
      buffer_add(out, sheet->suffix);
      is_renamed = true;
    }
    if (words.length) buffer_add_byte(out, ' ');
  } while (words.length);
  if (is_renamed) return;
  if (out->start) out->next = out->start + start;
  buffer_add(out, animation);
}

static void rename_animations(const SheetScope *sheet, CssNode *declaration) {
  Str property = without_vendor(declaration->name);
  bool is_shorthand = str_equals(property, STR("animation"));
  if (!is_shorthand && !str_equals(property, STR("animation-name"))) return;
  Buffer out = {0};
  for (Str rest = declaration->plain;; buffer_add_byte(&out, ',')) {
    Str item = str_slice(rest, 0, str_find_byte(rest, ','));
    if (is_shorthand) {
      add_animation(sheet, &out, item);
    } else {
      buffer_add(&out, str_trim(item));
      if (names_keyframes(sheet, str_trim(item))) buffer_add(&out, sheet->suffix);
    }
    if (item.length == rest.length) break;
    rest = str_from(rest, item.length + 1);
  }
  set_css_text(declaration, buffer_text(&out));
}

// ---- Walks

static void scope_block(SheetScope *sheet, const CssNode *parent, Scope scope) {
  bool holds_frames = is_keyframes(parent);
  FOR_EACH(CssNode, node, &parent->children) {
    if (sheet->has_failed) return;
    if (is_keyframes(node)) rename_keyframes(sheet, node);
    if (node->kind == CSS_RULE && !holds_frames) {
      scope_rule(sheet, node, scope);
    } else if (node->has_block) {
      scope_block(sheet, node, scope);
    }
  }
}

// A pass of its own, since an animation may come before its keyframes.
static void rename_in_block(const SheetScope *sheet, const CssNode *parent) {
  FOR_EACH(CssNode, node, &parent->children) {
    if (node->kind == CSS_DECLARATION) rename_animations(sheet, node);
    rename_in_block(sheet, node);
    if (node->twin) rename_in_block(sheet, node->twin);
  }
}

bool scope_sheet(CssNode *root, Str id) {
  Str opening = str_concat(STR("[data-v-"), id);
  SheetScope sheet = {.suffix = str_concat(STR("-"), id), .root = root};
  scope_block(
      &sheet, root,
      (Scope){.own = str_concat(opening, STR("]")), .slotted = str_concat(opening, STR("-s]"))});
  if (sheet.has_keyframes) rename_in_block(&sheet, root);
  if (sheet.has_wrappers && profile.oddities) space_wrappers(root);
  return !sheet.has_failed;
}
