// A top-level `await` is wrapped, so that the component is the current one again after it.
#include "component/script/compiler.h"

// By its text, as the official compiler decides: a string or a comment counts too.
static bool mentions_await(Str code) {
  const Str word = STR("await");
  for (uint32_t at = 0; (at += str_find(str_from(code, at), word)) < code.length;) {
    bool starts_word = !at || !is_word_character(code.data[at - 1]);
    at += word.length;
    if (starts_word && (at == code.length || !is_word_character(code.data[at]))) return true;
  }
  return false;
}

// The wrapping starts with a parenthesis, which would call the statement before it.
static bool needs_semicolon(const JsNode *await) {
  const JsNode *node = await;
  while (node->kind != AST_EXPRESSION_STATEMENT) {
    node = node->parent;
    if (!node || node->span.start != await->span.start) return false;
  }
  const JsNode *list = node->parent;
  if (list->kind == AST_CASE) return list->first->next != node;
  return list->kind == AST_PROGRAM || (list->kind == AST_BLOCK && list->first != node);
}

static void wrap_await(Compiler *c, const JsNode *await) {
  uint32_t operand = next_token(c->setup, await->span.start + STR("await").length);
  bool is_nested = mentions_await(str_slice(source, operand, await->first->span.end));
  edits_overwrite(&c->edits, await->span.start, operand,
                  FORMAT("%(\n  ([__temp,__restore] = _withAsyncContext(%() => ",
                         WHEN(needs_semicolon(await), ";"), WHEN(is_nested, "async ")));
  edits_append_left(&c->edits, await->span.end,
                    await->parent->kind == AST_EXPRESSION_STATEMENT
                        ? STR(")),\n  await __temp,\n  __restore()\n)")
                        : STR(")),\n  __temp = await __temp,\n  __restore(),\n  __temp\n)"));
}

// Backwards, which meets a parent before its children.
void find_awaits(Compiler *c, const JsNode *statement) {
  for (uint32_t done = 0; done < statement->size;) {
    const JsNode *node = statement - done;
    if (node->kind == AST_AWAIT) {
      runtime_helper(c, STR("withAsyncContext"));
      list_push(&c->awaits, (void *)node);
    }
    done += ast_is_function(node->kind) ? node->size : 1;
  }
}

NOINLINE void wrap_awaits(Compiler *c) { FOR_EACH(JsNode, await, &c->awaits) wrap_await(c, await); }
