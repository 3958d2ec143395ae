// Which names and first members, such as `a` and `a.b`, the terms of one effect read, and where.
#pragma once

#include "template/vapor/emit/emit.h"

typedef struct Reader Reader;

typedef struct {
  Shared shared; // its `name` is unset, and its `value` too
  Name *text;    // in a regular spelling
  uint32_t count;
  List readers; // Reader: each once
  const JsNode *first_node;
  bool is_updated; // it stands in an assignment, or has a variable that its term declares
  bool is_declared;
  bool is_reserved;      // no new variable can be named after it
  uint32_t next_suffix;  // for one that would be
  const Reader *seen_in; // for comparing readers
} Operand;

typedef struct {
  Operand *operand;
  const JsNode *node; // NULL for a term that is only a name
} Read;

// A term, with what it reads.
struct Reader {
  Term *term;
  List reads;    // Read
  List operands; // Operand: each once
  struct Repetition *repetition;
  const Reader *compared_with; // and whether they read alike
  bool is_alike;
};

typedef struct {
  List readers;  // Reader
  List operands; // Operand: in the order of their first reads
} Reads;

// `reads` is also the owner of the notes on names.
void find_reads(Reads *reads, const List *terms);
Operand *operand_named(Reads *reads, Name *text);

// Whether a name that is read more than once gets a variable: not if all of its terms read alike,
// since then they are likely to be shared as a whole.
bool is_worth_a_variable(const Operand *name);
