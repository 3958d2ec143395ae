// The command's own tasks, for the present input. Each notes what its output needs as more jobs.
#pragma once

#include "compile.h"

// For JOB_MODULE. Imports of other jobs' files are changed to name their outputs.
void module_task(Reply *reply);

// For JOB_SHEET_COPY, JOB_ADDRESS, JOB_TEXT and JOB_JSON. The reply's `code` is the output.
void resource_task(Reply *reply);
