// The names that postcss-modules, and so Vite, gives by default: `.title` becomes
// `._title_1x2y3_7`, from a hash of the whole sheet and the line in which ".title" first stands.
#pragma once

#include "base/str.h"

typedef struct {
  Str hash;
  struct Prefix *classes;
} LocalNames;

LocalNames local_names_for(Str sheet);
Str default_local_name(LocalNames *names, Str name);
