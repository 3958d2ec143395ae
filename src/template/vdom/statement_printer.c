// Writes the nodes that only server code has.
#include "template/vdom/printer.h"

NOINLINE static void print_literal_text(Str text) {
  for (const char *at = text.data, *end = str_end(text); at < end;) {
    const char *plain = at;
    SKIP_UNTIL(at, end, (chunk == '`') | (chunk == '$') | (chunk == '\\'));
    write_text(str_between(plain, at));
    if (at == end) break;
    write_byte('\\');
    write_byte(*at++);
  }
}

NOINLINE static void print_template_literal(const List *parts) {
  bool is_multiline = parts->count > 3;
  write_byte('`');
  FOR_EACH(Node, part, parts) {
    if (part->type == NODE_CODE) {
      if (is_tracing()) write_traced((const Text *)part, print_literal_text);
      if (!is_tracing()) print_literal_text(((const Text *)part)->text);
      continue;
    }
    WRITE("${");
    if (is_multiline) indent();
    print_node(part);
    if (is_multiline) outdent();
    write_byte('}');
  }
  write_byte('`');
}

static void print_braced(const Node *body) {
  write_byte('{');
  indent();
  print_node(body);
  outdent();
  write_byte('}');
}

static void print_if_statement(const Conditional *link) {
  while (is_node(link, NODE_IF_STATEMENT)) {
    WRITE("if (");
    print_node(link->test);
    WRITE(") ");
    print_braced(link->consequent);
    link = (const Conditional *)link->alternate;
    if (link) WRITE(" else ");
  }
  if (link) print_braced(&link->node);
}

NOINLINE void print_server_node(const Node *node) {
  if (node->type == NODE_TEMPLATE_LITERAL) {
    print_template_literal(&((const Group *)node)->parts);
  } else if (node->type == NODE_IF_STATEMENT) {
    print_if_statement((const Conditional *)node);
  } else if (node->type == NODE_ASSIGNMENT) {
    print_node(((const Pair *)node)->key);
    WRITE(" = ");
    print_node(((const Pair *)node)->value);
  } else if (node->type == NODE_SEQUENCE) {
    write_byte('(');
    print_separated(&((const Group *)node)->parts);
    write_byte(')');
  } else {
    WRITE("return ");
    print_array(((const Array *)node)->items);
  }
}
