// CSS modules: classes, ids and keyframes get names of their own, which the sheet exports.
#include "base/arena.h"
#include "base/format.h"
#include "base/name.h"
#include "base/spelling.h"
#include "base/unicode.h"
#include "css/local_names.h"
#include "css/selector.h"
#include "css/sheet.h"
#include "css/tokens.h"
#include "request/diagnostic.h"

typedef struct {
  const ModuleOptions *given;
  LocalNames names;
  List exports;        // StyleExport
  const CssNode *node; // the one that is being read
  bool has_failed;
} CssModule;

static void fail(CssModule *m, Str message) {
  if (!m->has_failed) report_message(ERROR_INVALID_STYLE, m->node->head, message);
  m->has_failed = true;
}

// Makes it, with this value, if there is none yet.
static StyleExport *export_of(CssModule *m, Str name, Str value) {
  Note *note = lasting_note(&m->exports, name);
  if (!note->item) {
    list_push(&m->exports, note->item = NEW(StyleExport));
    *(StyleExport *)note->item = (StyleExport){name, value};
  }
  return note->item;
}

// What the host has said under this key. Absent if nothing.
static Str given_value(const CssModule *m, Str key) {
  const Name *value = lasting_note(&m->given, key)->item;
  return value ? value->text : (Str){0};
}

// Both names are as CSS spells them.
static Str localize(CssModule *m, Str name) {
  Str key = css_unescape(name);
  Str local = given_value(m, key);
  if (!local.data) local = default_local_name(&m->names, name);
  export_of(m, key, css_unescape(local));
  return local;
}

// ---- Selectors

static bool is_mode(const Part *part) {
  return part->kind == PART_LOCAL || str_equals(part->text, STR(":global"));
}

static Str simple_text(CssModule *m, const Part *part, bool is_global) {
  if (part->kind > PART_ID) return part->text;
  Str name = str_from(part->text, 1);
  if (!is_global) return str_concat(str_slice(part->text, 0, 1), localize(m, name));
  if (m->given->exports_globals) export_of(m, css_unescape(name), css_unescape(name));
  return part->text;
}

static bool write_list(CssModule *m, Buffer *out, const Selector *first, bool is_global);

// A bare `:global` or `:local` holds for the rest of the selector. Tells whether it ends global.
static bool write_selector(CssModule *m, Buffer *out, const Selector *selector, bool is_global) {
  bool follows_space = true;
  for (const Part *part = selector->first; part; part = part->next) {
    buffer_add(out, part->before);
    if (!is_mode(part)) {
      buffer_add(out, simple_text(m, part, is_global));
      if (part->arguments) {
        buffer_add_byte(out, '(');
        write_list(m, out, part->arguments, is_global);
        buffer_add_byte(out, ')');
      }
    } else if (part->arguments) {
      buffer_add(out, WHEN(part->arguments->next, ":is("));
      trim_selector(part->arguments);
      write_list(m, out, part->arguments, part->kind == PART_GLOBAL);
      buffer_add(out, WHEN(part->arguments->next, ")"));
    } else {
      is_global = part->kind == PART_GLOBAL;
      if (!selector->first->next) fail(m, FORMAT("% needs a selector.", part->text));
      if (follows_space && part->next && part->next->kind == PART_DESCENDANT) part = part->next;
    }
    buffer_add(out, part->after);
    follows_space = is_combinator(part);
  }
  return is_global;
}

static bool write_list(CssModule *m, Buffer *out, const Selector *first, bool is_global) {
  bool ends_global = is_global;
  for (const Selector *selector = first; selector; selector = selector->next) {
    if (selector != first) buffer_add_byte(out, ',');
    ends_global = write_selector(m, out, selector, is_global);
  }
  return ends_global;
}

static Selector *read_list(CssModule *m, Str text) {
  SelectorList list = read_selectors(text);
  if (list.fault.data) fail(m, list.fault);
  return list.fault.data ? NULL : list.first;
}

// ---- Animations

// In `animation`, a keyword is a name only when it comes a second time.
static bool is_animation_name(Str word, Str *keywords_seen) {
  word = str_lower(word);
  if (str_has_word(STR("none initial inherit unset revert revert-layer"), word)) return false;
  Str keywords = STR("normal reverse alternate alternate-reverse forwards backwards both infinite "
                     "paused running ease ease-in ease-out ease-in-out linear step-end step-start");
  if (!str_has_word(keywords, word) || str_has_word(*keywords_seen, word)) return true;
  *keywords_seen = str_concat3(*keywords_seen, word, STR(" "));
  return false;
}

