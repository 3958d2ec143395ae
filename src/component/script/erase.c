// One pass over the tree, backwards, so that each node comes before its parts and a type is
// stepped over whole. It notes which variables the JavaScript uses; what depends on that comes
// after.
#include "base/arena.h"
#include "base/unicode.h"
#include "component/script/erase_state.h"

void erase_refuse(Eraser *eraser, const JsNode *node, const char *message) {
  bool is_first = !eraser->result.error || node->span.start < eraser->result.error_span.start;
  if (is_first) eraser->result = (Erasure){message, node->span, eraser->tree};
}

static Str line_breaks_in(const Eraser *eraser, uint32_t start, uint32_t end) {
  Str breaks = STR("");
  for (Str rest = str_slice(eraser->tree->text, start, end);;) {
    uint32_t at = str_find_byte(rest, '\n');
    if (at == rest.length) return breaks;
    breaks = str_concat(breaks, STR("\n"));
    rest = str_from(rest, at + 1);
  }
}

void erase_range(Eraser *eraser, uint32_t start, uint32_t end, Str text) {
  Str breaks = line_breaks_in(eraser, start, end);
  edits_overwrite(eraser->edits, start, end, text.length ? str_concat(text, breaks) : breaks);
}

void erase_node(Eraser *eraser, JsNode *node) {
  node->flags |= AST_IS_TYPE_ONLY;
  erase_range(eraser, node->span.start, node->span.end, STR(""));
}

static char byte_at(const Eraser *eraser, uint32_t offset) {
  return offset < eraser->tree->text.length ? eraser->tree->text.data[offset] : '\0';
}

uint32_t erase_find_token(const Eraser *eraser, uint32_t offset) {
  const JsTree *tree = eraser->tree;
  for (uint32_t comment = js_comment_from(tree, offset);; comment++) {
    offset = (uint32_t)(str_trim_start(str_from(tree->text, offset)).data - tree->text.data);
    if (comment == tree->comment_count || tree->comments[comment].start != offset) return offset;
    offset = tree->comments[comment].end;
  }
}

void erase_item(Eraser *eraser, JsNode *node) {
  uint32_t comma = erase_find_token(eraser, node->span.end);
  uint32_t end = byte_at(eraser, comma) == ',' ? comma + 1 : node->span.end;
  node->flags |= AST_IS_TYPE_ONLY;
  erase_range(eraser, node->span.start, end + (byte_at(eraser, end) == ' '), STR(""));
}

static bool has_only_types(const JsNode *body) {
  if (body->kind == AST_NAMESPACE) return erase_is_only_type(body);
  FOR_EACH_CHILD(statement, body) {
    if (statement->kind != AST_IMPORT_ALIAS && !erase_is_only_type(statement)) return false;
  }
  return true;
}

// Where fields are assigned, one with no value does nothing.
static bool is_only_declared(const JsNode *field) {
  return has_setting(SETTING_ASSIGN_FIELDS) && !field->first->next &&
         field->first->kind != AST_PRIVATE_NAME && !(field->flags & AST_IS_ACCESSOR);
}

bool erase_is_only_type(const JsNode *node) {
  if (node->flags & (AST_IS_TYPE_ONLY | AST_IS_DECLARE)) return true;
  switch (node->kind) {
  case AST_TYPE_ALIAS:
  case AST_INTERFACE:
  case AST_EXTERNAL_MODULE:
  case AST_EXPORT_GLOBAL:
  case AST_INDEX_SIGNATURE: return true;
  case AST_FIELD: return node->flags & AST_IS_ABSTRACT || is_only_declared(node);
  case AST_FUNCTION:
  case AST_METHOD: return node[-1].kind != AST_BLOCK;
  case AST_NAMESPACE: return has_only_types(node->first->next);
  case AST_EXPORT:
  case AST_EXPORT_DEFAULT: return erase_is_only_type(node->first);
  default: return false;
  }
}

