// Records identifiers, and finds those that the text itself declares.
//
// A scope is just a range of the records. Closing it reads that range, so a record is read once
// for each scope around it, and the nesting limit keeps this linear.
#include "base/arena.h"
#include "base/chunk.h"
#include "js/parser.h"

static void grow(void) {
  // The first guess fits most real expressions.
  js.capacity = js.capacity ? 2 * js.capacity : js_offset(js.end) / 16 + 3;
  JsIdentifier *identifiers = NEW_ARRAY(JsIdentifier, js.capacity);
  if (js.count) memcpy(identifiers, js.identifiers, js.count * sizeof *identifiers);
  js.identifiers = identifiers;
}

NOINLINE void js_record(uint32_t roles) {
  if (js.count == js.capacity) grow();
  JsIdentifier *identifier = &js.identifiers[js.count++];
  identifier->span = (JsSpan){js_offset(js.start), js_offset(js.at)};
  identifier->name = js.name;
  identifier->write = NULL;
  identifier->roles = roles | (js_has_escapes() ? JS_RESPELLED : 0);
}

// What is only declared may have a name that strict code reserves.
static bool is_only_declared(void) { return is_in_file() && js.context & IN_AMBIENT; }

// Whether a keyword can name a variable here.
static bool is_free_word(JsToken word, uint32_t roles) {
  if (!profile.early_errors || is_only_declared()) return is_identifier(word);
  if (word == WORD_AWAIT) return !(js.context & (IN_ASYNC | IN_MODULE));
  if (word == WORD_ARGUMENTS) return !(js.context & IN_FIELD);
  if (word > WORD_STATIC) return word < TOKEN_NAME;
  if (word < WORD_IMPLEMENTS || is_strict()) return false;
  if (word == WORD_YIELD) return !(js.context & IN_GENERATOR);
  return word != WORD_LET || !(roles & DECLARES_LEXICAL);
}

void js_parse_identifier(uint32_t roles) {
  js_leaf(roles & DECLARES_ANY ? AST_BINDING : roles & JS_REFERENCE ? AST_NAME : AST_KEY);
  if (js.token != TOKEN_NAME) {
    if (!is_free_word(js.token, roles)) js_unexpected();
    if (js.token == WORD_ARGUMENTS) roles &= ~(uint32_t)(JS_REFERENCE | JS_SHORTHAND);
  }
  js_record(roles);
  if (roles & (DECLARES_ANY | JS_DESTRUCTURED) && !is_only_declared()) js_check_writable();
  js_next();
}

// Quotes the very place if it can, so that a tree's error points there.
static void fail_on_identifier(const char *message, const JsIdentifier *identifier) {
  JsSpan span = identifier->span;
  Str written = str_between(js.text + span.start, js.text + span.end);
  js_fail_on(message, builds_tree() ? written : identifier->name->text);
}

void js_check_writable(void) {
  if (is_strict() && is_between(js_latest()->name->word, WORD_ARGUMENTS, WORD_EVAL)) {
    fail_on_identifier("Invalid assignment target", js_latest());
  }
}

void js_check_strict_names(uint32_t first) {
  for (uint32_t i = first; i < js.count; i++) {
    if (!(js.identifiers[i].roles & DECLARES_ANY)) continue;
    const Name *name = js.identifiers[i].name;
    if (is_between(name->word, WORD_IMPLEMENTS, WORD_STATIC) ||
        is_between(name->word, WORD_ARGUMENTS, WORD_EVAL)) {
      fail_on_identifier("Reserved name", &js.identifiers[i]);
    }
  }
}

// Until its outermost class ends, `#a` passes for a variable with that spelling.
void js_parse_private_name(uint32_t roles) {
  JS_FORBID(!(js.context & IN_CLASS));
  js_record(profile.early_errors ? roles : 0);
  js_take(AST_PRIVATE_NAME);
}

void js_finish_private_names(uint32_t first) {
  for (uint32_t i = first; profile.early_errors && i < js.count; i++) {
    JsIdentifier *identifier = &js.identifiers[i];
    if (!identifier->name || identifier->name->text.data[0] != '#') continue;
    Str text = identifier->name->text;
    if ((identifier->roles & (JS_REFERENCE | JS_LOCAL)) == JS_REFERENCE) {
      fail_on_identifier("Undeclared name", identifier);
    }
    identifier->span.start++;
    identifier->name = intern(str_from(text, 1));
    identifier->roles &= JS_RESPELLED;
  }
}

// `kinds` holds the kinds of two declarations of one name.
static bool is_conflict(uint32_t kinds, JsScope scope) {
  if (!profile.early_errors) return false;
  if (kinds == DECLARES_PARAMETER) return scope != SCOPE_SLOPPY_FUNCTION;
  return kinds & DECLARES_LEXICAL || kinds > DECLARES_BLOCK_FUNCTION;
}

// Points each name at its first declaration. Returns whether there are any.
static bool declare(JsIdentifier *first, const JsIdentifier *end, JsScope scope) {
  bool has_any = false;
  for (JsIdentifier *identifier = first; identifier < end; identifier++) {
    if (!(identifier->roles & DECLARES_ANY)) continue;
    has_any = true;
    if (shows_transformed_tree()) identifier->roles |= JS_DECLARATION;
    const JsIdentifier *earlier = identifier->name->declaration;
    if (!earlier) {
      identifier->name->declaration = identifier;
    } else if (is_conflict((earlier->roles | identifier->roles) & DECLARES_ANY, scope)) {
      fail_on_identifier("Repeated declaration", identifier);
    }
  }
  return has_any;
}

void js_close_scope(JsScope scope, uint32_t first, uint32_t body) {
  if (js.failed || first == js.count) return;
  JsIdentifier *identifiers = js.identifiers;
  // A tree needs the records only for early errors, and those need no references but private ones.
  if (!declare(identifiers + first, identifiers + js.count, scope) && builds_tree()) return;
  for (uint32_t i = first; i < js.count && (!builds_tree() || js.context & IN_CLASS); i++) {
    if (!(identifiers[i].roles & JS_REFERENCE)) continue;
    const JsIdentifier *declaration = identifiers[i].name->declaration;
    if (declaration && (i >= body || declaration->roles & DECLARES_PARAMETER)) {
      identifiers[i].roles |= JS_LOCAL;
    }
  }
  uint32_t ended = scope == SCOPE_BLOCK ? DECLARES_ANY & ~DECLARES_VAR : DECLARES_ANY;
  if (scope >= SCOPE_FUNCTION) ended |= JS_PARAMETER; // of the functions inside this one
  for (uint32_t i = first; i < js.count; i++) {
    if (identifiers[i].roles & DECLARES_ANY) identifiers[i].name->declaration = NULL;
    bool is_parameter = scope >= SCOPE_FUNCTION && identifiers[i].roles & DECLARES_PARAMETER;
    identifiers[i].roles = (identifiers[i].roles & ~ended) | (is_parameter ? JS_PARAMETER : 0);
  }
}

void js_close_block_scope(uint32_t first) { js_close_scope(SCOPE_BLOCK, first, first); }
