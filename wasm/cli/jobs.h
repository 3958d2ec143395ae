// What there is to do: the files of the call, those in its folders, and what these turn out to
// need.
#pragma once

#include <stdbool.h>

typedef enum {
  JOB_TEMPLATE,
  JOB_MODULE, // a component, a script, or a sheet that a script imports
  // A file that the output refers to is copied. What a sheet refers to is copied too.
  JOB_COPY,
  JOB_SHEET_COPY,
  // A module whose default export is a file's address, its text, or its value as JSON.
  JOB_ADDRESS,
  JOB_TEXT,
  JOB_JSON,
} JobKind;

typedef struct Job {
  JobKind kind;
  const char *path; // as messages give it; "-" is standard input
  const char *real; // to open it by
  const char *root; // the real path of the call's folder that it is in; NULL if it was named
  const char *stem; // of its outputs in --out-dir: without their extension, perhaps in a folder
  struct Job *next;
} Job;

// The first of a list, to which `need_job` adds.
Job *find_jobs(void);

// The job that makes this of a file. If there is none yet, one is added, but only for a file in the
// folder of `asker`; else it is NULL.
const Job *need_job(JobKind kind, const char *real, const Job *asker);

// Of a job's main output.
const char *output_extension(const Job *job);

bool is_code_file(const char *path);