// The words on its two sides must stay apart, as in `a!in b`.
static void erase_extra(Eraser *eraser, const JsNode *extra) {
  JsSpan span = extra->span;
  if (extra->kind == AST_MARK && is_letter(byte_at(eraser, span.start))) {
    span.end += byte_at(eraser, span.end) == ' ';
    erase_range(eraser, span.start, span.end, STR(""));
    return;
  }
  span.start -= span.start > extra->parent->span.start && byte_at(eraser, span.start - 1) == ' ';
  char next = byte_at(eraser, span.end);
  bool may_join = is_letter(next) || (next == '.' && is_digit(byte_at(eraser, span.start - 1)));
  erase_range(eraser, span.start, span.end, may_join ? STR(" ") : STR(""));
}

// No line may end before an arrow's "=>", nor after the `async` or `return` before it. So the
// line breaks in its types go inside its parentheses.
static void erase_extra_of_arrow(Eraser *eraser, const JsNode *extra) {
  JsSpan parameters = extra->parent->first->span;
  if (extra->kind == AST_TYPE_PARAMETERS) {
    erase_range(eraser, extra->span.start, parameters.start + 1, STR("("));
    return;
  }
  Str breaks = line_breaks_in(eraser, parameters.end, extra->span.end);
  edits_overwrite(eraser->edits, parameters.end - 1, extra->span.end, str_concat(breaks, STR(")")));
}

// `<T>{}` may start a statement, and `a + b as T * c` multiplies the sum.
static bool needs_parentheses(const JsNode *cast) {
  const JsNode *operand = cast->first;
  if (!cast->name) return cast[-1].kind != AST_MARK && cast[-1].kind != AST_TYPE_ARGUMENTS;
  if (cast->flags & AST_IS_PARENTHESIZED || cast->parent->kind != AST_BINARY) return false;
  while (operand->kind == AST_CAST && operand->name) operand = operand->first;
  return operand->kind == AST_BINARY || operand->kind == AST_UNARY || operand->kind == AST_AWAIT;
}

static void visit_cast(Eraser *eraser, const JsNode *cast) {
  if (!needs_parentheses(cast)) return;
  eraser->latest_parenthesis = cast->span.start;
  edits_append_right(&eraser->insertions, cast->span.start, STR("("));
  edits_prepend_left(&eraser->insertions, cast->span.end, STR(")"));
}

static void defer(List *list, JsNode *node, const Container *container) {
  Deferred *deferred = NEW(Deferred);
  *deferred = (Deferred){node, container};
  list_push(list, deferred);
}

Str erase_unused_prefix(Eraser *eraser) {
  if (eraser->unused_prefix.data) return eraser->unused_prefix;
  Str prefix = STR("_ns");
  FOR_EACH_NODE(node, eraser->tree->root) {
    Str name = node->name ? str_from(node->name->text, node->kind == AST_PRIVATE_NAME) : STR("");
    while (str_starts_with(name, prefix)) {
      bool has_underscore = str_starts_with(str_from(name, prefix.length), STR("_"));
      prefix = str_concat(prefix, has_underscore ? STR("$") : STR("_"));
    }
  }
  return eraser->unused_prefix = prefix;
}

void erase_note_name(Eraser *eraser, JsNode *name, const Container *container) {
  if (container) defer(&eraser->inner_names, name, container);
  if (name->kind == AST_BINDING) {
    usage_of(eraser, name)->first_binding = name;
  } else if (name->declaration) {
    usage_of(eraser, name)->is_used = true;
  } else if (eraser->used) {
    table_set(eraser->used, name->name->text, name);
  }
}

static bool holds_list(const JsNode *node) {
  return node->kind == AST_PROGRAM || node->kind == AST_BLOCK || node->kind == AST_CASE ||
         node->kind == AST_CLASS_BODY;
}

