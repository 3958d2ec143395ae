// Template text to tree.
#pragma once

#include "template/tree/template.h"

// Parses `source`. It recovers from every error, in the way that the official parser does.
Root *parse_template(void);
// The same for a Vapor component, whatever the options say.
Root *parse_vapor_template(void);

// An element at the top of a .vue file. Only a <template> of HTML has children other than text.
typedef struct {
  Element *element;
  Loc content;   // between its tags
  bool is_vapor; // has that attribute
} Block;

// Parses `source` as a .vue file, and gives its Blocks.
List parse_blocks(void);
