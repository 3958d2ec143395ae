// What one effect reads more than once goes into a variable: first names and members, then whole
// terms. Nothing is parsed again: a variable is noted as a Cut in the tree of each term that uses
// it.
#include "base/arena.h"
#include "base/unicode.h"
#include "template/vapor/emit/reads.h"

// Terms that are equal once their members have been replaced.
typedef struct Repetition {
  Shared shared;
  Str text; // with those replaced
  uint32_t length;
  List readers;  // Reader
  List absorbed; // Operand: those that it makes needless
} Repetition;

static Str unique_name(Reads *reads, Str text) {
  Str base = as_variable_name(text);
  if (!base.length) base = STR("exp");
  Operand *first = operand_named(reads, intern(base));
  Operand *free = first;
  // A few may have become free again. Going through many each time would be quadratic.
  enum { FEW = 16 };
  if (first->next_suffix < FEW) first->next_suffix = 0;
  while (free->is_reserved) {
    free = operand_named(reads,
                         intern(str_concat3(base, STR("_"), str_of_number(++first->next_suffix))));
  }
  free->is_reserved = true;
  return free->text->text;
}

static void add_cut(List *cuts, const JsNode *node, Shared *shared) {
  Cut *cut = NEW(Cut);
  *cut = (Cut){node, shared};
  list_push(cuts, cut);
}

static uint32_t place_from_end(const void *cut) {
  return ~(uint32_t)((const Cut *)cut)->node->span.end;
}

// Puts cuts in order, without those that lie in another.
static void tidy_cuts(List *cuts) {
  List backwards = {0};
  list_sort(cuts, place_from_end);
  FOR_EACH(Cut, cut, cuts) {
    const Cut *last = list_last(&backwards);
    if (last && js_contains(cut->node, last->node)) backwards.count--;
    if (!last || !js_contains(last->node, cut->node)) list_push(&backwards, cut);
  }
  for (cuts->count = 0; backwards.count;) list_push(cuts, backwards.items[--backwards.count]);
}

// ---- Names and members

static bool is_repeated(const Operand *operand) {
  return operand->count > 1 && !operand->is_updated && !(operand->text->traits & TRAIT_GLOBAL);
}

static void choose_operands(Reads *reads) {
  FOR_EACH(Operand, operand, &reads->operands) {
    if (!is_repeated(operand)) continue;
    bool is_name = operand->shared.is_name;
    operand->shared.name = is_name ? operand->text->text : unique_name(reads, operand->text->text);
    operand->is_declared = !is_name || is_worth_a_variable(operand);
  }
  FOR_EACH(Reader, reader, &reads->readers) {
    FOR_EACH(Read, read, &reader->reads) {
      Shared *shared = &read->operand->shared;
      if (shared->name.data && !shared->is_name) add_cut(&reader->term->cuts, read->node, shared);
    }
    if (reader->term->cuts.count > 1) tidy_cuts(&reader->term->cuts);
  }
}

static Term *value_of_operand(const Operand *operand) {
  Str text = operand->text->text;
  if (operand->shared.is_name) return name_term(text);
  const Term *first = ((const Reader *)operand->readers.items[0])->term;
  if (!str_equals(js_text(first->tree, operand->first_node), text)) return term_of_code(text);
  Term *value = term_within(first, operand->first_node);
  value->cuts = (List){0};
  return value;
}

// ---- Whole terms

static bool can_be_shared(const Reader *reader) {
  const Term *term = reader->term;
  const Cut *cut = list_first(&term->cuts);
  if (!term->node || term_is(term, AST_NAME) || (cut && cut->node == term->node)) return false;
  FOR_EACH(Operand, operand, &reader->operands) {
    if (operand->is_updated || operand->text->traits & TRAIT_GLOBAL) return false;
  }
  return reader->operands.count;
}

static Str text_with_cuts(const Term *term) {
  if (!term->cuts.count) return term->text;
  Buffer text = {0};
  const char *copied = term->text.data;
  FOR_EACH(Cut, cut, &term->cuts) {
    Str member = js_text(term->tree, cut->node);
    buffer_add(&text, str_between(copied, member.data));
    buffer_add(&text, cut->shared->name);
    copied = str_end(member);
  }
  buffer_add(&text, str_between(copied, str_end(term->text)));
  return buffer_text(&text);
}

