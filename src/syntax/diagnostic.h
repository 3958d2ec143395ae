// Errors and warnings. They are collected, and compilation goes on.
#pragma once

#include "base/list.h"
#include "syntax/source.h"

// The official numbers, up to 100.
typedef enum {
  WARNING = 0,
  ERROR_CDATA_IN_HTML = 1,
  ERROR_DUPLICATE_ATTRIBUTE = 2,
  ERROR_END_BEFORE_TAG_NAME = 5,
  ERROR_END_IN_CDATA = 6,
  ERROR_END_IN_COMMENT = 7,
  ERROR_END_IN_TAG = 9,
  ERROR_NO_ATTRIBUTE_VALUE = 13,
  ERROR_NO_END_TAG_NAME = 14,
  ERROR_CHARACTER_IN_ATTRIBUTE_NAME = 17,
  ERROR_CHARACTER_IN_UNQUOTED_VALUE = 18,
  ERROR_EQUALS_BEFORE_ATTRIBUTE = 19,
  ERROR_PROCESSING_INSTRUCTION = 21,
  ERROR_SLASH_IN_TAG = 22,
  ERROR_STRAY_END_TAG = 23,
  ERROR_NO_END_TAG = 24,
  ERROR_UNCLOSED_INTERPOLATION = 25,
  ERROR_NO_DIRECTIVE_NAME = 26,
  ERROR_UNCLOSED_ARGUMENT = 27,
  ERROR_IF_NO_EXPRESSION = 28,
  ERROR_IF_SAME_KEY = 29,
  ERROR_ELSE_WITHOUT_IF = 30,
  ERROR_FOR_NO_EXPRESSION = 31,
  ERROR_FOR_MALFORMED = 32,
  ERROR_FOR_KEY_ON_CHILD = 33,
  ERROR_BIND_NO_EXPRESSION = 34,
  ERROR_ON_NO_EXPRESSION = 35,
  ERROR_DIRECTIVE_ON_OUTLET = 36,
  ERROR_SLOT_MIXED_USAGE = 37,
  ERROR_SLOT_DUPLICATE_NAME = 38,
  ERROR_SLOT_EXTRA_CHILDREN = 39,
  ERROR_SLOT_MISPLACED = 40,
  ERROR_MODEL_NO_EXPRESSION = 41,
  ERROR_MODEL_MALFORMED = 42,
  ERROR_MODEL_ON_SCOPE_VARIABLE = 43,
  ERROR_MODEL_ON_PROP = 44,
  ERROR_MODEL_ON_CONST = 45,
  ERROR_INVALID_EXPRESSION = 46,
  ERROR_KEEP_ALIVE_CHILDREN = 47,
  ERROR_CACHE_WITHOUT_PREFIX = 50,
  ERROR_SCOPE_ID_WITHOUT_MODULE = 51,
  ERROR_OLD_VNODE_HOOK = 52,
  ERROR_SHORTHAND_DYNAMIC_ARGUMENT = 53,
  ERROR_HTML_NO_EXPRESSION = 54,
  ERROR_HTML_WITH_CHILDREN = 55,
  ERROR_TEXT_NO_EXPRESSION = 56,
  ERROR_TEXT_WITH_CHILDREN = 57,
  ERROR_MODEL_ON_WRONG_ELEMENT = 58,
  ERROR_MODEL_ARGUMENT_ON_ELEMENT = 59,
  ERROR_MODEL_ON_FILE_INPUT = 60,
  ERROR_MODEL_WITH_VALUE = 61,
  ERROR_SHOW_NO_EXPRESSION = 62,
  ERROR_TRANSITION_CHILDREN = 63,
  ERROR_SIDE_EFFECT_TAG = 64,
  ERROR_SSR_UNSAFE_ATTRIBUTE = 65,
  ERROR_SSR_NO_TELEPORT_TARGET = 66,
  ERROR_NOT_IN_VUE_3_0 = 100,
} ErrorCode;

// Its layout is part of the module's calling convention.
typedef struct {
  uint32_t code; // ErrorCode
  Str message;
  Position start, end; // zeroed if the fault is in the options
} Diagnostic;

extern List diagnostics;

// Reports with the code's standard message.
void report(ErrorCode code, Loc loc);
void report_at(ErrorCode code, Offset offset);
void report_option(ErrorCode code);

// These put a subject before the standard message: <tag> or "subject".
void report_tag(ErrorCode code, Loc loc, Str tag);
void report_about(ErrorCode code, Loc loc, Str subject);

void report_message(ErrorCode code, Loc loc, Str message);
