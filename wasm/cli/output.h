// The files of --out-dir. They wait in memory, so that a failure leaves the folder as it was.
#pragma once

#include "jobs.h"

// The real path of the folder that a job's outputs go to. A new string.
char *output_folder(const Job *job);

// Of a job's main output.
const char *output_extension(void);

// Ends as a wrong call if two inputs would share an output.
void check_output_names(Jobs jobs);

// Takes over `content`.
void keep_output(const Job *job, const char *extension, char *content);

// Writes every file under a temporary name, and only then gives each its own. To replace
// an input, or a file that one refers to, is a wrong call.
void write_outputs(Jobs jobs);
