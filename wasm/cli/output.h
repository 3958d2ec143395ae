// The files of --out-dir. They wait in memory, so that a failure leaves the folder as it was.
#pragma once

// The name in the folder for an input: its own, with another extension. A new string.
char *output_name(const char *path);

// Ends as a wrong call if an input has no name, or two would share an output.
void check_output_names(void);

// Takes over `content`.
void keep_output(const char *name, char *content);

// Writes every file under a temporary name, and only then gives each its own.
void write_outputs(void);
