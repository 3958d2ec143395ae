#include "system.h"

#include "arguments.h"
#include "help.h"
#include "input.h"
#include "module/unit.h"

// What --NAME turns on and --no-NAME turns off, or the other way round for a bit that says "not".
static const struct {
  const char *name;
  bool is_negative;
  uint64_t bit;
} switches[] = {
    {"ast", false, 0},
    {"cache-handlers", false, OPTION_CACHE_HANDLERS},
    {"comments", false, OPTION_COMMENTS},
    {"component", false, 0},
    {"dev", false, OPTION_DEV},
    {"hmr", false, 0},
    {"hoist-static", false, OPTION_HOIST_STATIC},
    {"inline", false, OPTION_INLINE},
    {"is-ts", false, OPTION_IS_TS},
    {"optimize-imports", false, OPTION_OPTIMIZE_IMPORTS},
    {"parse-tree", false, 0},
    {"prefix-identifiers", false, OPTION_PREFIX_IDENTIFIERS},
    {"script-setup", true, OPTION_NOT_SCRIPT_SETUP},
    {"shadow-styles", false, 0},
    {"slotted", true, OPTION_NOT_SLOTTED},
    {"source-map", false, OPTION_SOURCE_MAP},
    {"ssr", false, OPTION_SSR},
    {"vapor", false, OPTION_VAPOR},
};

static const char *const binding_types[] = {
    [BINDING_DATA] = "data",
    [BINDING_OPTIONS] = "options",
    [BINDING_PROPS] = "props",
    [BINDING_PROPS_ALIASED] = "props-aliased",
    [BINDING_SETUP_CONST] = "setup-const",
    [BINDING_SETUP_REACTIVE_CONST] = "setup-reactive-const",
    [BINDING_LITERAL_CONST] = "literal-const",
    [BINDING_SETUP_LET] = "setup-let",
    [BINDING_SETUP_REF] = "setup-ref",
    [BINDING_SETUP_MAYBE_REF] = "setup-maybe-ref",
};

Invocation call = {.options.flags = OPTION_DEV | OPTION_MODULE_MODE | OPTION_FULL_LOCS};
static uint64_t given_bits; // those that a flag has set or cleared
static bool wants_ast, wants_parse_tree;

static bool same(const char *a, const char *b) { return strcmp(a, b) == 0; }

static void set_bit(uint64_t bit, bool is_on) {
  call.options.flags = is_on ? call.options.flags | bit : call.options.flags & ~bit;
  given_bits |= bit;
}

typedef struct ValueFlag {
  const char *name;
  void (*read)(const struct ValueFlag *setting, char *value);
  uint64_t option;      // a Setting, or the bit of a choice
  const char *off, *on; // the words of a choice
} ValueFlag;

static void read_text(const ValueFlag *setting, char *value) {
  call.options.settings[setting->option] = str_of(value);
}

static void read_choice(const ValueFlag *setting, char *value) {
  if (!same(value, setting->off) && !same(value, setting->on)) {
    wrong_call("--%s takes %s or %s, not \"%s\".", setting->name, setting->off, setting->on, value);
  }
  set_bit(setting->option, same(value, setting->on));
}

static void read_out_dir(const ValueFlag *setting, char *value) {
  if (!*value) wrong_call("--%s needs the name of a folder.", setting->name);
  call.out_dir = value;
}

static void read_delimiters(const ValueFlag *setting, char *value) {
  const char *open = strtok(value, ", ");
  const char *close = strtok(NULL, ", ");
  if (!close || strtok(NULL, ", ")) wrong_call("--%s takes a pair, as in '[[,]]'.", setting->name);
  call.options.settings[SETTING_OPEN_DELIMITER] = str_of(open);
  call.options.settings[SETTING_CLOSE_DELIMITER] = str_of(close);
}

static void read_custom_elements(const ValueFlag *setting, char *value) {
  set_bit(setting->option, true);
  for (const char *tag = strtok(value, ", "); tag; tag = strtok(NULL, ", ")) {
    size_t count = ++call.custom_element_count;
    call.custom_elements =
        (const char **)checked(reallocarray((void *)call.custom_elements, count, sizeof tag));
    call.custom_elements[count - 1] = tag;
  }
}

