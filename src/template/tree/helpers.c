#include "template/tree/helpers.h"

#include "base/chunk.h"
#include "request/options.h"

#define ALIAS(id, name) "_" #name "\0"

static Str aliases[HELPER_COUNT];

NOINLINE static void find_alias(Helper helper) {
  const char *all = CLIENT_HELPERS(ALIAS) FULL_PROFILE_HELPERS(ALIAS);
  const char *listed = profile.options & OPTION_BINDINGS ? all : CLIENT_HELPERS(ALIAS);
  aliases[helper] = nth_string(listed, helper - 1);
}

Str helper_alias(Helper helper) {
  if (!aliases[helper].length) find_alias(helper);
  return aliases[helper];
}

void set_helper_alias(Helper helper, Str alias) { aliases[helper] = alias; }

bool is_server_helper(Helper helper) {
#define HELPER_CASE(id, name) case HELPER_##id:
  switch (helper) {
    SERVER_HELPERS(HELPER_CASE) return profile.options & OPTION_SSR;
  default: return false;
  }
}

void helpers_add(HelperSet *set, Helper helper) {
  if (!set->uses[helper]++) set->order[set->count++] = (uint8_t)helper;
}

void helpers_remove(HelperSet *set, Helper helper) {
  if (!set->uses[helper] || --set->uses[helper]) return;
  uint8_t kept = 0;
  for (uint32_t i = 0; i < set->count; i++) {
    if (set->order[i] != helper) set->order[kept++] = set->order[i];
  }
  set->count = kept;
}

void helpers_add_all(HelperSet *set, const HelperSet *more) {
  for (uint32_t i = 0; i < more->count; i++) {
    Helper helper = more->order[i];
    helpers_add(set, helper);
    set->uses[helper] += more->uses[helper] - 1;
  }
}
