// What a request for a component says beyond the options of a template. Each is a record of the
// kind RECORD_SETTING plus its number; one that is on or off has no text.
#pragma once

#include "request/options.h"

// These numbers are part of the calling convention of sfc.wasm.
typedef enum {
  // What to do with the text. With none of these, it is a template.
  TASK_PARSE,
  TASK_SCRIPT,
  TASK_REWRITE_DEFAULT,
  TASK_TEMPLATE,
  TASK_STYLE,
  TASK_FILE,
  TASK_FIND_USE, // `code` is the first SETTING_IMPORT that the template uses

  SETTING_ID, // without "data-v-"
  SETTING_KEEP_EMPTY_BLOCKS,
  SETTING_IMPORT, // may repeat

  SETTING_WHOLE_FILE,   // the text of TASK_TEMPLATE is that of a .vue file
  SETTING_CSS_VARIABLE, // may repeat
  SETTING_ASSET_BASE,
  SETTING_ASSET_TAGS,
  SETTING_ABSOLUTE_ASSETS,

  SETTING_INLINE_TEMPLATE,
  SETTING_DEFAULT_AS,
  SETTING_CUSTOM_ELEMENT,
  SETTING_KEEP_CONSTANTS,
  SETTING_DESTRUCTURE_PLAINLY,
  SETTING_DESTRUCTURE_FORBIDDEN,
  SETTING_GLOBAL_TYPE_FILE, // may repeat

  SETTING_SCOPED,
  SETTING_UNTRIMMED,
} Setting;

// Absent if the request lacks it.
Str setting(Setting wanted);
static inline bool has_setting(Setting wanted) { return setting(wanted).data; }

// Of Name, one for each record.
List settings(Setting wanted);
