// Names for helpers and variables that meet none of the script's, nor each other.
#include "base/arena.h"
#include "template/analysis/bindings.h"
#include "template/vapor/emit/emit.h"

static Str plain_alias(Runtime helper) {
#define SPELLING(name) "_" #name "\0"
  static Str spellings[VUE_COUNT];
  if (!spellings[helper].data) spellings[helper] = nth_string(RUNTIME_HELPERS(SPELLING), helper);
  return spellings[helper];
}

Str helper_export(Runtime helper) { return str_from(plain_alias(helper), 1); }

static Name *numbered(Str base, uint32_t number) {
  return intern(number ? str_concat(base, str_of_number(number)) : base);
}

// Without an `owner`, every variable so far is taken.
static Name *free_name(Str base, uint32_t number, const void *owner) {
  for (;; number++) {
    Name *name = numbered(base, number);
    if (binding_of(name) || name->in_scope || name->facts & FACT_HELPER_ALIAS) continue;
    if (owner ? !brief_note(owner, name)->number : !(name->facts & FACT_LOCAL)) return name;
  }
}

Str alias_of(Runtime helper) {
  if (is_listed(helper)) return emitter.aliases[helper];
  Runtime namesake = helper == VUE_withVaporKeys        ? VUE_withKeys
                     : helper == VUE_withVaporModifiers ? VUE_withModifiers
                                                        : helper;
  Name *alias = free_name(plain_alias(namesake), 0, NULL);
  alias->facts |= FACT_HELPER_ALIAS;
  emitter.helpers[emitter.helper_count++] = (uint8_t)helper;
  return emitter.aliases[helper] = alias->text;
}

Str new_local(Str base, const void *owner) {
  Name *name = free_name(base, 0, owner);
  name->facts |= FACT_LOCAL;
  brief_note(owner, name)->number = true;
  return name->text;
}

Str new_slot_variable(void) {
  uint32_t *first = &emitter.next_slot_variable;
  for (Name *name; name = numbered(STR("s"), *first), name->facts & FACT_LOCAL || binding_of(name);)
    ++*first;
  Name *name = free_name(STR("s"), *first, NULL);
  name->facts |= FACT_LOCAL;
  return name->text;
}

Str as_variable_name(Str text) {
  char *start = arena_text(text.length);
  char *next = start;
  for (uint32_t i = 0; i < text.length; i++) {
    if (is_alphanumeric(text.data[i])) {
      *next++ = text.data[i];
    } else if (next == start || next[-1] != '_') {
      *next++ = '_';
    }
  }
  return str_between(start, next - (next > start && next[-1] == '_'));
}
