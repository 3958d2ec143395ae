// What a request asks for, and what this build of the compiler can do.
#pragma once

#include "base/list.h"
#include "base/name.h"
#include "request/reply.h"

// What to do with the request's text. Each is followed by the fields of the Reply that it fills.
typedef enum {
  TASK_TEMPLATE,         // code, preamble, mappings, names, spans
  TASK_PARSE_TREE,       // tree
  TASK_TRANSFORMED_TREE, // tree, unless users' transforms have been given it
  TASK_CODE_TREE,        // tree: the text is JavaScript, for the interpreter
  TASK_BLOCKS,           // blocks
  TASK_SCRIPT,           // code, mappings, bindings, summary
  TASK_REWRITE_DEFAULT,  // code
  TASK_FIND_USE,         // names: the first SETTING_IMPORT that the template uses
  TASK_STYLE,            // css, mappings, bindings: the names of a CSS module
  TASK_STYLE_IMPORTS,    // imports
  TASK_UNIT,             // all but preamble, names, spans and tree
  TASK_COUNT,
} Task;

#define BIT(index) ((uint64_t)1 << (index))

// The switches of the template compiler. A build holds only the code for those in its profile.
typedef enum {
  OPTION_DEV = BIT(0),
  OPTION_PREFIX_IDENTIFIERS = BIT(1),
  OPTION_HOIST_STATIC = BIT(2),
  OPTION_CACHE_HANDLERS = BIT(3),
  OPTION_COMMENTS = BIT(4),
  OPTION_PRESERVE_WHITESPACE = BIT(5),
  OPTION_CUSTOM_ELEMENTS = BIT(6), // ask the host about tags
  OPTION_PAGE = BIT(7),            // keep what a template can do under Vue's in-browser compiler
  OPTION_FUNCTION_MODE = BIT(8),   // asked for by name, which makes SSR ignore the scope id
  OPTION_NOT_SLOTTED = BIT(9),
  OPTION_MODULE_MODE = BIT(10),
  OPTION_OPTIMIZE_IMPORTS = BIT(11),
  OPTION_SSR = BIT(12),
  OPTION_SOURCE_MAP = BIT(13),
  OPTION_BINDINGS = BIT(14), // there is binding metadata, even if empty
  OPTION_NOT_SCRIPT_SETUP = BIT(15),
  OPTION_INLINE = BIT(16),
  OPTION_IS_TS = BIT(17),
  OPTION_TYPESCRIPT_PLUGIN = BIT(18),
  OPTION_TARGET_3_0 = BIT(19),
  OPTION_ASK_ENGINE = BIT(20),    // for the early errors that the profile lacks
  OPTION_AS_FULL_BUILD = BIT(21), // prefix names, but optimise only as far as Vue's full build does
  OPTION_OUTPUT_SPANS = BIT(22),  // give the span of code that each node became
  OPTION_FIRST_ERROR = BIT(23),   // report nothing after the first error

  // Those from here on are not in TEMPLATE_OPTIONS.
  OPTION_USER_TRANSFORMS = BIT(24), // let the host take part in the walk
  OPTION_ASSET_URLS = BIT(25),      // turn the addresses of pictures and the like into imports
  OPTION_PLACES = BIT(26),    // with OPTION_SOURCE_MAP: leave the map as Places, for a longer one
  OPTION_FULL_LOCS = BIT(27), // in a tree, write each place as an object, and not as numbers
  OPTION_VAPOR = BIT(28),     // code for Vue 3.6 that needs no vnodes
} Option;

