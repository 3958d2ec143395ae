// The names that mean something in JavaScript or TypeScript, as X(ID, "spelling").
#pragma once

// clang-format off
#define KEYWORDS(X) \
  X(CLASS, "class") X(DEFAULT, "default") X(ELSE, "else") X(FOR, "for") X(IF, "if") \
  X(TRUE, "true") X(FALSE, "false") X(NULL, "null") X(THIS, "this") \
  X(IS, "is") X(TYPE, "type") X(REQUIRE, "require") X(UNDEFINED, "undefined")
// clang-format on
