// Elements and components become vnode calls.
#include "base/buffer.h"
#include "html/nesting.h"
#include "html/style.h"
#include "template/vdom/transform.h"

// Their namespace has to reach the patch of their descendants, and only a block passes it on.
bool changes_namespace(const Element *element) {
  Word tag = element->tag->word;
  return tag == WORD_SVG || tag == WORD_FOREIGN_OBJECT || tag == WORD_MATH;
}

static Node *quoted_tag(const Element *element) {
  Node *tag = new_code(element->tag->text);
  tag->flags = IS_QUOTED;
  return tag;
}

static Node *dynamic_names_array(const List *names) {
  Text *array = new_text(NODE_CODE, STR(""), NO_LOC);
  Buffer code = {0};
  FOR_EACH(Name, name, names) {
    if (brief_note(array, name)->number++) continue;
    buffer_add(&code, code.start ? STR(", ") : STR("["));
    buffer_add_json(&code, name->text);
  }
  buffer_add_byte(&code, ']');
  array->text = buffer_text(&code);
  return &array->node;
}

static Node *directives_array(Transform *t, const List *directives) {
  Array *array = new_array_of(NULL, NULL);
  FOR_EACH(Directive, directive, directives) {
    list_push(array->items, directive_arguments(t, directive));
  }
  return &array->node;
}

// Text alone is passed as it is, and the runtime sets `textContent`.
static Node *build_children(Transform *t, Element *element, Helper built_in, Props *props) {
  List *children = element->children;
  if (built_in == HELPER_KEEP_ALIVE) {
    props->vnode_flags |= IS_BLOCK;
    props->patch_flag |= PATCH_DYNAMIC_SLOTS;
    if (checks_usage() && children->count > 1) {
      report(ERROR_KEEP_ALIVE_CHILDREN, loc_of_all(children));
    }
  } else if (element->tag_type == TAG_COMPONENT && built_in != HELPER_TELEPORT) {
    bool is_dynamic;
    Node *slots = build_slots(t, element, NULL, NULL, &is_dynamic);
    is_dynamic |= has_option(OPTION_AS_FULL_BUILD) && has_literal_prop(element);
    if (is_dynamic) props->patch_flag |= PATCH_DYNAMIC_SLOTS;
    return slots;
  }
  Node *only = list_only(children);
  if (!only || !(is_text_like(only) || only->type == NODE_COMPOUND)) {
    return &new_array(NODE_NODES, children)->node;
  }
  if (constness_of_value(only) == NOT_CONSTANT) props->patch_flag |= PATCH_TEXT;
  return only;
}

NOINLINE void exit_element(Transform *t, Element *element) {
  bool is_component = element->tag_type == TAG_COMPONENT;
  Node *tag = is_component ? resolve_component(t, element) : quoted_tag(element);
  Helper built_in = tag->type == NODE_HELPER ? tag->helper : HELPER_NONE;
  bool is_dynamic = tag->type == NODE_CALL;

  Props props = {0};
  if (is_component) props.vnode_flags = IS_COMPONENT;
  if (!is_component && changes_namespace(element)) props.vnode_flags = IS_BLOCK | NEEDS_BLOCK;
  if (is_dynamic || built_in == HELPER_TELEPORT || built_in == HELPER_SUSPENSE) {
    props.vnode_flags |= IS_BLOCK;
  }
  if (element->props.count) {
    uint32_t use =
        (is_component ? PROPS_OF_COMPONENT : 0) | (is_dynamic ? PROPS_MAY_REACH_ELEMENT : 0);
    build_props(t, element, &element->props, use, &props);
  }
  Node *directives = props.directives.count ? directives_array(t, &props.directives) : NULL;
  Node *children = element->children->count ? build_children(t, element, built_in, &props) : NULL;
  // Any other flag already gets the vnode patched.
  if (props.patch_flag & ~PATCH_NEED_HYDRATION) props.vnode_flags &= ~NEEDS_PATCH;

  VNode *vnode = new_vnode(t, tag, props.vnode_flags, element->node.loc);
  vnode->props = props.code;
  vnode->children = children;
  vnode->patch_flag = props.patch_flag;
  vnode->directives = directives;
  if (props.dynamic_names.count) vnode->dynamic_props = dynamic_names_array(&props.dynamic_names);
  if (directives) use_helper(t, HELPER_WITH_DIRECTIVES);
  element->codegen = &vnode->node;
  trace(vnode, element);
}

NOINLINE void check_nesting(const Transform *t, const Element *element) {
  if (element->tag_type != TAG_ELEMENT || !is_element_of(t->parent, TAG_ELEMENT)) return;
  const Name *parent = ((const Element *)t->parent)->tag;
  if (is_valid_nesting(parent, element->tag)) return;
  Str message = str_concat3(STR("<"), element->tag->text, STR("> cannot be a child of <"));
  Str advice = STR("> in HTML, which can break hydration. Use another element.");
  // A custom element's name can be of any length, and would be copied for each child.
  enum { LONGEST_QUOTED_NAME = 100 };
  Str name = parent->text.length > LONGEST_QUOTED_NAME ? STR("...") : parent->text;
  report_message(WARNING, element->node.loc, str_concat3(message, name, advice));
}

// `style="a: b"` becomes `:style="{ a: 'b' }"`.
NOINLINE void bind_static_styles(Element *element) {
  for (uint32_t i = 0; i < element->props.count; i++) {
    const Prop *prop = element->props.items[i];
    if (prop->kind != PROP_ATTRIBUTE || !prop->value || argument_word(prop) != WORD_STYLE) continue;
    Loc loc = prop->node.loc;
    Directive *bind = element->props.items[i] = new_directive(PROP_BIND, STR("bind"), loc);
    bind->argument = new_string(STR("style"), loc);
    bind->value = new_expression(style_to_json(prop->value->text), loc);
    bind->value->node.constness = CAN_STRINGIFY;
    element->has |= HAS(BIND);
  }
}
