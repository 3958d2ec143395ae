#include "component/script/usage.h"

#include "base/spelling.h"
#include "base/unicode.h"
#include "template/tree/template.h"

static void note_expression(TemplateUsage *usage, const Expression *expression) {
  if (!expression || is_static(expression)) return;
  if (expression->node.flags & IS_IDENTIFIER) table_set(&usage->used, expression->text, expression);
  const JsScan *scan = expression->scan;
  if (!scan || scan->error) return;
  usage->needs_second_look |= scan->needs_tree;
  for (uint32_t i = 0; i < scan->identifier_count; i++) {
    const JsIdentifier *identifier = &scan->identifiers[i];
    if ((identifier->roles & (JS_REFERENCE | JS_LOCAL)) != JS_REFERENCE) continue;
    table_set(&usage->used, identifier->name->text, expression);
  }
}

static void note_tag(TemplateUsage *usage, const Element *element) {
  Str tag = element->tag->text;
  uint32_t dot = str_find_byte(tag, '.');
  const Name *name = dot < tag.length ? intern(str_slice(tag, 0, dot)) : element->tag;
  bool is_transition = name->word >= WORD_TRANSITION && name->word <= WORD_TRANSITION_GROUP_KEBAB;
  if (is_transition || name->traits & (TRAIT_HTML_TAG | TRAIT_SVG_TAG | TRAIT_MATH_TAG)) return;
  Str camel = camelize(name->text);
  table_set(&usage->used, camel, element);
  table_set(&usage->used, capitalize(camel), element);
}

// The official compiler leaves out what the aliases use.
static void note_loop(TemplateUsage *usage, const Loop *loop) {
  note_expression(usage, loop->source);
  for (uint32_t i = 0; i < COUNT_OF(loop->aliases); i++) {
    const Expression *alias = loop->aliases[i];
    if (!alias || !alias->scan) continue;
    TemplateUsage own = {0};
    note_expression(&own, alias);
    usage->needs_second_look |= own.needs_second_look || own.used.entries.count;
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

static void note_nodes(TemplateUsage *usage, const List *nodes) {
  FOR_EACH(Node, node, nodes) {
    if (node->type == NODE_INTERPOLATION) {
      note_expression(usage, (const Expression *)((const Wrapper *)node)->content);
    }
    if (node->type != NODE_ELEMENT) continue;
    const Element *element = (const Element *)node;
    note_tag(usage, element);
    FOR_EACH(Prop, prop, &element->props) {
      if (prop->kind != PROP_ATTRIBUTE) {
        note_directive(usage, (const Directive *)prop);
      } else if (prop->value && argument_word(prop) == WORD_REF) {
        table_set(&usage->used, prop->value->text, prop);
      } else if (argument_word(prop) == WORD_IS) {
        usage->needs_second_look = true;
      }
    }
    note_nodes(usage, element->children);
  }
}

TemplateUsage find_template_usage(const List *nodes) {
  TemplateUsage usage = {0};
  note_nodes(&usage, nodes);
  return usage;
}
