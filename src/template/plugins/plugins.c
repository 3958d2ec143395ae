#include "template/plugins/plugins.h"

#include "base/arena.h"
#include "template/parse/parse.h"
#include "template/plugins/messages.h"
#include "template/ssr/ssr.h"

static void describe_shapes(void) {
  for (int32_t type = 0; type < SHAPE_COUNT; type++) {
    const Shape *shape = &shapes[type];
    for (const Field *field = shape->fields; field < shape->fields + shape->field_count; field++) {
      add_call(CALL_DESCRIBE,
               ARGUMENTS(number_value(type), string_value(str_of(field->name)),
                         number_value(field->access->form), number_value(field->rule->untyped),
                         boolean_value(field->access->set)));
    }
  }
}

static Twin *new_summary(Root *root) {
  Twin *summary = NEW(Twin);
  summary->object = root;
  summary->type = TYPE_SUMMARY;
  return summary;
}

static void receive_tree(Root *root) {
  *root = (Root){.children = list_new()};
  set_helpers_in_use(&root->helpers);
  add_call(CALL_TAKE_TREE,
           ARGUMENTS(object_value(twin_of_node(root)), object_value(new_summary(root))));
  exchange(NULL);
}

static Value binding_values(void) {
  Value all = array_value(NEW_ARRAY(Value, options.binding_count), options.binding_count);
  for (uint32_t i = 0; i < all.count; i++) {
    const ScriptBinding *binding = &options.bindings[i];
    Value *parts = NEW_ARRAY(Value, 3);
    parts[0] = string_value(binding->name);
    parts[1] = number_value(binding->binding);
    parts[2] = optional_string_value(binding->prop);
    all.items[i] = array_value(parts, 3);
  }
  return all;
}

// The answers: the Start, whether to report errors at once, the names of the directives that have a
// transform, whether JavaScript has yet to learn the shapes, and whether to hide fields.
static const Answers *begin(void) {
  Value texts = array_value(ARGUMENTS(optional_string_value(setting(SETTING_SCOPE_ID)),
                                      optional_string_value(setting(SETTING_FILENAME)),
                                      optional_string_value(setting(SETTING_SSR_CSS_VARS))));
  add_call(CALL_SET_SOURCE, ARGUMENTS(number_value((int32_t)(uintptr_t)source.data),
                                      number_value((int32_t)source.length)));
  add_call(CALL_BEGIN, ARGUMENTS(number_value((int32_t)options.flags), texts, binding_values()));
  return exchange(NULL);
}

static void hand_over(Root *root) {
  if (are_fields_hidden()) {
    add_call(CALL_PAUSE, ARGUMENTS(node_value(root)));
    bool wants_tree = exchange(NULL)->count;
    if (!wants_tree) return;
    reveal_all();
  }
  share(twin_of_node(root), WITH_ALL);
  add_call(CALL_END, ARGUMENTS(object_value(new_summary(root))));
  exchange(NULL);
}

NOINLINE Root *transform_with_users(Root *root) {
  twins_reset();
  messages_reset();
  helpers_reset();
  graph_reset();
  walk_reset();
  directives_reset();
  Answers begun = *begin();
  Start start = begun.values[0].number;
  context_reset(begun.values[1].number);
  start_settling(begun.values[2]);
  if (begun.values[3].number) describe_shapes();
  if (begun.values[4].number) hide_fields();

  if (!root) root = start == FROM_TEMPLATE ? parse_template() : NEW(Root);
  if (start != FROM_TEMPLATE) receive_tree(root);
  if (start != FROM_TRANSFORMED_TREE) {
    (has_option(OPTION_SSR) ? transform_for_server : transform_for_client)(root);
    end_settling();
    hand_over(root);
  }
  if (start == FROM_TRANSFORMED_TREE || may_lack_code()) check_code(root);
  return root;
}
