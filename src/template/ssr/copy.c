// A deep copy of an element whose children have not been transformed yet.
#include "base/arena.h"
#include "template/ssr/server.h"
#include "template/vdom/user.h"

// Binding writes to an expression and to the identifiers of its scan.
static Expression *copy_expression(const Expression *original) {
  if (!original) return NULL;
  Expression *copy = NEW(Expression);
  *copy = *original;
  if (!original->scan) return copy;
  copy->scan = NEW(JsScan);
  *copy->scan = *original->scan;
  copy->scan->identifiers = NEW_ARRAY(JsIdentifier, copy->scan->identifier_count);
  for (uint32_t i = 0; i < copy->scan->identifier_count; i++) {
    copy->scan->identifiers[i] = original->scan->identifiers[i];
  }
  return copy;
}

static Prop *copy_directive(const Directive *original) {
  Directive *copy = NEW(Directive);
  *copy = *original;
  copy->argument = copy_expression(original->argument);
  copy->value = copy_expression(original->value);
  if (!original->loop) return &copy->as_prop;
  copy->loop = NEW(Loop);
  copy->loop->source = copy_expression(original->loop->source);
  for (int i = 0; i < 3; i++) copy->loop->aliases[i] = copy_expression(original->loop->aliases[i]);
  return &copy->as_prop;
}

// No transform changes text or an attribute, but for the camel case that an outlet gives to both.
static Node *copy_child(Node *original) {
  if (original->type == NODE_ELEMENT) return &copy_element((Element *)original)->node;
  if (original->type != NODE_INTERPOLATION) return original;
  Wrapper *copy = NEW_NODE(Wrapper, NODE_INTERPOLATION, original->loc);
  copy->content = &copy_expression((Expression *)((Wrapper *)original)->content)->node;
  return &copy->node;
}

Element *copy_element(const Element *element) {
  Element *copy = NEW(Element);
  *copy = *element;
  copy->server = NULL;
  copy->props = (List){0};
  copy->children = list_new();
  FOR_EACH(Prop, prop, &element->props) {
    list_push(&copy->props,
              prop->kind == PROP_ATTRIBUTE ? prop : copy_directive((Directive *)prop));
  }
  if (has_user_transforms()) {
    copy->children = user_copy_children(element);
  } else {
    FOR_EACH(Node, child, element->children) list_push(copy->children, copy_child(child));
  }
  return copy;
}
