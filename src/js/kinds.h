// The kinds of JsNode, each with its children: [optional], {any number}, (one | other).
// After a semicolon come its flags, and after a plus its extras.
//
//   key     KEY | PRIVATE_NAME | STRING | NUMBER, or any expression if the parent is COMPUTED
//   target  BINDING in a declaration, NAME | MEMBER | CAST in an assignment, or a pattern of those
//   entity  KEY | QUALIFIED_NAME
//
// Spans are Babel's, but that a target ends before its annotation.
#pragma once

#include <stdbool.h>

// clang-format off

#define AST_LEAF_KINDS(X) \
  X(NOTHING)            /* a gap in an array, or a part left out; its span means nothing */ \
  X(NAME)               /* reads or writes a variable; has `name` */ \
  X(BINDING)            /* declares a variable; has `name` */ \
  X(KEY)                /* a name that is no variable: property, label, type; has `name` */ \
  X(PRIVATE_NAME)       /* has `name`, with the "#" */ \
  X(STRING) \
  X(NUMBER)             /* a BigInt too: then its text ends in "n" */ \
  X(BOOLEAN)            /* has `name` */ \
  X(NULL) \
  X(REGEX) \
  X(THIS) \
  X(SUPER) \
  X(TEXT)               /* of a template, without "`", "${" and "}" */ \
  X(SOURCE)             /* the string that names a module */

#define AST_EXPRESSION_KINDS(X) \
  X(TEMPLATE)           /* TEXT {expression TEXT}; in a type, {type TEXT} */ \
  X(TAGGED_TEMPLATE)    /* expression TEMPLATE + TYPE_ARGUMENTS */ \
  X(ARRAY)              /* {expression | SPREAD | NOTHING} */ \
  X(OBJECT)             /* {PROPERTY | METHOD | SPREAD} */ \
  X(PROPERTY)           /* key value, both even if SHORTHAND; COMPUTED, SHORTHAND */ \
  X(SPREAD)             /* expression */ \
  X(MEMBER)             /* expression key; COMPUTED, OPTIONAL, IN_CHAIN */ \
  X(CALL)               /* expression {expression | SPREAD}; OPTIONAL, IN_CHAIN + TYPE_ARGUMENTS */ \
  X(NEW)                /* expression {expression | SPREAD} + TYPE_ARGUMENTS */ \
  X(IMPORT_CALL)        /* expression [expression] */ \
  X(IMPORT_META) \
  X(NEW_TARGET) \
  X(UNARY)              /* expression; `name` is the operator */ \
  X(UPDATE)             /* target; `name` is "++" or "--"; PREFIX */ \
  X(AWAIT)              /* expression */ \
  X(YIELD)              /* [expression]; GENERATOR for `yield*` */ \
  X(BINARY)             /* expression expression; `name` is the operator */ \
  X(LOGICAL)            /* likewise, for "&&", "||" and "??" */ \
  X(ASSIGNMENT)         /* target expression; `name` is the operator */ \
  X(CONDITIONAL)        /* test then {test then} else: `a ? b : c ? d : e` is one node */ \
  X(SEQUENCE)           /* expression expression {expression} */ \
  X(JSX)                /* {expression}: those in braces, at any depth of elements */ \
  X(CAST)               /* expression + ANNOTATION for `as`, `satisfies` (then `name` is that */ \
                        /* word) and `<T>a`, MARK for `a!`, or TYPE_ARGUMENTS for `a<T>` */

#define AST_PATTERN_KINDS(X) \
  X(ARRAY_PATTERN)      /* {target | DEFAULT | NOTHING} [REST] */ \
  X(OBJECT_PATTERN)     /* {PROPERTY} [REST], where a value is a target or a DEFAULT */ \
  X(DEFAULT)            /* target expression */ \
  X(REST)               /* target */

