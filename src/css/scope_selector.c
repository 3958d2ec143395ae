// The attribute goes after a selector's anchor: its last part that is no pseudo-class or
// combinator, before any :deep(), :slotted() or :global().
#include "css/scope_selector.h"

#include "base/arena.h"
#include "base/unicode.h"

typedef enum {
  CONTEXT_DEEP = 1 << 0,    // the attribute stands somewhere before
  CONTEXT_SLOTTED = 1 << 1, // inside :slotted()
  CONTEXT_BRANCH = 1 << 2,  // one of the selectors that a split has made
} Context;

// One selector that is being scoped.
typedef struct {
  RuleScope *rule;
  Selector *selector;
  uint32_t context; // Context bits
  SelectorPart *anchor;
  bool needs_attribute;
  bool has_nested_deep;
  Selector *replacement; // the argument of :global()
} Scoping;

static void scope_selector(RuleScope *rule, Selector *selector, uint32_t context, List *results);

void scope_selectors(RuleScope *rule, List *selectors, bool is_deep) {
  List results = {0};
  FOR_EACH(Selector, selector, selectors) {
    scope_selector(rule, selector, is_deep ? CONTEXT_DEEP : 0, &results);
  }
  *selectors = results;
}

// Moves the last items of one list to another, the very last first, until `kept` are left.
static void move_last(List *from, List *to, uint32_t kept) {
  while (from->count > kept) list_push(to, list_remove(from, from->count - 1));
}

// As in the official compiler, there are only as many turns as there were arguments. So the later
// branches of one that splits are scoped twice, and as many of the last arguments not at all.
static void scope_arguments(RuleScope *rule, List *arguments, uint32_t context) {
  List waiting = {0};
  move_last(arguments, &waiting, 0);
  for (uint32_t turn = 1, turns = waiting.count; turn <= turns; turn++) {
    Selector *argument = list_remove(&waiting, waiting.count - 1);
    scope_selector(rule, argument, context & ~CONTEXT_BRANCH, arguments);
    move_last(arguments, &waiting, turn);
  }
  move_last(&waiting, arguments, 0);
}

static SelectorPart *part_at(const List *parts, uint32_t index) {
  return index < parts->count ? parts->items[index] : NULL;
}

static bool is_descendant(const SelectorPart *part) {
  return part && part->kind == PART_COMBINATOR && str_is_blank(part->text);
}

static void replace_part(List *parts, uint32_t index, const List *replacement) {
  List joined = {0};
  for (uint32_t i = 0; i < parts->count; i++) {
    if (i == index) {
      list_push_all(&joined, replacement);
    } else {
      list_push(&joined, parts->items[i]);
    }
  }
  *parts = joined;
}

// The attribute can stand for a first `*`, and for the whitespace after it.
static void drop_leading_universals(Scoping *s) {
  List *parts = &s->selector->parts;
  uint32_t dropped = 0;
  for (SelectorPart *part; (part = part_at(parts, dropped)) && part->kind == PART_UNIVERSAL;) {
    if (dropped + 1 == parts->count) {
      *part = (SelectorPart){.kind = PART_SIMPLE};
    } else {
      dropped += 1 + is_descendant(part_at(parts, dropped + 1));
    }
  }
  if (!dropped) return;
  *parts = (List){parts->items + dropped, parts->count - dropped, parts->capacity - dropped};
}

// `.a :deep(.b)` becomes `.a .b`. Further arguments are lost.
static void unwrap_deep(Scoping *s, uint32_t index) {
  List *parts = &s->selector->parts;
  Selector *argument = list_first(&part_at(parts, index)->arguments);
  bool follows_space = index && is_descendant(part_at(parts, index - 1));
  s->rule->is_deep = true;
  if (argument) {
    if (!follows_space) {
      list_insert(&argument->parts, 0, new_selector_part(PART_COMBINATOR, STR(" ")));
    }
    replace_part(parts, index, &argument->parts);
  } else {
    s->rule->uses_old_deep = true;
    list_remove(parts, index);
    if (follows_space) list_remove(parts, index - 1);
  }
}

static void unwrap_slotted(Scoping *s, uint32_t index, Selector *argument) {
  List results = {0};
  scope_selector(s->rule, argument, (s->context & CONTEXT_DEEP) | CONTEXT_SLOTTED, &results);
  replace_part(&s->selector->parts, index, &((Selector *)list_first(&results))->parts);
  s->needs_attribute = false;
}

// Applies the part at `index` if it is one of those that end the scope, and tells whether it is.
NOINLINE static bool leave_scope(Scoping *s, uint32_t index) {
  SelectorPart *part = part_at(&s->selector->parts, index);
  Selector *argument = list_first(&part->arguments);
  if (part->kind == PART_COMBINATOR) {
    if (!str_equals(part->text, STR(">>>")) && !str_equals(part->text, STR("/deep/"))) return false;
    *part = (SelectorPart){.kind = PART_COMBINATOR, .text = STR(" ")};
    s->rule->uses_old_deep = true;
  } else if (part->kind == PART_DEEP) {
    unwrap_deep(s, index);
  } else if (part->kind != PART_SLOTTED && part->kind != PART_GLOBAL) {
    return false;
  } else if (!argument) {
    s->rule->fault = str_concat(part->text, STR(" needs a selector in parentheses."));
  } else if (part->kind == PART_SLOTTED) {
    unwrap_slotted(s, index, argument);
  } else if (!(s->context & CONTEXT_BRANCH)) {
    s->replacement = argument;
  }
  return true;
}

