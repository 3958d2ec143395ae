// A stylesheet as a tree of slices. Every byte of the input is in one of them, so that what no
// pass edits is printed as it was written:
//
//   before   name    gap   text   tail       children   after        own_semicolon
//   "\n  "   color   ": "  red    " !important"                                     declaration
//   "\n"     @media  " "   print  " "     {  ...        "\n"      }                 at-rule
//   "\n"                   .a     " "     {  ...        "\n"      }  ";"            rule
#pragma once

#include "css/css.h"

typedef enum { CSS_RULE, CSS_AT_RULE, CSS_DECLARATION, CSS_COMMENT } CssKind;

typedef struct CssNode {
  uint8_t kind; // CssKind
  bool has_block;
  bool ends_in_semicolon; // of a block: whether its last statement has one
  bool is_wrapper;        // a rule that scoping has added, which has no spacing of its own
  Loc loc, head;          // all of it, and what stands before its block
  Str before, name, gap, text, tail, after, own_semicolon;
  Str plain;     // `text` without its comments and its last spaces, which is what passes read
  List children; // CssNode
  struct CssNode *twin; // a copy that scoping has made of a rule, which is printed after it
} CssNode;

// Only a real change costs a node its comments.
static inline void set_css_text(CssNode *node, Str text) {
  if (!str_equals(text, node->plain)) node->text = node->plain = text;
}

// The root is a block without braces. NULL after an error.
CssNode *read_sheet(Str text);

// These return false after an error.
bool localize_sheet(CssNode *root, const ModuleOptions *given, List *exports);
bool scope_sheet(CssNode *root, Str id);

// Gives each wrapper the spacing of the first nodes like it. Without this it has none.
void space_wrappers(CssNode *root);

Style print_sheet(const CssNode *root, bool is_mapped);
