#include "template/vapor/emit/reads.h"

#include "base/arena.h"
#include "base/format.h"
#include "js/number.h"

Operand *operand_named(Reads *reads, Name *text) {
  Note *note = brief_note(reads, text);
  if (!note->item) {
    Operand *operand = note->item = NEW(Operand);
    operand->text = text;
  }
  return note->item;
}

typedef struct {
  Reads *reads;
  Reader *reader;
  const JsTree *tree;
  bool has_global, has_local; // in the member that is being spelt
} Search;

static Operand *note_read(const Search *search, Name *text, const JsNode *node, bool is_name) {
  Operand *operand = operand_named(search->reads, text);
  Reader *reader = search->reader;
  if (!operand->count++) {
    list_push(&search->reads->operands, operand);
    operand->first_node = node;
  }
  operand->shared.is_name |= is_name;
  operand->is_reserved |= is_name;
  if (list_last(&operand->readers) != reader) {
    list_push(&operand->readers, reader);
    list_push(&reader->operands, operand);
  }
  Read *read = NEW(Read);
  *read = (Read){operand, node};
  list_push(&reader->reads, read);
  return operand;
}

static bool is_non_null(const JsNode *node) {
  return node->kind == AST_CAST && (node - 1)->kind == AST_MARK;
}

static bool is_access(const JsNode *node) { return node->kind == AST_MEMBER || is_non_null(node); }

// ---- Spelling a member. It notes the names in it, and gives an absent string if it is not simple.

static Str spell(Search *search, const JsNode *top);

static Str spell_leaf(Search *search, const JsNode *node) {
  Str text = js_text(search->tree, node);
  if (node->kind == AST_NAME) {
    note_read(search, node->name, node, true);
    search->has_global |= (node->name->traits & TRAIT_GLOBAL) != 0;
    search->has_local |= node->declaration != NULL;
  }
  if (node->kind == AST_NUMBER) return js_number_text(text);
  if (node->kind == AST_NAME || node->kind == AST_KEY) return node->name->text;
  return node->kind == AST_STRING ? text : (Str){0};
}

// What a node adds to the spelling of its first child.
static bool spell_rest(Search *search, const JsNode *node, Buffer *text) {
  bool is_simple = true;
  bool is_computed = node->flags & AST_IS_COMPUTED;
  if (node->flags & AST_IS_OPTIONAL) buffer_add(text, STR("?."));
  if (node->kind == AST_BINARY) ADD_FORMAT(text, " % ", node->name->text);
  if (node->kind == AST_CALL) buffer_add_byte(text, '(');
  if (is_computed) buffer_add_byte(text, '[');
  if (node->kind == AST_MEMBER && !is_computed && !(node->flags & AST_IS_OPTIONAL))
    buffer_add_byte(text, '.');
  for (const JsNode *child = node->first->next; child; child = child->next) {
    Str part = spell(search, child);
    is_simple &= part.data != NULL;
    buffer_add(text, part);
    if (child->next) buffer_add(text, STR(", "));
  }
  if (is_computed) buffer_add_byte(text, ']');
  bool is_wrapped = node->kind == AST_BINARY && node->flags & AST_IS_PARENTHESIZED;
  if (node->kind == AST_CALL || is_wrapped) buffer_add_byte(text, ')');
  return is_simple;
}

// A chain that grows to the left may be of any length, so it is followed in a loop.
static Str spell(Search *search, const JsNode *top) {
  Buffer text = {0};
  const JsNode *node = top;
  for (; is_access(node) || node->kind == AST_CALL || node->kind == AST_BINARY;
       node = node->first) {
    if (node->kind == AST_BINARY && node->flags & AST_IS_PARENTHESIZED) buffer_add_byte(&text, '(');
  }
  Str leaf = spell_leaf(search, node);
  if (node == top) return leaf;
  bool is_simple = leaf.data;
  buffer_add(&text, leaf);
  while (node != top) {
    node = node->parent;
    is_simple &= spell_rest(search, node, &text);
  }
  return is_simple ? buffer_text(&text) : (Str){0};
}

// ---- Finding

// Whether it has to stay where it is: a call may need its `this`, and a chain its short circuit.
static bool is_bound_in_place(const JsNode *member) {
  if (member->parent->kind == AST_CALL) return true;
  while (is_non_null(member->parent)) member = member->parent;
  const JsNode *chain = member->parent;
  return chain->kind == AST_MEMBER && chain->first == member &&
         (chain->flags & (AST_IS_IN_CHAIN | AST_IS_OPTIONAL)) == AST_IS_IN_CHAIN;
}