// A function with no BLOCK is a signature. All take ASYNC, + TYPE_PARAMETERS ANNOTATION.
#define AST_FUNCTION_KINDS(X) \
  X(FUNCTION)           /* (BINDING | NOTHING) PARAMETERS [BLOCK]; STATEMENT, GENERATOR */ \
  X(METHOD)             /* key PARAMETERS [BLOCK]; GENERATOR, GETTER, SETTER, and as a FIELD */ \
  X(ARROW)              /* PARAMETERS (BLOCK | expression) */

#define AST_CLASS_KINDS(X) \
  X(PARAMETERS)         /* {PARAMETER}, with the parentheses */ \
  X(PARAMETER)          /* (target | THIS) [default]; REST, OPTIONAL, PROPERTY */ \
                        /* + DECORATOR MARK ANNOTATION */ \
  X(CLASS)              /* (BINDING | NOTHING) (superclass | NOTHING) CLASS_BODY; STATEMENT */ \
                        /* + DECORATOR MARK TYPE_PARAMETERS TYPE_ARGUMENTS IMPLEMENTS */ \
  X(CLASS_BODY)         /* {METHOD | FIELD | STATIC_BLOCK | INDEX_SIGNATURE} */ \
  X(FIELD)              /* key [expression]; COMPUTED, STATIC, OPTIONAL, ABSTRACT, DECLARE, */ \
                        /* ACCESSOR + DECORATOR MARK ANNOTATION */ \
  X(STATIC_BLOCK)       /* BLOCK */

// A statement's span has its semicolon. FUNCTION and CLASS are statements too, if so flagged.
// A declaration of any kind may have the flag DECLARE.
#define AST_STATEMENT_KINDS(X) \
  X(PROGRAM)            /* {statement} */ \
  X(BLOCK)              /* {statement} */ \
  X(EMPTY) \
  X(EXPRESSION_STATEMENT) /* expression; DIRECTIVE */ \
  X(VARIABLES)          /* {DECLARATOR}; `name` is "var", "let", "const" or "using"; ASYNC */ \
  X(DECLARATOR)         /* target [expression] + MARK ANNOTATION */ \
  X(IF)                 /* test then {test then} [else]: an `else if` chain is one node */ \
  X(FOR)                /* (VARIABLES | expression) test update body; the first 3 may be NOTHING */ \
  X(FOR_IN)             /* (VARIABLES | target) expression body */ \
  X(FOR_OF)             /* likewise; ASYNC */ \
  X(WHILE)              /* test body */ \
  X(DO)                 /* body test */ \
  X(WITH)               /* expression body */ \
  X(SWITCH)             /* expression {CASE} */ \
  X(CASE)               /* (expression | NOTHING) {statement} */ \
  X(TRY)                /* BLOCK [CATCH] [BLOCK] */ \
  X(CATCH)              /* (target | NOTHING) BLOCK + ANNOTATION */ \
  X(LABELED)            /* KEY statement */ \
  X(BREAK)              /* [KEY] */ \
  X(CONTINUE)           /* [KEY] */ \
  X(RETURN)             /* [expression] */ \
  X(THROW)              /* expression */ \
  X(DEBUGGER)

// Those with a SOURCE may have the extra ATTRIBUTES. TYPE_ONLY says that `type` is written on it.
#define AST_MODULE_KINDS(X) \
  X(IMPORT)             /* {IMPORT_DEFAULT | IMPORT_NAMESPACE | IMPORT_NAMED} SOURCE; TYPE_ONLY */ \
  X(IMPORT_DEFAULT)     /* BINDING */ \
  X(IMPORT_NAMESPACE)   /* BINDING */ \
  X(IMPORT_NAMED)       /* (KEY | STRING) BINDING, both even without `as`; TYPE_ONLY */ \
  X(IMPORT_ALIAS)       /* `import a = b.c`: BINDING (entity | SOURCE), where the entity starts */ \
                        /* with a NAME; TYPE_ONLY */ \
  X(EXPORT)             /* declaration | IMPORT_ALIAS */ \
  X(EXPORT_DEFAULT)     /* expression | FUNCTION | CLASS | INTERFACE */ \
  X(EXPORT_LIST)        /* {EXPORT_NAMED} [SOURCE]; TYPE_ONLY */ \
  X(EXPORT_NAMED)       /* NAME, or (KEY | STRING) if there is a SOURCE; then (KEY | STRING), */ \
                        /* even without `as`; TYPE_ONLY */ \
  X(EXPORT_ALL)         /* (KEY | STRING | NOTHING) SOURCE; TYPE_ONLY */ \
  X(EXPORT_ASSIGNMENT)  /* `export = a`: expression */ \
  X(EXPORT_GLOBAL)      /* `export as namespace a`: KEY */

