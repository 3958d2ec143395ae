// Imports and exports, which only a tree's text may have.
#include "js/parser.h"

static bool is_at_from(void) { return js.token == TOKEN_NAME && js_key_is(STR("from")); }

static bool is_followed_by_from(void) {
  JsPlace place = js_here();
  js_next();
  bool matches = is_at_from();
  js_rewind(place);
  return matches;
}

void js_parse_source(void) {
  js_leaf(AST_SOURCE);
  js_expect(TOKEN_STRING);
}

// module name = name | string
static void parse_module_name(void) {
  if (!is_word(js.token) && js.token != TOKEN_STRING) js_unexpected();
  js_take(js.token == TOKEN_STRING ? AST_STRING : AST_KEY);
}

// attribute = module name ":" string
static void parse_attribute(void) {
  const char *start = js.start;
  parse_module_name();
  js_expect(TOKEN_COLON);
  js_leaf(AST_STRING);
  js_expect(TOKEN_STRING);
  js_node(AST_PROPERTY, start, 0);
}

// list = "{" [ item { "," item } [ "," ] ] "}"
static void parse_list(void (*parse_item)(void)) {
  js_expect(TOKEN_OPEN_BRACE);
  while (js.token != TOKEN_CLOSE_BRACE) {
    parse_item();
    if (!js_accept(TOKEN_COMMA)) break;
  }
  js_expect(TOKEN_CLOSE_BRACE);
}

// attributed source = string [ "with" list of attributes ]
static void parse_attributed_source(void) {
  js_parse_source();
  const char *start = js.start;
  if (js.token != WORD_WITH || js_peek() == TOKEN_OPEN_PAREN) return;
  js_next();
  const char *brace = js.start;
  parse_list(parse_attribute);
  js_node(AST_OBJECT, brace, 0);
  js_node(AST_ATTRIBUTES, start, 0);
}

// from = "from" attributed source
static void parse_from(void) {
  if (!is_at_from()) js_unexpected();
  js_next();
  parse_attributed_source();
}

// In `{ type as as }` and the like, `type` is a modifier if an odd number of names follow it.
static uint32_t accept_type_of_specifier(void) {
  if (js.token != WORD_TYPE || !is_typescript()) return 0;
  JsPlace place = js_here();
  uint32_t names = 0;
  for (js_next(); names < 3 && (is_word(js.token) || js.token == TOKEN_STRING); js_next()) names++;
  js_rewind(place);
  if (names % 2 == 0) return 0;
  js_next();
  return AST_IS_TYPE_ONLY;
}

// [ module name "as" ], which is otherwise the same as the name after it
static void parse_first_name_of_specifier(void) {
  if (js.token != TOKEN_END && js_peek() == WORD_AS) {
    parse_module_name();
    js_next();
  } else {
    js_leaf(js.token == TOKEN_STRING ? AST_STRING : AST_KEY);
  }
}

// import specifier = [ "type" ] [ module name "as" ] identifier
static void parse_import_specifier(void) {
  const char *start = js.start;
  uint32_t flags = accept_type_of_specifier();
  parse_first_name_of_specifier();
  // It may be a type, and then a variable can have the same name.
  js_parse_identifier(is_typescript() ? 0 : DECLARES_LEXICAL);
  js_change_kind(AST_BINDING);
  js_node(AST_IMPORT_NAMED, start, flags);
}

// alias = "=" ( "require" "(" string ")" | name { "." name } ) ";"
static void parse_import_alias(void) {
  js_next();
  if (js.token == WORD_REQUIRE && js_peek() == TOKEN_OPEN_PAREN) {
    js_next();
    js_next();
    js_parse_source();
    js_expect(TOKEN_CLOSE_PAREN);
  } else {
    js_parse_entity(AST_NAME);
  }
  js_expect_semicolon();
}

// `type` is a variable in `import type from "a"`, but not in `import type from from "a"`.
static uint32_t accept_type_of_import(void) {
  if (js.token != WORD_TYPE || !is_typescript()) return 0;
  JsPlace place = js_here();
  js_next();
  bool is_variable = js.token == TOKEN_COMMA || js.token == TOKEN_EQUALS ||
                     (is_at_from() && !is_followed_by_from() && js_peek() != TOKEN_EQUALS);
  if (is_variable) js_rewind(place);
  return is_variable ? 0 : AST_IS_TYPE_ONLY;
}

// named imports = "*" "as" identifier | list of import specifiers
static void parse_named_imports(void) {
  const char *start = js.start;
  if (js_accept(TOKEN_STAR)) {
    js_expect(WORD_AS);
    js_parse_identifier(DECLARES_LEXICAL);
    js_node(AST_IMPORT_NAMESPACE, start, 0);
  } else {
    parse_list(parse_import_specifier);
  }
}