// Returns whether the node's parts are still to be visited.
static bool visit(Eraser *eraser, JsNode *node) {
  if (erase_is_only_type(node)) {
    node->flags |= AST_IS_TYPE_ONLY;
    erase_range(eraser, node->span.start, node->span.end,
                holds_list(node->parent) ? STR("") : STR(";"));
    return false;
  }
  switch (node->kind) {
  case AST_NAME:
  case AST_BINDING: erase_note_name(eraser, node, eraser->container); break;
  case AST_ANNOTATION:
  case AST_TYPE_PARAMETERS:
  case AST_TYPE_ARGUMENTS:
  case AST_IMPLEMENTS:
  case AST_MARK:
    (node->parent->kind == AST_ARROW ? erase_extra_of_arrow : erase_extra)(eraser, node);
    return false;
  case AST_CAST: visit_cast(eraser, node); break;
  case AST_PARAMETER:
    if (node->first->kind == AST_THIS) erase_item(eraser, node);
    return !is_erased(node);
  case AST_CLASS_BODY: list_push(&eraser->classes, node); break;
  case AST_ENUM:
  case AST_NAMESPACE: erase_enter_container(eraser, node); break;
  case AST_IMPORT_ALIAS: defer(&eraser->aliases, node, eraser->container); return false;
  case AST_IMPORT:
  case AST_EXPORT_LIST: return false;
  case AST_EXPORT_ASSIGNMENT:
    erase_refuse(eraser, node, "`export =` is CommonJS. Use `export default`.");
    break;
  case AST_JSX: erase_refuse(eraser, node, "JSX is not supported."); break;
  case AST_DECORATOR: erase_refuse(eraser, node, "Decorators are not supported."); break;
  default: break;
  }
  return true;
}

// Whether the statement after this one would continue it, but for a semicolon or a type.
static bool may_run_on(const Eraser *eraser, const JsNode *node) {
  if (!js_is(node->next, AST_EXPRESSION_STATEMENT) || !holds_list(node->parent)) return false;
  uint32_t start = node->next->span.start;
  return start == eraser->latest_parenthesis ||
         str_contains(STR("([`+-/<"), byte_at(eraser, start));
}

static void visit_all(Eraser *eraser) {
  JsTree *tree = eraser->tree;
  js_resolve(tree);
  eraser->usage = NEW_ARRAY(Usage, tree->root->size);
  for (uint32_t back = 1; back < tree->root->size;) {
    JsNode *node = tree->root - back;
    while (eraser->container && !js_contains(eraser->container->node, node)) {
      eraser->container = eraser->container->outer;
    }
    if (may_run_on(eraser, node)) list_push(&eraser->may_need_semicolon, node);
    back += visit(eraser, node) ? 1 : node->size;
  }
}

static void finish(Eraser *eraser) {
  erase_unused_imports(eraser);
  erase_write_containers(eraser);
  FOR_EACH(JsNode, members, &eraser->classes) erase_write_class(eraser, members);
  FOR_EACH(JsNode, statement, &eraser->may_need_semicolon) {
    if (!is_erased(statement) && ends_with_semicolon(eraser, statement)) continue;
    edits_prepend_right(&eraser->insertions, statement->next->span.start, STR(";"));
  }
  edits_add_firmly(eraser->edits, &eraser->insertions);
}

Erasure erase_module(const ModulePart *parts, uint32_t count, Table *used) {
  Eraser *erasers = NEW_ARRAY(Eraser, count);
  for (uint32_t i = 0; i < count; i++) {
    erasers[i] = (Eraser){.tree = parts[i].tree, .edits = parts[i].edits, .used = used};
    visit_all(&erasers[i]);
  }
  for (uint32_t i = 0; i < count; i++) erase_exports_and_aliases(&erasers[i]);
  for (uint32_t i = 0; i < count; i++) {
    finish(&erasers[i]);
    if (erasers[i].result.error) return erasers[i].result;
  }
  return (Erasure){0};
}

Erasure erase_types(JsTree *tree, Edits *edits) {
  return erase_module(&(ModulePart){tree, edits}, 1, NULL);
}