// Every other option. It has a text, which is empty for one that is only on or off.
typedef enum {
  SETTING_OPEN_DELIMITER,
  SETTING_CLOSE_DELIMITER,
  SETTING_SCOPE_ID,
  SETTING_FILENAME,
  SETTING_RUNTIME_GLOBAL_NAME,
  SETTING_RUNTIME_MODULE_NAME,
  SETTING_SSR_RUNTIME_MODULE_NAME,
  SETTING_SSR_CSS_VARS,
  // Repeats. Its first byte is a Binding, and the rest a name. BINDING_NONE gives the prop of the
  // alias before it.
  SETTING_BINDING,

  // Of components.
  SETTING_ID, // without "data-v-"
  SETTING_KEEP_EMPTY_BLOCKS,
  SETTING_IMPORT, // repeats

  // Of their templates.
  SETTING_WHOLE_FILE,   // the text is that of a .vue file
  SETTING_CSS_VARIABLE, // repeats
  SETTING_ASSET_BASE,
  SETTING_ASSET_TAGS, // lines of "tag attribute attribute", where a tag may be "*"
  SETTING_ABSOLUTE_ASSETS,

  // Of their scripts.
  SETTING_INLINE_TEMPLATE,
  SETTING_DEFAULT_AS,
  SETTING_CUSTOM_ELEMENT,
  SETTING_KEEP_CONSTANTS,
  SETTING_DESTRUCTURE_PLAINLY,
  SETTING_DESTRUCTURE_FORBIDDEN,
  SETTING_GLOBAL_TYPE_FILE, // repeats
  SETTING_VERBATIM_IMPORTS, // `verbatimModuleSyntax`
  SETTING_ASSIGN_FIELDS,    // `useDefineForClassFields: false`

  // Of their styles.
  SETTING_SCOPED,
  SETTING_UNTRIMMED,
  SETTING_CSS_MODULE, // it is one, and its names are made from this text
  SETTING_GLOBAL_BY_DEFAULT,
  SETTING_EXPORT_GLOBALS,
  SETTING_KNOWN_CLASS, // repeats: see ModuleOptions

  // Of units.
  SETTING_KIND, // "vue", "ts", "js" or "css"; by default the end of the file's name tells
  SETTING_NO_CUSTOM_ELEMENT, // whatever the file's name ends in
  SETTING_ONLY_CODE,         // list no imports, and rewrite nothing
  SETTING_JOINS_STYLES,      // into one sheet, and do not describe them
  SETTING_LINKABLE,
  SETTING_STAND_INS,
  SETTING_HOT,
  SETTING_DEFINE, // repeats: "name.member=code"
  SETTING_AUTO_IMPORTS,
  SETTING_AUTO_IMPORTS_IN_TEMPLATES,
  SETTING_AUTO_ASSETS, // components and directives

  SETTING_COUNT,
} Setting;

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

// A module is given its options as a row of these.
typedef struct {
  uint32_t kind; // the index of an Option's bit, or RECORD_SETTING plus a Setting
  uint32_t length;
  char text[]; // padded to a multiple of four bytes
} Record;

enum { RECORD_SETTING = 64 };

// Zeroed, it asks for a template with everything off.
typedef struct {
  Task task;
  uint64_t flags;              // Option bits
  Str settings[SETTING_COUNT]; // absent if unset; the last of one that repeats
  const ScriptBinding *bindings;
  uint32_t binding_count;
  Str records; // for the settings that repeat
} Options;

Options read_options(Task task, Str records);

// Each entry point defines `profile`. It is constant, so the linker drops what it turns off.
typedef struct {
  void (*tasks[TASK_COUNT])(Reply *reply); // NULL for those that it cannot do
  uint64_t options;                        // the Option bits that work
  uint64_t implied;                        // those of them that are on whatever a request says
  bool typescript;
  bool stringification;
  bool entity_table;
  bool early_errors; // what JavaScript forbids beyond its grammar; a page's engine can tell that
  bool oddities;  // the official compiler's bugs and ways with broken input; valid input is unmoved
  bool shortcuts; // code that only saves time
  bool syntax_tree; // js_parse
  bool components;  // modules and .vue files
  bool user_transforms;
  bool tools; // what only build tools need: joined styles, a base for assets, kept files of types
} Profile;

// What every profile but a page's has, as designated initialisers.
#define EXACT_TEMPLATES                                                                    \
  .typescript = true, .stringification = true, .entity_table = true, .early_errors = true, \
  .oddities = true, .shortcuts = true

#define TEMPLATE_OPTIONS (OPTION_USER_TRANSFORMS - 1)

extern const Profile profile;

// Those of the request. Inside `compile_tree`, those that it was given.
extern Options options;

static inline bool is_task(Task task) { return profile.tasks[task] && options.task == task; }

// Whether any of the given Option bits is on.
static inline bool has_option(uint64_t bits) {
  return (options.flags | profile.implied) & profile.options & bits;
}

static inline Str setting(Setting wanted) { return options.settings[wanted]; }
static inline bool has_setting(Setting wanted) { return setting(wanted).data; }
static inline Str setting_or(Setting wanted, Str fallback) {
  return has_setting(wanted) ? setting(wanted) : fallback;
}

// A Name for each text of a setting that repeats.
List settings(Setting wanted);

// Whether the code goes to the host's interpreter. That runs no classes, checks the characters of
// names and regular expressions, and shows the code to nobody.
static inline bool is_interpreted(void) { return profile.tasks[TASK_CODE_TREE]; }

// Whether JavaScript may read the transformed tree, and not only its code.
static inline bool shows_transformed_tree(void) {
  return is_task(TASK_TRANSFORMED_TREE) || has_option(OPTION_USER_TRANSFORMS);
}

// Whether to report the misuses that the official production build lets pass.
static inline bool checks_usage(void) { return has_option(OPTION_DEV | OPTION_PAGE); }

// Vue 3.0 learns a scope id from the render function and its slots, not from the component.
static inline bool wraps_in_scope_id(void) {
  return has_option(OPTION_TARGET_3_0) && has_option(OPTION_MODULE_MODE) &&
         setting(SETTING_SCOPE_ID).length;
}
