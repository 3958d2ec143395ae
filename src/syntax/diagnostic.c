#include "syntax/diagnostic.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "base/chunk.h"

List diagnostics;

// A message that starts in lower case, but not with "v-", follows its subject.
static const char *const messages[] = {
    [ERROR_CDATA_IN_HTML] = "CDATA works only inside SVG or MathML. Write plain text instead.",
    [ERROR_DUPLICATE_ATTRIBUTE] = "is a duplicate attribute. Remove one of the two.",
    [ERROR_END_BEFORE_TAG_NAME] = "The template ends before a tag name. Write &lt; for a plain <.",
    [ERROR_END_IN_CDATA] = "The template ends inside CDATA. Close it with ]]>.",
    [ERROR_END_IN_COMMENT] = "The template ends inside a comment. Close it with -->.",
    [ERROR_END_IN_TAG] = "The template ends inside a tag. Close its quotes, then close it with >.",
    [ERROR_NO_ATTRIBUTE_VALUE] = "The attribute has no value. Write one, or remove the =.",
    [ERROR_NO_END_TAG_NAME] = "The end tag has no name. Write the name of its element.",
    [ERROR_CHARACTER_IN_ATTRIBUTE_NAME] =
        "An attribute name cannot hold \", ' or <. Look for a missing =, quote or >.",
    [ERROR_CHARACTER_IN_UNQUOTED_VALUE] =
        "An unquoted value cannot hold \", ', <, = or `. Put the value in quotes.",
    [ERROR_EQUALS_BEFORE_ATTRIBUTE] = "The attribute has no name. Write one, or remove the =.",
    [ERROR_PROCESSING_INSTRUCTION] =
        "<? works only inside SVG or MathML. Write &lt; for a plain <.",
    [ERROR_SLASH_IN_TAG] = "A / cannot stand inside a tag. Remove it, or close the tag with />.",
    [ERROR_STRAY_END_TAG] = "closes no open element. Remove it, or write its start tag.",
    [ERROR_NO_END_TAG] = "is missing its end tag. Write one, or close the tag with />.",
    [ERROR_UNCLOSED_INTERPOLATION] = "is missing. Close the interpolation with it.",
    [ERROR_NO_DIRECTIVE_NAME] = "The directive has no name. Write one after v-.",
    [ERROR_UNCLOSED_ARGUMENT] =
        "The dynamic argument is missing its ]. Write it without spaces, = or /.",
    [ERROR_IF_NO_EXPRESSION] = "The condition has no expression. Write one, as in v-if=\"shown\".",
    [ERROR_IF_SAME_KEY] = "An earlier branch has the same key. Give each its own, or remove them.",
    [ERROR_ELSE_WITHOUT_IF] =
        "v-else or v-else-if has no v-if before it. Put it right after a v-if or v-else-if.",
    [ERROR_FOR_NO_EXPRESSION] =
        "v-for has no expression. Write one, as in v-for=\"item in items\".",
    [ERROR_FOR_MALFORMED] =
        "v-for has no \"in\" or \"of\". Write it as in v-for=\"item in items\".",
    [ERROR_FOR_KEY_ON_CHILD] =
        "The key is on a child of <template v-for>. Put it on the <template>.",
    [ERROR_BIND_NO_EXPRESSION] = "v-bind has no expression. Write one, as in :title=\"name\".",
    [ERROR_ON_NO_EXPRESSION] = "v-on has no expression. Write one, as in @click=\"save\".",
    [ERROR_DIRECTIVE_ON_OUTLET] = "This directive cannot work on <slot>. Put it on an element.",
    [ERROR_SLOT_MIXED_USAGE] =
        "v-slot is on both the component and a <template>. Give each slot its own <template>.",
    [ERROR_SLOT_DUPLICATE_NAME] = "is a duplicate slot name. Remove one of the two.",
    [ERROR_SLOT_EXTRA_CHILDREN] =
        "This content is outside the default slot and ignored. Put it inside <template #default>.",
    [ERROR_SLOT_MISPLACED] =
        "v-slot cannot work here. Put it on a component, or on a <template> right inside one.",
    [ERROR_MODEL_NO_EXPRESSION] = "v-model has no expression. Write one, as in v-model=\"name\".",
    [ERROR_MODEL_MALFORMED] = "v-model cannot assign to this. Write a variable or a property.",
    [ERROR_MODEL_ON_SCOPE_VARIABLE] =
        "v-model cannot assign to a variable of v-for or v-slot. Write a property, as in items[i].",
    [ERROR_MODEL_ON_PROP] = "v-model cannot assign to a prop. Use defineModel().",
    [ERROR_MODEL_ON_CONST] = "v-model cannot assign to a constant. Use a ref.",
    [ERROR_KEEP_ALIVE_CHILDREN] = "<KeepAlive> takes one child. Switch between them with v-if.",
    [ERROR_CACHE_WITHOUT_PREFIX] = "cacheHandlers needs prefixIdentifiers. Set both.",
    [ERROR_SCOPE_ID_WITHOUT_MODULE] = "scopeId needs mode: 'module'. Set both.",
    [ERROR_OLD_VNODE_HOOK] = "@vnode- hooks are gone. Write them as in @vue:mounted.",
    [ERROR_SHORTHAND_DYNAMIC_ARGUMENT] =
        "The dynamic argument has no expression. Write one, as in :[name]=\"value\".",
    [ERROR_HTML_NO_EXPRESSION] = "v-html has no expression. Write one, as in v-html=\"markup\".",
    [ERROR_HTML_WITH_CHILDREN] = "v-html replaces the children of its element. Remove them.",
    [ERROR_TEXT_NO_EXPRESSION] = "v-text has no expression. Write one, as in v-text=\"name\".",
    [ERROR_TEXT_WITH_CHILDREN] = "v-text replaces the children of its element. Remove them.",
    [ERROR_MODEL_ON_WRONG_ELEMENT] =
        "v-model cannot work here. Put it on a component, <input>, <textarea> or <select>.",
    [ERROR_MODEL_ARGUMENT_ON_ELEMENT] = "v-model takes an argument only on a component. Remove it.",
    [ERROR_MODEL_ON_FILE_INPUT] = "v-model cannot assign to a file input. Use @change.",
    [ERROR_MODEL_WITH_VALUE] = "v-model already sets the value of its element. Remove this one.",
    [ERROR_SHOW_NO_EXPRESSION] = "v-show has no expression. Write one, as in v-show=\"shown\".",
    [ERROR_TRANSITION_CHILDREN] =
        "<Transition> takes one child. Switch between them with v-if, or use <TransitionGroup>.",
    [ERROR_SIDE_EFFECT_TAG] = "is ignored inside a template. Put it outside.",
};

