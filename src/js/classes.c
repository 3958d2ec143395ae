// Classes and their members.
#include "js/parser.h"

// Field initializers and static blocks run like methods without parameters.
enum { INITIALIZER = IN_METHOD | IN_OWN_THIS | IN_FIELD };

// static block = "static" block
static void parse_static_block(void) {
  const char *start = js.start;
  uint32_t first = js.count;
  uint32_t outer = js_enter_function(INITIALIZER | IN_ASYNC | IN_DEFAULTS); // `await` is reserved
  js_next();
  js_parse_function_block(first, true);
  js_close_scope(SCOPE_FUNCTION, first, first);
  js.context = outer;
  js_node(AST_STATIC_BLOCK, start, 0);
}

// field = [ ":" type ] [ "=" assignment ] ";"
static void parse_field(uint32_t modifiers) {
  bool has_type = js_accept_annotation();
  if (js_accept(TOKEN_EQUALS)) {
    bool is_ambient = modifiers & MODIFIER(DECLARE) || js.context & IN_AMBIENT;
    JS_FORBID(is_ambient && (has_type || !(modifiers & MODIFIER(READONLY))));
    JS_FORBID(modifiers & MODIFIER(ABSTRACT));
    uint32_t outer = js_enter_function(INITIALIZER);
    js_parse_assignment();
    js.context = outer;
  }
  js_expect_semicolon();
}

// The modifiers that may not come before this one, besides itself.
static uint32_t excluded_by(uint32_t modifier) {
  switch (modifier) {
  case MODIFIER(STATIC): return MODIFIER(ABSTRACT) | MODIFIER(OVERRIDE) | MODIFIER(READONLY);
  case MODIFIER(ABSTRACT): return MODIFIER(STATIC) | MODIFIER(OVERRIDE);
  case MODIFIER(OVERRIDE): return MODIFIER(READONLY) | MODIFIER(DECLARE);
  case MODIFIER(READONLY): return 0;
  case MODIFIER(DECLARE): return MODIFIER(OVERRIDE);
  default: return ACCESS_MODIFIERS | MODIFIER(STATIC) | MODIFIER(OVERRIDE) | MODIFIER(READONLY);
  }
}

uint32_t js_parse_modifiers(uint32_t allowed) {
  if (!is_typescript()) return js_accept_modifier(WORD_STATIC) ? MODIFIER(STATIC) : 0;
  uint32_t seen = 0;
  while (is_between(js.token, WORD_PRIVATE, WORD_DECLARE)) {
    uint32_t modifier = 1U << (js.token - WORD_PRIVATE);
    bool is_key = seen & modifier & MODIFIER(STATIC);
    const char *start = js.start;
    if (is_key || !js_accept_modifier(js.token)) break;
    if (modifier != MODIFIER(STATIC)) js_node(AST_MARK, start, 0);
    if (!(modifier & allowed) || seen & (modifier | excluded_by(modifier))) {
      js_fail("Misplaced modifier");
    }
    seen |= modifier;
  }
  return seen;
}

static uint32_t flags_of_modifiers(uint32_t modifiers) {
  return (modifiers & MODIFIER(STATIC) ? AST_IS_STATIC : 0) |
         (modifiers & MODIFIER(ABSTRACT) ? AST_IS_ABSTRACT : 0) |
         (modifiers & MODIFIER(DECLARE) ? AST_IS_DECLARE : 0);
}

// decorators = { "@" operand }, which Vue allows only in a script in TypeScript
void js_accept_decorators(void) {
  while (is_in_file() && js.token == TOKEN_AT) {
    const char *start = js.start;
    if (!is_typescript()) js_fail("Decorators need TypeScript");
    uint32_t outer = js_nest();
    js_next();
    js_parse_operand();
    js.context = outer;
    js_node(AST_DECORATOR, start, 0);
  }
}

// Unlike an object's keys, those of a class count as identifiers.
static uint32_t parse_member_key(uint32_t modifiers, uint32_t kind) {
  if (js.token == TOKEN_PRIVATE_NAME) {
    JS_FORBID(js_key_is(STR("#constructor")) ||
              modifiers & (ACCESS_MODIFIERS | MODIFIER(ABSTRACT)));
    // A getter and a setter share their name, as sloppy functions may.
    bool is_accessor = kind & (KIND_GETTER | KIND_SETTER);
    js_parse_private_name(is_accessor ? DECLARES_BLOCK_FUNCTION : DECLARES_LEXICAL);
    return 0;
  }
  JS_FORBID(modifiers & MODIFIER(STATIC) && js_key_is(STR("prototype")));
  if (is_word(js.token)) js_record(0);
  return js_parse_key();
}

static bool accept_accessor(void) {
  const char *start = js.start;
  bool is_there = is_in_file() && is_typescript() && js_key_is(STR("accessor")) &&
                  js_accept_modifier(TOKEN_NAME);
  if (is_there) js_node(AST_MARK, start, 0);
  return is_there;
}

