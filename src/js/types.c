// TypeScript's types. A scan only checks them.
#include "js/parser.h"

static void parse_nested_type(void) {
  uint32_t outer = js_nest_in_brackets();
  js_parse_type();
  js.context = outer;
}

// entity = name { "." name }
void js_parse_entity(AstKind kind) {
  const char *start = js.start;
  if (!is_word(js.token)) js_unexpected();
  js_take(kind);
  while (js.token == TOKEN_DOT) {
    js_next_property();
    js_leaf(AST_KEY);
    js_expect(TOKEN_NAME);
    js_node(AST_QUALIFIED_NAME, start, 0);
  }
}

static void accept_arguments_of_type(void) {
  if (*js.start == '<' && !js.after_newline) js_parse_type_arguments();
}

static bool is_keyword_type(Str name) {
  Str keywords = STR("string number boolean void any undefined null unknown never object symbol "
                     "bigint");
  return is_lower(*name.data) && str_has_word(keywords, name);
}

// reference = keyword | entity [ type arguments ]
static void parse_reference(void) {
  const char *start = js.start;
  js_parse_entity(AST_KEY);
  // A keyword takes no arguments, so `a as number < b` compares.
  bool matters = !js.failed && (builds_tree() || *js.start == '<');
  if (matters && is_keyword_type(str_between(start, js.previous_end))) {
    js_change_kind(AST_KEYWORD_TYPE);
  } else {
    accept_arguments_of_type();
    js_node(AST_TYPE_REFERENCE, start, 0);
  }
}

// heritage = reference { "," reference }
void js_parse_heritage(void) {
  do parse_reference();
  while (js_accept(TOKEN_COMMA) && js.token != TOKEN_OPEN_BRACE);
}

// import type = "import" "(" string [ "," object ] ")" [ "." entity ] [ type arguments ]
static void parse_import_type(void) {
  const char *start = js.start;
  js_next();
  js_expect(TOKEN_OPEN_PAREN);
  js_parse_source();
  if (js_accept(TOKEN_COMMA)) {
    const char *attributes = js.start;
    js_parse_object_type();
    js_node(AST_ATTRIBUTES, attributes, 0);
  }
  js_expect(TOKEN_CLOSE_PAREN);
  if (js_accept(TOKEN_DOT)) js_parse_entity(AST_KEY);
  accept_arguments_of_type();
  js_node(AST_IMPORT_TYPE, start, 0);
}

static bool is_at_tuple_label(void) {
  if (!is_word(js.token)) return false;
  JsPlace place = js_here();
  js_next();
  js_accept(TOKEN_QUESTION);
  bool is_label = js.token == TOKEN_COLON;
  js_rewind(place);
  return is_label;
}

// tuple = "[" [ element { "," element } [ "," ] ] "]"
// element = [ "..." ] ( name [ "?" ] ":" type | type [ "?" ] )
static void parse_tuple(void) {
  uint32_t outer = js_open(TOKEN_OPEN_BRACKET);
  for (bool follows_optional = false; js.token != TOKEN_CLOSE_BRACKET;) {
    const char *start = js.start;
    bool is_rest = js_accept(TOKEN_ELLIPSIS);
    bool is_labeled = is_at_tuple_label();
    if (is_labeled) {
      js_take(AST_KEY);
    } else {
      js_parse_type();
    }
    bool is_optional = js_accept(TOKEN_QUESTION);
    if (is_labeled && js_accept(TOKEN_COLON)) js_parse_type();
    uint32_t flags = (is_rest ? AST_IS_REST : 0) | (is_optional ? AST_IS_OPTIONAL : 0);
    if (flags || is_labeled) js_node(AST_TUPLE_ELEMENT, start, flags);
    if (follows_optional && !is_optional && !is_rest) js_unexpected();
    follows_optional |= is_optional && !is_rest;
    if (!js_accept(TOKEN_COMMA)) break;
  }
  js_close(TOKEN_CLOSE_BRACKET, outer);
}