#define AST_TYPE_DECLARATION_KINDS(X) \
  X(TYPE_ALIAS)         /* KEY type + TYPE_PARAMETERS */ \
  X(INTERFACE)          /* KEY {TYPE_REFERENCE} OBJECT_TYPE + TYPE_PARAMETERS */ \
  X(ENUM)               /* BINDING {ENUM_MEMBER}; CONST */ \
  X(ENUM_MEMBER)        /* (BINDING | STRING) [expression] */ \
  X(NAMESPACE)          /* BINDING (BLOCK | NAMESPACE), the last for `a.b` */ \
  X(EXTERNAL_MODULE)    /* `module "a"`, `global`: (STRING | KEY) [BLOCK] */

// The four signatures and FUNCTION_TYPE take + TYPE_PARAMETERS ANNOTATION.
#define AST_TYPE_KINDS(X) \
  X(KEYWORD_TYPE)       /* `name` is "string", "null", "this" or the like */ \
  X(LITERAL_TYPE)       /* STRING | NUMBER | BOOLEAN | UNARY | TEMPLATE */ \
  X(TYPE_REFERENCE)     /* entity + TYPE_ARGUMENTS */ \
  X(QUALIFIED_NAME)     /* entity KEY */ \
  X(TYPEOF_TYPE)        /* entity | IMPORT_TYPE + TYPE_ARGUMENTS */ \
  X(IMPORT_TYPE)        /* SOURCE [entity] + ATTRIBUTES TYPE_ARGUMENTS */ \
  X(PARENTHESIZED_TYPE) /* type */ \
  X(ARRAY_TYPE)         /* type */ \
  X(INDEXED_TYPE)       /* type type */ \
  X(TUPLE_TYPE)         /* {type | TUPLE_ELEMENT} */ \
  X(TUPLE_ELEMENT)      /* [KEY] type; REST, OPTIONAL */ \
  X(OPERATOR_TYPE)      /* type; `name` is "keyof", "readonly" or "unique" */ \
  X(INFER_TYPE)         /* KEY [constraint] */ \
  X(UNION_TYPE)         /* type {type} */ \
  X(INTERSECTION_TYPE)  /* type {type} */ \
  X(CONDITIONAL_TYPE)   /* checked extended then {checked extended then} else */ \
  X(FUNCTION_TYPE)      /* PARAMETERS; CONSTRUCTOR */ \
  X(PREDICATE_TYPE)     /* KEY [type], for `a is T` and `asserts a` */ \
  X(MAPPED_TYPE)        /* KEY constraint [the type after `as`] + ANNOTATION; */ \
                        /* OPTIONAL with "?" or "+?", REQUIRED with "-?" */ \
  X(OBJECT_TYPE)        /* {signature} */ \
  X(PROPERTY_SIGNATURE) /* key; COMPUTED, OPTIONAL */ \
  X(METHOD_SIGNATURE)   /* key PARAMETERS; COMPUTED, OPTIONAL, GETTER, SETTER */ \
  X(CALL_SIGNATURE)     /* PARAMETERS; CONSTRUCTOR */ \
  X(INDEX_SIGNATURE)    /* KEY type */ \
  X(TYPE_PARAMETER)     /* KEY (constraint | NOTHING) [default] */