// member = static block
//        | decorators modifiers ( index signature | key [ "?" | "!" ] ( method | field ) )
//        | decorators modifiers "accessor" key [ "!" ] field
//
// `allowed` has "override" if there is a superclass.
static void parse_member(uint32_t allowed) {
  if (js.token == WORD_STATIC && js_peek() == TOKEN_OPEN_BRACE) {
    parse_static_block();
    return;
  }
  const char *start = js.start;
  js_accept_decorators();
  uint32_t first = js.count;
  uint32_t modifiers = js_parse_modifiers(allowed);
  if (js_accept_index_signature(start)) {
    JS_FORBID(modifiers & ~(MODIFIER(STATIC) | MODIFIER(READONLY)));
    return;
  }
  bool is_accessor = accept_accessor();
  uint32_t kind = is_accessor ? 0 : js_parse_method_modifiers();
  bool is_named_constructor =
      (profile.early_errors || profile.typescript) && js_key_is(STR("constructor"));
  uint32_t flags = parse_member_key(modifiers, kind) | flags_of_modifiers(modifiers);
  bool is_optional = is_typescript() && js_accept_mark(TOKEN_QUESTION);
  bool is_definite = is_typescript() && !is_optional && !kind && js_accept_mark(TOKEN_BANG);
  flags |= (is_optional ? AST_IS_OPTIONAL : 0) | (is_accessor ? AST_IS_ACCESSOR : 0);
  bool is_field = is_definite || is_accessor ||
                  (!kind && js.token != TOKEN_OPEN_PAREN && js.token != TOKEN_LESS);
  if (is_named_constructor && (is_field || !(modifiers & MODIFIER(STATIC)))) {
    if (is_field || kind || js.token == TOKEN_LESS) js_fail("Invalid constructor");
    kind = KIND_CONSTRUCTOR | (allowed & MODIFIER(OVERRIDE) ? IN_SUBCLASS : 0);
  }
  if (is_field) {
    parse_field(modifiers);
  } else {
    JS_FORBID(modifiers & (MODIFIER(READONLY) | MODIFIER(DECLARE)));
    if (modifiers & MODIFIER(ABSTRACT)) kind |= KIND_BODILESS;
    if (!js_parse_method(kind | KIND_OVERLOADABLE)) js.count = first;
  }
  js_node(is_field ? AST_FIELD : AST_METHOD, start, flags | js_flags_of(kind));
}

// Before a line break, the superclass has taken the type arguments, which are the class's.
static void release_type_arguments(void) {
  const JsNode *node = js_latest_node();
  bool has_them = node->kind == AST_CAST && !node->flags && node[-1].kind == AST_TYPE_ARGUMENTS;
  if (has_them) js.node_count--;
}

// heritage = [ "extends" operand [ type arguments ] ] [ "implements" types ]
static bool parse_heritage(void) {
  bool has_superclass = js_accept(WORD_EXTENDS);
  if (has_superclass) {
    uint32_t outer = js_nest();
    js_parse_operand();
    js.context = outer;
    if (is_typescript() && adds_nodes()) release_type_arguments();
    if (is_typescript() && *js.start == '<') js_parse_type_arguments();
  } else {
    js_nothing();
  }
  const char *start = js.start;
  if (is_typescript() && js_accept(WORD_IMPLEMENTS)) {
    js_parse_heritage();
    js_node(AST_IMPLEMENTS, start, 0);
  }
  return has_superclass;
}

bool js_is_at_class(void) {
  if (js.token == WORD_ABSTRACT) return is_typescript() && js_peek_on_line() == WORD_CLASS;
  return js.token == WORD_CLASS || (is_in_file() && js.token == TOKEN_AT);
}

// class = decorators [ "abstract" ] "class" [ identifier ] [ type parameters ] heritage
//         "{" { member | ";" } "}"
void js_parse_class(uint32_t roles) {
  if (is_interpreted()) {
    js_fail("Not supported without eval");
    return;
  }
  const char *start = js.start;
  js_accept_decorators();
  bool is_abstract = profile.typescript && roles && js_accept_mark(WORD_ABSTRACT);
  uint32_t outer = js.context;
  uint32_t first = js.count;
  js.context |= IN_STRICT;
  js_expect(WORD_CLASS);
  if (js_lacks_name(roles, is_identifier(js.token) && js.token != WORD_IMPLEMENTS)) {
    js_nothing();
  } else {
    js_parse_identifier(DECLARES_LEXICAL);
  }
  if (roles) first = js.count; // a statement's name belongs to the scope around it
  js_accept_type_parameters(MAY_BE_CONST | MAY_VARY);
  uint32_t allowed = is_abstract ? ~0U : ~MODIFIER(ABSTRACT);
  if (!parse_heritage()) allowed &= ~MODIFIER(OVERRIDE);
  const char *body = js.start;
  js_open(TOKEN_OPEN_BRACE);
  js.context |= IN_CLASS;
  while (js.token != TOKEN_CLOSE_BRACE && !js.failed) {
    if (!js_accept(TOKEN_SEMICOLON)) parse_member(allowed);
  }
  js_close_block_scope(first);
  if (!(outer & IN_CLASS)) js_finish_private_names(first);
  js_close(TOKEN_CLOSE_BRACE, outer);
  js_node(AST_CLASS_BODY, body, 0);
  js_node(AST_CLASS, start, (roles ? AST_IS_STATEMENT : 0) | (is_abstract ? AST_IS_ABSTRACT : 0));
}
