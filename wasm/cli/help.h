// What --help and --version print.
#pragma once

_Noreturn void show_help(void);
_Noreturn void show_version(void);
