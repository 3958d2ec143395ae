// What the parts of the template parser share.
#pragma once

#include "js/js.h"
#include "request/diagnostic.h"
#include "request/options.h"
#include "template/parse/parse.h"
#include "template/tree/template.h"

typedef struct {
  const char *at, *end;
  Str open_delimiter, close_delimiter;
  Root *root;
  Element *open;  // the innermost element whose end tag is still to come
  List *children; // of `open`, or of the root
  uint32_t depth;
  uint32_t pre_depth;
  Element *v_pre; // the element whose v-pre is in force
  Str raw_end;    // "</script", or whatever else ends raw text
  const char *reported_slash;
  bool in_raw_text;
  bool in_xml;   // where <script> and its like are ordinary tags
  bool is_vapor; // with the rules of Vue 3.6
  List *blocks;  // of a .vue file; NULL for a template
} Parser;

// Whether an element that opens now is a block, or one that has just closed was.
static inline bool at_top_of_file(const Parser *p) {
  return profile.components && p->blocks && !p->open;
}

static inline bool at_end(const Parser *p) { return p->at == p->end; }
static inline Str rest_of(const Parser *p) { return str_between(p->at, p->end); }

// The byte `ahead` of the current one, or NUL past the end.
static inline char peek(const Parser *p, uint32_t ahead) {
  return ahead < (size_t)(p->end - p->at) ? p->at[ahead] : '\0';
}

void skip_many_spaces(Parser *p);

static inline void skip_spaces(Parser *p) {
  if (profile.shortcuts) {
    p->at += peek(p, 0) == ' ';
    if ((uint8_t)peek(p, 0) > ' ') return;
  }
  skip_many_spaces(p);
}

// text.c
Str read_delimiter(Setting option, Str fallback);
void add_text(Parser *p, Str text, Loc loc);
void add_source_text(Parser *p, const char *start, const char *end);
// Stops at a tag and returns false, or after a delimiter or the start of one and returns true.
bool parse_text(Parser *p);
// Stops after the name of the end tag and returns its start, or NULL if the template ends first.
const char *parse_raw_text(Parser *p);

// whitespace.c
Str condense_spaces(Str text);
void condense_children(const Parser *p, List *children);

// elements.c
// The last three start at the end of a tag, or of the name in an end tag.
Element *new_element(const Parser *p, Str tag);
void open_element(Parser *p, Element *element, bool is_self_closing);
void close_elements(Parser *p, Str tag);
void close_remaining_elements(Parser *p);

// blocks.c
// The parser is at the end of the start tag.
void open_block(Parser *p, Element *element);
void close_block(Parser *p);

// attributes.c
// Returns whether the parser is now at the name of the next attribute.
bool parse_attribute(Parser *p, Element *element);
void report_slash(Parser *p);

// expressions.c
Expression *parse_expression(Str text, Loc loc, JsEntry entry);
Expression *parse_handler(Str text, Loc loc);
Loop *parse_loop(const Expression *expression);
