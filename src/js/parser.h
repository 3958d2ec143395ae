// What the files of the parser share. Each js_parse_ function starts at the first token of its
// rule, and ends at the token after it.
#pragma once

#include "base/host.h"
#include "js/nodes.h"

static inline bool is_typescript(void) {
  return profile.typescript && (js.context & IN_TYPESCRIPT);
}

// Whether to give the roles that only an inlined template needs. A component's template is scanned
// before anything knows that it will be inlined.
static inline bool tracks_writes(void) {
  return (has_option(OPTION_INLINE) || profile.components) && !builds_tree();
}

// All that a rule tells its caller about an expression: a kind and some flags.
typedef uint32_t JsForm;

enum {
  FORM_OTHER,
  FORM_NAME, // then it is the latest identifier
  FORM_MEMBER,
  FORM_OPTIONAL_MEMBER,
  FORM_CALL,
  FORM_FUNCTION,
  FORM_UNARY,
  FORM_STRING,
  FORM_ARRAY_OR_OBJECT,
  FORM_PATTERN, // before `in` or `of`
  FORM_KIND = 15,
  FORM_PARENTHESIZED = 1 << 4,
  FORM_WRAPPED = 1 << 5, // in TypeScript's `!`, `as` or the like
  FORM_CAST = 1 << 6,    // wrapped so that it needs parentheses to be assigned to
  FORM_CLOSED = 1 << 7,  // an arrow, a `yield` or an assignment, which is no test before "?"
};

ASSERT_RUN(FORM_NAME, FORM_MEMBER, FORM_OPTIONAL_MEMBER);

static inline JsForm unparenthesized(JsForm form) { return form & ~(JsForm)FORM_PARENTHESIZED; }
static inline JsForm wrapped(JsForm form) { return unparenthesized(form) | FORM_WRAPPED; }

// A function's kind is some of these bits, and the JsContext bits that it adds for its inside.
enum {
  KIND_GETTER = ONE_LEVEL,
  KIND_SETTER = ONE_LEVEL << 1,
  KIND_CONSTRUCTOR = ONE_LEVEL << 2,
  KIND_OVERLOADABLE = ONE_LEVEL << 3, // in TypeScript, it may lack a body
  KIND_ARROW = ONE_LEVEL << 4,
  KIND_TYPE = ONE_LEVEL << 5,
  KIND_BODILESS = ONE_LEVEL << 6,
};

// Nesting and guessing, in parser.c. The functions that go a level down return the context to
// restore.

_Static_assert(MAX_CODE_DEPTH < ~0U / ONE_LEVEL, "the context has room to count the levels");

static inline uint32_t js_max_depth(void) {
  if (!builds_tree()) return MAX_EXPRESSION_DEPTH;
  return is_task(TASK_CODE_TREE) ? MAX_CODE_DEPTH : MAX_SCRIPT_DEPTH;
}
uint32_t js_nest(void);
uint32_t js_nest_in_brackets(void);
uint32_t js_open(JsToken bracket);
void js_close(JsToken bracket, uint32_t outer);

// How guesses about the text after a place turned out. No guess is made twice, so text is read at
// most a few times for each level that it is nested in.
typedef enum {
  NOTE_PATTERN = 1 << 0, // an arrow's parameters, or the left side of a destructuring assignment
  NOTE_NO_PATTERN = 1 << 1,
  NOTE_NO_TYPE_ARGUMENTS = 1 << 2,
  NOTE_NO_FUNCTION_TYPE = 1 << 3,
  NOTE_NO_CONSTRAINT = 1 << 4,
  NOTE_ACCESSED = 1 << 5, // a target such as `[a][0]`, which only starts like a pattern
} JsNote;

static inline uint32_t js_notes(const char *at) { return js.notes ? js.notes[js.end - at] : 0; }
void js_note(const char *at, JsNote note);

// Parses `rule` if it can. If not, stays in place and leaves the note.
bool js_attempt(void (*rule)(void), JsNote failure);

// Identifiers and scopes, in scopes.c.

static inline JsIdentifier *js_latest(void) { return &js.identifiers[js.count - 1]; }

// Records the current token, whatever it is, and stays on it.
void js_record(uint32_t roles);
// A variable or a label.
void js_parse_identifier(uint32_t roles);
void js_parse_private_name(uint32_t roles);
// Fails if the latest identifier is one that strict code may not write to.
void js_check_writable(void);
// Fails if the declarations from `first` on have a name that strict code reserves.
void js_check_strict_names(uint32_t first);

typedef enum {
  SCOPE_BLOCK,
  SCOPE_SCRIPT,
  SCOPE_FUNCTION,
  SCOPE_SLOPPY_FUNCTION, // may repeat a parameter
} JsScope;
ASSERT_RUN(SCOPE_BLOCK, SCOPE_SCRIPT, SCOPE_FUNCTION, SCOPE_SLOPPY_FUNCTION);

// Binds the identifiers from `first` on. Those before `body` see only the parameters.
void js_close_scope(JsScope scope, uint32_t first, uint32_t body);
void js_close_block_scope(uint32_t first);
// Checks the private names of a class that is in no other, once its scope is closed.
void js_finish_private_names(uint32_t first);

// Operators, in expressions.c.

