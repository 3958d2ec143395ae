// The props of one element: their code, and what the runtime has to patch.
#include "base/spelling.h"
#include "base/unicode.h"
#include "template/vdom/directives/directives.h"
#include "template/vdom/user.h"

typedef struct {
  Transform *t;
  Element *element;
  uint32_t use; // PropsUse bits
  Props *built;
  List pairs;         // of the object that is being collected
  List merged;        // the arguments of mergeProps so far
  int32_t patch_flag; // what changes if all names are static
  uint16_t block_flags;
  bool had_children; // v-html and v-text remove them on the way
  bool has_dynamic_names;
  bool has_lifecycle; // a ref or a vnode hook, which need a patch even if nothing changes
} Builder;

static Name *static_key(const Pair *pair) {
  return is_static(pair->key) ? name_of((Expression *)pair->key) : NULL;
}

static bool is_listener(const Name *name) {
  Str text = name->text;
  return text.length > 2 && text.data[0] == 'o' && text.data[1] == 'n' && !is_lower(text.data[2]);
}

// Of a repeated name, classes, styles and listeners add up; of any other, the first counts.
static void merge_repeats(Group *object) {
  uint32_t kept = 0;
  FOR_EACH(Pair, pair, &object->parts) {
    Name *name = static_key(pair);
    Note *first = name ? brief_note(object, name) : NULL;
    if (first && first->item) {
      bool adds_up = name->word == WORD_CLASS || name->word == WORD_STYLE || is_listener(name);
      if (!adds_up) continue;
      merge_as_array(&((Pair *)first->item)->value, pair->value);
      trace_like(pair->value, pair);
      continue;
    }
    if (first) first->item = pair;
    object->parts.items[kept++] = pair;
  }
  object->parts.count = kept;
}

static Group *take_object(Builder *b) {
  if (!b->pairs.count) return NULL;
  Group *object = NEW_NODE(Group, NODE_OBJECT, origin(b->element->node.loc));
  object->parts = b->pairs;
  b->pairs = (List){0};
  if (object->parts.count > 1) merge_repeats(object);
  return object;
}

// Order matters to mergeProps, so what came before `props` becomes an argument first.
static void merge_in(Builder *b, AnyNode *props) {
  Group *before = take_object(b);
  if (before) list_push(&b->merged, before);
  if (props) list_push(&b->merged, props);
}

static void note_listener(Builder *b, const Name *name) {
  bool reaches_element = !(b->use & PROPS_OF_COMPONENT) || b->use & PROPS_MAY_REACH_ELEMENT;
  if (name->traits & TRAIT_VNODE_HOOK) {
    b->has_lifecycle = true;
  } else if (reaches_element && name->word != WORD_ON_UPDATE_MODEL_VALUE &&
             !equals_ignoring_case(name->text, STR("onclick"))) {
    // Hydration attaches those two without being told.
    b->patch_flag |= PATCH_NEED_HYDRATION;
  }
}

static void note_changes(Builder *b, const Pair *pair) {
  Name *name = static_key(pair);
  if (!name) {
    b->has_dynamic_names = true;
    return;
  }
  const Node *value = pair->value;
  if (is_listener(name)) {
    note_listener(b, name);
    if (value->type == NODE_CALL && ((const Call *)value)->arguments.count)
      value = ((const Call *)value)->arguments.items[0];
  }
  b->has_lifecycle |= name->word == WORD_REF;
  // Of bare code, which only a user's transform gives, nothing is known.
  bool is_bare = has_user_transforms() && value->type == NODE_CODE;
  if (value->type == NODE_CACHE || (!is_bare && constness_of_value(value))) return;
  if (name->word == WORD_CLASS || name->word == WORD_STYLE) {
    b->patch_flag |= name->word == WORD_CLASS ? PATCH_CLASS : PATCH_STYLE;
    if (!(b->use & PROPS_OF_COMPONENT)) return;
  }
  if (name->word == WORD_REF || name->word == WORD_KEY) return;
  b->patch_flag |= PATCH_PROPS;
  list_push(&b->built->dynamic_names, name);
}

// Vue 3.0 would take this marker and the next for attributes.
static void mark_ref_in_loop(Builder *b) {
  if (!b->t->loop_depth || has_option(OPTION_TARGET_3_0)) return;
  list_push(&b->pairs, new_property(STR("ref_for"), EXPRESSION("true")));
}

// Inside `setup`, `ref="name"` can pass the variable itself.
static Expression *ref_value(Builder *b, Expression *value) {
  if (!has_option(OPTION_INLINE) || !may_be_ref(binding_of(name_of(value)))) return value;
  if (!has_option(OPTION_TARGET_3_0)) list_push(&b->pairs, new_property(STR("ref_key"), value));
  return new_expression(value->text, value->node.loc);
}

