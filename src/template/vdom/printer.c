// Writes one codegen node and all below it.
#include "template/vdom/printer.h"
#include "base/assert.h"
#include "base/spelling.h"

Printer printer;

NOINLINE static void map_edge(const Node *node, Offset edge, Str code) {
  if (node->loc.end && source_at(source_loc(node)).length) add_mapping(position_at(edge), code);
}

static void map_start(const Node *node, Str code) {
  if (is_mapping()) map_edge(node, node->loc.start, code);
}

static void map_end(const Node *node) {
  if (is_mapping()) map_edge(node, node->loc.end, STR(""));
}

static void print_pure_mark(void) {
  if (!printer.is_pure || is_interpreted()) return;
  write_text(has_option(OPTION_TARGET_3_0) ? STR("/*#__PURE__*/") : STR("/*@__PURE__*/"));
}

// The node maps to the callee and its parenthesis alone.
NOINLINE static void open_call(const Node *node, Str callee) {
  print_pure_mark();
  map_start(node, STR(""));
  write_text(callee);
  write_byte('(');
  map_end(node);
}

NOINLINE static void print_string(const Text *string) {
  map_start(&string->node, STR(""));
  write_json(string->text);
  map_end(&string->node);
}

NOINLINE static void print_comment(const Text *comment) {
  print_pure_mark();
  map_start(&comment->node, STR(""));
  WRITE("_createCommentVNode(");
  write_json(comment->text);
  write_byte(')');
  map_end(&comment->node);
}

NOINLINE static void print_expression(const Expression *expression) {
  bool is_string = is_static(expression);
  map_start(&expression->node, is_string ? STR("") : expression->text);
  if (is_string) {
    write_json(expression->text);
  } else {
    write_text(expression->text);
  }
  map_end(&expression->node);
}

// An identifier has a place of its own unless its expression was decoded, or is nothing more.
static bool has_own_span(const Expression *bound, JsSpan span) {
  return is_tracing() && bound->text.data == source_at(bound->node.loc).data &&
         span.end - span.start < bound->text.length;
}

static void print_followed_identifier(const Expression *bound, const JsIdentifier *identifier,
                                      IdentifierPlace *place) {
  Str code = identifier_code(bound, identifier);
  Str written = str_slice(bound->text, identifier->span.start, identifier->span.end);
  bool has_span = identifier->roles & JS_REFERENCE && has_own_span(bound, identifier->span);
  Span span = {.kind = SPAN_EXPRESSION, .loc = has_span ? loc_of(written) : NO_LOC};
  if (has_span) open_span(&span);
  if (is_mapping()) {
    locate_identifier(place, bound, identifier->span);
    add_mapping(place->start, code);
  }
  write_text(code);
  if (is_mapping()) add_mapping(place->end, STR(""));
  if (has_span) close_span(&span);
}

NOINLINE static void print_bound(const Expression *bound) {
  IdentifierPlace place = {0};
  bool is_followed = is_mapping() || is_tracing();
  uint32_t copied = 0;
  const JsIdentifier *identifier = bound->scan->identifiers;
  for (const JsIdentifier *end = identifier + bound->scan->identifier_count; identifier < end;
       identifier++) {
    if (!(identifier->roles & (ROLE_REWRITTEN | JS_RESPELLED)) && !is_followed) continue;
    write_text(str_slice(bound->text, copied, identifier->span.start));
    copied = identifier->span.end;
    if (needs_key(identifier)) {
      write_text(identifier->name->text);
      WRITE(": ");
    }
    if (is_followed) {
      print_followed_identifier(bound, identifier, &place);
    } else if (has_replacement(identifier)) {
      write_text(identifier->replacement);
    } else {
      if (identifier->roles & ROLE_REWRITTEN) WRITE("_ctx.");
      write_text(identifier->name->text);
    }
  }
  write_text(str_from(bound->text, copied));
}

static void print_code(const Text *code) {
  if (code->node.flags & IS_QUOTED) write_byte('"');
  if (is_tracing()) {
    write_traced(code, write_text);
  } else {
    write_text(code->text);
  }
  if (code->node.flags & IS_QUOTED) write_byte('"');
}

void print_separated(const List *nodes) {
  for (uint32_t i = 0; i < nodes->count; i++) {
    if (i) WRITE(", ");
    print_node(nodes->items[i]);
  }
}

static bool fits_one_line(const List *items) {
  const uint32_t short_types = 1U << NODE_CODE | 1U << NODE_EXPRESSION | 1U << NODE_BOUND |
                               1U << NODE_COMPOUND | 1U << NODE_TEXT | 1U << NODE_INTERPOLATION;
  FOR_EACH(Node, item, items) {
    if (!(short_types >> item->type & 1)) return false;
  }
  return items->count <= 3;
}

