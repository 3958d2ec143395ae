// The names that mean something in JavaScript or TypeScript, as X(ID, "spelling").
// js/tokens.h asserts what matters about their order.
#pragma once

// clang-format off

#define STATEMENT_WORDS(X) \
  X(BREAK, "break") X(CASE, "case") X(CATCH, "catch") X(CONST, "const") X(CONTINUE, "continue") \
  X(DEBUGGER, "debugger") X(DEFAULT, "default") X(DO, "do") X(ELSE, "else") X(ENUM, "enum") \
  X(EXPORT, "export") X(EXTENDS, "extends") X(FINALLY, "finally") X(FOR, "for") X(IF, "if") \
  X(IN, "in") X(INSTANCEOF, "instanceof") X(RETURN, "return") X(SWITCH, "switch") \
  X(THROW, "throw") X(TRY, "try") X(VAR, "var") X(WHILE, "while") X(WITH, "with")

// These can start an expression.
#define OPERAND_WORDS(X) \
  X(CLASS, "class") X(FUNCTION, "function") X(IMPORT, "import") X(NEW, "new") X(SUPER, "super") \
  X(TRUE, "true") X(FALSE, "false") X(NULL, "null") X(THIS, "this") \
  X(DELETE, "delete") X(TYPEOF, "typeof") X(VOID, "void")

// Never a variable's name.
#define RESERVED_WORDS(X) STATEMENT_WORDS(X) OPERAND_WORDS(X)

// Reserved in strict code.
#define STRICT_WORDS(X) \
  X(IMPLEMENTS, "implements") X(INTERFACE, "interface") X(LET, "let") X(PACKAGE, "package") \
  X(YIELD, "yield") X(PRIVATE, "private") X(PROTECTED, "protected") X(PUBLIC, "public") \
  X(STATIC, "static")

// Ordinary names in most places. From "private" above to "declare", they modify class members.
#define CONTEXTUAL_WORDS(X) \
  X(ABSTRACT, "abstract") X(OVERRIDE, "override") X(READONLY, "readonly") X(DECLARE, "declare") \
  X(ARGUMENTS, "arguments") X(EVAL, "eval") X(AS, "as") X(ASSERTS, "asserts") X(ASYNC, "async") \
  X(AWAIT, "await") X(GET, "get") X(SET, "set") X(INFER, "infer") X(IS, "is") X(KEYOF, "keyof") \
  X(GLOBAL, "global") X(MODULE, "module") \
  X(NAMESPACE, "namespace") X(OF, "of") X(OUT, "out") X(REQUIRE, "require") \
  X(SATISFIES, "satisfies") X(TYPE, "type") X(UNIQUE, "unique") X(USING, "using") \
  X(UNDEFINED, "undefined")

#define KEYWORDS(X) RESERVED_WORDS(X) STRICT_WORDS(X) CONTEXTUAL_WORDS(X)

// clang-format on