// literal = [ "-" ] number | string | "true" | "false" | template
static void parse_literal_type(void) {
  const char *start = js.start;
  if (js.token == TOKEN_BACKTICK) {
    js_parse_template(TEMPLATE_TYPE);
  } else if (js.token == TOKEN_MINUS) {
    Name *minus = js_token_name();
    js_next();
    js_leaf(AST_NUMBER);
    js_expect(TOKEN_NUMBER);
    js_named_node(AST_UNARY, start, minus);
  } else {
    js_take(js_kind_of_token());
  }
  js_node(AST_LITERAL_TYPE, start, 0);
}

// this type = "this" [ "is" type ]
static void parse_this_type(void) {
  const char *start = js.start;
  js_take(AST_KEYWORD_TYPE);
  if (js.after_newline || !js_accept(WORD_IS)) return;
  js_change_kind(AST_KEY);
  parse_nested_type();
  js_node(AST_PREDICATE_TYPE, start, 0);
}

// typeof = "typeof" ( import type | entity [ type arguments ] )
static void parse_typeof(void) {
  const char *start = js.start;
  js_next();
  if (js.token == WORD_IMPORT) {
    parse_import_type();
  } else {
    js_parse_entity(AST_KEY);
    accept_arguments_of_type();
  }
  js_node(AST_TYPEOF_TYPE, start, 0);
}

// primary = literal | reference | typeof | import type | tuple | object type | this type
//         | "(" type ")"
static void parse_primary_type(void) {
  const char *start = js.start;
  switch (js.token) {
  case TOKEN_MINUS:
  case TOKEN_NUMBER:
  case TOKEN_STRING:
  case WORD_TRUE:
  case WORD_FALSE:
  case TOKEN_BACKTICK: parse_literal_type(); break;
  case TOKEN_OPEN_BRACKET:
    parse_tuple();
    js_node(AST_TUPLE_TYPE, start, 0);
    break;
  case TOKEN_OPEN_BRACE: js_parse_object_type(); break;
  case WORD_IMPORT: parse_import_type(); break;
  case TOKEN_OPEN_PAREN:
    js_next();
    parse_nested_type();
    js_expect(TOKEN_CLOSE_PAREN);
    js_node(AST_PARENTHESIZED_TYPE, start, 0);
    break;
  case WORD_THIS: parse_this_type(); break;
  case WORD_TYPEOF: parse_typeof(); break;
  default:
    if (!is_identifier(js.token) && js.token != WORD_VOID && js.token != WORD_NULL) js_unexpected();
    parse_reference();
  }
}

// In `A extends infer B extends C ? D : E`, the second "extends" starts no conditional type.
static void parse_infer_constraint(void) {
  js_next();
  uint32_t outer = js_nest();
  js.context |= IN_EXTENDS;
  js_parse_type();
  js.context = outer;
  if (!(outer & IN_EXTENDS) && js.token == TOKEN_QUESTION) js_unexpected();
}

// After "extends" there is no other reading, whatever an attempt in another context has noted.
static void parse_optional_constraint(void) {
  if (js.context & IN_EXTENDS) {
    parse_infer_constraint();
  } else {
    js_attempt(parse_infer_constraint, NOTE_NO_CONSTRAINT);
  }
}

static bool parse_type_operand(void);

// operator type = ( "keyof" | "readonly" | "unique" ) operand
static void parse_operator_type(void) {
  const char *start = js.start;
  Name *name = js.name;
  uint32_t outer = js_nest();
  js_next();
  if (!parse_type_operand() && name->word == WORD_READONLY) js_unexpected();
  js.context = outer;
  js_named_node(AST_OPERATOR_TYPE, start, name);
}

// operand = operator type | "infer" name [ "extends" type ] | primary { "[" [ type ] "]" }
//
// Returns whether it is an array or a tuple.
static bool parse_type_operand(void) {
  const char *start = js.start;
  if (js.token == WORD_KEYOF || js.token == WORD_READONLY || js.token == WORD_UNIQUE) {
    parse_operator_type();
    return false;
  }
  if (js_accept(WORD_INFER)) {
    js_parse_type_name();
    if (js.token == WORD_EXTENDS) parse_optional_constraint();
    js_node(AST_INFER_TYPE, start, 0);
    return false;
  }
  bool is_array = js.token == TOKEN_OPEN_BRACKET;
  parse_primary_type();
  while (!js.after_newline && js_accept(TOKEN_OPEN_BRACKET)) {
    is_array = js.token == TOKEN_CLOSE_BRACKET;
    if (!is_array) parse_nested_type();
    js_expect(TOKEN_CLOSE_BRACKET);
    js_node(is_array ? AST_ARRAY_TYPE : AST_INDEXED_TYPE, start, 0);
  }
  return is_array;
}

