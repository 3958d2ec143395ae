// Reads just enough markup to tell which </template> ends the block. The compiler judges the rest.
#include "system.h"

#include "arguments.h"
#include "component.h"
#include "input.h"
#include "messages.h"

#define SPACE " \t\n\f"

typedef struct {
  Str whole, name;
  Str lang, src; // absent without the attribute
  bool is_end, is_self_closing, is_v_pre;
} Tag;

// Each function takes what it reads off the front of `rest`.

static bool accept(Str *rest, Str wanted) {
  if (!str_starts_with(*rest, wanted)) return false;
  *rest = str_from(*rest, wanted.length);
  return true;
}

static Str take_until(Str *rest, const char *stops) {
  uint32_t length = 0;
  while (length < rest->length && !strchr(stops, rest->data[length])) length++;
  Str taken = str_slice(*rest, 0, length);
  *rest = str_from(*rest, length);
  return taken;
}

// Gives what stands before `close`, and moves past both.
static Str take_through(Str *rest, Str close) {
  Str taken = str_slice(*rest, 0, str_find(*rest, close));
  *rest = str_from(*rest, taken.length);
  accept(rest, close);
  return taken;
}

static void skip_space(Str *rest) {
  while (rest->length && strchr(SPACE, *rest->data)) *rest = str_from(*rest, 1);
}

// attribute = name [ "=" ( '"' text '"' | "'" text "'" | word ) ]
static void read_attribute(Str *rest, Tag *tag) {
  Str name = take_until(rest, SPACE "=/>");
  Str value = STR("");
  skip_space(rest);
  if (accept(rest, STR("="))) {
    skip_space(rest);
    Str quote = {rest->data, 1};
    bool is_quoted = accept(rest, STR("\"")) || accept(rest, STR("'"));
    value = is_quoted ? take_through(rest, quote) : take_until(rest, SPACE ">");
  }
  if (str_equals(name, STR("lang"))) tag->lang = value;
  if (str_equals(name, STR("src"))) tag->src = value;
  if (str_equals(name, STR("v-pre"))) tag->is_v_pre = true;
}

// tag = "<" [ "/" ] name { attribute } [ "/" ] ">", from after the "<"
static bool read_tag(Str *rest, Tag *tag) {
  const char *start = rest->data - 1;
  *tag = (Tag){.is_end = accept(rest, STR("/"))};
  if (!rest->length || !is_letter(*rest->data)) return false;
  tag->name = take_until(rest, SPACE "/>");
  for (skip_space(rest); rest->length && !accept(rest, STR(">")); skip_space(rest)) {
    tag->is_self_closing = accept(rest, STR("/"));
    if (!tag->is_self_closing) read_attribute(rest, tag);
  }
  tag->whole = str_between(start, rest->data);
  return true;
}

static Str delimiter(TextOption option, Str fallback) {
  return call.options.texts[option].data ? call.options.texts[option] : fallback;
}

// Passes over text and comments. False at the end of the file.
static bool next_tag(Str *rest, Tag *tag, bool has_interpolations) {
  Str open = delimiter(TEXT_OPEN_DELIMITER, STR("{{"));
  while (rest->length) {
    if (has_interpolations && accept(rest, open)) {
      take_through(rest, delimiter(TEXT_CLOSE_DELIMITER, STR("}}")));
    } else if (str_starts_with(*rest, STR("<!--"))) {
      take_through(rest, STR("-->"));
    } else if (!accept(rest, STR("<"))) {
      *rest = str_from(*rest, 1);
    } else if (read_tag(rest, tag)) {
      return true;
    }
  }
  return false;
}

static bool same_name(Str a, Str b) {
  return a.length && a.length == b.length && strncasecmp(a.data, b.data, a.length) == 0;
}

// Moves past the next end tag of this name, whatever stands before it. NULL if there is none.
static const char *skip_raw_text(Str *rest, Str name) {
  while (rest->length) {
    const char *start = str_end(take_through(rest, STR("</")));
    if (!same_name(take_until(rest, SPACE "<>"), name)) continue;
    take_through(rest, STR(">"));
    return start;
  }
  return NULL;
}

// Moves past the end tag of an open element, and returns where that starts. NULL if there is none.
static const char *skip_element(Str *rest, Str name, bool has_interpolations) {
  uint32_t depth = 1;
  for (Tag tag; next_tag(rest, &tag, has_interpolations);) {
    if (tag.is_self_closing) continue;
    Str inside = *rest;
    if (tag.is_end) {
      if (same_name(tag.name, name) && !--depth) return tag.whole.data;
    } else if (str_has_word(STR("script style textarea title"), tag.name)) {
      skip_raw_text(rest, tag.name);
    } else if (tag.is_v_pre && has_interpolations) {
      if (!skip_element(rest, tag.name, false)) *rest = inside; // a void element
    } else {
      depth += same_name(tag.name, name);
    }
  }
  return NULL;
}

static bool refuse(const Tag *tag, const char *message) {
  show_fault(tag->whole, message);
  return false;
}

static bool read_template_block(Str *rest, const Tag *tag) {
  if (tag->src.data) return refuse(tag, "The template is in another file. Compile that file.");
  if (tag->lang.length && !str_equals(tag->lang, STR("html"))) {
    return refuse(tag, "The template's lang is not html. Convert it to HTML first.");
  }
  Str content = *rest;
  const char *end = tag->is_self_closing ? content.data : skip_element(rest, tag->name, true);
  if (!end) {
    // Something inside is left open. Given all up to the last end tag, the compiler will say what.
    for (const char *next; (next = skip_raw_text(&content, tag->name));) end = next;
  }
  if (!end) return refuse(tag, "<template> is missing its end tag. Write </template>.");
  input.template = str_between(str_end(tag->whole), end);
  return true;
}

bool find_template_block(void) {
  Str rest = input.text;
  bool is_found = false;
  for (Tag tag; next_tag(&rest, &tag, false);) {
    if (tag.is_end) return refuse(&tag, "This end tag closes no block. Remove it.");
    if (str_equals(tag.name, STR("template"))) {
      if (is_found) return refuse(&tag, "A component has only one <template> block. Remove one.");
      if (!read_template_block(&rest, &tag)) return false;
      is_found = true;
    } else if (!tag.is_self_closing && !skip_raw_text(&rest, tag.name)) {
      return refuse(&tag, "This block is missing its end tag. Write one.");
    }
  }
  if (!is_found) show_heading(FIRST_POSITION, "error", STR("The file has no <template> block."));
  return is_found;
}