JsForm js_parse_expression(void);
JsForm js_parse_assignment(void);
JsForm js_parse_nested_assignment(void);
JsForm js_parse_binary(void);
// Whether the left side of a `for` loop ends here.
bool js_is_at_in_or_of(void);
// Fails unless an expression of this form can be written to by `token`: an assignment operator,
// TOKEN_COMMA in a pattern, or TOKEN_END for `++` and loops.
void js_check_target(JsForm form, JsToken token);

// Operands, in operands.c.

JsForm js_parse_operand(void);
typedef enum { TEMPLATE_PLAIN, TEMPLATE_TAGGED, TEMPLATE_TYPE } JsTemplate;
void js_parse_template(JsTemplate kind);

// Patterns, in patterns.c. `roles` is a kind of declaration, or 0 for the targets of an assignment.

void js_parse_target(uint32_t roles);
// What may follow a declared name or pattern in TypeScript: `mark`, and a type.
// Returns whether `mark` made it optional.
bool js_parse_target_type(bool is_name, JsToken mark);

typedef struct {
  uint8_t count; // 2 stands for more, too
  bool is_simple;
  bool has_rest;
  bool forbid_body; // a pattern can be optional only in a signature
} JsParameters;

JsParameters js_parse_parameters(uint32_t kind);

// Functions, in functions.c.

// Takes `word` if a member's key follows, so that it is not the key itself.
bool js_accept_modifier(JsToken word);
uint32_t js_parse_method_modifiers(void);
// Returns AST_IS_COMPUTED or 0.
uint32_t js_parse_key(void);
// The AstFlag bits for a function's kind.
uint32_t js_flags_of(uint32_t kind);
bool js_has_right_arity(uint32_t kind, JsParameters parameters);
// Starts after the key. Returns false for a signature without a body.
bool js_parse_method(uint32_t kind);

// Whether a function or class with these roles goes on without a name.
static inline bool js_lacks_name(uint32_t roles, bool is_at_name) {
  return !is_at_name && (!roles || (profile.components && roles & MAY_LACK_NAME));
}

bool js_is_at_async_function(void);
// `roles` declares the name of a statement, and is 0 for an expression.
void js_parse_function(uint32_t roles);
// Returns whether it had a return type whose colon might be that of a conditional.
bool js_parse_arrow(void);
// Starts at "=>". The parameters are the identifiers from `first` on.
void js_parse_arrow_body(const char *start, uint32_t first, uint32_t kind, bool is_simple);

// Switches to the context inside a function of this kind, and returns the one to restore.
uint32_t js_enter_function(uint32_t kind);

// Classes, in classes.c.

// A set of the words from "private" to "declare".
#define MODIFIER(word) (1U << (WORD_##word - WORD_PRIVATE))
enum { ACCESS_MODIFIERS = MODIFIER(PRIVATE) | MODIFIER(PROTECTED) | MODIFIER(PUBLIC) };

// Takes any of `allowed`, and returns those that were there.
uint32_t js_parse_modifiers(uint32_t allowed);
void js_accept_decorators(void);
bool js_is_at_class(void);
void js_parse_class(uint32_t roles);

// Declarations, in declarations.c.

// Where a statement stands decides what it may declare.
typedef enum {
  IN_BODY,  // of a function, or of a script
  IN_BLOCK, // or at the top of a module
  IN_CASE,
  IN_BRANCH, // of `if`, or after a label: only a sloppy function
  IN_OTHER,  // nothing
} JsPosition;

static inline bool is_in_list(JsPosition position) {
  return position != IN_BRANCH && position != IN_OTHER;
}

// Whether variables are declared here. `let` and `using` may be variables themselves.
bool js_is_at_variables(void);
// Returns whether they stand before the `in` or `of` of a loop.
bool js_parse_variables(bool is_statement);
bool js_accept_declaration(JsPosition position);
void js_parse_declaration(void);

// Statements, in statements.c.

// Returns the form of the first statement after any directives, if that is an expression.
// The function's own name and its parameters are the identifiers from `first` on.
JsForm js_parse_body(uint32_t first, bool has_simple_parameters);
void js_parse_function_block(uint32_t first, bool has_simple_parameters);
// Statements up to "}" or the end, with imports and exports among them.
void js_parse_module_items(void);
bool js_accept_semicolon(void);
void js_expect_semicolon(void);

// Modules, in modules.c and module_checks.c.

bool js_accept_module_declaration(void);
void js_parse_source(void);
// May give the tree an error.
void js_check_module(JsTree *tree);

// TypeScript, in types.c, type_parameters.c and type_declarations.c. Types leave no identifiers
// behind. Those functions that accept something do nothing in JavaScript.

void js_parse_type(void);
// The name that a type parameter or `infer` declares.
void js_parse_type_name(void);
bool js_accept_annotation(void);
bool js_accept_return_type(void);
enum { MAY_BE_CONST = 1, MAY_BE_IN = 2, MAY_BE_OUT = 4, MAY_VARY = MAY_BE_IN | MAY_BE_OUT };
void js_accept_type_parameters(uint32_t allowed);
void js_parse_type_arguments(void);
// After an operand, where "<" may as well be an operator.
bool js_accept_type_arguments(void);
// The type after `as`, `satisfies` or "<".
void js_parse_asserted_type(bool may_be_const);
void js_parse_type_assertion(void);
// Its first name gets this kind.
void js_parse_entity(AstKind kind);
void js_parse_heritage(void);
void js_parse_object_type(void);
// `start` is where its modifiers start.
bool js_accept_index_signature(const char *start);
bool js_accept_type_declaration(void);
