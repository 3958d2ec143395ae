#include "link/stylesheet.h"

#include "css/characters.h"

typedef struct {
  const char *at, *end;
  const char *copied; // the text before this is in `json`
  Buffer *json;
} Cutter;

// `word` is in lower case.
static bool accept(Cutter *cutter, Str word) {
  if (str_between(cutter->at, cutter->end).length < word.length) return false;
  for (uint32_t i = 0; i < word.length; i++) {
    char c = cutter->at[i];
    if ((is_upper(c) ? c | 0x20 : c) != word.data[i]) return false;
  }
  cutter->at += word.length;
  return true;
}

static void skip_spaces(Cutter *cutter) { cutter->at = skip_css_spaces(cutter->at, cutter->end); }

// Gives the text up to `closer`, and passes both.
static Str take_until(Cutter *cutter, char closer) {
  const char *start = cutter->at;
  const char *found = find_unescaped(start, cutter->end, closer);
  cutter->at = found ? found + 1 : cutter->end;
  return str_between(start, found ? found : cutter->end);
}

static bool is_at_string(const Cutter *cutter) {
  return cutter->at < cutter->end && is_css_quote(*cutter->at);
}

static Str take_string(Cutter *cutter) { return take_until(cutter, *cutter->at++); }

// Passes a string, a comment, an escape, a whole name, or else one character.
static void skip_token(Cutter *cutter) {
  const char *start = cutter->at;
  if (is_at_string(cutter)) {
    take_string(cutter);
  } else if (accept(cutter, STR("/*"))) {
    const char *after = css_comment_end(start, cutter->end);
    cutter->at = after ? after : cutter->end;
  } else {
    while (cutter->at < cutter->end && is_css_name_character(*cutter->at)) cutter->at++;
    if (cutter->at == start) cutter->at += *start == '\\' && start + 1 < cutter->end ? 2 : 1;
  }
}

// Gives the text up to a `closer` that is outside parentheses, and passes both.
static Str take_balanced(Cutter *cutter, char closer) {
  const char *start = cutter->at;
  for (int32_t depth = 0; cutter->at < cutter->end; skip_token(cutter)) {
    if (*cutter->at == closer && depth <= 0) return str_between(start, cutter->at++);
    depth += (*cutter->at == '(') - (*cutter->at == ')');
  }
  return str_between(start, cutter->end);
}

// After "url(".
static Str take_url(Cutter *cutter) {
  skip_spaces(cutter);
  if (!is_at_string(cutter)) return take_until(cutter, ')');
  Str address = take_string(cutter);
  take_until(cutter, ')');
  return address;
}

static void add_text(Cutter *cutter, Str text) {
  buffer_add_json(cutter->json, text);
  buffer_add_byte(cutter->json, ',');
}

static void add_member(Cutter *cutter, Str opening, Str value) {
  buffer_add(cutter->json, opening);
  buffer_add_json(cutter->json, value);
}

// In place of what has been passed since `start`.
static void add_url(Cutter *cutter, const char *start, Str address) {
  add_text(cutter, str_between(cutter->copied, start));
  add_member(cutter, STR("{\"url\":"), address);
  buffer_add(cutter->json, STR("},"));
  cutter->copied = cutter->at;
}

// Adds `before condition after`, which opens a block, and gives the "}" for it.
static Str open_block(Cutter *cutter, Str before, Str condition, Str after) {
  add_text(cutter, str_concat3(before, condition, after));
  skip_spaces(cutter);
  return STR("}");
}

// import = "@import" (string | url) ["layer" ["(" name ")"]] ["supports(" test ")"] [media] ";"
static void cut_import(Cutter *cutter, const char *start) {
  skip_spaces(cutter);
  bool is_url = accept(cutter, STR("url("));
  if (!is_url && !is_at_string(cutter)) return;
  Str address = is_url ? take_url(cutter) : take_string(cutter);
  add_text(cutter, str_between(cutter->copied, start));
  skip_spaces(cutter);

  Str braces = STR("");
  if (accept(cutter, STR("layer"))) {
    Str name = accept(cutter, STR("(")) ? take_until(cutter, ')') : STR("");
    braces = open_block(cutter, STR("@layer "), name, STR("{"));
  }
  if (accept(cutter, STR("supports("))) {
    Str test = take_balanced(cutter, ')');
    braces = str_concat(braces, open_block(cutter, STR("@supports ("), test, STR("){")));
  }
  bool has_only_media = !braces.length;
  Str media = take_balanced(cutter, ';');
  if (media.length)
    braces = str_concat(braces, open_block(cutter, STR("@media "), media, STR("{")));

  add_member(cutter, STR("{\"import\":"), address);
  if (has_only_media) add_member(cutter, STR(",\"media\":"), media);
  buffer_add(cutter->json, STR("},"));
  add_text(cutter, braces);
  cutter->copied = cutter->at;
}

// After "image-set(". A string is an address unless it is in a function, such as `type()`.
static void cut_image_set(Cutter *cutter) {
  while (cutter->at < cutter->end && *cutter->at != ')') {
    const char *start = cutter->at;
    if (is_at_string(cutter)) {
      add_url(cutter, start, take_string(cutter));
    } else if (accept(cutter, STR("url("))) {
      add_url(cutter, start, take_url(cutter));
    } else if (accept(cutter, STR("("))) {
      take_balanced(cutter, ')');
    } else {
      skip_token(cutter);
    }
  }
}

void describe_stylesheet(Str text, Buffer *json) {
  Cutter cutter = {.at = text.data, .end = str_end(text), .copied = text.data, .json = json};
  buffer_add_byte(json, '[');
  while (cutter.at < cutter.end) {
    const char *start = cutter.at;
    if (accept(&cutter, STR("url("))) {
      add_url(&cutter, start, take_url(&cutter));
    } else if (accept(&cutter, STR("@import"))) {
      cut_import(&cutter, start);
    } else if (accept(&cutter, STR("image-set(")) || accept(&cutter, STR("-webkit-image-set("))) {
      cut_image_set(&cutter);
    } else {
      skip_token(&cutter);
    }
  }
  buffer_add_json(json, str_between(cutter.copied, cutter.end));
  buffer_add_byte(json, ']');
}