static bool holds_deep(const Selector *selector) {
  FOR_EACH(SelectorPart, part, &selector->parts) {
    if (part->kind == PART_DEEP) return true;
    FOR_EACH(Selector, argument, &part->arguments) {
      if (holds_deep(argument)) return true;
    }
  }
  return false;
}

// How many arguments of an :is, :where, :has or :not hold a :deep.
static uint32_t count_deep_arguments(const SelectorPart *part) {
  if (part->kind != PART_IS && part->kind != PART_HAS && part->kind != PART_NOT) return 0;
  uint32_t count = 0;
  FOR_EACH(Selector, argument, &part->arguments) count += holds_deep(argument);
  return count;
}

// In `:is(:deep(.a), .b) .c` the attribute has another place for each argument, so each gets a
// selector of its own.
NOINLINE static void split_selector(const Scoping *s, uint32_t index, List *results) {
  SelectorPart *pseudo = part_at(&s->selector->parts, index);
  List arguments = pseudo->arguments;
  pseudo->arguments = (List){0};
  FOR_EACH(Selector, argument, &arguments) {
    Selector *branch = copy_selector(s->selector);
    if (argument != list_first(&arguments)) part_at(&branch->parts, 0)->before = STR(" ");
    if (argument->parts.count) part_at(&argument->parts, 0)->before = STR("");
    list_push(&part_at(&branch->parts, index)->arguments, argument);
    scope_selector(s->rule, branch, s->context | CONTEXT_BRANCH, results);
  }
}

static void scope_deep_arguments(Scoping *s, SelectorPart *pseudo) {
  scope_arguments(s->rule, &pseudo->arguments, s->context | (s->anchor ? CONTEXT_DEEP : 0));
  if (!s->anchor) {
    s->anchor = pseudo;
    s->needs_attribute = false;
  }
  s->has_nested_deep = true;
}

static bool can_anchor(const Scoping *s, const SelectorPart *part) {
  if (s->has_nested_deep) return false;
  return part->kind == PART_SIMPLE ||
         (!s->anchor && (part->kind == PART_UNIVERSAL || part->kind == PART_IS));
}

static void add_attribute(Scoping *s) {
  RuleScope *rule = s->rule;
  List *parts = &s->selector->parts;
  if (rule->has_child_rules) {
    rule->needs_wrapper |= !rule->is_deep;
    s->needs_attribute = rule->is_deep;
  }
  if (s->anchor && s->anchor->kind == PART_IS && !s->has_nested_deep) {
    scope_arguments(rule, &s->anchor->arguments, s->context);
    s->needs_attribute = false;
  }
  uint32_t index = 0;
  if (s->anchor) {
    s->anchor->after = STR("");
    while (parts->items[index++] != s->anchor) continue;
  } else if (parts->count) {
    part_at(parts, 0)->before = STR("");
  } else if (!rule->fault.data) {
    rule->fault = STR("The selector is empty. Write one, or remove the comma before it.");
  }
  if (!s->needs_attribute) return;
  Str attribute = s->context & CONTEXT_SLOTTED ? rule->slotted_attribute : rule->attribute;
  list_insert(parts, index, new_selector_part(PART_SIMPLE, attribute));
}

// Adds what becomes of the selector to `results`: one selector, or more if it is split.
static void scope_selector(RuleScope *rule, Selector *selector, uint32_t context, List *results) {
  Scoping s = {rule, selector, context, .needs_attribute = !(context & CONTEXT_DEEP)};
  drop_leading_universals(&s);
  for (uint32_t i = 0; i < selector->parts.count && !leave_scope(&s, i); i++) {
    SelectorPart *part = selector->parts.items[i];
    uint32_t deep_count = count_deep_arguments(part);
    bool is_ambiguous = deep_count < part->arguments.count && i + 1 < selector->parts.count &&
                        !s.anchor && !(context & CONTEXT_DEEP);
    if (!deep_count) {
      if (can_anchor(&s, part)) s.anchor = part;
    } else if (!is_ambiguous) {
      scope_deep_arguments(&s, part);
    } else if (part->kind != PART_NOT) {
      // The official compiler splits only once, and leaves a branch that needs more as it is.
      if (context & CONTEXT_BRANCH) {
        rule->is_deep = true;
        list_push(results, selector);
      } else {
        split_selector(&s, i, results);
      }
      return;
    }
  }
  add_attribute(&s);
  list_push(results, s.replacement ? s.replacement : selector);
}