static void add_attribute(Builder *b, const Prop *attribute) {
  Expression *value =
      attribute->value ? attribute->value : new_string(STR(""), origin(attribute->node.loc));
  Word name = argument_word(attribute);
  if (name == WORD_REF) {
    b->has_lifecycle = true;
    mark_ref_in_loop(b);
    value = ref_value(b, value);
  } else if (name == WORD_IS) {
    if (is_dynamic_component_tag(b->element->tag) || names_vue_component(attribute)) return;
  }
  list_push(&b->pairs, new_pair(attribute->argument, value));
  trace(list_last(&b->pairs), attribute);
}

// v-bind="object", v-on="object"
static void add_spread(Builder *b, const Directive *directive) {
  b->has_dynamic_names = true;
  if (!directive->value || (directive->value->scan && directive->value->scan->is_empty)) {
    bool is_bind = directive->kind == PROP_BIND;
    report(is_bind ? ERROR_BIND_NO_EXPRESSION : ERROR_ON_NO_EXPRESSION, directive->node.loc);
  } else if (directive->kind == PROP_BIND) {
    merge_in(b, NULL);
    mark_ref_in_loop(b);
    merge_in(b, directive->value);
    trace(directive->value, directive);
  } else {
    bool keeps_case = !(b->use & PROPS_OF_COMPONENT) && !has_option(OPTION_TARGET_3_0);
    Call *handlers =
        call_helper(b->t, HELPER_TO_HANDLERS, directive->value, keeps_case ? CODE("true") : NULL);
    set_origin(handlers, directive->node.loc);
    merge_in(b, handlers);
    trace(handlers, directive);
  }
}

void transform_directive(Transform *t, Element *element, Directive *directive, List *props) {
  if (has_user_transform(directive)) {
    user_transform_directive(t, element, directive, props);
  } else if (directive->kind == PROP_BIND) {
    transform_bind(t, directive, props);
  } else if (directive->kind == PROP_ON) {
    transform_on(t, element, directive, props);
  } else if (on_server(t)) {
    t->server->directive(t, element, directive, props);
  } else if (directive->kind == PROP_MODEL) {
    transform_model(t, element, directive, props);
  } else if (directive->kind == PROP_HTML || directive->kind == PROP_TEXT) {
    transform_content(t, element, directive, props);
  } else if (directive->kind == PROP_SHOW) {
    if (!directive->value) report(ERROR_SHOW_NO_EXPRESSION, directive->node.loc);
    directive->runtime = use_helper(t, HELPER_V_SHOW);
  }
}

static void add_built_in(Builder *b, Directive *directive) {
  uint32_t first = b->pairs.count;
  bool has_dynamic_event = directive->kind == PROP_ON && !is_static(directive->argument);
  transform_directive(b->t, b->element, directive, &b->pairs);
  // What SSR's v-model writes straight into the tag is lost when props are merged.
  if (on_server(b->t) && b->pairs.count && !is_node(list_last(&b->pairs), NODE_PROPERTY)) {
    b->pairs.count--;
  }
  for (uint32_t i = first; i < b->pairs.count; i++) {
    note_changes(b, b->pairs.items[i]);
    trace(b->pairs.items[i], directive);
  }
  bool is_resolved = has_user_transform(directive) && directive->needs_runtime;
  if (directive->runtime || is_resolved) list_push(&b->built->directives, directive);
  if (!has_dynamic_event) return;
  // Its name may turn out to equal another's, and only merging keeps both listeners.
  Group *listener = new_group(NODE_OBJECT, b->pairs.items[--b->pairs.count], NULL);
  set_origin(listener, b->element->node.loc);
  merge_in(b, listener);
}

// Its hook has to run before the children are patched, which only a block ensures.
static void require_block_for_hook(Builder *b) {
  if (b->had_children) b->block_flags |= IS_BLOCK | NEEDS_BLOCK;
}

static bool is_before_update(const Expression *event) {
  return is_static(event) && str_starts_with(event->text, STR("vue:")) &&
         str_equals(camelize(event->text), STR("vue:beforeUpdate"));
}

