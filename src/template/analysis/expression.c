#include "template/analysis/expression.h"

#include "base/spelling.h"
#include "base/unicode.h"
#include "template/analysis/bindings.h"

// `with (_ctx)` lets these through to the page's globals, such as lodash.
static bool is_page_global(const Name *name) {
  return has_option(OPTION_PAGE) && name->text.data[0] == '_';
}

static bool is_literal_word(const Name *name) {
  return name->word == WORD_TRUE || name->word == WORD_FALSE || name->word == WORD_NULL ||
         name->word == WORD_THIS;
}

// The whole expression is one word.
static void bind_word(Binder *binder, Expression *expression, JsEntry entry, uint32_t roles) {
  Name *name = name_of(expression);
  if (name->in_scope || is_page_global(name)) return;
  Binding binding = binding_of(name);
  if (is_literal_word(name)) {
    bool is_instance = has_option(OPTION_PAGE) && name->word == WORD_THIS;
    expression->node.constness = is_instance ? NOT_CONSTANT : CAN_STRINGIFY;
  } else if (entry == JS_PARAMETERS || (name->traits & TRAIT_GLOBAL && !binding)) {
    expression->node.constness = CAN_CACHE;
  } else {
    if (is_const_binding(binding)) expression->node.constness = CAN_SKIP_PATCH;
    JsIdentifier identifier = {.name = name, .roles = roles | ROLE_REWRITTEN};
    if (has_option(OPTION_BINDINGS | OPTION_INLINE))
      rewrite_binding(binder, expression, &identifier);
    set_text(expression, identifier_code(expression, &identifier));
  }
}

static bool is_variable(const JsIdentifier *identifier) {
  if (!(identifier->roles & JS_REFERENCE) || identifier->name->traits & TRAIT_GLOBAL) return false;
  return identifier->name->word != WORD_REQUIRE || has_option(OPTION_PAGE);
}

// Vue 2's filters were compiled to such names, and the official compiler still passes over them.
static bool is_filter(const Expression *expression, const JsIdentifier *identifier) {
  Str written = str_from(expression->text, identifier->span.start);
  return profile.oddities && written.data[0] == '_' && str_starts_with(written, STR("_filter_"));
}

static void bind_identifiers(Binder *binder, Expression *expression) {
  JsScan *scan = expression->scan;
  bool is_constant = !(has_option(OPTION_PAGE) && scan->uses_this);
  uint32_t kept = 0;
  for (uint32_t i = 0; i < scan->identifier_count; i++) {
    JsIdentifier *identifier = &scan->identifiers[i];
    if (is_filter(expression, identifier)) continue;
    bool is_declared = shows_transformed_tree() && identifier->roles & JS_DECLARATION;
    if (is_declared && identifier->name->in_scope) identifier->roles |= ROLE_SHADOWS;
    if (!is_variable(identifier)) {
      if (!(identifier->roles & JS_OPERAND)) identifier->roles |= ROLE_CONSTANT;
    } else if (!(identifier->roles & JS_LOCAL) && !identifier->name->in_scope &&
               !is_page_global(identifier->name)) {
      identifier->roles |= ROLE_REWRITTEN;
      if (has_option(OPTION_BINDINGS | OPTION_INLINE))
        rewrite_binding(binder, expression, identifier);
    }
    is_constant &= (identifier->roles & ROLE_CONSTANT) != 0;
    if (kept != i) scan->identifiers[kept] = *identifier;
    kept++;
  }
  scan->identifier_count = kept;
  if (kept) expression->node.type = NODE_BOUND;
  expression->node.constness = is_constant ? CAN_STRINGIFY : NOT_CONSTANT;
}

// For an expression that the compiler made up itself. Returns whether it has a scan now.
static bool scan_late(Expression *expression, JsEntry entry) {
  uint32_t dialect = JS_MODULE | (has_option(OPTION_TYPESCRIPT_PLUGIN) ? JS_TYPESCRIPT : 0);
  expression->scan = js_scan(expression->text, entry, dialect);
  if (expression->scan->error) reject_expression(expression, expression->node.loc, false);
  return expression->scan;
}

void bind_names(Binder *binder, Expression *expression, JsEntry entry) {
  if (!has_option(OPTION_PREFIX_IDENTIFIERS) || expression->node.type != NODE_EXPRESSION) return;
  if (expression->node.flags & IS_INVALID) return;
  bool is_parsed = expression->scan || expression->node.flags & IS_IDENTIFIER;
  if (!is_parsed && str_is_blank(expression->text)) return;
  if (!expression->scan && (is_parsed || is_simple_identifier(expression->text))) {
    bind_word(binder, expression, entry, 0);
  } else if (is_parsed || scan_late(expression, entry)) {
    bind_identifiers(binder, expression);
  }
}

NOINLINE void bind_expression(Binder *binder, Expression *expression, JsEntry entry) {
  bind_names(binder, expression, entry);
  if (has_option(OPTION_AS_FULL_BUILD)) expression->node.constness = NOT_CONSTANT;
}

Str bind_excerpt(Binder *binder, const Expression *whole, JsSpan span, const JsIdentifier *first) {
  const JsIdentifier *end = whole->scan->identifiers + whole->scan->identifier_count;
  const uint32_t local = JS_LOCAL | ROLE_OUTER_LOCAL;
  Expression *excerpt = new_expression(str_slice(whole->text, span.start, span.end), NO_LOC);
  if (is_simple_identifier(excerpt->text)) {
    bool is_local = first < end && first->span.start == span.start && first->roles & local;
    bind_word(binder, excerpt, JS_EXPRESSION, is_local ? ROLE_OUTER_LOCAL : 0);
  } else if (scan_late(excerpt, JS_EXPRESSION)) {
    for (uint32_t i = 0; i < excerpt->scan->identifier_count && first + i < end; i++) {
      if (first[i].roles & local) excerpt->scan->identifiers[i].roles |= ROLE_OUTER_LOCAL;
    }
    bind_identifiers(binder, excerpt);
  }
  return expression_code(excerpt);
}

JsShape shape_of(const Expression *expression) {
  if (expression->scan) return expression->scan->shape;
  // Most handlers and models are one plain name.
  Str text = expression->text;
  bool is_name = profile.shortcuts && expression->node.flags & IS_IDENTIFIER &&
                 is_simple_identifier(text) && utf16_length(text) == text.length;
  if (is_name && !intern(text)->word) return JS_SHAPE_MEMBER;
  const JsScan *scan = js_scan(expression->text, JS_BARE_EXPRESSION, JS_TYPESCRIPT);
  return scan->error ? JS_SHAPE_OTHER : scan->shape;
}