// Takes `global(name)` or `local(name)`, and gives what it stands for. Absent if neither is next.
static Str take_explicit_name(CssModule *m, CssCursor *at) {
  bool is_local = css_is(at, STR("local("));
  if (!is_local && !css_is(at, STR("global("))) return (Str){0};
  Str name = str_trim(css_take_arguments(at));
  return is_local ? localize(m, name) : name;
}

// For the value of an animation, and the prelude of `@keyframes`.
static void localize_animations(CssModule *m, CssNode *node, bool is_global) {
  Buffer out = {0};
  Str keywords_seen = STR("");
  CssCursor at = css_cursor(node->plain);
  if (node->kind == CSS_AT_RULE) css_accept(&at, ':');
  while (at.kind != CSS_TOKEN_END) {
    CssCursor token = at;
    Str text = take_explicit_name(m, &at);
    if (!text.data) {
      css_skip_value(&at);
      text = str_between(token.start, at.start);
    }
    if (token.kind == ',') keywords_seen.length = 0;
    bool is_name = token.kind == CSS_TOKEN_IDENT && !is_global &&
                   (node->kind == CSS_AT_RULE || is_animation_name(text, &keywords_seen));
    buffer_add(&out, is_name ? localize(m, text) : text);
  }
  set_css_text(node, buffer_text(&out));
}

// ---- Composition

// The classes that a name in `composes` stands for. `from` is the token after "from", if any.
static Str composed_classes(CssModule *m, Str name, const CssCursor *from) {
  if (css_is(from, STR("global"))) return name;
  Str classes = {0};
  if (from->kind == CSS_TOKEN_STRING) {
    classes = given_value(m, FORMAT("% %", name, css_string_value(from)));
    if (!classes.data) fail(m, FORMAT("Cannot find the class \"%\" in %.", name, css_token(from)));
    return classes;
  }
  const StyleExport *earlier = lasting_note(&m->exports, name)->item;
  if (!earlier) fail(m, FORMAT("The class \"%\" must be defined before it is composed.", name));
  return earlier ? earlier->classes : classes;
}

// composes = item { "," item }
// item = ( name | "global(" name ")" ) { ... } [ "from" ( string | "global" ) ]
// Gives the classes of one item, each after a space.
static Str take_composed_item(CssModule *m, CssCursor *at) {
  CssCursor from = *at;
  while (from.kind != ',' && from.kind != CSS_TOKEN_END && !css_is(&from, STR("from"))) {
    css_skip_value(&from);
  }
  const char *names_end = from.start;
  if (css_accept(&from, CSS_TOKEN_IDENT)) css_skip_blanks(&from);
  Str classes = STR("");
  for (css_skip_blanks(at); at->start < names_end; css_skip_blanks(at)) {
    Str more = take_explicit_name(m, at);
    if (!more.data) {
      more = composed_classes(m, css_unescape(css_token(at)), &from);
      css_advance(at);
    }
    classes = str_concat3(classes, STR(" "), more);
  }
  while (at->kind != CSS_TOKEN_END && !css_accept(at, ',')) css_advance(at);
  return classes;
}

// The class of a selector that is one local class and no more, or else NULL.
static const Part *lone_class(const Selector *selector, bool is_global) {
  const Part *part = selector->first;
  if (!part || part->next) return NULL;
  if (part->kind == PART_LOCAL && part->arguments) return lone_class(part->arguments, false);
  return part->kind == PART_CLASS && !is_global ? part : NULL;
}

// `selectors` are those of the rule that holds the declaration, or NULL if that is nested.
static void compose(CssModule *m, const CssNode *declaration, const Selector *selectors) {
  Str classes = STR("");
  for (CssCursor at = css_cursor(declaration->plain); at.kind != CSS_TOKEN_END;) {
    classes = str_concat(classes, take_composed_item(m, &at));
  }
  do {
    const Part *class = selectors ? lone_class(selectors, m->given->is_global) : NULL;
    if (!class) {
      fail(m, STR("Only a rule for one local class, outside other rules, can have \"composes\"."));
      return;
    }
    StyleExport *export = export_of(m, css_unescape(str_from(class->text, 1)), STR(""));
    export->classes = str_concat(export->classes, classes);
  } while ((selectors = selectors->next));
}

