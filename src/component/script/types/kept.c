#include "component/script/types/kept.h"

#include "base/chunk.h"

// Enough for Vue's own declarations and a few libraries. scripts/build-wasm.sh has the number too.
enum { ROOM_SIZE = 1536 << 10 };

typedef struct Kept {
  File file;
  ParsedFile parsed;
  const struct Kept *earlier;
} Kept;

static _Alignas(void *) char room[ROOM_SIZE + SPARE_BYTES];
static size_t used;
static bool is_full;
static const Kept *latest;

void begin_keeping(void) {
  if (is_full) used = 0, latest = NULL;
  is_full = false;
}

const ParsedFile *find_kept(const File *file) {
  for (const Kept *kept = latest; kept; kept = kept->earlier) {
    if (kept->file.text.length != file->text.length) continue;
    if (str_equals(kept->file.path, file->path) && str_equals(kept->file.text, file->text)) {
      return &kept->parsed;
    }
  }
  return NULL;
}

static size_t aligned(size_t size) { return (size + sizeof(void *) - 1) & ~(sizeof(void *) - 1); }

// NULL once the room is full.
static void *keep(const void *bytes, size_t size) {
  is_full |= aligned(size) > ROOM_SIZE - used;
  if (is_full) return NULL;
  char *copy = room + used;
  used += aligned(size);
  return size ? memcpy(copy, bytes, size) : copy;
}

static Str keep_text(Str text) { return (Str){keep(text.data, text.length), text.length}; }

// Each once for a file.
static Name *keep_name(const Kept *owner, Name *name) {
  Note *copy = brief_note(owner, name);
  if (copy->item) return copy->item;
  Name plain = {.text = keep_text(name->text), .word = name->word, .traits = name->traits};
  return copy->item = keep(&plain, sizeof plain);
}

static JsNode *moved(const JsNode *node, const JsNode *from, JsNode *to) {
  return node ? to + (node - from) : NULL;
}

static const JsTree *keep_tree(const Kept *owner, const JsTree *tree) {
  const JsNode *nodes = js_subtree_start(tree->root);
  JsNode *copies = keep(nodes, tree->root->size * sizeof *nodes);
  if (!copies) return NULL;
  for (JsNode *node = copies; node < copies + tree->root->size; node++) {
    node->first = moved(node->first, nodes, copies);
    node->next = moved(node->next, nodes, copies);
    node->parent = moved(node->parent, nodes, copies);
    if (node->name) node->name = keep_name(owner, node->name);
  }
  JsTree copy = *tree;
  copy.text = owner->file.text;
  copy.root = moved(tree->root, nodes, copies);
  copy.comments = keep(tree->comments, tree->comment_count * sizeof *tree->comments);
  return keep(&copy, sizeof copy);
}

void keep_parsed(const File *file, ParsedFile parsed) {
  // One that would fill much of the room would only push the others out, again and again.
  if (file->text.length > ROOM_SIZE / 8) return;
  Kept draft = {{keep_text(file->path), keep_text(file->text)}, parsed, latest};
  Kept *kept = keep(&draft, sizeof draft);
  for (uint32_t i = 0; kept && i < COUNT_OF(parsed.trees) && parsed.trees[i]; i++) {
    kept->parsed.trees[i] = keep_tree(kept, parsed.trees[i]);
  }
  if (!is_full) latest = kept;
}
