// The files of --out-dir. They wait in memory, so that a failure leaves the folder as it was.
#pragma once

#include "jobs.h"

// The real path of the folder that a job's outputs go to. A new string.
char *output_folder(const Job *job);

// Of a job's main output.
const char *output_extension(void);

// Notes a file that has been read. To write over it is a wrong call.
void protect_file(const char *real);

// Ends as a wrong call if two inputs would share an output.
void check_output_names(Jobs jobs);

// Takes over `content`.
void keep_output(const Job *job, const char *extension, char *content);

// Writes every file under a temporary name, and only then gives each its own.
void write_outputs(void);