// ---- The walk

// What a block's declarations depend on.
typedef struct {
  const Selector *selectors; // of a rule that is in no other
  bool is_global, is_in_rule;
} Enclosure;

static void localize_block(CssModule *m, CssNode *parent, Enclosure enclosure);

// scope = "@scope" [ "(" selectors ")" ] [ "to" "(" selectors ")" ]
static void localize_scope(CssModule *m, CssNode *node) {
  Buffer out = {0};
  for (CssCursor at = css_cursor(node->plain); at.kind != CSS_TOKEN_END;) {
    buffer_add(&out, css_token(&at));
    if (css_opens_parentheses(&at)) {
      write_list(m, &out, read_list(m, css_take_arguments(&at)), m->given->is_global);
      buffer_add_byte(&out, ')');
    } else {
      css_advance(&at);
    }
  }
  set_css_text(node, buffer_text(&out));
}

static void localize_at_rule(CssModule *m, CssNode *node, bool is_in_rule) {
  Str name = str_lower(node->name);
  if (str_ends_with(name, STR("keyframes"))) {
    localize_animations(m, node, m->given->is_global);
    return;
  }
  if (str_equals(name, STR("@value"))) {
    fail(m, STR("vuewasm does not compile @value. Use a custom property, or :export."));
  } else if (str_equals(name, STR("@scope"))) {
    localize_scope(m, node);
  }
  localize_block(m, node, (Enclosure){NULL, m->given->is_global, is_in_rule});
}

// Tells whether the rule stays in the sheet.
static bool localize_rule(CssModule *m, CssNode *node, bool is_in_rule) {
  if (str_equals(node->plain, STR(":export"))) {
    FOR_EACH(CssNode, child, &node->children) {
      if (child->kind == CSS_DECLARATION)
        export_of(m, child->name, STR(""))->classes = child->plain;
    }
    return false;
  }
  if (str_starts_with(node->plain, STR(":import("))) {
    fail(m, STR("vuewasm does not compile :import(). Use \"composes\"."));
  }
  Buffer out = {0};
  const Selector *selectors = read_list(m, node->plain);
  bool is_global = write_list(m, &out, selectors, m->given->is_global);
  set_css_text(node, buffer_text(&out));
  localize_block(m, node, (Enclosure){is_in_rule ? NULL : selectors, is_global, true});
  return true;
}

// The same for a declaration.
static bool localize_declaration(CssModule *m, CssNode *node, Enclosure enclosure) {
  Str name = str_lower(node->name);
  if (str_has_word(STR("composes compose-with"), name)) {
    compose(m, node, enclosure.selectors);
    return false;
  }
  if (str_ends_with(name, STR("animation")) || str_ends_with(name, STR("animation-name"))) {
    localize_animations(m, node, enclosure.is_global);
  }
  return true;
}

static void localize_block(CssModule *m, CssNode *parent, Enclosure enclosure) {
  List kept = {0};
  FOR_EACH(CssNode, node, &parent->children) {
    m->node = node;
    if (node->kind == CSS_AT_RULE) localize_at_rule(m, node, enclosure.is_in_rule);
    if (node->kind == CSS_RULE && !localize_rule(m, node, enclosure.is_in_rule)) continue;
    if (node->kind == CSS_DECLARATION && !localize_declaration(m, node, enclosure)) continue;
    list_push(&kept, node);
  }
  parent->children = kept;
}

bool localize_sheet(CssNode *root, const ModuleOptions *given, List *exports) {
  // Its address owns notes, so no other module of the request may have the same.
  CssModule *m = NEW(CssModule);
  *m = (CssModule){.given = given, .names = local_names_for(given->original)};
  for (uint32_t i = 0; i + 1 < given->known.count; i += 2) {
    const Name *key = given->known.items[i];
    lasting_note(&m->given, key->text)->item = given->known.items[i + 1];
  }
  localize_block(m, root, (Enclosure){.is_global = given->is_global});
  *exports = m->exports;
  return !m->has_failed;
}

Str style_exports_json(const Style *style) {
  Buffer json = {0};
  FOR_EACH(StyleExport, export, &style->exports) {
    buffer_separate(&json, STR(","));
    ADD_FORMAT(&json, "%:%", str_to_json(export->name), str_to_json(export->classes));
  }
  return FORMAT("{%}", buffer_text(&json));
}
