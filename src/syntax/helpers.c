#include "syntax/helpers.h"

#include "syntax/options.h"

#define ALIAS(id, name) {"_" #name, sizeof #name},

Str helper_alias(Helper helper) {
  static const Str client[] = {CLIENT_HELPERS(ALIAS)};
  static const Str others[] = {FULL_PROFILE_HELPERS(ALIAS)};
  bool is_other = (profile.options & OPTION_SSR) && helper > COUNT_OF(client);
  return is_other ? others[helper - COUNT_OF(client) - 1] : client[helper - 1];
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