static uint32_t longest_first(const void *repetition) {
  return ~((const Repetition *)repetition)->length;
}

static List find_repetitions(Reads *reads) {
  List all = {0};
  const void *owner = NEW(char);
  FOR_EACH(Reader, reader, &reads->readers) {
    if (!can_be_shared(reader)) continue;
    Str text = text_with_cuts(reader->term);
    Note *note = lasting_note(owner, text);
    if (!note->item) list_push(&all, note->item = NEW(Repetition));
    reader->repetition = note->item;
    reader->repetition->text = text;
    list_push(&reader->repetition->readers, reader);
  }
  List repeated = {0};
  FOR_EACH(Repetition, repetition, &all) {
    if (repetition->readers.count == 1) continue;
    repetition->length = utf16_length(repetition->text);
    list_push(&repeated, repetition);
  }
  list_sort(&repeated, longest_first);
  return repeated;
}

// An operand that only one repetition reads, once each time, needs no variable of its own.
static void absorb_operands(const Reads *reads) {
  FOR_EACH(Operand, operand, &reads->operands) {
    Repetition *only = ((const Reader *)operand->readers.items[0])->repetition;
    bool is_absorbed = operand->is_declared && only && only->readers.count == operand->count;
    FOR_EACH(Reader, reader, &operand->readers) is_absorbed &= reader->repetition == only;
    if (is_absorbed) list_push(&only->absorbed, operand);
  }
}

static void name_repetition(Reads *reads, Repetition *repetition) {
  FOR_EACH(Operand, operand, &repetition->absorbed) {
    operand->is_declared = false;
    operand_named(reads, intern(operand->shared.name))->is_reserved = false;
  }
  Shared *shared = &repetition->shared;
  shared->name = unique_name(reads, repetition->text);
  shared->value = NEW(Term);
  *shared->value = *((const Reader *)repetition->readers.items[0])->term;
  // In a longer chain, `a?.b` ends more than itself.
  bool can_be_part = str_find(repetition->text, STR("?.")) == repetition->text.length;
  FOR_EACH(Reader, reader, &repetition->readers) {
    Str text = reader->term->text;
    reader->term->whole = shared;
    if (!can_be_part) continue;
    lasting_note(&reads->readers, text)->item = shared;
    lasting_note(&reads->operands, str_of_number(text.length))->number = true;
  }
}

// Only the nodes of a length that a repetition has are looked up, so a long chain stays linear.
static void cut_repetitions(Reads *reads, Term *term) {
  uint32_t member_cuts = term->cuts.count;
  for (uint32_t back = 0; back < term->node->size; back++) {
    const JsNode *node = term->node - back;
    Str text = js_text(term->tree, node);
    bool may_be =
        node->size > 1 && lasting_note(&reads->operands, str_of_number(text.length))->number;
    Shared *shared = may_be ? lasting_note(&reads->readers, text)->item : NULL;
    if (shared) add_cut(&term->cuts, node, shared);
    if (shared || ast_is_function(node->kind) || ast_is_extra(node->kind)) back += node->size - 1;
  }
  if (term->cuts.count > member_cuts) tidy_cuts(&term->cuts);
}

List find_shared(const List *terms) {
  List shared = {0};
  Reads *reads = NEW(Reads);
  find_reads(reads, terms);
  bool has_repeats = false;
  FOR_EACH(Operand, operand, &reads->operands) has_repeats |= operand->count > 1;
  if (!has_repeats) return shared;

  choose_operands(reads);
  List repetitions = find_repetitions(reads);
  if (repetitions.count) absorb_operands(reads);
  FOR_EACH(Repetition, repetition, &repetitions) name_repetition(reads, repetition);
  FOR_EACH(Term, term, terms) {
    if (repetitions.count && term->node && !term->whole) cut_repetitions(reads, term);
  }
  // A member is read through the variables of its names.
  List members = {0};
  FOR_EACH(Operand, operand, &reads->operands) {
    if (operand->shared.name.data) operand->shared.value = value_of_operand(operand);
    if (operand->is_declared)
      list_push(operand->shared.is_name ? &shared : &members, &operand->shared);
  }
  list_push_all(&shared, &members);
  FOR_EACH(Repetition, repetition, &repetitions) list_push(&shared, &repetition->shared);
  return shared;
}
