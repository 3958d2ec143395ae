// The files of --out-dir. They wait in memory, so that a failure leaves the folder as it was.
#pragma once

#include "base/str.h"
#include "jobs.h"

// The real path of the folder that a job's outputs go to. A new string.
char *output_folder(const Job *job);

bool is_in_out_dir(const char *real);

// Copies `content`. Ends as a wrong call if another job has an output of this name.
void keep_output(const Job *job, const char *extension, Str content);

// Writes every file under a temporary name, and only then gives each its own. To replace
// an input, or a file that one refers to, is a wrong call.
void write_outputs(const Job *jobs);