// return type = [ "asserts" ] ( name | "this" ) "is" type | "asserts" ( name | "this" ) | type
static void parse_return_type(void) {
  const char *start = js.start;
  JsToken next = is_identifier(js.token) ? js_peek_on_line() : TOKEN_END;
  bool asserts = js.token == WORD_ASSERTS && (is_identifier(next) || next == WORD_THIS);
  if (!asserts && next != WORD_IS) {
    js_parse_type();
    return;
  }
  if (asserts) js_next();
  js_take(AST_KEY);
  if (!js.after_newline && js_accept(WORD_IS)) js_parse_type();
  js_node(AST_PREDICATE_TYPE, start, 0);
}

static void parse_function_type_head(void) {
  js_accept_type_parameters(MAY_BE_CONST);
  js_parse_parameters(KIND_TYPE);
  js_expect(TOKEN_ARROW);
}

// function type = [ [ "abstract" ] "new" ] [ type parameters ] parameters "=>" return type
static bool accept_function_type(void) {
  const char *start = js.start;
  if (js.token == WORD_ABSTRACT && js_peek() == WORD_NEW) js_next();
  bool is_constructor = js_accept(WORD_NEW);
  if (is_constructor || js.token == TOKEN_LESS) {
    parse_function_type_head();
  } else if (js.token != TOKEN_OPEN_PAREN ||
             !js_attempt(parse_function_type_head, NOTE_NO_FUNCTION_TYPE)) {
    return false;
  }
  const char *arrow = js.previous_end - 2;
  uint32_t outer = js_nest_in_brackets();
  parse_return_type();
  js.context = outer;
  js_node(AST_ANNOTATION, arrow, 0);
  js_node(AST_FUNCTION_TYPE, start, is_constructor ? AST_IS_CONSTRUCTOR : 0);
  return true;
}

// intersection = [ "&" ] operand { "&" operand }
static void parse_intersection(void) {
  const char *start = js.start;
  if (js.token != TOKEN_AMPERSAND) parse_type_operand();
  if (js.token != TOKEN_AMPERSAND) return;
  while (js_accept(TOKEN_AMPERSAND)) parse_type_operand();
  js_node(AST_INTERSECTION_TYPE, start, 0);
}

// union = function type | [ "|" ] intersection { "|" intersection }
static void parse_union(void) {
  const char *start = js.start;
  if (accept_function_type()) return;
  if (js.token != TOKEN_BAR) parse_intersection();
  if (js.token != TOKEN_BAR) return;
  while (js_accept(TOKEN_BAR)) parse_intersection();
  js_node(AST_UNION_TYPE, start, 0);
}

// type = { union "extends" union "?" type ":" } union
void js_parse_type(void) {
  const char *start = js.start;
  uint32_t count = js.count;
  uint32_t outer = js.context;
  bool is_conditional = false;
  for (parse_union(); !(outer & IN_EXTENDS) && !js.after_newline && js_accept(WORD_EXTENDS);
       parse_union()) {
    is_conditional = true;
    js.context |= IN_EXTENDS;
    parse_union();
    js_close(TOKEN_QUESTION, outer);
    parse_nested_type();
    js_expect(TOKEN_COLON);
  }
  if (is_conditional) js_node(AST_CONDITIONAL_TYPE, start, 0);
  js.count = count;
}

static bool accept_after_colon(void (*rule)(void)) {
  const char *start = js.start;
  if (!is_typescript() || !js_accept(TOKEN_COLON)) return false;
  rule();
  js_node(AST_ANNOTATION, start, 0);
  return true;
}

bool js_accept_annotation(void) { return accept_after_colon(js_parse_type); }
bool js_accept_return_type(void) { return accept_after_colon(parse_return_type); }
