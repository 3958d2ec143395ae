// Helpers are names in JavaScript's trees, so only the list of those in use tells one from code.
#include "base/arena.h"
#include "base/buffer.h"
#include "base/spelling.h"
#include "template/plugins/shapes.h"

static Helper next_spare;
static const HelperSet *in_use;

void helpers_reset(void) { next_spare = HELPER_FIRST_OF_USER; }

void set_helpers_in_use(const HelperSet *helpers) { in_use = helpers; }

static Helper find_helper(Str name) {
  for (Helper helper = HELPER_NONE + 1; helper < next_spare; helper++) {
    if (str_equals(helper_name(helper), name)) return helper;
  }
  return HELPER_NONE;
}

Helper helper_named(Str name) {
  Helper helper = find_helper(name);
  if (helper) return helper;
  if (!name.length) {
    refuse(STR("a helper is a symbol with no description. Describe it by its name"));
  }
  if (!is_simple_identifier(name))
    refuse(str_concat(STR("no helper can be named "), str_to_json(name)));
  if (next_spare == HELPER_COUNT) refuse(STR("a template can have only 32 helpers of its own"));
  set_helper_alias(next_spare, str_concat(STR("_"), name));
  return next_spare++;
}

static Helper helper_in_use(Value value) {
  if (value.type == TYPE_SYMBOL) return helper_named(value.text);
  Helper helper = value.type == TYPE_STRING ? find_helper(value.text) : HELPER_NONE;
  return in_use->uses[helper] ? helper : HELPER_NONE;
}

static Value get_callee(Twin *twin, const Field *field) {
  (void)field;
  const Call *call = twin->object;
  return string_value(call->node.helper ? helper_name(call->node.helper) : call->callee);
}
static void set_callee(Twin *twin, const Field *field, Value value) {
  (void)field;
  Call *call = twin->object;
  call->node.helper = (uint8_t)helper_in_use(value);
  call->callee = value.text;
}
const Access callee_access = {get_callee, set_callee, .form = TYPE_STRING};

static Value get_tag(Twin *twin, const Field *field) { return node_access.get(twin, field); }

// A component of `setup` may have the name of any helper but a built-in component's.
static void set_tag(Twin *twin, const Field *field, Value value) {
  VNode *vnode = twin->object;
  Helper helper = helper_in_use(value);
  bool is_variable = value.type == TYPE_STRING && vnode->node.flags & IS_COMPONENT &&
                     !built_in_component(intern(value.text));
  if (helper && !is_variable) value.type = TYPE_SYMBOL;
  node_access.set(twin, field, value);
}
const Access tag_access = {get_tag, set_tag, .form = TYPE_OTHER};

static Value names_of_helpers(const Root *root, bool of_server) {
  Value array = {TYPE_ITEMS, .items = NEW_ARRAY(Value, root->helpers.count)};
  for (uint32_t i = 0; i < root->helpers.count; i++) {
    Helper helper = root->helpers.order[i];
    if (is_server_helper(helper) != of_server) continue;
    array.items[array.count++] = string_value(helper_name(helper));
  }
  return array;
}

static void add_helpers(Twin *twin, const Field *field, Value value) {
  (void)field;
  for (uint32_t i = 0; i < value.count; i++) {
    helpers_add(&((Root *)twin->object)->helpers, helper_named(value.items[i].text));
  }
}

static Value get_helpers(Twin *twin, const Field *field) {
  (void)field;
  return names_of_helpers(twin->object, false);
}
const Access helpers_access = {get_helpers, add_helpers, .form = TYPE_ITEMS};

static Value get_server_helpers(Twin *twin, const Field *field) {
  (void)field;
  return has_option(OPTION_SSR) ? names_of_helpers(twin->object, true) : no_value();
}
const Access server_helpers_access = {get_server_helpers, add_helpers, .form = TYPE_ITEMS};
