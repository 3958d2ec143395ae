// Vapor knows several degrees of "constant", each for its own purpose.
#include "base/format.h"
#include "js/number.h"
#include "template/analysis/bindings.h"
#include "template/vapor/term.h"

static bool is_bigint(const JsTree *tree, const JsNode *node) {
  return node->kind == AST_NUMBER && tree->text.data[node->span.end - 1] == 'n';
}

static Str literal_at(const JsTree *tree, const JsNode *node, Literals which) {
  if (node->kind == AST_STRING || node->kind == AST_TEXT) return js_string_value(tree, node);
  if (node->kind == AST_NUMBER && which == NUMBERS_TOO) {
    return is_bigint(tree, node) ? js_bigint_text(js_text(tree, node))
                                 : js_number_text(js_text(tree, node));
  }
  if (node->kind != AST_TEMPLATE) return (Str){0};
  Buffer joined = {0};
  FOR_EACH_CHILD(child, node) {
    Str text = literal_at(tree, child, NUMBERS_TOO);
    if (!text.data) return text;
    buffer_add(&joined, text);
  }
  return buffer_text(&joined);
}

Str literal_of(const Term *term, Literals which) {
  if (term->node) return literal_at(term->tree, term->node, which);
  return is_string(term) ? term->text : (Str){0};
}

Term *resolved(Term *term, Literals which) {
  Str literal = term->node ? literal_of(term, which) : (Str){0};
  if (!literal.data) return term;
  Term *string = string_term(literal);
  string->written = term->written;
  return string;
}

static bool is_keyword_value(const Name *name) {
  return name->word == WORD_TRUE || name->word == WORD_FALSE || name->word == WORD_NULL;
}

bool is_inert(const Term *term) {
  if (term->kind != TERM_NAME) return literal_of(term, NUMBERS_TOO).data;
  const Name *name = term->name;
  return is_keyword_value(name) || name->word == WORD_THIS || name->traits & TRAIT_GLOBAL;
}

static bool is_primitive(const JsNode *node) {
  return node->kind == AST_STRING || node->kind == AST_NUMBER || node->kind == AST_BOOLEAN ||
         node->kind == AST_NULL || node->kind == AST_TEXT;
}

// Operators on primitives. It reads the nodes in a row, since a chain may be of any length.
static bool is_arithmetic(const JsNode *top) {
  for (uint32_t back = 0; back < top->size; back++) {
    const JsNode *node = top - back;
    switch (node->kind) {
    case AST_UNARY:
    case AST_BINARY:
    case AST_LOGICAL:
    case AST_CONDITIONAL:
    case AST_SEQUENCE:
    case AST_TEMPLATE:
    case AST_CAST: break;
    default:
      if (!ast_is_extra(node->kind) && !is_primitive(node)) return false;
      back += node->size - 1;
    }
  }
  return true;
}

static bool is_unchanging_at(const JsNode *node) {
  node = js_uncast(node);
  switch (node->kind) {
  case AST_NAME: return binding_of(node->name) == BINDING_LITERAL_CONST;
  case AST_KEY:
  case AST_NOTHING:
  case AST_REGEX: return true;
  case AST_OBJECT:
  case AST_ARRAY:
  case AST_PROPERTY:
  case AST_SPREAD:
    FOR_EACH_CHILD(child, node) {
      if (!is_unchanging_at(child)) return false;
    }
    return true;
  default: return is_arithmetic(node);
  }
}

bool is_unchanging(const Term *term) {
  if (term->node) return is_unchanging_at(term->node);
  return term->kind == TERM_NAME &&
         (is_keyword_value(term->name) || binding_of(term->name) == BINDING_LITERAL_CONST);
}

static bool is_plain_data_at(const JsNode *node, bool allows_objects) {
  switch (node->kind) {
  case AST_NAME: return node->name->word == WORD_UNDEFINED;
  case AST_NOTHING: return true;
  case AST_PROPERTY:
    return !(node->flags & AST_IS_COMPUTED) && is_plain_data_at(node->first->next, true);
  case AST_OBJECT:
  case AST_ARRAY:
    if (!allows_objects) return false;
    break;
  case AST_TEMPLATE: break;
  default: return is_primitive(node);
  }
  FOR_EACH_CHILD(child, node) {
    if (!is_plain_data_at(child, node->kind != AST_TEMPLATE)) return false;
  }
  return true;
}

bool is_plain_data(const Term *term) {
  if (term->node) return is_plain_data_at(term->node, true);
  if (term->kind != TERM_NAME) return is_string(term);
  return is_keyword_value(term->name) || term->name->word == WORD_UNDEFINED;
}

// ---- Values. `undefined` is a JS_NULL with a text of its own.

static JsValue *value_at(const JsTree *tree, const JsNode *node);

static JsValue *new_value(JsType type, Str text) {
  JsValue *value = text.data ? js_new_string(text) : NULL;
  if (value) value->type = type;
  return value;
}

static JsValue *value_of_word(const Name *word) {
  if (word->word == WORD_NULL || word->word == WORD_UNDEFINED)
    return new_value(JS_NULL, word->text);
  return is_keyword_value(word) ? new_value(JS_BOOLEAN, word->text) : NULL;
}

static JsValue *value_of_unary(const JsTree *tree, const JsNode *node) {
  if (node->name->word == WORD_VOID) return new_value(JS_NULL, STR("undefined"));
  JsValue *value = js_is_named(node, STR("-")) ? value_at(tree, node->first) : NULL;
  if (!value || value->type != JS_NUMBER) return NULL;
  if (value->text.data[0] == '-') return new_value(JS_NUMBER, str_from(value->text, 1));
  return new_value(JS_NUMBER, str_concat(WHEN(js_is_truthy(value), "-"), value->text));
}

static JsValue *value_of_template(const JsTree *tree, const JsNode *node) {
  Buffer joined = {0};
  FOR_EACH_CHILD(child, node) {
    const JsValue *value = value_at(tree, child);
    if (!value) return NULL;
    buffer_add(&joined, js_to_string(value));
  }
  return js_new_string(buffer_text(&joined));
}

static JsValue *value_of_object(const JsTree *tree, const JsNode *node) {
  List members = {0};
  FOR_EACH_CHILD(property, node) {
    Str key = property_key(tree, property);
    JsValue *member = key.data ? value_at(tree, property->first->next) : NULL;
    if (!member) return NULL;
    member->key = key;
    if (!str_equals(key, STR("__proto__"))) list_push(&members, member);
  }
  return js_new_object(&members);
}

static JsValue *value_at(const JsTree *tree, const JsNode *node) {
  switch (node->kind) {
  case AST_STRING:
  case AST_TEXT: return new_value(JS_STRING, js_string_value(tree, node));
  case AST_NUMBER: return new_value(JS_NUMBER, js_number_text(js_text(tree, node)));
  case AST_NAME:
  case AST_BOOLEAN:
  case AST_NULL: return value_of_word(node->name);
  case AST_UNARY: return value_of_unary(tree, node);
  case AST_TEMPLATE: return value_of_template(tree, node);
  case AST_OBJECT: return value_of_object(tree, node);
  default: return NULL;
  }
}

const JsValue *value_of_term(const Term *term) {
  if (term->node) return value_at(term->tree, term->node);
  if (term->kind == TERM_NAME) return value_of_word(term->name);
  return is_string(term) ? js_new_string(term->text) : NULL;
}
