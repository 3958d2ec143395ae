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

// Two spellings of each, in the order of their helpers.
#define BUILT_IN_COMPONENT_WORDS(X) \
  X(TELEPORT, "Teleport") X(TELEPORT_KEBAB, "teleport") \
  X(SUSPENSE, "Suspense") X(SUSPENSE_KEBAB, "suspense") \
  X(KEEP_ALIVE, "KeepAlive") X(KEEP_ALIVE_KEBAB, "keep-alive") \
  X(BASE_TRANSITION, "BaseTransition") X(BASE_TRANSITION_KEBAB, "base-transition") \
  X(TRANSITION, "Transition") X(TRANSITION_KEBAB, "transition") \
  X(TRANSITION_GROUP, "TransitionGroup") X(TRANSITION_GROUP_KEBAB, "transition-group")

// In the order of PropKind. "if", "else", "for" and "is" are among the keywords.
#define DIRECTIVE_WORDS(X) \
  X(BIND, "bind") X(ON, "on") X(MODEL, "model") X(SHOW, "show") X(HTML, "html") X(TEXT, "text") \
  X(CLOAK, "cloak") X(ONCE, "once") X(MEMO, "memo") X(SLOT, "slot") X(PRE, "pre") \
  X(ELSE_IF, "else-if")

#define ATTRIBUTE_WORDS(X) \
  X(APPEAR, "appear") X(DISABLED, "disabled") X(ENCODING, "encoding") X(FALSE_VALUE, "false-value") \
  X(HIDDEN, "hidden") X(KEY, "key") X(MODEL_VALUE, "modelValue") X(NAME, "name") X(REF, "ref") \
  X(ON_UPDATE_MODEL_VALUE, "onUpdate:modelValue") X(SELECTED, "selected") X(STYLE, "style") \
  X(TAG, "tag") X(TO, "to") X(TRUE_VALUE, "true-value") X(VALUE, "value")

// From "passive" on: listener options, guards, then the guards that are also keys.
#define MODIFIER_WORDS(X) \
  X(ATTR, "attr") X(CAMEL, "camel") X(PROP, "prop") X(PASSIVE, "passive") X(CAPTURE, "capture") \
  X(STOP, "stop") X(PREVENT, "prevent") X(SELF, "self") X(CTRL, "ctrl") X(SHIFT, "shift") \
  X(ALT, "alt") X(META, "meta") X(EXACT, "exact") X(MIDDLE, "middle") \
  X(LEFT, "left") X(RIGHT, "right")

#define WORDS(X) \
  KEYWORDS(X) TAG_WORDS(X) BUILT_IN_COMPONENT_WORDS(X) DIRECTIVE_WORDS(X) ATTRIBUTE_WORDS(X) \
  MODIFIER_WORDS(X)

// clang-format on

typedef enum {
  WORD_NONE,
#define X(id, spelling) WORD_##id,
  WORDS(X)
#undef X
} Word;

typedef enum {
  TRAIT_HTML_TAG = 1 << 0,
  TRAIT_SVG_TAG = 1 << 1,
  TRAIT_MATH_TAG = 1 << 2,
  TRAIT_VOID_TAG = 1 << 3,
  TRAIT_MATH_TEXT_TAG = 1 << 4, // holds HTML inside MathML
  TRAIT_GLOBAL = 1 << 5,        // a JavaScript global that templates may use
  TRAIT_VNODE_HOOK = 1 << 6,
  TRAIT_ENDS_PARAGRAPH = 1 << 7,
  TRAIT_ENDS_SVG = 1 << 8,
  TRAIT_HEADING = 1 << 9,
  TRAIT_NOT_IN_ITSELF = 1 << 10,
  TRAIT_LIMITS_CHILDREN = 1 << 11,
  TRAIT_LIMITS_PARENTS = 1 << 12,
} Trait;

// The spellings of all Words in order, then of the names with each Trait in order. Spaces separate
// names, and each list ends with a newline.
extern const char known_names[];
