// The errors that have a standard message, as X(NAME, official number, "message").
// A message that starts in lower case, but not with "v-", follows its subject.
#pragma once

// clang-format off
#define COMMON_ERRORS(X) \
  X(CDATA_IN_HTML, 1, "CDATA works only inside SVG or MathML. Write plain text.") \
  X(DUPLICATE_ATTRIBUTE, 2, "is a duplicate attribute. Remove one of the two.") \
  X(END_BEFORE_TAG_NAME, 5, "The template ends before a tag name. Write &lt; for a plain <.") \
  X(END_IN_CDATA, 6, "The template ends inside CDATA. Close it with ]]>.") \
  X(END_IN_COMMENT, 7, "The template ends inside a comment. Close it with -->.") \
  X(END_IN_TAG, 9, "The template ends inside a tag. Close it with any missing quote and >.") \
  X(NO_ATTRIBUTE_VALUE, 13, "The attribute has no value. Write one, or remove the =.") \
  X(NO_END_TAG_NAME, 14, "The end tag has no name. Write one.") \
  X(CHARACTER_IN_ATTRIBUTE_NAME, 17, \
    "An attribute name cannot hold \", ' or <. Look for a missing =, quote or >.") \
  X(CHARACTER_IN_UNQUOTED_VALUE, 18, \
    "An unquoted value cannot hold \", ', <, = or `. Put the value in quotes.") \
  X(EQUALS_BEFORE_ATTRIBUTE, 19, "The attribute has no name. Write one, or remove the =.") \
  X(PROCESSING_INSTRUCTION, 21, "<? works only inside SVG or MathML. Write &lt; for a plain <.") \
  X(SLASH_IN_TAG, 22, "A / cannot work here. Remove it, or close the tag with />.") \
  X(STRAY_END_TAG, 23, "closes no open element. Remove it, or write its start tag.") \
  X(NO_END_TAG, 24, "is missing its end tag. Write one, or close the tag with />.") \
  X(UNCLOSED_INTERPOLATION, 25, "is missing. Close the interpolation with it.") \
  X(NO_DIRECTIVE_NAME, 26, "The directive has no name. Write one after v-.") \
  X(UNCLOSED_ARGUMENT, 27, \
    "The dynamic argument is missing its ]. Write it without spaces, = or /.") \
  X(IF_NO_EXPRESSION, 28, "The condition has no expression. Write one, as in v-if=\"shown\".") \
  X(IF_SAME_KEY, 29, "Two branches have the same key. Remove one of the two.") \
  X(ELSE_WITHOUT_IF, 30, \
    "v-else or v-else-if has no v-if before it. Put it right after a v-if or v-else-if.") \
  X(FOR_NO_EXPRESSION, 31, "v-for has no expression. Write one, as in v-for=\"item in items\".") \
  X(FOR_MALFORMED, 32, "v-for has no \"in\" or \"of\". Write it as in v-for=\"item in items\".") \
  X(FOR_KEY_ON_CHILD, 33, "The key is on a child of <template v-for>. Put it on the <template>.") \
  X(BIND_NO_EXPRESSION, 34, "v-bind has no expression. Write one, as in :title=\"name\".") \
  X(ON_NO_EXPRESSION, 35, "v-on has no expression. Write one, as in @click=\"name\".") \
  X(DIRECTIVE_ON_OUTLET, 36, "This directive cannot work on <slot>. Put it on an element.") \
  X(SLOT_MIXED_USAGE, 37, \
    "v-slot is on both the component and a <template>. Put each on a <template>.") \
  X(SLOT_DUPLICATE_NAME, 38, "is a duplicate slot name. Remove one of the two.") \
  X(SLOT_EXTRA_CHILDREN, 39, \
    "This content is outside the slots. Put it inside <template #default>.") \
  X(SLOT_MISPLACED, 40, \
    "v-slot cannot work here. Put it on a component, or on a <template> right inside one.") \
  X(MODEL_NO_EXPRESSION, 41, "v-model has no expression. Write one, as in v-model=\"name\".") \
  X(MODEL_MALFORMED, 42, "v-model cannot assign to this. Write a variable or a property.") \
  X(MODEL_ON_SCOPE_VARIABLE, 43, \
    "v-model cannot assign to a variable of v-for or v-slot. Write a property.") \
  X(KEEP_ALIVE_CHILDREN, 47, "<KeepAlive> takes one child. Switch between them with v-if.") \
  X(CACHE_WITHOUT_PREFIX, 50, "cacheHandlers needs prefixIdentifiers. Set both.") \
  X(SCOPE_ID_WITHOUT_MODULE, 51, "scopeId needs mode: 'module'. Set both.") \
  X(OLD_VNODE_HOOK, 52, "@vnode- hooks are gone. Write them as in @vue:mounted.") \
  X(SHORTHAND_DYNAMIC_ARGUMENT, 53, \
    "The dynamic argument has no expression. Write one, as in :[name]=\"value\".") \
  X(HTML_NO_EXPRESSION, 54, "v-html has no expression. Write one, as in v-html=\"name\".") \
  X(HTML_WITH_CHILDREN, 55, "v-html replaces the children of its element. Remove them.") \
  X(TEXT_NO_EXPRESSION, 56, "v-text has no expression. Write one, as in v-text=\"name\".") \
  X(TEXT_WITH_CHILDREN, 57, "v-text replaces the children of its element. Remove them.") \
  X(MODEL_ON_WRONG_ELEMENT, 58, \
    "v-model cannot work here. Put it on a component, <input>, <textarea> or <select>.") \
  X(MODEL_ARGUMENT_ON_ELEMENT, 59, "v-model takes an argument only on a component. Remove it.") \
  X(MODEL_ON_FILE_INPUT, 60, "v-model cannot assign to a file input. Use @change.") \
  X(MODEL_WITH_VALUE, 61, "v-model replaces the value of its element. Remove this one.") \
  X(SHOW_NO_EXPRESSION, 62, "v-show has no expression. Write one, as in v-show=\"name\".") \
  X(TRANSITION_CHILDREN, 63, \
    "<Transition> takes one child. Switch between them with v-if, or use <TransitionGroup>.") \
  X(SIDE_EFFECT_TAG, 64, "is ignored inside a template. Put it outside.")

// These need binding metadata.
#define BINDING_ERRORS(X) \
  X(MODEL_ON_PROP, 44, "v-model cannot assign to a prop. Use defineModel().") \
  X(MODEL_ON_CONST, 45, "v-model cannot assign to a constant. Use a ref.")
// clang-format on
