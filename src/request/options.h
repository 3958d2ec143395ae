// The options of the current compilation, and what this build of the compiler can do.
#pragma once

#include "base/list.h"
#include "base/name.h"

// These numbers are part of the module's calling convention.
typedef enum {
  OPTION_DEV = 1 << 0,
  OPTION_PREFIX_IDENTIFIERS = 1 << 1,
  OPTION_HOIST_STATIC = 1 << 2,
  OPTION_CACHE_HANDLERS = 1 << 3,
  OPTION_COMMENTS = 1 << 4,
  OPTION_PRESERVE_WHITESPACE = 1 << 5,
  OPTION_CUSTOM_ELEMENTS = 1 << 6, // ask the host about tags
  OPTION_PAGE = 1 << 7,            // keep what a template can do under Vue's in-browser compiler
  OPTION_FUNCTION_MODE = 1 << 8,   // asked for by name, which makes SSR ignore the scope id
  OPTION_NOT_SLOTTED = 1 << 9,
  OPTION_MODULE_MODE = 1 << 10,
  OPTION_OPTIMIZE_IMPORTS = 1 << 11,
  OPTION_SSR = 1 << 12,
  OPTION_SOURCE_MAP = 1 << 13,
  OPTION_BINDINGS = 1 << 14, // there is binding metadata, even if empty
  OPTION_NOT_SCRIPT_SETUP = 1 << 15,
  OPTION_INLINE = 1 << 16,
  OPTION_IS_TS = 1 << 17,
  OPTION_TYPESCRIPT_PLUGIN = 1 << 18,
  OPTION_TARGET_3_0 = 1 << 19,
  OPTION_PARSE_TREE = 1 << 20,       // give the parse tree in place of code
  OPTION_TRANSFORMED_TREE = 1 << 21, // give the transformed tree in place of code
  OPTION_SHORT_LOCS = 1 << 22,       // in a tree, write each place as an array of numbers
  OPTION_ASK_ENGINE = 1 << 23,       // for the early errors that the profile lacks
  OPTION_AS_FULL_BUILD = 1 << 24, // prefix names, but optimise only as far as Vue's full build does
  OPTION_OUTPUT_SPANS = 1 << 25,  // give the span of code that each node became
  OPTION_USER_TRANSFORMS = 1 << 26, // let the host take part in the walk
  OPTION_CODE_TREE = 1 << 27,       // the text is JavaScript: give its tree
  OPTION_FIRST_ERROR = 1 << 28,     // report nothing after the first error
  OPTION_ASSET_URLS = 1 << 29,      // turn the addresses of pictures and the like into imports
  OPTION_PLACES = 1 << 30, // with OPTION_SOURCE_MAP: leave the map as Places, for a longer one
} Option;

// So are these.
typedef enum {
  TEXT_OPEN_DELIMITER,
  TEXT_CLOSE_DELIMITER,
  TEXT_SCOPE_ID,
  TEXT_FILENAME,
  TEXT_RUNTIME_GLOBAL_NAME,
  TEXT_RUNTIME_MODULE_NAME,
  TEXT_SSR_RUNTIME_MODULE_NAME,
  TEXT_SSR_CSS_VARS,
  TEXT_OPTION_COUNT,
} TextOption;

// And these.
typedef enum {
  BINDING_NONE,
  BINDING_DATA,
  BINDING_OPTIONS,
  BINDING_PROPS,
  BINDING_PROPS_ALIASED,
  BINDING_SETUP_CONST,
  BINDING_SETUP_REACTIVE_CONST,
  BINDING_LITERAL_CONST,
  BINDING_SETUP_LET,
  BINDING_SETUP_REF,
  BINDING_SETUP_MAYBE_REF,
} Binding;

// One entry of `bindingMetadata`.
typedef struct {
  Str name;
  Binding binding;
  Str prop; // of BINDING_PROPS_ALIASED: the prop that `name` stands for
} ScriptBinding;

// What follows the text in a request. Its layout is part of the calling convention.
typedef struct {
  uint32_t kind, length;
  char text[]; // padded to a multiple of four bytes
} Record;

// The kinds of record fall into ranges.
typedef enum {
  RECORD_OPTION = 0,   // plus a TextOption
  RECORD_BINDING = 16, // plus a Binding; BINDING_NONE gives the prop of the alias before it
  RECORD_SETTING = 64, // plus a Setting of component/settings.h
} RecordKind;

// A zeroed text is unset, and gets its default.
typedef struct {
  uint32_t flags; // Option bits
  Str texts[TEXT_OPTION_COUNT];
  const ScriptBinding *bindings;
  uint32_t binding_count;
  Str records; // all of them, as they came
} Options;

// Each entry point defines `profile`. It is constant, so the linker drops what it turns off.
typedef struct {
  uint32_t options; // the Option bits that work
  uint32_t implied; // those of them that are on whatever a request says
  bool typescript;
  bool stringification;
  bool entity_table;
  bool early_errors; // what JavaScript forbids beyond its grammar; a page's engine can tell that
  bool oddities;  // the official compiler's bugs and ways with broken input; valid input is unmoved
  bool shortcuts; // code that only saves time
  bool syntax_tree; // js_parse
  bool components;  // modules and .vue files
  bool user_transforms;
  struct Output (*task)(void); // what a request does, if not only `compile_template`
} Profile;

// What every profile but a page's has, as designated initialisers.
#define EXACT_TEMPLATES                                                                    \
  .typescript = true, .stringification = true, .entity_table = true, .early_errors = true, \
  .oddities = true, .shortcuts = true

enum {
  TEMPLATE_OPTIONS =
      ~(OPTION_USER_TRANSFORMS | OPTION_CODE_TREE | OPTION_ASSET_URLS | OPTION_PLACES)
};

#define FULL_PROFILE \
  { .options = TEMPLATE_OPTIONS, EXACT_TEMPLATES }

extern const Profile profile;
extern Options options;

// Whether any of the given Option bits is on.
static inline bool has_option(uint32_t bits) {
  return (options.flags | profile.implied) & profile.options & bits;
}

static inline Str text_of_record(const Record *record) {
  return (Str){record->text, record->length};
}

// Takes the first of some records, or returns NULL if there are none.
static inline const Record *take_record(Str *records) {
  if (!records->length) return NULL;
  const Record *record = (const Record *)records->data;
  uint32_t size = sizeof *record + (record->length + 3) / 4 * 4;
  *records = str_from(*records, size < records->length ? size : records->length);
  return record;
}

static inline Str text_option(TextOption option, Str fallback) {
  return options.texts[option].data ? options.texts[option] : fallback;
}

// Whether the code goes to the host's interpreter. That runs no classes, checks the characters of
// names and regular expressions, and shows the code to nobody.
static inline bool is_interpreted(void) { return profile.options & OPTION_CODE_TREE; }

// Whether JavaScript may read the transformed tree, and not only its code.
static inline bool shows_transformed_tree(void) {
  return has_option(OPTION_TRANSFORMED_TREE | OPTION_USER_TRANSFORMS);
}

// Whether to report the misuses that the official production build lets pass.
static inline bool checks_usage(void) { return has_option(OPTION_DEV | OPTION_PAGE); }

// Vue 3.0 learns a scope id from the render function and its slots, not from the component.
static inline bool wraps_in_scope_id(void) {
  return has_option(OPTION_TARGET_3_0) && has_option(OPTION_MODULE_MODE) &&
         options.texts[TEXT_SCOPE_ID].length;
}