void print_array(const List *items) {
  bool is_multiline = !is_interpreted() && !fits_one_line(items);
  write_byte('[');
  writer.indent += is_multiline;
  for (uint32_t i = 0; i < items->count; i++) {
    if (i) write_byte(',');
    if (is_multiline) write_newline();
    if (!is_multiline && i) write_byte(' ');
    print_node(items->items[i]);
  }
  if (is_multiline) outdent();
  write_byte(']');
}

NOINLINE static void print_key(const Expression *key) {
  bool is_plain = key->node.type == NODE_EXPRESSION;
  if (is_plain) map_start(&key->node, is_static(key) ? STR("") : key->text);
  if (!is_static(key)) {
    write_byte('[');
    if (is_plain && is_mapping()) {
      write_text(key->text);
    } else {
      print_node(key);
    }
    write_byte(']');
  } else if (is_simple_identifier(key->text)) {
    write_text(key->text);
  } else {
    write_json(key->text);
  }
  if (is_plain) map_end(&key->node);
  WRITE(": ");
}

static void print_object(const List *pairs) {
  if (profile.user_transforms && !pairs->count) {
    WRITE("{}");
    return;
  }
  bool is_multiline = pairs->count > 1 || ((Pair *)pairs->items[0])->value->type != NODE_EXPRESSION;
  writer.indent += is_multiline;
  for (uint32_t i = 0; i < pairs->count; i++) {
    const Pair *pair = pairs->items[i];
    write_byte(i ? ',' : '{');
    if (is_multiline) write_newline();
    if (!is_multiline) write_byte(' ');
    if (is_tracing()) open_spans(pair);
    print_key((const Expression *)pair->key);
    print_node(pair->value);
    if (is_tracing()) close_spans(pair);
  }
  if (is_multiline) outdent();
  if (!is_multiline) write_byte(' ');
  write_byte('}');
}

NOINLINE static void print_patch_flag(int32_t flag) {
  bool is_old = has_option(OPTION_TARGET_3_0);
  if (flag == PATCH_CACHED) {
    write_text(annotated(is_old ? STR("-1 /* HOISTED */") : STR("-1 /* CACHED */")));
    return;
  }
  if (profile.user_transforms && flag == PATCH_BAIL) {
    write_text(annotated(STR("-2 /* BAIL */")));
    return;
  }
  write_number((uint32_t)flag);
  if (!has_option(OPTION_DEV) || is_interpreted()) return;
#define FLAG_NAME(id) #id "\0"
  const char *names = PATCH_FLAGS(FLAG_NAME);
  for (int32_t left = flag; left; left &= left - 1) {
    uint32_t bit = (uint32_t)__builtin_ctz((uint32_t)left);
    write_text(left == flag ? STR(" /* ") : STR(", "));
    write_text(is_old && 1 << bit == PATCH_NEED_HYDRATION ? STR("HYDRATE_EVENTS")
                                                          : nth_string(names, bit));
  }
  WRITE(" */");
}

// An argument that is missing is `null` if more follow.
static void print_argument(const Node *argument, bool more_follow) {
  if (argument) {
    WRITE(", ");
    print_node(argument);
  } else if (more_follow) {
    WRITE(", null");
  }
}

static void print_vnode(const VNode *vnode) {
  if (vnode->directives) WRITE("_withDirectives(");
  if (vnode->node.flags & IS_BLOCK) {
    WRITE("(_openBlock(");
    if (vnode->node.flags & IS_UNTRACKED) WRITE("true");
    WRITE("), ");
  }
  open_call(&vnode->node, helper_alias(vnode_helper(&vnode->node)));
  print_node(vnode->tag);
  // Only a user's transform leaves dynamic props without a flag.
  bool has_flag = vnode->patch_flag || (profile.user_transforms && vnode->dynamic_props);
  print_argument(vnode->props, vnode->children || has_flag);
  print_argument(vnode->children, has_flag);
  if (vnode->patch_flag) {
    WRITE(", ");
    print_patch_flag(vnode->patch_flag);
  } else if (has_flag) {
    WRITE(", null");
  }
  print_argument(vnode->dynamic_props, false);
  write_byte(')');
  if (vnode->node.flags & IS_BLOCK) write_byte(')');
  print_argument(vnode->directives, false);
  if (vnode->directives) write_byte(')');
}

NOINLINE static void print_function(const Function *function) {
  bool is_slot = function->node.flags & IS_SLOT;
  bool has_braces = function->node.flags & IS_MULTILINE || function->body;
  if (is_slot) write_text(wraps_in_scope_id() ? STR("_withId(") : STR("_withCtx("));
  map_start(&function->node, STR(""));
  write_byte('(');
  map_end(&function->node);
  if (is_node(function->parameters, NODE_NODES)) {
    print_separated(((const Array *)function->parameters)->items);
  } else if (function->parameters) {
    print_node(function->parameters);
  }
  write_text(has_braces ? STR(") => {") : STR(") => "));
  if (has_braces) indent();
  if (has_braces && !function->body) WRITE("return ");
  print_node(function->body ? function->body : function->returns);
  if (has_braces) outdent();
  if (has_braces) write_byte('}');
  if (is_slot) write_byte(')');
}