// binding = name "=" type | name "=props-aliased:" prop
static ScriptBinding parse_binding(char *rest) {
  const char *name = strsep(&rest, "=");
  const char *type = strsep(&rest, ":");
  if (!*name || !type) wrong_call("--binding-metadata takes NAME=TYPE, as in count=setup-ref.");
  for (Binding binding = BINDING_DATA; binding < COUNT_OF(binding_types); binding++) {
    if (!same(type, binding_types[binding])) continue;
    if ((binding == BINDING_PROPS_ALIASED) != (rest && *rest)) {
      wrong_call("--binding-metadata: an alias is written %s=props-aliased:PROP.", name);
    }
    return (ScriptBinding){str_of(name), binding, str_of(rest ? rest : name)};
  }
  wrong_call("--binding-metadata: \"%s\" is not a binding type, such as setup-ref.", type);
}

static void read_bindings(const ValueFlag *setting, char *value) {
  static ScriptBinding *bindings;
  set_bit(setting->option, true);
  for (char *entry = strtok(value, ", "); entry; entry = strtok(NULL, ", ")) {
    size_t count = ++call.options.binding_count;
    call.options.bindings = bindings = checked(reallocarray(bindings, count, sizeof *bindings));
    bindings[count - 1] = parse_binding(entry);
  }
}

// The flags that take a value.
static const ValueFlag value_flags[] = {
    {"binding-metadata", read_bindings, .option = OPTION_BINDINGS},
    {"custom-element", read_custom_elements, .option = OPTION_CUSTOM_ELEMENTS},
    {"delimiters", .read = read_delimiters},
    {"expression-plugins", read_choice, OPTION_TYPESCRIPT_PLUGIN, "none", "typescript"},
    {"filename", read_text, .option = SETTING_FILENAME},
    {"mode", read_choice, OPTION_MODULE_MODE, "function", "module"},
    {"out-dir", .read = read_out_dir},
    {"runtime-global-name", read_text, .option = SETTING_RUNTIME_GLOBAL_NAME},
    {"runtime-module-name", read_text, .option = SETTING_RUNTIME_MODULE_NAME},
    {"scope-id", read_text, .option = SETTING_SCOPE_ID},
    {"ssr-css-vars", read_text, .option = SETTING_SSR_CSS_VARS},
    {"ssr-runtime-module-name", read_text, .option = SETTING_SSR_RUNTIME_MODULE_NAME},
    {"target", read_choice, OPTION_TARGET_3_0, "3.5", "3.0"},
    {"whitespace", read_choice, OPTION_PRESERVE_WHITESPACE, "condense", "preserve"},
};

static bool read_switch(const char *name) {
  bool is_negated = str_starts_with(str_of(name), STR("no-"));
  if (is_negated) name += STR("no-").length;
  if (same(name, "ast")) wants_ast = !is_negated;
  if (same(name, "parse-tree")) wants_parse_tree = !is_negated;
  if (same(name, "shadow-styles")) {
    call.options.settings[SETTING_CUSTOM_ELEMENT] = is_negated ? (Str){0} : STR("");
    call.options.settings[SETTING_NO_CUSTOM_ELEMENT] = is_negated ? STR("") : (Str){0};
  }
  if (same(name, "component")) call.is_component = !is_negated;
  for (size_t i = 0; i < COUNT_OF(switches); i++) {
    if (!same(name, switches[i].name)) continue;
    set_bit(switches[i].bit, is_negated == switches[i].is_negative);
    return true;
  }
  return false;
}

static const ValueFlag *find_setting(const char *name) {
  for (size_t i = 0; i < COUNT_OF(value_flags); i++) {
    if (same(name, value_flags[i].name)) return &value_flags[i];
  }
  return NULL;
}

static const char *long_name(const char *flag) {
  if (same(flag, "-h")) return "help";
  if (same(flag, "-o")) return "out-dir";
  if (same(flag, "-v")) return "version";
  return flag[1] == '-' ? flag + 2 : flag;
}

// flag = "--" name [ "=" value ] | "--" name value. Returns whether it took `next` as its value.
static bool read_flag(char *value, char *next) {
  const char *flag = strsep(&value, "=");
  const char *name = long_name(flag);
  if (same(name, "help")) show_help();
  if (same(name, "version")) show_version();
  if (read_switch(name)) {
    if (value) wrong_call("%s takes no value.", flag);
    return false;
  }
  const ValueFlag *setting = find_setting(name);
  if (!setting) wrong_call("there is no flag %s. See vuewasm --help.", flag);
  if (!value && (!next || str_starts_with(str_of(next), STR("--")))) {
    wrong_call("%s needs a value.", flag);
  }
  setting->read(setting, value ? value : next);
  return !value;
}

