// Reads the files to compile.
#pragma once

#include "jobs.h"
#include "request/source.h"

typedef struct {
  const char *name; // for messages
  const Job *job;
  Str text; // with no BOM and with \n for each line break, but that a copy has its very bytes
} Input;

// The one that is being compiled.
extern Input input;

static inline bool is_standard_input(const char *path) { return path[0] == '-' && !path[1]; }

// Replaces `input`. Reports and returns false if the file is not text.
bool read_input(const Job *job);

// The text of a file, as `Input` has it. It lies in `*bytes`, which is reallocated.
Str read_text_file(const char *real, const char *name, char **bytes);

// As much of the text as is well-formed UTF-8 without a NUL.
Str utf8_prefix(Str text);