// A chain of any length is a loop here. Each link is indented further than the one before.
NOINLINE static void print_conditional(const Conditional *link) {
  uint32_t outer_indent = writer.indent;
  for (bool is_last = false; !is_last; link = (const Conditional *)link->alternate) {
    const Expression *test = (const Expression *)link->test;
    bool is_bare = test->node.type == NODE_EXPRESSION && is_simple_identifier(test->text);
    bool is_multiline = link->node.flags & IS_MULTILINE;
    if (!is_bare) write_byte('(');
    print_node(test);
    if (!is_bare) write_byte(')');
    if (is_multiline) indent();
    write_text(is_multiline ? STR("? ") : STR(" ? "));
    writer.indent++;
    print_node(link->consequent);
    writer.indent--;
    if (is_multiline) write_newline();
    write_text(is_multiline ? STR(": ") : STR(" : "));
    is_last = link->alternate->type != NODE_CONDITIONAL;
  }
  writer.indent++;
  print_node(link);
  writer.indent = outer_indent;
}

NOINLINE static void print_cache_slot(const Cache *cache, Str after) {
  WRITE("_cache[");
  write_number(cache->index);
  write_text(after);
}

// The vnode of v-once is kept out of its block, so that updates pass it by.
NOINLINE static void print_once(const Cache *cache) {
  bool is_old = has_option(OPTION_TARGET_3_0);
  indent();
  write_text(is_old ? STR("_setBlockTracking(-1),") : STR("_setBlockTracking(-1, true),"));
  write_newline();
  if (!is_old) write_byte('(');
  print_cache_slot(cache, STR("] = "));
  print_node(cache->value);
  if (!is_old) WRITE(").cacheIndex = ");
  if (!is_old) write_number(cache->index);
  write_byte(',');
  write_newline();
  WRITE("_setBlockTracking(1),");
  write_newline();
  print_cache_slot(cache, STR("]"));
  outdent();
}

NOINLINE static void print_cache(const Cache *cache) {
  bool is_copied = cache->value->type == NODE_ARRAY;
  if (is_copied) WRITE("[...(");
  print_cache_slot(cache, STR("] || ("));
  if (cache->node.flags & IS_ONCE) {
    print_once(cache);
  } else {
    print_cache_slot(cache, STR("] = "));
    print_node(cache->value);
  }
  write_byte(')');
  if (is_copied) WRITE(")]");
}

NOINLINE static void print_block(const List *statements) {
  for (uint32_t i = 0; i < statements->count; i++) {
    if (i) write_newline();
    print_node(statements->items[i]);
  }
}

static const Node *code_of(const Node *node) {
  if (node->type == NODE_TEXT_CALL) return ((const Wrapper *)node)->codegen;
  if (node->type != NODE_ELEMENT && node->type != NODE_IF && node->type != NODE_FOR) return node;
  ASSERT(((const Parent *)node)->codegen);
  return ((const Parent *)node)->codegen;
}

void print_node(const AnyNode *given) {
  const Node *node = code_of(given);
  const AnyNode *any = node;
  ASSERT(node->type != NODE_MISSING);
  if (is_tracing()) open_spans(node);
  restore_slack();
  switch (node->type) {
  case NODE_CODE: print_code(any); break;
  case NODE_HELPER: write_helper(node->helper); break;
  case NODE_TEXT: print_string(any); break;
  case NODE_COMMENT: print_comment(any); break;
  case NODE_EXPRESSION: print_expression(any); break;
  case NODE_BOUND: print_bound(any); break;
  case NODE_COMPOUND: FOR_EACH(Node, part, &((const Group *)any)->parts) print_node(part); break;
  case NODE_INTERPOLATION:
    print_pure_mark();
    WRITE("_toDisplayString(");
    print_node(((const Wrapper *)any)->content);
    write_byte(')');
    break;
  case NODE_CALL:
    ASSERT(!node->helper || printer.helpers->uses[node->helper] || profile.user_transforms);
    open_call(node, node->helper ? helper_alias(node->helper) : ((const Call *)any)->callee);
    print_separated(&((const Call *)any)->arguments);
    write_byte(')');
    break;
  case NODE_VNODE: print_vnode(any); break;
  case NODE_OBJECT: print_object(&((const Group *)any)->parts); break;
  case NODE_ARRAY:
  case NODE_NODES: print_array(((const Array *)any)->items); break;
  case NODE_FUNCTION: print_function(any); break;
  case NODE_CONDITIONAL: print_conditional(any); break;
  case NODE_CACHE: print_cache(any); break;
  case NODE_BLOCK: print_block(&((const Group *)any)->parts); break;
  default:
    if (has_option(OPTION_SSR | OPTION_USER_TRANSFORMS)) print_server_node(node);
  }
  if (is_tracing()) close_spans(node);
  restore_slack();
}