static void add_directive(Builder *b, Directive *directive) {
  if (directive->kind == PROP_SLOT && !(b->use & PROPS_OF_COMPONENT)) {
    report(ERROR_SLOT_MISPLACED, directive->node.loc);
  }
  bool has_no_built_in = directive->kind == PROP_CUSTOM || directive->kind == PROP_CLOAK;
  if (has_no_built_in && has_user_transform(directive)) {
    add_built_in(b, directive);
  } else if (directive->kind == PROP_CUSTOM && !str_equals(directive->name, STR("is"))) {
    list_push(&b->built->directives, directive);
    require_block_for_hook(b);
  }
  if (!(HAS_PROP_DIRECTIVE >> directive->kind & 1)) return;
  if (directive->kind == PROP_ON && b->use & PROPS_WITHOUT_LISTENERS) return;
  if ((directive->kind == PROP_BIND || directive->kind == PROP_ON) && !directive->argument) {
    add_spread(b, directive);
    return;
  }
  if (directive->kind == PROP_BIND) {
    Word name = argument_word(&directive->as_prop);
    if (name == WORD_IS && is_dynamic_component_tag(b->element->tag)) return;
    if (name == WORD_KEY) b->block_flags |= IS_BLOCK;
    if (name == WORD_REF) mark_ref_in_loop(b);
    if (has_modifier(directive, WORD_PROP)) b->built->patch_flag |= PATCH_NEED_HYDRATION;
  }
  if (directive->kind == PROP_ON && is_before_update(directive->argument))
    require_block_for_hook(b);
  add_built_in(b, directive);
}

static Node *finish_code(Builder *b) {
  if (!b->merged.count) return (Node *)take_object(b);
  merge_in(b, NULL);
  if (b->merged.count == 1) return b->merged.items[0];
  Call *merge = call_helper(b->t, HELPER_MERGE_PROPS, NULL, NULL);
  set_origin(merge, b->element->node.loc);
  merge->arguments = b->merged;
  return &merge->node;
}

static void finish_flags(const Builder *b) {
  Props *built = b->built;
  int32_t ignored = b->use & PROPS_OF_COMPONENT ? PATCH_CLASS | PATCH_STYLE : 0;
  built->patch_flag |= b->has_dynamic_names ? PATCH_FULL_PROPS : b->patch_flag & ~ignored;
  built->vnode_flags |= b->block_flags;
  if (built->patch_flag & ~PATCH_NEED_HYDRATION) return;
  if (!b->has_lifecycle && !built->directives.count) return;
  built->vnode_flags |= NEEDS_PATCH;
  if (!b->block_flags) built->patch_flag |= PATCH_NEED_PATCH;
}

static void wrap_in(Builder *b, Helper helper, Node **value) {
  *value = &call_helper(b->t, helper, *value, NULL)->node;
}

static bool is_array_code(const Node *value) {
  if (value->type != NODE_EXPRESSION) return value->type == NODE_ARRAY;
  return str_starts_with(str_trim_start(((const Expression *)value)->text), STR("["));
}

// The helpers that create plain elements expect a class as a string and a style as an object.
static void normalize(Builder *b, Node **code) {
  if ((*code)->type == NODE_CALL) return;
  if ((*code)->type != NODE_OBJECT) {
    wrap_in(b, HELPER_NORMALIZE_PROPS, code);
    wrap_in(b, HELPER_GUARD_REACTIVE_PROPS, (Node **)((Call *)*code)->arguments.items);
    return;
  }
  Pair *class = NULL;
  Pair *style = NULL;
  FOR_EACH(Pair, pair, &((Group *)*code)->parts) {
    const Name *name = static_key(pair);
    if (name && name->word == WORD_CLASS) class = pair;
    if (name && name->word == WORD_STYLE) style = pair;
    if (name || pair->key->flags & IS_HANDLER_KEY) continue;
    wrap_in(b, HELPER_NORMALIZE_PROPS, code);
    return;
  }
  if (class && !is_static(class->value)) wrap_in(b, HELPER_NORMALIZE_CLASS, &class->value);
  if (style && (b->patch_flag & PATCH_STYLE || is_array_code(style->value))) {
    wrap_in(b, HELPER_NORMALIZE_STYLE, &style->value);
  }
}

void build_props(Transform *t, Element *element, const List *props, uint32_t use, Props *built) {
  Builder *b = &(Builder){.t = t, .element = element, .use = use, .built = built};
  list_make_room(&b->pairs);
  b->had_children = element->children->count;
  FOR_EACH(Prop, prop, props) {
    if (prop->kind == PROP_ATTRIBUTE) {
      add_attribute(b, prop);
    } else {
      add_directive(b, (Directive *)prop);
    }
  }
  built->code = finish_code(b);
  finish_flags(b);
  if (built->code && !has_option(OPTION_SSR | OPTION_TARGET_3_0)) normalize(b, &built->code);
}