// import = "import" attributed source ";" | "import" [ "type" ] identifier alias
//        | "import" [ "type" ] ( identifier [ "," named imports ] | named imports ) from ";"
static void parse_import(void) {
  const char *start = js.start;
  js_next();
  uint32_t flags = accept_type_of_import();
  if (js.token == TOKEN_STRING && !flags) {
    parse_attributed_source();
  } else if (is_word(js.token)) {
    const char *name = js.start;
    js_parse_identifier(DECLARES_LEXICAL);
    if (js.token == TOKEN_EQUALS && is_typescript()) {
      parse_import_alias();
      js_node(AST_IMPORT_ALIAS, start, flags);
      return;
    }
    js_node(AST_IMPORT_DEFAULT, name, 0);
    if (!flags && js_accept(TOKEN_COMMA)) parse_named_imports();
    parse_from();
  } else {
    parse_named_imports();
    parse_from();
  }
  js_expect_semicolon();
  js_node(AST_IMPORT, start, flags);
}

// export specifier = [ "type" ] module name [ "as" module name ]
static void parse_export_specifier(void) {
  const char *start = js.start;
  uint32_t flags = accept_type_of_specifier();
  parse_first_name_of_specifier();
  parse_module_name();
  js_node(AST_EXPORT_NAMED, start, flags);
}

// export list = list of export specifiers [ from ] ";"
static void parse_export_list(void) {
  enum { SPECIFIER_SIZE = 3 };
  uint32_t first = js.node_count;
  parse_list(parse_export_specifier);
  if (is_at_from()) {
    parse_from();
  } else {
    for (uint32_t i = first; i < js.node_count && !js.failed; i += SPECIFIER_SIZE) {
      if (js.nodes[i].kind == AST_STRING) js_unexpected();
      js.nodes[i].kind = AST_NAME;
    }
  }
  js_expect_semicolon();
}

// export all = "*" [ "as" module name ] from ";"
static void parse_export_all(void) {
  js_next();
  if (js_accept(WORD_AS)) {
    parse_module_name();
  } else {
    js_nothing();
  }
  parse_from();
  js_expect_semicolon();
}

// default = function | class | interface | assignment ";"
static void parse_default_export(void) {
  if (js.token == WORD_FUNCTION || js_is_at_async_function()) {
    js_parse_function(DECLARES_LEXICAL | MAY_LACK_NAME);
  } else if (js_is_at_class()) {
    js_parse_class(DECLARES_LEXICAL | MAY_LACK_NAME);
  } else if (js.token != WORD_INTERFACE || !is_typescript() || !js_accept_type_declaration()) {
    js_parse_assignment();
    js_expect_semicolon();
  }
}

// What only TypeScript has after `export`: "=" expression ";" | "as" "namespace" name ";" | import
static AstKind parse_typescript_export(void) {
  if (js.token == WORD_IMPORT) {
    parse_import();
    if (!js.failed && js_latest_node()->kind != AST_IMPORT_ALIAS) js_unexpected();
    return AST_EXPORT;
  }
  bool is_assignment = js.token == TOKEN_EQUALS;
  js_next();
  if (is_assignment) {
    js_parse_expression();
  } else {
    js_expect(WORD_NAMESPACE);
    js_parse_identifier(0);
  }
  js_expect_semicolon();
  return is_assignment ? AST_EXPORT_ASSIGNMENT : AST_EXPORT_GLOBAL;
}

// export = "export" ( [ "type" ] ( export list | export all ) | "default" default | declaration )
static void parse_export(const char *start) {
  js_next();
  JsToken next = js.token == WORD_TYPE && is_typescript() ? js_peek() : TOKEN_END;
  bool is_type_only = (next == TOKEN_OPEN_BRACE || next == TOKEN_STAR) && js_accept(WORD_TYPE);
  JsToken token = js.token;
  AstKind kind = AST_EXPORT;
  if (token == TOKEN_OPEN_BRACE) {
    kind = AST_EXPORT_LIST;
    parse_export_list();
  } else if (token == TOKEN_STAR) {
    kind = AST_EXPORT_ALL;
    parse_export_all();
  } else if (js_accept(WORD_DEFAULT)) {
    kind = AST_EXPORT_DEFAULT;
    parse_default_export();
  } else if (is_typescript() &&
             (token == TOKEN_EQUALS || token == WORD_AS || token == WORD_IMPORT)) {
    kind = parse_typescript_export();
  } else {
    JS_FORBID(token == WORD_USING || token == WORD_AWAIT);
    js_parse_declaration();
  }
  js_node(kind, start, is_type_only ? AST_IS_TYPE_ONLY : 0);
}

// Whether decorators and `export` are ahead. If so, takes the decorators.
static bool accept_decorators_of_export(void) {
  if (js.token != TOKEN_AT) return false;
  JsPlace place = js_here();
  js_accept_decorators();
  if (js.token != WORD_EXPORT) js_rewind(place);
  return js.token == WORD_EXPORT;
}

bool js_accept_module_declaration(void) {
  const char *start = js.start;
  if (js.token == WORD_IMPORT) {
    JsToken next = js_peek();
    if (next == TOKEN_OPEN_PAREN || next == TOKEN_DOT) return false;
    parse_import();
  } else if (js.token == WORD_EXPORT) {
    parse_export(start);
  } else if (accept_decorators_of_export()) {
    parse_export(start);
    if (!js.failed && js_latest_node()[-1].kind != AST_CLASS) js_fail("Misplaced decorator");
  } else {
    return false;
  }
  return true;
}