// Extras are left out of `first` and `next`, so that the other children have the same places with
// and without them. `js_find` gives them.
#define AST_EXTRA_KINDS(X) \
  X(ATTRIBUTES)         /* OBJECT, or OBJECT_TYPE in a type; starts at `with` */ \
  X(DECORATOR)          /* expression */ \
  X(ANNOTATION)         /* type; starts at ":", "=>", `as`, `satisfies` or "<" */ \
  X(TYPE_PARAMETERS)    /* {TYPE_PARAMETER} */ \
  X(TYPE_ARGUMENTS)     /* {type} */ \
  X(IMPLEMENTS)         /* {TYPE_REFERENCE}; starts at the keyword */ \
  X(MARK)               /* one token that only TypeScript has: "?", "!", `private` or the like */

#define AST_KINDS(X) \
  AST_LEAF_KINDS(X) AST_EXPRESSION_KINDS(X) AST_PATTERN_KINDS(X) AST_FUNCTION_KINDS(X) \
  AST_CLASS_KINDS(X) AST_STATEMENT_KINDS(X) AST_MODULE_KINDS(X) AST_TYPE_DECLARATION_KINDS(X) \
  AST_TYPE_KINDS(X) AST_EXTRA_KINDS(X)

// clang-format on

typedef enum {
#define X(id) AST_##id,
  AST_KINDS(X)
#undef X
} AstKind;

typedef enum {
  AST_IS_PARENTHESIZED = 1 << 0, // of any expression
  AST_IS_COMPUTED = 1 << 1,
  AST_IS_SHORTHAND = 1 << 2,
  AST_IS_OPTIONAL = 1 << 3, // written with "?." or "?"
  AST_IS_IN_CHAIN = 1 << 4, // has a "?.", or follows one with no parentheses in between
  AST_IS_PREFIX = 1 << 5,
  AST_IS_ASYNC = 1 << 6,
  AST_IS_GENERATOR = 1 << 7,
  AST_IS_GETTER = 1 << 8,
  AST_IS_SETTER = 1 << 9,
  AST_IS_CONSTRUCTOR = 1 << 10, // of a class's METHOD too
  AST_IS_STATEMENT = 1 << 11,   // a declaration, which has no name only after `export default`
  AST_IS_DIRECTIVE = 1 << 12,   // such as "use strict"
  AST_IS_REST = 1 << 13,
  AST_IS_PROPERTY = 1 << 14, // a parameter with `private` or the like
  AST_IS_STATIC = 1 << 15,
  AST_IS_ABSTRACT = 1 << 16,
  AST_IS_DECLARE = 1 << 17,
  AST_IS_CONST = 1 << 18,
  AST_IS_TYPE_ONLY = 1 << 19,
  AST_IS_REQUIRED = 1 << 20,
  AST_IS_ACCESSOR = 1 << 21,
} AstFlag;

// Each list above as a set of kinds, so that no test depends on their order.
#define AST_CASE_OF(id) case AST_##id:
#define AST_DEFINE_TEST(test, KINDS)      \
  static inline bool test(AstKind kind) { \
    switch (kind) {                       \
      KINDS(AST_CASE_OF) return true;     \
    default: return false;                \
    }                                     \
  }

AST_DEFINE_TEST(ast_is_function, AST_FUNCTION_KINDS)
AST_DEFINE_TEST(ast_is_pattern, AST_PATTERN_KINDS)
AST_DEFINE_TEST(ast_is_module_declaration, AST_MODULE_KINDS)
AST_DEFINE_TEST(ast_is_type_declaration, AST_TYPE_DECLARATION_KINDS)
AST_DEFINE_TEST(ast_is_type, AST_TYPE_KINDS)
AST_DEFINE_TEST(ast_is_extra, AST_EXTRA_KINDS)
