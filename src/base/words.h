// The names that the compiler knows. A Word identifies one; Traits classify many.
#pragma once

// clang-format off

// Keywords of JavaScript and TypeScript. Only the expression parser depends on their order.
#include "base/keywords.h"

#define TAG_WORDS(X) \
  X(ANNOTATION_XML, "annotation-xml") X(COMPONENT, "component") X(COMPONENT_PASCAL, "Component") \
  X(DESC, "desc") X(FOREIGN_OBJECT, "foreignObject") X(INPUT, "input") X(MALIGNMARK, "malignmark") \
  X(MATH, "math") X(MGLYPH, "mglyph") X(OPTGROUP, "optgroup") X(OPTION, "option") X(P, "p") \
  X(SCRIPT, "script") X(SELECT, "select") X(SVG, "svg") X(TEMPLATE, "template") \
  X(TEXTAREA, "textarea") X(TITLE, "title")

// As Y(X, ID, "Pascal", "kebab"). Each has a helper of the same ID.
#define BUILT_IN_COMPONENTS(Y, X) \
  Y(X, TELEPORT, "Teleport", "teleport") Y(X, SUSPENSE, "Suspense", "suspense") \
  Y(X, KEEP_ALIVE, "KeepAlive", "keep-alive") Y(X, TRANSITION, "Transition", "transition") \
  Y(X, BASE_TRANSITION, "BaseTransition", "base-transition") \
  Y(X, TRANSITION_GROUP, "TransitionGroup", "transition-group")
#define BOTH_SPELLINGS(X, id, pascal, kebab) X(id, pascal) X(id##_KEBAB, kebab)

// The built-in directives, each of which gets a PropKind. The second list is among the keywords.
#define DIRECTIVE_WORDS(X) \
  X(BIND, "bind") X(ON, "on") X(MODEL, "model") X(SHOW, "show") X(HTML, "html") X(TEXT, "text") \
  X(CLOAK, "cloak") X(ONCE, "once") X(MEMO, "memo") X(SLOT, "slot") X(PRE, "pre") \
  X(ELSE_IF, "else-if")
#define DIRECTIVES(X) DIRECTIVE_WORDS(X) X(IF, "if") X(ELSE, "else") X(FOR, "for")

#define ATTRIBUTE_WORDS(X) \
  X(APPEAR, "appear") X(DISABLED, "disabled") X(ENCODING, "encoding") X(FALSE_VALUE, "false-value") \
  X(HIDDEN, "hidden") X(KEY, "key") X(MODEL_VALUE, "modelValue") X(NAME, "name") X(REF, "ref") \
  X(ON_UPDATE_MODEL_VALUE, "onUpdate:modelValue") X(SELECTED, "selected") X(STYLE, "style") \
  X(TAG, "tag") X(TO, "to") X(TRUE_VALUE, "true-value") X(VALUE, "value")

// The modifiers of v-on that decide whether its handler runs, and can never name a key.
#define GUARD_WORDS(X) \
  X(STOP, "stop") X(PREVENT, "prevent") X(SELF, "self") X(CTRL, "ctrl") X(SHIFT, "shift") \
  X(ALT, "alt") X(META, "meta") X(EXACT, "exact") X(MIDDLE, "middle")

#define MODIFIER_WORDS(X) \
  X(ATTR, "attr") X(CAMEL, "camel") X(PROP, "prop") X(PASSIVE, "passive") X(CAPTURE, "capture") \
  X(LEFT, "left") X(RIGHT, "right") GUARD_WORDS(X)

#define WORDS(X) \
  KEYWORDS(X) TAG_WORDS(X) BUILT_IN_COMPONENTS(BOTH_SPELLINGS, X) DIRECTIVE_WORDS(X) \
  ATTRIBUTE_WORDS(X) MODIFIER_WORDS(X)

// words.c lists the names that have each.
#define TRAITS(X) \
  X(HTML_TAG) X(SVG_TAG) X(MATH_TAG) X(VOID_TAG) X(MATH_TEXT_TAG) X(GLOBAL) X(VNODE_HOOK) \
  X(ENDS_PARAGRAPH) X(ENDS_SVG) X(HEADING) X(NOT_IN_ITSELF) X(LIMITS_CHILDREN) X(LIMITS_PARENTS) \
  X(FORMATTING_TAG) X(NEEDS_END_TAG) X(INLINE_TAG)

// clang-format on

typedef enum {
  WORD_NONE,
#define X(id, spelling) WORD_##id,
  WORDS(X)
#undef X
} Word;

// Makes a list of words into the labels of a `switch`.
#define WORD_CASE(id, spelling) case WORD_##id:

enum {
#define X(id) TRAIT_INDEX_##id,
  TRAITS(X)
#undef X
};

typedef enum {
#define X(id) TRAIT_##id = 1 << TRAIT_INDEX_##id,
  TRAITS(X)
#undef X
} Trait;

// The spellings of all Words in order, then of the names with each Trait in order. Spaces separate
// names, and each list ends with a newline.
extern const char known_names[];