static Diagnostic *add_diagnostic(ErrorCode code, Str message) {
  Diagnostic *diagnostic = NEW(Diagnostic);
  diagnostic->code = code;
  diagnostic->message = message;
  list_push(&diagnostics, diagnostic);
  return diagnostic;
}

NOINLINE void report_message(ErrorCode code, Loc loc, Str message) {
  Diagnostic *diagnostic = add_diagnostic(code, message);
  diagnostic->start = position_at(loc.start);
  diagnostic->end = position_at(loc.end);
}

void report(ErrorCode code, Loc loc) { report_message(code, loc, str_of(messages[code])); }

void report_at(ErrorCode code, Offset offset) { report(code, (Loc){offset, offset}); }

void report_option(ErrorCode code) { add_diagnostic(code, str_of(messages[code])); }

static void report_between(ErrorCode code, Loc loc, Str before, Str subject, Str after) {
  // Not `str_concat`: the text that the parser is joining must stay free to grow in place.
  Buffer message = {0};
  buffer_add(&message, before);
  buffer_add(&message, subject);
  buffer_add(&message, after);
  buffer_add_byte(&message, ' ');
  buffer_add(&message, str_of(messages[code]));
  report_message(code, loc, buffer_text(&message));
}

void report_tag(ErrorCode code, Loc loc, Str tag) {
  report_between(code, loc, code == ERROR_STRAY_END_TAG ? STR("</") : STR("<"), tag, STR(">"));
}

void report_about(ErrorCode code, Loc loc, Str subject) {
  report_between(code, loc, STR("\""), subject, STR("\""));
}
