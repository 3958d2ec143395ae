#include "edit/edits.h"

#include "base/arena.h"
#include "base/buffer.h"

typedef enum {
  EDIT_OVERWRITE,
  EDIT_MOVE,
  EDIT_APPEND_LEFT,
  EDIT_PREPEND_LEFT,
  EDIT_APPEND_RIGHT,
  EDIT_PREPEND_RIGHT,
} EditKind;

typedef struct Edit {
  EditKind kind;
  bool is_firm;
  uint32_t start, end, to;
  Str text;
  const Places *places;
  struct Edit *next; // among the insertions of one place
} Edit;

typedef struct {
  Edit *first, *last;
} Insertions;

// The text between two neighbouring cuts.
typedef struct Piece {
  uint32_t start;
  Str text;
  bool is_overwritten;
  Insertions before, after;
  struct Piece *previous, *next; // in the output
} Piece;

// One bit for each offset, and running counts, so that finding a piece takes no search.
typedef struct {
  uint32_t bits, cuts_before;
} CutWord;

// `pieces` are in the order of the source, between two empty ones that stay where they are.
typedef struct {
  CutWord *words;
  Piece *pieces;
} Cuts;

static void note(Edits *edits, EditKind kind, uint32_t start, uint32_t end, Str text) {
  Edit *edit = NEW(Edit);
  *edit = (Edit){.kind = kind, .start = start, .end = end, .text = text};
  list_push(&edits->list, edit);
}

void edits_remove(Edits *edits, uint32_t start, uint32_t end) {
  edits_overwrite(edits, start, end, STR(""));
}

void edits_overwrite(Edits *edits, uint32_t start, uint32_t end, Str text) {
  if (start < end) note(edits, EDIT_OVERWRITE, start, end, text);
}

void edits_move(Edits *edits, uint32_t start, uint32_t end, uint32_t to) {
  if (start >= end || (start <= to && to <= end)) return;
  note(edits, EDIT_MOVE, start, end, STR(""));
  ((Edit *)list_last(&edits->list))->to = to;
}

void edits_append_left(Edits *edits, uint32_t at, Str text) {
  note(edits, EDIT_APPEND_LEFT, at, at, text);
}

void edits_prepend_left(Edits *edits, uint32_t at, Str text) {
  note(edits, EDIT_PREPEND_LEFT, at, at, text);
}

void edits_append_right(Edits *edits, uint32_t at, Str text) {
  note(edits, EDIT_APPEND_RIGHT, at, at, text);
}

void edits_prepend_right(Edits *edits, uint32_t at, Str text) {
  note(edits, EDIT_PREPEND_RIGHT, at, at, text);
}

void edits_add_firmly(Edits *edits, const Edits *insertions) {
  FOR_EACH(Edit, edit, &insertions->list) edit->is_firm = true;
  list_push_all(&edits->list, &insertions->list);
}

void edits_map_latest(Edits *edits, const Places *places) {
  ((Edit *)list_last(&edits->list))->places = places;
}

static void mark_cut(CutWord *words, uint32_t at) { words[at / 32].bits |= 1U << at % 32; }

static Cuts cut_up(const Edits *edits) {
  Str source = edits->source;
  uint32_t word_count = source.length / 32 + 1;
  CutWord *words = NEW_ARRAY(CutWord, word_count);
  mark_cut(words, 0);
  mark_cut(words, source.length);
  FOR_EACH(Edit, edit, &edits->list) {
    mark_cut(words, edit->start);
    mark_cut(words, edit->end);
    mark_cut(words, edit->to);
  }

  Piece *pieces = NEW_ARRAY(Piece, 3 * edits->list.count + 3);
  Piece *last = pieces;
  for (uint32_t i = 0; i < word_count; i++) {
    words[i].cuts_before = (uint32_t)(last - pieces);
    for (uint32_t bits = words[i].bits; bits; bits &= bits - 1) {
      uint32_t at = 32 * i + (uint32_t)__builtin_ctz(bits);
      last->text = str_slice(source, last->start, at);
      last->next = last + 1;
      last[1] = (Piece){.start = at, .previous = last};
      last++;
    }
  }
  return (Cuts){words, pieces};
}

static Piece *piece_from(Cuts cuts, uint32_t at) {
  CutWord word = cuts.words[at / 32];
  return cuts.pieces + 1 + word.cuts_before + __builtin_popcount(word.bits & ((1U << at % 32) - 1));
}

static void append(Insertions *insertions, Edit *edit) {
  edit->next = NULL;
  *(insertions->last ? &insertions->last->next : &insertions->first) = edit;
  insertions->last = edit;
}

static void prepend(Insertions *insertions, Edit *edit) {
  edit->next = insertions->first;
  insertions->first = edit;
  if (!insertions->last) insertions->last = edit;
}

static Insertions firm_ones(Insertions all) {
  Insertions firm = {0};
  for (Edit *edit = all.first, *next; edit; edit = next) {
    next = edit->next;
    if (edit->is_firm) append(&firm, edit);
  }
  return firm;
}

static void overwrite(Piece *first, Piece *last, Str text) {
  Insertions before = first->before, after = last->after;
  for (Piece *piece = first; piece <= last; piece++) {
    piece->text.length = 0;
    piece->before = piece->after = (Insertions){0};
  }
  first->text = text;
  first->is_overwritten = true;
  if (!text.length) return;
  first->before = firm_ones(before);
  last->after = firm_ones(after);
}

static void link(Piece *left, Piece *right) {
  left->next = right;
  right->previous = left;
}

static void move(Piece *first, Piece *last, Piece *before) {
  link(first->previous, last->next);
  link(before->previous, first);
  link(last, before);
}

static void play(Cuts cuts, Edit *edit) {
  Piece *right = piece_from(cuts, edit->start);
  Piece *left = piece_from(cuts, edit->end) - 1;
  switch (edit->kind) {
  case EDIT_OVERWRITE: overwrite(right, left, edit->text); break;
  case EDIT_MOVE: move(right, left, piece_from(cuts, edit->to)); break;
  case EDIT_APPEND_LEFT: append(&left->after, edit); break;
  case EDIT_PREPEND_LEFT: prepend(&left->after, edit); break;
  case EDIT_APPEND_RIGHT: append(&right->before, edit); break;
  case EDIT_PREPEND_RIGHT: prepend(&right->before, edit); break;
  }
}

static void write_insertions(Buffer *output, Insertions insertions, Places *places) {
  for (const Edit *edit = insertions.first; edit; edit = edit->next) {
    if (places && edit->places) places_add_all(places, edit->places, buffer_text(output).length, 0);
    buffer_add(output, edit->text);
  }
}

Str edits_apply(const Edits *edits, Places *places) {
  Cuts cuts = cut_up(edits);
  uint32_t most = edits->source.length;
  FOR_EACH(Edit, edit, &edits->list) {
    play(cuts, edit);
    most += edit->text.length;
  }

  Buffer output = {0};
  buffer_reserve(&output, most);
  for (const Piece *piece = cuts.pieces; piece; piece = piece->next) {
    write_insertions(&output, piece->before, places);
    if (places && piece->text.length) {
      uint32_t copied = piece->is_overwritten ? 0 : piece->text.length;
      places_add(places, (Place){buffer_text(&output).length, piece->start, copied});
    }
    buffer_add(&output, piece->text);
    write_insertions(&output, piece->after, places);
  }
  return buffer_text(&output);
}
