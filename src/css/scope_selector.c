// A selector is written as up to three stretches:
//
//     .list .row:hover   :deep(.cell)   > b
//     ---- head ------   --- exit ---   tail
//
// The exit is its first :deep(), :slotted() or :global(). The head is the component's own, and
// gets the attribute after its anchor, here `.row`. The tail is outside the scope, except after
// :global(), where a new head starts.
#include "css/scope_selector.h"

// Each multiplies the selectors that are written.
enum { MAX_FORKS = 8 };

typedef struct {
  Buffer *out;
  const Part *latest; // of the current selector; NULL at its start
  bool skips_space;   // before the next part
  uint32_t forks;
  Str fault;
} SelectorWriter;

// Below, a NULL scope stands for text that is outside the scope, where only Vue's own
// pseudo-classes are unwrapped. This one is for selectors whose attribute stands elsewhere.
static const Scope unmarked = {0};

static bool is_exit(const Part *part) {
  return part->kind >= PART_DEEP || part->kind == PART_DEEP_COMBINATOR;
}

static bool is_deep_exit(const Part *part) {
  return part && (part->kind == PART_DEEP || part->kind == PART_DEEP_COMBINATOR);
}

static Selector *argument_of(const Part *part) {
  return part->chosen ? part->chosen : part->arguments;
}

// Whether it is an :is(), :where(), :has() or :not() with an argument that is deep, or is not.
static bool has_argument(const Part *part, bool is_deep) {
  if (part->kind < PART_IS || part->kind > PART_NOT) return false;
  if (part->chosen) return part->chosen->is_deep == is_deep;
  for (const Selector *argument = part->arguments; argument; argument = argument->next) {
    if (argument->is_deep == is_deep) return true;
  }
  return false;
}

// In `:is(:deep(.a), .b) .c`, whether `.c` is the component's own depends on the argument.
static bool is_undecided(const Part *part) {
  return part->next && has_argument(part, true) && has_argument(part, false);
}

// ---- Parts

static void write_list(SelectorWriter *w, Selector *first, const Scope *deep, const Scope *shallow);
static void write_tail(SelectorWriter *w, const Part *first, const Part *end);
static void write_selector(SelectorWriter *w, Selector *selector, const Scope *scope);

// All but the whitespace after it. The scopes are for its arguments that are deep, and the others.
static void write_part(SelectorWriter *w, const Part *part, const Scope *deep,
                       const Scope *shallow) {
  const Part *next = part->next;
  if (part->kind == PART_DESCENDANT && next->kind == PART_DEEP && !next->arguments) return;
  if (!w->skips_space) buffer_add(w->out, part->before);
  w->skips_space = false;
  buffer_add(w->out, part->text);
  if (part->arguments) {
    buffer_add_byte(w->out, '(');
    if (part->chosen) {
      Selector only = *part->chosen;
      only.next = NULL;
      write_list(w, &only, deep, shallow);
    } else {
      write_list(w, part->arguments, deep, shallow);
    }
    buffer_add_byte(w->out, ')');
  }
  w->latest = part;
}

// Writes what an exit holds in its place.
static void unwrap(SelectorWriter *w, const Part *exit) {
  bool follows_space = w->latest && w->latest->kind == PART_DESCENDANT;
  if (exit->kind == PART_DEEP_COMBINATOR ||
      (is_deep_exit(exit) && exit->arguments && !follows_space)) {
    buffer_add_byte(w->out, ' ');
    w->skips_space = false;
  }
  if (!exit->arguments) return;
  if (exit->kind == PART_GLOBAL && exit->next) trim_selector(argument_of(exit));
  write_tail(w, argument_of(exit)->first, NULL);
}

static void write_tail(SelectorWriter *w, const Part *first, const Part *end) {
  for (const Part *part = first; part != end; part = part->next) {
    if (is_exit(part)) {
      unwrap(w, part);
    } else {
      write_part(w, part, NULL, NULL);
      buffer_add(w->out, part->after);
    }
  }
}

// ---- The head

typedef struct {
  const Part *first, *exit; // the second is NULL if there is none
  // The last part that is no pseudo-class or combinator; failing that, the first `*` or :is().
  const Part *anchor;
  const Part *gate; // the first that has a :deep() among its arguments. No anchor follows it
} Head;

static Head find_head(const Part *first) {
  Head head = {.first = first};
  for (head.exit = first; head.exit && !is_exit(head.exit); head.exit = head.exit->next) {
    const Part *part = head.exit;
    if (head.gate) continue;
    if (has_argument(part, true)) {
      if (part->kind != PART_NOT || !is_undecided(part)) head.gate = part;
    } else if (part->kind < PART_UNIVERSAL ||
               (!head.anchor && (part->kind == PART_UNIVERSAL || part->kind == PART_IS))) {
      head.anchor = part;
    }
  }
  return head;
}

// `attribute` is for the head itself. An :is() that anchors it, or a gate that nothing anchors,
// has its arguments scoped instead.
static void write_head(SelectorWriter *w, const Head *head, const Scope *scope, Str attribute) {
  const Scope inner = {.own = scope->own, .slotted = scope->slotted};
  const Part *marked = head->anchor ? head->anchor : head->gate;
  bool is_marked_inside = head->gate ? !head->anchor : marked && marked->kind == PART_IS;
  bool is_past_gate = false;
  if (!marked) {
    buffer_add(w->out, attribute);
    w->skips_space = true;
    w->latest = NULL;
  }
  for (const Part *part = head->first; part && part != head->exit; part = part->next) {
    is_past_gate |= part == head->gate;
    const Scope *deep = is_past_gate && has_argument(part, true) ? &unmarked : NULL;
    if (part == marked && is_marked_inside) deep = &inner;
    write_part(w, part, deep, part == head->gate && part->kind == PART_IS ? &inner : deep);
    buffer_add(w->out, part != marked ? part->after : is_marked_inside ? STR("") : attribute);
  }
}