static void note_member(Search *search, const JsNode *member, bool is_updated) {
  search->has_global = search->has_local = false;
  Str text = js_text(search->tree, member);
  const JsNode *key = member->first->next;
  // Most are `a.b`, which is spelt already.
  if (js_is(key, AST_KEY) && member->size == 3 &&
      text.length == member->first->name->text.length + 1 + key->name->text.length) {
    spell_leaf(search, member->first);
  } else {
    text = spell(search, member);
  }
  if (!text.data || search->has_global || is_bound_in_place(member)) return;
  note_read(search, intern(text), member, false)->is_updated |= is_updated || search->has_local;
}

enum { IN_ACCESS = 1, IN_WRITE = 2 };

// For each node, what is around it. Parents come after their children.
static const uint8_t *find_surroundings(const JsNode *top) {
  const JsNode *start = js_subtree_start(top);
  uint8_t *around = NEW_ARRAY(uint8_t, top->size);
  for (uint32_t i = top->size - 1; i--;) {
    const JsNode *parent = start[i].parent;
    bool writes = parent->kind == AST_ASSIGNMENT || parent->kind == AST_UPDATE;
    around[i] =
        (uint8_t)(around[parent - start] | is_access(parent) * IN_ACCESS | writes * IN_WRITE);
  }
  return around;
}

static void search_tree(Search *search, const JsNode *top) {
  const uint8_t *around = find_surroundings(top);
  // Each link of `a[b][c]…` is spelt from the start, so an endless chain is followed only so far.
  int64_t nodes_left = 64 * (int64_t)top->size;
  FOR_EACH_NODE(node, top) {
    uint8_t surroundings = *around++;
    if (!is_free_name(node)) continue;
    const JsNode *parent = node->parent;
    bool is_written = surroundings & IN_WRITE;
    if (node != top && is_access(parent)) {
      if (parent->first != node && is_free_name(parent->first)) continue;
      if ((nodes_left -= parent->size) >= 0) note_member(search, parent, is_written);
    } else if (!(surroundings & IN_ACCESS)) {
      note_read(search, node->name, node, true)->is_updated |= is_written;
    }
  }
}

void find_reads(Reads *reads, const List *terms) {
  FOR_EACH(Term, term, terms) {
    Search search = {.reads = reads, .reader = NEW(Reader), .tree = term->tree};
    search.reader->term = term;
    list_push(&reads->readers, search.reader);
    if (term->kind == TERM_NAME) note_read(&search, term->name, NULL, true);
    if (term->kind == TERM_TREE) search_tree(&search, term->node);
  }
}

// ---- Comparing

// As many reads in the same order, or more reads of no other operands.
static bool reads_alike(const Reader *a, const Reader *b) {
  if (a->reads.count == b->reads.count) {
    for (uint32_t i = 0; i < a->reads.count; i++) {
      if (((Read *)a->reads.items[i])->operand != ((Read *)b->reads.items[i])->operand)
        return false;
    }
    return true;
  }
  const Reader *shorter = a->reads.count < b->reads.count ? a : b;
  const Reader *longer = shorter == a ? b : a;
  FOR_EACH(Operand, operand, &shorter->operands) operand->seen_in = shorter;
  FOR_EACH(Operand, operand, &longer->operands) {
    if (operand->seen_in != shorter) return false;
  }
  return true;
}

bool is_worth_a_variable(const Operand *name) {
  if (name->count > name->readers.count) return true;
  const Reader *first = name->readers.items[0];
  bool are_as_long = true;
  bool are_all_alike = true;
  FOR_EACH(Reader, reader, &name->readers) {
    // Two terms may have many names in common, and are compared once.
    if (reader != first && reader->compared_with != first) {
      reader->compared_with = first;
      reader->is_alike = reads_alike(first, reader);
    }
    bool is_as_long = reader->reads.count == first->reads.count;
    if (!is_as_long && reader->is_alike) return false;
    are_as_long &= is_as_long;
    are_all_alike &= reader == first || reader->is_alike;
  }
  return !are_as_long || !are_all_alike || first->reads.count == 1;
}
