// A node from JavaScript lacks what our parser notes on the way.
#include "base/buffer.h"
#include "base/spelling.h"
#include "base/unicode.h"
#include "template/plugins/messages.h"

// Owns the names of the directives that have a transform.
static const char transformed;
static bool has_directive_transforms;
static List stand_ins; // Twin: NODE_BOUNDs in the place of compounds

void start_settling(Value names) {
  stand_ins = (List){0};
  has_directive_transforms = names.count;
  for (uint32_t i = 0; i < names.count; i++)
    lasting_note(&transformed, names.items[i].text)->number = 1;
}

// A fault is left for binding to report, as the official compiler does with a made-up expression.
void settle_expression(Expression *expression, JsEntry entry) {
  if (!has_option(OPTION_PREFIX_IDENTIFIERS) || !is_node(expression, NODE_EXPRESSION)) return;
  uint16_t settled = IS_STATIC | IS_IDENTIFIER | IS_INVALID | IS_HOISTED;
  if (expression->scan || expression->node.constness || expression->node.flags & settled) return;
  if (str_is_blank(expression->text) || is_simple_identifier(expression->text)) return;
  JsScan *scan = js_scan(expression->text, entry, JS_TYPESCRIPT);
  if (!scan->error) expression->scan = scan;
}

// Returns false if a part is neither code nor an expression.
static bool add_code(Buffer *code, const Node *node) {
  if (node->type == NODE_COMPOUND) {
    FOR_EACH(Node, part, &((const Group *)node)->parts) {
      if (!add_code(code, part)) return false;
    }
  } else if (node->type == NODE_CODE) {
    buffer_add(code, ((const Text *)node)->text);
  } else if (node->type == NODE_EXPRESSION || node->type == NODE_BOUND) {
    Str text = expression_code((const Expression *)node);
    buffer_add(code, is_static(node) ? str_to_json(text) : text);
  } else {
    return false;
  }
  return true;
}

// Some directives need to know what their expression is. A compound is read again for that, and
// counts as bound until the walk is over.
static void settle_inspected(Directive *directive, Expression **place, JsEntry entry) {
  settle_expression(*place, entry);
  if (!is_node(*place, NODE_COMPOUND)) return;
  Buffer code = {0};
  bool is_code = add_code(&code, &(*place)->node);
  Expression *bound = new_expression(buffer_text(&code), (*place)->node.loc);
  bound->node.type = NODE_BOUND;
  if (directive->kind == PROP_ON && str_contains(bound->text, ';')) {
    bound->node.flags |= IS_STATEMENTS;
    entry = JS_STATEMENTS;
  }
  bound->scan = js_scan(bound->text, entry, JS_TYPESCRIPT);
  if (!is_code || bound->scan->error) {
    refuse_field(twin_of_node(directive), "exp", NO_INDEX,
                 STR("must be valid code, made of strings and expressions"));
  }
  Twin *twin = twin_of_node(bound);
  twin->pieces = list_new();
  list_push_all(twin->pieces, &((Group *)*place)->parts);
  list_push(&stand_ins, twin);
  *place = bound;
}

void end_settling(void) { FOR_EACH(Twin, twin, &stand_ins) take_apart(twin); }

static void settle_directive(Directive *directive) {
  Expression **value = &directive->value;
  PropKind kind = directive->kind;
  settle_expression(directive->argument, JS_EXPRESSION);
  if (directive->loop) {
    settle_expression(directive->loop->source, JS_EXPRESSION);
    for (int i = 0; i < 3; i++)
      settle_inspected(directive, &directive->loop->aliases[i], JS_PARAMETERS);
  } else if (kind == PROP_SLOT) {
    settle_inspected(directive, value, JS_PARAMETERS);
  } else if (kind == PROP_ON && is_node(*value, NODE_EXPRESSION)) {
    bool has_statements = str_contains((*value)->text, ';');
    if (has_statements) (*value)->node.flags |= IS_STATEMENTS;
    settle_expression(*value, has_statements ? JS_STATEMENTS : JS_EXPRESSION);
  } else if (1U << kind & (HAS(ON) | HAS(MODEL) | HAS_BRANCH)) {
    settle_inspected(directive, value, JS_EXPRESSION);
  } else {
    settle_expression(*value, JS_EXPRESSION);
  }
}

static uint32_t traits_of(const Prop *prop) {
  if (prop->kind == PROP_ATTRIBUTE) {
    bool is_style = prop->value && argument_word(prop) == WORD_STYLE;
    return HAS(ATTRIBUTE) | (is_style ? HAS_STATIC_STYLE : 0);
  }
  if (prop->kind == PROP_CUSTOM && ((const Directive *)prop)->has_transform)
    return HAS_USER_DIRECTIVE;
  bool is_shorthand = prop->kind == PROP_BIND && prop->argument && !prop->value;
  return 1U << prop->kind | (is_shorthand ? HAS_SHORTHAND : 0);
}

void note_props(Element *element) {
  element->has = 0;
  FOR_EACH(Prop, prop, &element->props) {
    Directive *directive = (Directive *)prop;
    if (prop->kind == PROP_ATTRIBUTE) {
      settle_attribute(twin_of_node(prop));
    } else if (has_directive_transforms) {
      directive->has_transform = lasting_note(&transformed, directive->name)->number;
    }
    element->has |= traits_of(prop);
  }
}

void settle_element(Element *element) {
  note_props(element);
  FOR_EACH(Prop, prop, &element->props) {
    if (prop->kind != PROP_ATTRIBUTE) settle_directive((Directive *)prop);
  }
}
