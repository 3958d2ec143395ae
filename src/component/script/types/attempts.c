// Faults and limits. Types can be circular, and a few lines can stand for billions of members.
#include "base/unicode.h"
#include "component/script/types/scope.h"

static Fault fault_at(Type at, Str message) {
  return (Fault){message, at.scope->file->file, at.node->span};
}

void reject_type(Types *types, Type at, Str message) {
  note_fault(types->fault, fault_at(at, message));
}

Fault begin_attempt(Types *types) {
  Fault outer = *types->fault;
  *types->fault = (Fault){0};
  return outer;
}

Fault end_attempt(Types *types, Fault outer) {
  Fault inner = *types->fault;
  *types->fault = has_fault(&outer) ? outer : types->excess;
  return inner;
}

bool take_steps(Types *types, Type at, uint32_t count) {
  if (!has_fault(&types->excess) && count <= types->steps_left) {
    types->steps_left -= count;
    return true;
  }
  note_fault(&types->excess, fault_at(at, STR("This type takes too much work to resolve.")));
  note_fault(types->fault, types->excess);
  return false;
}

bool enter_type(Types *types, Type type) {
  if (!take_steps(types, type, 1)) return false;
  if (types->depth == MAX_TYPE_DEPTH) {
    reject_type(types, type,
                FORMAT("This type refers to itself, or is more than % levels deep.",
                       str_of_number(MAX_TYPE_DEPTH)));
    return false;
  }
  types->depth++;
  return true;
}

static bool follows_ignore(const JsTree *tree, uint32_t start) {
  if (!tree) return false;
  for (uint32_t i = js_comment_from(tree, start); i--; start = tree->comments[i].start) {
    JsSpan span = tree->comments[i];
    if (!str_is_blank(str_slice(tree->text, span.end, start))) break;
    Str comment = str_slice(tree->text, span.start, span.end);
    if (str_find(comment, STR("@vue-ignore")) < comment.length) return true;
  }
  return false;
}

bool is_ignored(Type type) {
  const TypeFile *file = type.scope->file;
  const JsNode *parent = type.node->parent;
  uint32_t start = type.node->span.start;
  // A comment belongs to the outermost node that starts after it.
  if (!file->has_ignores || !parent || parent->span.start == start) return false;
  return follows_ignore(file->trees[0], start) || follows_ignore(file->trees[1], start);
}