// The compound that holds a :global() is global as a whole. Gives the start of the next head.
static const Part *write_global(SelectorWriter *w, const Part *global) {
  const Part *end = global;
  while (end && !is_combinator(end) && !is_deep_exit(end)) end = end->next;
  end = end && !is_deep_exit(end) ? end->next : NULL;
  write_tail(w, global, end);
  return end;
}

static void write_stretches(SelectorWriter *w, Head head, const Scope *scope) {
  while (head.exit && head.exit->kind == PART_GLOBAL) {
    if (head.exit != head.first) write_head(w, &head, scope, scope->own);
    head = find_head(write_global(w, head.exit));
    if (!head.first) return;
  }
  const Part *tail = head.exit;
  bool is_slotted = tail && tail->kind == PART_SLOTTED;
  write_head(w, &head, scope, is_slotted ? STR("") : scope->own);
  if (is_slotted && tail->arguments) {
    w->latest = NULL;
    write_selector(w, argument_of(tail),
                   &(Scope){.own = scope->slotted, .slotted = scope->slotted});
    tail = tail->next;
  }
  write_tail(w, tail, NULL);
}

// ---- Selectors

// The attribute can stand for a first `*`, and for the whitespace after it.
static Part *skip_universals(Part *part) {
  while (part && part->kind == PART_UNIVERSAL) {
    part = part->next;
    if (part && part->kind == PART_DESCENDANT) part = part->next;
  }
  return part;
}

// What stands before a selector's :global() is ignored.
static void start_at_global(Selector *selector) {
  Part *exit = selector->first;
  while (exit && !is_exit(exit)) exit = exit->next;
  if (exit && exit->kind == PART_GLOBAL) selector->first = exit;
}

// Without `&`, the attribute would ask for one more element between the parent and the rest.
static bool needs_parent(const Selector *selector, const Head *head, const Scope *scope) {
  if (!scope->is_nested || !scope->own.length || selector->has_nesting) return false;
  return is_deep_exit(head->exit) && !head->anchor && !head->gate &&
         (selector->first == head->exit || is_combinator(selector->first));
}

static void write_selector(SelectorWriter *w, Selector *selector, const Scope *scope) {
  start_at_global(selector);
  Head head = find_head(skip_universals(selector->first));
  const Part *bare_exit = head.exit && !head.exit->arguments ? head.exit : NULL;
  if (bare_exit && !is_deep_exit(bare_exit)) {
    w->fault = str_concat(bare_exit->text, STR(" needs a selector in parentheses."));
  } else if (!selector->first || (bare_exit && bare_exit->kind == PART_DEEP &&
                                  bare_exit == head.first && !bare_exit->next)) {
    w->fault = STR("The selector is empty. Write one, or remove the comma before it.");
  } else if (!head.first) {
    buffer_add(w->out, scope->own.length ? scope->own : STR("*"));
    w->skips_space = false;
  } else {
    if (needs_parent(selector, &head, scope)) buffer_add_byte(w->out, '&');
    write_stretches(w, head, scope);
  }
}

// A fork is a part whose arguments each need a selector of their own, and none is chosen yet.
static Part *find_fork(Part *first, const Scope *scope) {
  for (Part *part = first; part; part = part->next) {
    if (!is_exit(part)) {
      if (scope && scope->own.length && part->kind != PART_NOT && is_undecided(part)) return part;
    } else if (part->arguments) {
      if (!part->chosen && part->arguments->next) return part;
      Part *inner = find_fork(argument_of(part)->first, scope);
      if (inner) return inner;
    }
  }
  return NULL;
}

// Writes the selector once for each way through its forks.
static void write_branches(SelectorWriter *w, Selector *selector, const Scope *scope) {
  if (scope) start_at_global(selector);
  Part *fork = find_fork(selector->first, scope);
  w->latest = NULL;
  w->skips_space = false;
  if (!fork && scope) write_selector(w, selector, scope);
  if (!fork && !scope) write_tail(w, selector->first, NULL);
  if (!fork || w->fault.data) return;
  if (++w->forks > MAX_FORKS) w->fault = STR("The selector has too many lists. Split it.");
  for (fork->chosen = fork->arguments; fork->chosen; fork->chosen = fork->chosen->next) {
    if (fork->chosen != fork->arguments) {
      Part *first = skip_universals(selector->first);
      if (first) first->before = STR(" ");
      buffer_add_byte(w->out, ',');
    }
    if (fork->chosen->first) fork->chosen->first->before.length = 0;
    write_branches(w, selector, scope);
  }
  w->forks--;
}

static void write_list(SelectorWriter *w, Selector *first, const Scope *deep,
                       const Scope *shallow) {
  for (Selector *selector = first; selector; selector = selector->next) {
    if (selector != first) buffer_add_byte(w->out, ',');
    write_branches(w, selector, selector->is_deep ? deep : shallow);
  }
}

Str scope_selectors(SelectorList *list, Scope scope, Buffer *out) {
  uint32_t start = buffer_text(out).length;
  SelectorWriter writer = {.out = out};
  write_list(&writer, list->first, &scope, &scope);
  if (list->has_trailing_comma) buffer_add_byte(out, ',');
  list->fault = writer.fault;
  return str_from(buffer_text(out), start);
}

bool styles_own_element(const Selector *selector) {
  bool is_own = true;
  for (const Part *part = selector->first; part; part = part->next) {
    if (part->kind == PART_SLOTTED) return false;
    is_own = part->kind != PART_GLOBAL && (is_own || is_combinator(part));
  }
  return is_own;
}
