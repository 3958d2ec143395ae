#include "template/vapor/term.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "base/spelling.h"
#include "js/number.h"

static Term *new_term(TermKind kind, Str text) {
  Term *term = NEW(Term);
  term->kind = kind;
  term->text = text;
  return term;
}

Name *name_of_term(Term *term) {
  if (!term->name) term->name = intern(term->text);
  return term->name;
}

Term *string_term(Str content) { return new_term(TERM_STRING, content); }

Term *name_term(Str name) {
  Term *term = new_term(TERM_NAME, name);
  name_of_term(term);
  return term;
}

// Leaves only the names that the code reads when it runs, and tells which of them it declares.
static void resolve_names(JsTree *tree) {
  const JsNode *type = NULL;
  bool declares = false;
  for (uint32_t back = 0; back < tree->root->size; back++) {
    JsNode *node = tree->root - back;
    if (type && js_contains(type, node)) {
      if (node->kind == AST_NAME) node->kind = AST_KEY;
    } else if (ast_is_extra(node->kind) || ast_is_type_declaration(node->kind)) {
      type = node->kind == AST_ENUM ? NULL : node;
    }
    declares |= node->kind == AST_BINDING;
  }
  if (declares) js_resolve(tree);
}

static Term *parse_term(Str code, JsEntry entry) {
  Str wrapped = entry == JS_STATEMENTS
                    ? code
                    : str_concat3(STR("("), code, entry == JS_PARAMETERS ? STR(")=>{}") : STR(")"));
  JsTree *tree = js_parse(wrapped, (JsSpan){0, wrapped.length}, JS_TYPESCRIPT);
  if (tree->error) return new_term(TERM_VERBATIM, code);
  resolve_names(tree);
  Term *term = new_term(TERM_TREE, (Str){wrapped.data + (entry != JS_STATEMENTS), code.length});
  term->tree = tree;
  term->node = entry == JS_STATEMENTS ? tree->root : tree->root->first->first;
  if (entry == JS_PARAMETERS && term_is(term, AST_ARROW)) term->node = term->node->first;
  return term;
}

Term *term_of_code(Str code) { return parse_term(code, JS_EXPRESSION); }

// A `srcset` is a sum of pieces of code.
static Term *term_of_sum(const Group *sum) {
  Buffer code = {0};
  FOR_EACH(Text, part, &sum->parts) buffer_add(&code, part->text);
  return new_term(TERM_ADDRESS, buffer_text(&code));
}

static Term *convert(Expression *expression, JsEntry entry) {
  if (!expression) return NULL;
  if (expression->node.type == NODE_COMPOUND) return term_of_sum((const Group *)expression);
  Term *term;
  if (is_static(expression)) {
    term = string_term(expression->text);
    term->name = expression->name;
  } else if (expression->node.flags & IS_IDENTIFIER) {
    term = name_term(expression->text);
  } else if (expression->scan) {
    term = parse_term(expression->text, entry);
  } else {
    term = new_term(expression->node.constness ? TERM_ADDRESS : TERM_VERBATIM, expression->text);
  }
  term->written = expression;
  return term;
}

Term *term_of(Expression *expression) {
  bool has_statements = expression && expression->node.flags & IS_STATEMENTS;
  return convert(expression, has_statements ? JS_STATEMENTS : JS_EXPRESSION);
}

Term *term_of_parameters(Expression *expression) { return convert(expression, JS_PARAMETERS); }

Term *term_of_prop(const Prop *prop) {
  if (prop->value) return term_of(prop->value);
  if (prop->kind == PROP_ATTRIBUTE) return string_term(STR(""));
  Expression *name = new_expression(camelize(prop->argument->text), prop->argument->node.loc);
  name->node.flags = IS_WRITTEN | IS_IDENTIFIER;
  return term_of(name);
}

Term *term_within(const Term *whole, const JsNode *node) {
  Str text = js_text(whole->tree, node);
  bool is_word = !node->declaration && is_simple_identifier(text);
  Term *part = is_word ? name_term(text) : new_term(TERM_TREE, text);
  part->written = whole->written;
  part->tree = whole->tree;
  part->node = is_word ? NULL : node;
  part->cuts = whole->cuts;
  return part;
}

Str property_key(const JsTree *tree, const JsNode *member) {
  if (member->kind != AST_PROPERTY || member->flags & AST_IS_COMPUTED) return (Str){0};
  const JsNode *key = member->first;
  return key->kind == AST_NUMBER ? js_number_text(js_text(tree, key)) : js_string_value(tree, key);
}
