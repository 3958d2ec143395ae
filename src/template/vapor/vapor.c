// The render function, and what comes before it.
#include "template/vapor/vapor.h"

#include "base/unicode.h"
#include "template/vapor/emit/emit.h"

Emitter emitter;

static void emit_signature(void) {
  const char *type = has_option(OPTION_IS_TS) ? ": any" : "";
  emit("\nexport function render(_ctx%c", type);
  if (has_option(OPTION_BINDINGS))
    emit(", $props%c, $emit%c, $attrs%c, $slots%c", type, type, type, type);
  emit(") {");
}

static void draft_render_function(const Plan *plan) {
  if (!has_option(OPTION_INLINE)) emit_signature();
  writer.indent++;
  // It is the first of the helpers, if it turns out to be needed.
  if (plan->has_ref) alias_of(VUE_createTemplateRefSetter);
  DraftPlace start = keep_place();
  emit_assets();
  emit_body(plan->body, NULL);
  emit(has_option(OPTION_INLINE) ? "%<" : "%<}");
  if (!emitter.needs_ref_setter) return;
  swap_place(&start);
  emit("\nconst _setTemplateRef = %h()", VUE_createTemplateRefSetter);
}

static void write_imports(const Plan *plan) {
  uint32_t first = plan->has_ref && !emitter.needs_ref_setter;
  for (uint32_t i = first; i < emitter.helper_count; i++) {
    Str name = helper_export(emitter.helpers[i]);
    emit(i == first ? "import { %s as %h" : ", %s as %h", &name, emitter.helpers[i]);
  }
  if (first < emitter.helper_count) {
    Str module = str_to_quoted(setting_or(SETTING_RUNTIME_MODULE_NAME, STR("vue")), '\'');
    emit(" } from %s;\n", &module);
  }
  FOR_EACH(Pair, import, &plan->root->imports) {
    Str path = str_to_quoted(((const Text *)import->value)->text, '\'');
    emit("import %s from %s;\n", &((const Expression *)import->key)->text, &path);
  }
}

static void write_escaped(Str text) {
  Str json = str_to_json(text);
  write_text(str_slice(json, 1, json.length - 1));
}

// The inside of a string, which the code for an address interrupts.
static void write_html(Str html) {
  for (uint32_t start; (start = str_find_byte(html, CODE_START[0])) < html.length;) {
    uint32_t end = str_find_byte(html, CODE_END[0]);
    Str code = str_slice(html, start + 1, end);
    write_escaped(str_slice(html, 0, start));
    emit("\" + %s + \"", &code);
    html = str_from(html, end + 1);
  }
  write_escaped(html);
}

static void write_preamble(const Plan *plan) {
  const List *events = &emitter.delegated_events;
  if (events->count) alias_of(VUE_delegateEvents);
  if (plan->htmls.count) alias_of(VUE_template);
  write_imports(plan);
  FOR_EACH(Html, html, &plan->htmls) {
    emit("const t%n = %h(\"", html->number, VUE_template);
    if (is_tracing()) write_traced(html->html, write_html);
    if (!is_tracing()) write_html(html->html->text);
    emit(html->ns ? "\", %n, %n)\n" : html->flags ? "\", %n)\n" : "\")\n", html->flags, html->ns);
  }
  if (!events->count) return;
  emit("%h(", VUE_delegateEvents);
  FOR_EACH(Name, event, events) emit(event == list_first(events) ? "%j" : ", %j", &event->text);
  emit(")\n");
}

Output compile_for_vapor(Root *root) {
  const Plan *plan = plan_template(root);
  emitter = (Emitter){.plan = plan};
  start_draft();
  draft_render_function(plan);
  end_draft();

  Output output = {.imports_unref = is_listed(VUE_unref)};
  start_output(0);
  write_preamble(plan);
  output.preamble = buffer_text(&writer.code);
  end_preamble(&output);
  if (!has_option(OPTION_INLINE)) output.function_start += STR("\nexport ").length;
  copy_draft();
  finish_output(&output);
  return output;
}

static uint32_t count_roots(const List *nodes) {
  uint32_t count = 0;
  uint32_t comments = 0; // since a branch: they belong to the next, if there is one
  bool is_in_chain = false;
  FOR_EACH(Element, node, nodes) {
    if (node->node.type == NODE_TEXT && str_is_blank(((const Text *)node)->text)) continue;
    if (node->node.type == NODE_COMMENT) {
      comments += has_option(OPTION_COMMENTS);
      continue;
    }
    bool is_element = node->node.type == NODE_ELEMENT;
    if (!is_in_chain || !is_element || !(node->has & (HAS(ELSE_IF) | HAS(ELSE)))) {
      is_in_chain = is_element && find_directive_with_value(node, HAS(IF));
      bool is_group =
          is_element_of(node, TAG_TEMPLATE) && !find_directive_with_value(node, HAS(IF) | HAS(FOR));
      count += comments + (is_group ? count_roots(node->children) : 1);
    }
    comments = 0;
  }
  return count + comments;
}

bool has_multiple_roots(const List *nodes) { return count_roots(nodes) > 1; }