static bool is_on(uint64_t bits) { return (call.options.flags & bits) == bits; }

static void check_combination(void) {
  if (call.path_count > 1 && !call.out_dir) wrong_call("several files need --out-dir.");
  if (is_on(OPTION_SSR | OPTION_TARGET_3_0)) wrong_call("--ssr does not work with --target 3.0.");
  bool lacks_vapor = !is_on(OPTION_MODULE_MODE) ||
                     call.options.flags & (OPTION_TARGET_3_0 | OPTION_OPTIMIZE_IMPORTS);
  if (is_on(OPTION_VAPOR) && (lacks_vapor || wants_ast)) {
    wrong_call(
        "--vapor does not work with --mode function, --target 3.0, --optimize-imports or --ast.");
  }
  if (wants_ast && wants_parse_tree) wrong_call("give --ast or --parse-tree.");
  if (wants_tree() && is_on(OPTION_SOURCE_MAP)) wrong_call("a tree has no --source-map.");
  if (is_on(OPTION_MODULE_MODE) || is_on(OPTION_SSR)) return;
  if (is_on(OPTION_CACHE_HANDLERS) && !is_on(OPTION_PREFIX_IDENTIFIERS)) {
    wrong_call("--cache-handlers needs --prefix-identifiers or --mode module.");
  }
  if (call.options.settings[SETTING_SCOPE_ID].length) wrong_call("--scope-id needs --mode module.");
}

void check_flags_for_modules(uint32_t components, uint32_t modules) {
  if (!is_on(OPTION_MODULE_MODE)) wrong_call("a component or a script needs --mode module.");
  if (wants_tree()) wrong_call("a component or a script gives no tree. Give a template.");
  if (call.options.flags & (OPTION_INLINE | OPTION_BINDINGS | OPTION_NOT_SCRIPT_SETUP)) {
    wrong_call("a component finds the bindings itself. Remove --inline, --binding-metadata and "
               "--no-script-setup.");
  }
  const Str *given = call.options.settings;
  if ((given[SETTING_SCOPE_ID].data && components > 1) ||
      (given[SETTING_FILENAME].data && modules > 1)) {
    wrong_call("with --scope-id or --filename, the components would share an id. Give one file.");
  }
}

// Those that a bundler gives a component, but for what a flag has turned off.
Options options_for_modules(void) {
  Options given = call.options;
  given.task = TASK_UNIT;
  given.flags |= COMPONENT_OPTIONS & ~given_bits;
  Str id = given.settings[SETTING_SCOPE_ID];
  bool has_prefix = str_starts_with(id, STR("data-v-"));
  given.settings[SETTING_ID] = has_prefix ? str_from(id, STR("data-v-").length) : id;
  given.settings[SETTING_SCOPE_ID] = (Str){0};
  given.settings[SETTING_JOINS_STYLES] = STR("");
  return given;
}

void read_arguments(int count, char **arguments) {
  for (int i = 1; i < count; i++) {
    Str argument = str_of(arguments[i]);
    if (utf8_prefix(argument).length < argument.length) wrong_call("argument %d is not UTF-8.", i);
  }
  call.paths = (const char **)checked(calloc((size_t)count + 1, sizeof *call.paths));
  bool takes_flags = true;
  for (int i = 1; i < count; i++) {
    if (!takes_flags || arguments[i][0] != '-' || !arguments[i][1]) {
      call.paths[call.path_count++] = arguments[i];
    } else if (same(arguments[i], "--")) {
      takes_flags = false;
    } else {
      i += read_flag(arguments[i], arguments[i + 1]);
    }
  }
  if (!call.path_count) call.paths[call.path_count++] = "-";
  if (!(given_bits & OPTION_COMMENTS)) set_bit(OPTION_COMMENTS, is_on(OPTION_DEV));
  set_bit(OPTION_FUNCTION_MODE, !is_on(OPTION_MODULE_MODE));
  if (wants_ast) call.options.task = TASK_TRANSFORMED_TREE;
  if (wants_parse_tree) call.options.task = TASK_PARSE_TREE;
  if (call.is_component) check_flags_for_modules(0, 0);
  if (call.is_component && !call.out_dir) wrong_call("--component needs --out-dir.");
  check_combination();
}
