// Finds the declaration of each name in a tree. Reading the nodes backwards meets every scope
// before its inside, so this needs no recursion.
#include "base/arena.h"
#include "js/tree.h"

// While it is in scope, its Name's `declaration` points here.
typedef struct Variable {
  JsNode *binding;
  const JsNode *scope;
  struct Variable *hidden; // of the same name, further out
  struct Variable *next;   // first among those of its scope, then among all that are in scope
} Variable;

static bool holds_vars(const JsNode *node) {
  if (node->kind != AST_BLOCK) return node->kind == AST_PROGRAM;
  AstKind owner = node->parent->kind;
  return ast_is_function(owner) || owner == AST_STATIC_BLOCK || ast_is_type_declaration(owner);
}

static bool holds_declarations(const JsNode *node) {
  switch (node->kind) {
  case AST_PROGRAM:
  case AST_BLOCK:
  case AST_FOR:
  case AST_FOR_IN:
  case AST_FOR_OF:
  case AST_SWITCH:
  case AST_NAMESPACE: return true;
  default: return false;
  }
}

JsNode *js_declarer_of(const JsNode *binding) {
  JsNode *node = binding->parent;
  while (ast_is_pattern(node->kind) || node->kind == AST_PROPERTY) node = node->parent;
  return node;
}

JsNode *js_scope_of(const JsNode *binding) {
  JsNode *declarer = js_declarer_of(binding);
  JsNode *node = declarer->parent;
  switch (declarer->kind) {
  case AST_PARAMETER: return node->parent;
  case AST_ENUM_MEMBER: return node;
  case AST_CATCH: return declarer;
  case AST_FUNCTION:
  case AST_CLASS:
    if (!(declarer->flags & AST_IS_STATEMENT)) return declarer;
    break;
  default: break;
  }
  bool is_var = declarer->kind == AST_DECLARATOR && node->name->word == WORD_VAR;
  while (!(is_var ? holds_vars(node) : holds_declarations(node))) node = node->parent;
  return node;
}

// Whether a declaration in `scope` only repeats an earlier one: `var a; var a`, `(a) => { var a }`.
static bool is_repeated_in(const JsNode *scope, const Variable *earlier) {
  if (earlier->binding->parent == earlier->scope) return false; // a function expression's own name
  return earlier->scope == scope || (earlier->scope == scope->parent && scope->kind == AST_BLOCK &&
                                     ast_is_function(scope->parent->kind));
}

// Returns all that are in scope, with `variables` added.
static Variable *bring_into_scope(Variable *variables, Variable *in_scope) {
  while (variables) {
    Variable *variable = variables;
    variables = variable->next;
    JsNode *binding = variable->binding;
    Variable *hidden = variable->hidden = binding->name->declaration;
    bool is_repeated = hidden && is_repeated_in(variable->scope, hidden);
    binding->declaration = is_repeated ? hidden->binding->declaration : binding;
    binding->name->declaration = variable;
    variable->next = in_scope;
    in_scope = variable;
  }
  return in_scope;
}

// A method's key and the value that a `switch` tests are outside its scope.
static bool is_inside(const JsNode *node, const JsNode *scope) {
  if (scope->kind == AST_METHOD || scope->kind == AST_SWITCH) return node > scope->first;
  return node >= js_subtree_start(scope);
}

void js_resolve(JsTree *tree) {
  JsNode *nodes = js_subtree_start(tree->root);
  uint32_t count = tree->root->size;
  Variable **by_scope = NEW_ARRAY(Variable *, count);
  for (uint32_t i = count; i--;) {
    if (nodes[i].kind != AST_BINDING) continue;
    Variable *variable = NEW(Variable);
    const JsNode *scope = js_scope_of(&nodes[i]);
    *variable = (Variable){&nodes[i], scope, NULL, by_scope[scope - nodes]};
    by_scope[scope - nodes] = variable;
  }

  Variable *in_scope = NULL;
  for (uint32_t i = count; i--;) {
    for (; in_scope && !is_inside(&nodes[i], in_scope->scope); in_scope = in_scope->next) {
      in_scope->binding->name->declaration = in_scope->hidden;
    }
    in_scope = bring_into_scope(by_scope[i], in_scope);
    if (nodes[i].kind != AST_NAME) continue;
    const Variable *variable = nodes[i].name->declaration;
    if (variable) nodes[i].declaration = variable->binding->declaration;
  }
  for (; in_scope; in_scope = in_scope->next) in_scope->binding->name->declaration = NULL;
}
