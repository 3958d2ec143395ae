#include "module/linkable_checks.h"

#include "base/format.h"
#include "base/unicode.h"
#include "request/diagnostic.h"

// The innermost function or member of a class whose code has the node. A computed key is outside.
static const JsNode *owner_of(const JsNode *node, bool counts_arrows) {
  for (; node->parent; node = node->parent) {
    AstKind kind = node->parent->kind;
    bool is_member = kind == AST_METHOD || kind == AST_FIELD;
    if (is_member ? node != node->parent->first
                  : kind == AST_FUNCTION || kind == AST_STATIC_BLOCK ||
                        (kind == AST_ARROW && counts_arrows)) {
      return node->parent;
    }
  }
  return NULL;
}

bool is_outside_functions(const JsNode *node) { return !owner_of(node, false); }

static bool is_var(const JsNode *binding) {
  const JsNode *declarer = js_declarer_of(binding);
  return declarer->kind == AST_DECLARATOR && declarer->parent->name->word == WORD_VAR;
}

// At a function's top level, unlike a module's, functions may be declared again.
static bool is_declared_again(const JsNode *node) {
  return node->kind == AST_BINDING && node->declaration != node &&
         js_scope_of(node)->kind == AST_PROGRAM && !(is_var(node) && is_var(node->declaration));
}

static bool is_reserved(const JsNode *node) {
  bool is_identifier = node->kind == AST_NAME || node->kind == AST_BINDING ||
                       (node->kind == AST_KEY && node->parent->kind == AST_LABELED);
  return is_identifier && (node->name->word == WORD_AWAIT || node->name->word == WORD_YIELD);
}

static bool has_lone_surrogate(Str text) {
  for (const char *at = text.data; at < str_end(text);) {
    if (is_surrogate(utf8_next(&at))) return true;
  }
  return false;
}

static bool has_repeated_key(const JsTree *tree, const JsNode *object) {
  FOR_EACH_CHILD(property, object) {
    if (brief_note(object, intern(js_string_value(tree, property->first)))->number++) return true;
  }
  return false;
}

static bool is_misplaced(const JsTree *tree, const JsNode *node) {
  const JsNode *first = node->first;
  switch (node->kind) {
  case AST_RETURN: return !owner_of(node, true);
  case AST_NEW_TARGET: return is_outside_functions(node);
  case AST_IMPORT_META: return !str_ends_with(js_text(tree, node), STR("meta"));
  case AST_UNARY: return node->name->word == WORD_DELETE && first->kind == AST_NAME;
  case AST_NEW: return first->kind == AST_IMPORT_CALL && !(first->flags & AST_IS_PARENTHESIZED);
  case AST_EXPORT: return js_is_named(first, STR("using"));
  case AST_ATTRIBUTES: return has_repeated_key(tree, first);
  case AST_STRING:
    return ast_is_module_declaration(node->parent->kind) &&
           has_lone_surrogate(js_string_value(tree, node));
  default: return is_reserved(node);
  }
}

void check_linkable(const JsTree *tree) {
  FOR_EACH_NODE(node, tree->root) {
    const char *problem = is_declared_again(node)    ? "Repeated declaration of `%`."
                          : is_misplaced(tree, node) ? "A module cannot have `%` here."
                                                     : NULL;
    if (!problem) continue;
    Loc loc = {(Offset)node->span.start, (Offset)node->span.end};
    report_message(ERROR_INVALID_SCRIPT, loc, FORMAT(problem, js_text(tree, node)));
    return;
  }
}
