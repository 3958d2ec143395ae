#pragma once

// Declares a function that the module's host supplies.
#define IMPORT(name) __attribute__((import_module("host"), import_name(name)))
