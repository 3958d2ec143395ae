// Runs src/js natively on whole scripts, for support.js.
//
// A request is a line "task dialect verbatim assigns length", and that many bytes. An answer is a
// line of JSON.
#include <stdio.h>
#include <stdlib.h>

#include "../native/blocks.h"
#include "base/arena.h"
#include "base/buffer.h"
#include "base/chunk.h"
#include "base/host.h"
#include "component/script/erase.h"
#include "js/tree.h"
#include "request/options.h"

const Profile profile = {
    .typescript = true,
    .early_errors = true,
    .shortcuts = true,
    .syntax_tree = true,
    .components = true,
};
Options options;

_Noreturn void host_abort(Str message) {
  (void)fprintf(stderr, "%.*s\n", (int)message.length, message.data);
  abort();
}

static void print_string(Str text) {
  Str json = text.data ? str_to_json(text) : STR("null");
  (void)fwrite(json.data, 1, json.length, stdout);
}

static void print_error(const char *message, JsSpan span) {
  printf("{\"start\":%u,\"end\":%u,\"error\":", span.start, span.end);
  print_string(str_of(message));
  printf("}");
}

static void print_node(const JsTree *tree, const JsNode *node) {
#define X(id) #id,
  static const char *const kinds[] = {AST_KINDS(X)};
#undef X
  printf("[\"%s\",%u,%u,%u,%u,%d,", kinds[node->kind], node->span.start, node->span.end,
         (uint32_t)node->flags, node->size,
         node->declaration ? (int)node->declaration->span.start : -1);
  print_string(js_string_value(tree, node));
  printf("]");
}

static void print_tree(JsTree *tree) {
  js_resolve(tree);
  printf("{\"nodes\":[");
  FOR_EACH_NODE(node, tree->root) {
    print_node(tree, node);
    if (node != tree->root) printf(",");
  }
  printf("],\"comments\":[");
  for (uint32_t i = 0; i < tree->comment_count; i++) {
    printf("%s[%u,%u]", i ? "," : "", tree->comments[i].start, tree->comments[i].end);
  }
  printf("]}");
}

static void print_exports(const JsTree *tree) {
  List names = js_exported_names(tree);
  printf("\"exports\":[");
  for (uint32_t i = 0; i < names.count; i++) {
    if (i) printf(",");
    print_string(js_exported_name(tree, names.items[i]));
  }
  printf("]");
}

static void print_javascript(JsTree *tree) {
  Edits edits = {.source = tree->text};
  Erasure erasure = erase_types(tree, &edits);
  if (erasure.error) {
    print_error(erasure.error, erasure.error_span);
    return;
  }
  printf("{\"code\":");
  print_string(edits_apply(&edits, NULL));
  printf(",");
  print_exports(tree);
  printf("}");
}

static void answer(char task, Str text, uint32_t dialect) {
  JsTree *tree = js_parse(text, (JsSpan){0, text.length}, dialect);
  if (tree->error) {
    print_error(tree->error, tree->error_span);
  } else if (task == 't') {
    print_tree(tree);
  } else if (task == 'e') {
    print_javascript(tree);
  } else {
    printf("{}");
  }
}

int main(void) {
  char line[64];
  while (fgets(line, sizeof line, stdin)) {
    char *at = line + 1;
    uint32_t dialect = (uint32_t)strtoul(at, &at, 10);
    options.settings[SETTING_VERBATIM_IMPORTS] = strtoul(at, &at, 10) ? STR("") : (Str){0};
    options.settings[SETTING_ASSIGN_FIELDS] = strtoul(at, &at, 10) ? STR("") : (Str){0};
    uint32_t length = (uint32_t)strtoul(at, &at, 10);
    char *text = arena_block(length);
    if (fread(text, 1, length, stdin) != length) return 1;
    names_reset(length);
    answer(line[0], (Str){text, length}, dialect);
    printf("\n");
    (void)fflush(stdout);
    free_host_memory();
    arena_reset();
  }
  return 0;
}
