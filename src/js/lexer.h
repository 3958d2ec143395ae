// Turns the text into tokens, one at a time, and goes back when the parser has guessed wrong.
#pragma once

#include "js/tokens.h"
#include "js/tree.h"
#include "request/options.h"

// What the place being parsed allows. A rule that changes the context restores it when it ends.
typedef enum {
  IN_TYPESCRIPT = JS_TYPESCRIPT,
  IN_MODULE = JS_MODULE,
  IN_JSX = JS_JSX,
  IN_AMBIENT = JS_AMBIENT, // also after `declare`
  IN_STRICT = 1 << 4,
  IN_ASYNC = 1 << 5,
  IN_GENERATOR = 1 << 6,
  IN_FUNCTION = 1 << 7,  // `return`
  IN_OWN_THIS = 1 << 8,  // `new.target`
  IN_METHOD = 1 << 9,    // `super.name`
  IN_SUBCLASS = 1 << 10, // `super()`
  IN_FIELD = 1 << 11,    // no `arguments`
  IN_CLASS = 1 << 12,    // private names
  IN_DEFAULTS = 1 << 13, // no `await` or `yield`
  IN_LOOP = 1 << 14,     // `continue` and `break`
  IN_SWITCH = 1 << 15,   // `break`
  IN_FOR_HEAD = 1 << 16, // `in` is no operator
  IN_THEN = 1 << 17,     // between "?" and ":", where a colon need not start a return type
  IN_NEW = 1 << 18,      // at any depth in the operands of `new`
  IN_EXTENDS = 1 << 19,  // no conditional type
  ONE_LEVEL = 1 << 20,   // the bits from here up count the nesting
} JsContext;

// The state of the one scan in progress.
typedef struct {
  JsToken token;
  const char *start, *at; // the token's extent
  const char *previous_end;
  Name *name; // of a word; may be NULL for a property name without escapes
  bool after_newline;
  bool failed;   // sticky: all further tokens are TOKEN_END, so every loop ends
  bool too_deep; // some guess, at least, failed for its nesting
  bool uses_this;
  bool needs_tree;
  uint32_t context; // JsContext bits

  const char *text, *end; // where the caller's text starts, and where its wrapping ends
  uint8_t *notes;         // JsNote bits by offset; NULL until the first

  // Of all failed guesses, the one that got furthest explains best what is wrong.
  const char *error, *error_at;
  Str culprit;

  JsIdentifier *identifiers;
  uint32_t count, capacity;
  struct JsLabel *labels;
  const char *outermost_parameters;
  JsSpan in_parentheses; // what the latest parentheses hold

  // The rest is for `js_parse` alone.
  bool builds_tree;
  JsNode *nodes;
  uint32_t node_count, node_capacity;
  JsSpan *comments;
  uint32_t comment_count, comment_capacity;
  struct JsOperator *operators; // those that wait for their right side, the latest first
  const char *jsx;              // where the first element seemed to start
} JsParser;

extern JsParser js;

static inline bool builds_tree(void) { return profile.syntax_tree && js.builds_tree; }
// A user's file has more than generated code: modules, decorators, and comments that matter.
static inline bool is_in_file(void) { return profile.components && builds_tree(); }
static inline uint32_t js_offset(const char *at) { return (uint32_t)(at - js.text); }
static inline bool is_strict(void) { return profile.early_errors && js.context & IN_STRICT; }

// Copies the text between its wrapping. The first token is still to be read.
void js_begin(Str before, Str text, Str after);

// Both return TOKEN_END, which is then the current token.
JsToken js_fail(const char *message);
JsToken js_fail_on(const char *message, Str culprit);
void js_unexpected(void);
// An early error. A macro, so that a profile without them has no code for the condition.
#define JS_FORBID(condition) (profile.early_errors && (condition) ? js_unexpected() : (void)0)
// Fails with no message, so that the other reading of the text says what is wrong.
void js_drop_guess(void);

// Moves `js.at` to the end of its line.
void js_skip_line(void);

void js_next(void);
// These two save interning a name that cannot be a variable: it comes as TOKEN_NAME.
void js_next_property(void);
void js_next_key(void);

bool js_accept(JsToken token);
void js_expect(JsToken token);
static inline Str js_token_text(void) { return str_between(js.start, js.at); }
static inline bool js_has_escapes(void) {
  return js.name && js.name->text.length != js_token_text().length;
}
// Whether the token is this name, bare or in quotes.
bool js_key_is(Str name);

// A place to come back to. Going back forgets a failure and all that was recorded since.
typedef struct {
  const char *at;
  uint32_t count;
} JsPlace;

static inline JsPlace js_here(void) { return (JsPlace){js.previous_end, js.count}; }
void js_rewind(JsPlace place);

// The token after the current one, which must not be TOKEN_END.
JsToken js_peek(void);
// Likewise, but TOKEN_END if it is on another line.
JsToken js_peek_on_line(void);

// Where a character may stand in a name, in name_characters.c.
typedef enum { NO_PART, LATER_PART, ANY_PART } NamePart;
NamePart js_name_part(uint32_t code_point);

// Literals, in lexer_literals.c. Each function moves `js.at`, and returns TOKEN_END on a fault.

enum { ESCAPE_EMPTY = 0x110000, ESCAPE_OCTAL, ESCAPE_INVALID };

// Reads what follows a backslash. Returns a code point, or one of the above.
uint32_t js_read_escape(void);
// What the inside of a string or template stands for. Absent if it has an invalid escape.
Str js_cook(Str raw, bool allows_octal);
JsToken js_read_number(void);
JsToken js_read_string(void);
// Reads again from the current token, which starts with a slash.
JsToken js_read_regex(void);
// Reads on from "`" or "}". Returns TOKEN_OPEN_BRACE at "${" and TOKEN_BACKTICK at the end.
JsToken js_read_template_text(bool is_tagged);

// The length of the line terminator at `at`, or 0.
uint32_t js_newline_length(const char *at);
