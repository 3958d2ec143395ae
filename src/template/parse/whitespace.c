// Which whitespace stays. That depends on a text's neighbours, so it is settled when its parent
// ends.
#include "base/arena.h"
#include "template/parse/parser.h"

NOINLINE void skip_many_spaces(Parser *p) {
  const char *at = p->at;
  SKIP_UNTIL(at, p->end, ~html_spaces(chunk));
  p->at = at;
}

// Whether there is any whitespace other than single spaces.
static bool needs_condensing(Str text) {
  uint32_t follows_space = 0;
  for (uint32_t at = 0; at < text.length; at += CHUNK_SIZE) {
    Chunk chunk = chunk_load(text.data + at);
    uint32_t spaces = match_bits(html_spaces(chunk)) & first_bits(text.length - at);
    if (spaces & (spaces << 1 | follows_space | match_bits(chunk != ' '))) return true;
    follows_space = spaces >> (CHUNK_SIZE - 1);
  }
  return false;
}

Str condense_spaces(Str text) {
  if (profile.shortcuts && !needs_condensing(text)) return text;
  char *start = arena_text(text.length);
  char *next = start;
  for (const char *at = text.data, *end = str_end(text); at < end;) {
    const char *word = at;
    SKIP_UNTIL(at, end, html_spaces(chunk));
    next = copy_text(next, str_between(word, at));
    if (at < end) *next++ = ' ';
    SKIP_UNTIL(at, end, ~html_spaces(chunk));
  }
  return str_between(start, next);
}

NOINLINE static Str without_carriage_returns(Str text) {
  Str kept = STR("");
  for (uint32_t at; (at = str_find(text, STR("\r\n"))) < text.length;) {
    kept = str_concat(kept, str_slice(text, 0, at));
    text = str_from(text, at + 1);
  }
  return str_concat(kept, text);
}

static bool is_removable(Str spaces, const Node *before, const Node *after) {
  if (!before || !after) return true;
  if (has_option(OPTION_PRESERVE_WHITESPACE)) return false;
  if (before->type == NODE_INTERPOLATION || after->type == NODE_INTERPOLATION) return false;
  return before->type == NODE_COMMENT || after->type == NODE_COMMENT ||
         str_contains(spaces, '\n') || str_contains(spaces, '\r');
}

void condense_children(const Parser *p, List *children) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < children->count; i++) {
    Text *child = children->items[i];
    if (child->node.type != NODE_TEXT) {
      // Stays as it is.
    } else if (p->pre_depth) {
      child->text = without_carriage_returns(child->text);
    } else if (is_all_html_space(child->text)) {
      const Node *before = kept ? children->items[kept - 1] : NULL;
      const Node *after = i + 1 < children->count ? children->items[i + 1] : NULL;
      if (is_removable(child->text, before, after)) continue;
      child->text = STR(" ");
    } else if (!has_option(OPTION_PRESERVE_WHITESPACE)) {
      child->text = condense_spaces(child->text);
    }
    children->items[kept++] = child;
  }
  children->count = kept;
}
