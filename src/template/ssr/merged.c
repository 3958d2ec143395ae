// Attributes whose names are known only at run time, and so are all rendered from one object.
#include "template/ssr/server.h"

Node *merged_props(Transform *t, const Props *props) {
  List merged = {0};
  if (is_node(props->code, NODE_CALL)) {
    merged = ((Call *)props->code)->arguments;
  } else if (props->code) {
    list_push(&merged, props->code);
  }
  FOR_EACH(Directive, directive, &props->directives) {
    Call *call = call_helper(t, HELPER_SSR_GET_DIRECTIVE_PROPS, CODE("_ctx"), NULL);
    list_push_all(&call->arguments, directive_arguments(t, directive)->items);
    list_push(&merged, call);
    trace(call, directive);
  }
  if (merged.count <= 1) return list_first(&merged);
  Call *merge = call_helper(t, HELPER_MERGE_PROPS, NULL, NULL);
  merge->arguments = merged;
  return &merge->node;
}

// The runtime treats the attributes of these tags differently. NULL for any other.
static Node *tag_for_runtime(const Element *element) {
  const Name *tag = element->tag;
  bool is_svg = tag->traits & TRAIT_SVG_TAG &&
                (element->ns == NAMESPACE_SVG || !(tag->traits & TRAIT_HTML_TAG));
  bool is_needed = tag->word == WORD_TEXTAREA || is_svg || str_contains(tag->text, '-');
  return is_needed ? new_code(str_concat3(STR("\""), tag->text, STR("\""))) : NULL;
}

// Makes `*props` an assignment to a new variable, and returns its name.
static Str keep_in_temporary(Transform *t, Node **props) {
  Str name = str_concat(STR("_temp"), str_of_number(t->root->temporaries++));
  *props = &new_pair(new_expression(name, NO_LOC), *props)->node;
  (*props)->type = NODE_ASSIGNMENT;
  return name;
}

static Expression *joined(Str head, Str tail) {
  return new_expression(str_concat(head, tail), NO_LOC);
}

static Node *textarea_content(Transform *t, const Text *text, Node **props) {
  Str kept = keep_in_temporary(t, props);
  bool has_text = is_node(text, NODE_TEXT) || is_node(text, NODE_COMMENT);
  // Inside <svg>, the first child can be an element.
  Node *otherwise = text && !has_text ? EXPRESSION("undefined")
                                      : &new_string(text ? text->text : STR(""), NO_LOC)->node;
  Conditional *value = new_conditional(joined(STR("\"value\" in "), kept),
                                       joined(kept, STR(".value")), otherwise, 0);
  return &call_helper(t, HELPER_SSR_INTERPOLATE, value, NULL)->node;
}

// (_temp = props, mergeProps(_temp, ssrGetDynamicModelProps(_temp, model)))
static void merge_model(Transform *t, const Directive *model, Node **props) {
  Expression *kept = new_expression(keep_in_temporary(t, props), NO_LOC);
  Call *merge = call_helper(t, HELPER_MERGE_PROPS, kept, NULL);
  list_push(&merge->arguments,
            call_helper(t, HELPER_SSR_GET_DYNAMIC_MODEL_PROPS, kept, model->value));
  *props = &new_group(NODE_SEQUENCE, *props, merge)->node;
}

// A custom directive may give the content of an empty element.
static Node *directive_content(Transform *t, Node **props) {
  bool is_kept = (*props)->type == NODE_SEQUENCE;
  Str kept = is_kept ? str_concat(STR("_temp"), str_of_number(t->root->temporaries - 1))
                     : keep_in_temporary(t, props);
  Call *text = call_helper(t, HELPER_SSR_INTERPOLATE, joined(kept, STR(".textContent")), NULL);
  Expression *has_text = joined(STR("\"textContent\" in "), kept);
  return &new_conditional(has_text, text, joined(kept, STR(".innerHTML ?? ''")), 0)->node;
}

Node *merged_attributes(Transform *t, Element *element) {
  if (element->has & HAS_STATIC_STYLE) bind_static_styles(element);
  Props built = {0};
  build_props(t, element, &element->props, PROPS_WITHOUT_LISTENERS, &built);
  Node *props = merged_props(t, &built);
  if (!props) return NULL;
  use_helper(t, HELPER_SSR_RENDER_ATTRS);

  Word tag = element->tag->word;
  const Text *first_child = list_first(element->children);
  bool has_content = find_directive_with_value(element, HAS(TEXT) | HAS(HTML));
  if (tag == WORD_TEXTAREA) {
    if (!has_content && !is_node(first_child, NODE_INTERPOLATION)) {
      element->server->content = textarea_content(t, first_child, &props);
    }
  } else {
    const Directive *model = find_directive_with_value(element, HAS(MODEL));
    if (model && (tag == WORD_INPUT || is_custom_element(element->tag)))
      merge_model(t, model, &props);
    if (tag != WORD_INPUT && built.directives.count && !first_child && !has_content) {
      element->server->content = directive_content(t, &props);
    }
  }
  return &new_call(HELPER_SSR_RENDER_ATTRS, props, tag_for_runtime(element))->node;
}
