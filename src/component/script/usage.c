#include "component/script/usage.h"

#include "base/spelling.h"
#include "base/unicode.h"

static void note_expression(TemplateUsage *usage, const Expression *expression) {
  if (!expression || is_static(expression)) return;
  if (expression->node.flags & IS_IDENTIFIER) table_set(&usage->used, expression->text, expression);
  const JsScan *scan = expression->scan;
  if (!scan || scan->error) return;
  if (scan->needs_tree && !usage->first_typed) usage->first_typed = expression;
  for (uint32_t i = 0; i < scan->identifier_count; i++) {
    const JsIdentifier *identifier = &scan->identifiers[i];
    if ((identifier->roles & (JS_REFERENCE | JS_LOCAL)) != JS_REFERENCE) continue;
    table_set(&usage->used, identifier->name->text, expression);
  }
}

static void note_tag(TemplateUsage *usage, const Element *element, Str tag) {
  uint32_t dot = str_find_byte(tag, '.');
  const Name *name = tag.data == element->tag->text.data && dot == tag.length
                         ? element->tag
                         : intern(str_slice(tag, 0, dot));
  bool is_transition = name->word >= WORD_TRANSITION && name->word <= WORD_TRANSITION_GROUP_KEBAB;
  if (is_transition || name->traits & (TRAIT_HTML_TAG | TRAIT_SVG_TAG | TRAIT_MATH_TAG)) return;
  Str camel = camelize(name->text);
  table_set(&usage->used, camel, element);
  table_set(&usage->used, capitalize(camel), element);
}

static void note_loop(TemplateUsage *usage, const Loop *loop) {
  note_expression(usage, loop->source);
  for (uint32_t i = 0; usage->is_exact && i < COUNT_OF(loop->aliases); i++) {
    if (loop->aliases[i] && loop->aliases[i]->scan) note_expression(usage, loop->aliases[i]);
  }
}

static void note_directive(TemplateUsage *usage, const Directive *directive) {
  if (directive->kind == PROP_CUSTOM) {
    table_set(&usage->used, str_concat(STR("v"), capitalize(camelize(directive->name))), directive);
  }
  if (directive->kind == PROP_MODEL && directive->value) {
    table_set(&usage->modeled, str_trim(directive->value->text), directive);
  }
  note_expression(usage, directive->argument);
  if (directive->kind == PROP_FOR) {
    if (directive->loop) note_loop(usage, directive->loop);
  } else if (directive->value) {
    note_expression(usage, directive->value);
  } else if (directive->kind == PROP_BIND && directive->argument) {
    table_set(&usage->used, camelize(directive->argument->text), directive);
  }
}

// Returns whether the attribute, and not the tag, says which component it is.
static bool note_is(TemplateUsage *usage, const Element *element, const Prop *is) {
  bool is_named =
      is->kind == PROP_ATTRIBUTE && is->value && str_starts_with(is->value->text, STR("vue:"));
  if (is_named) note_tag(usage, element, str_from(is->value->text, STR("vue:").length));
  bool is_bound = is->kind == PROP_ATTRIBUTE || is->kind == PROP_BIND;
  return is_named || (is_bound && str_has_word(STR("component Component"), element->tag->text));
}

static void note_nodes(TemplateUsage *usage, const List *nodes) {
  FOR_EACH(Node, node, nodes) {
    if (node->type == NODE_INTERPOLATION) {
      note_expression(usage, (const Expression *)((const Wrapper *)node)->content);
    }
    if (node->type != NODE_ELEMENT) continue;
    const Element *element = (const Element *)node;
    bool is_named_otherwise = false;
    FOR_EACH(Prop, prop, &element->props) {
      if (prop->kind != PROP_ATTRIBUTE) {
        note_directive(usage, (const Directive *)prop);
      } else if (prop->value && argument_word(prop) == WORD_REF) {
        table_set(&usage->used, prop->value->text, prop);
      }
      if (usage->is_exact && argument_word(prop) == WORD_IS)
        is_named_otherwise |= note_is(usage, element, prop);
    }
    if (!is_named_otherwise) note_tag(usage, element, element->tag->text);
    note_nodes(usage, element->children);
  }
}

TemplateUsage find_template_usage(const List *nodes, bool is_exact) {
  TemplateUsage usage = {.is_exact = is_exact};
  note_nodes(&usage, nodes);
  return usage;
}
