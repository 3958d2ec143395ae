// The files to compile: those of the call, and those in its folders.
#pragma once

#include <stddef.h>

typedef struct {
  const char *path; // as messages give it; "-" is standard input
  const char *real; // to open it by
  const char *stem; // of its outputs in --out-dir: without an extension, perhaps in a folder
} Job;

typedef struct {
  Job *items;
  size_t count;
} Jobs;

Jobs find_jobs(void);
