// For `wants_javascript`. Types are removed from the trees that the macros have read, by edits that
// lie beneath the macros' own: to read the result again would take a third longer. Only generated
// code that holds types of the author's gets a tree of its own.
#include "base/arena.h"
#include "component/script/compiler.h"
#include "component/script/erase.h"
#include "edit/mapped.h"

static JsTree *parse_generated(const Compiler *c, Str code) {
  return js_parse(code, (JsSpan){0, code.length}, JS_MODULE | (c->is_ts ? JS_TYPESCRIPT : 0));
}

// ---- The component's options

static bool has_types(const JsNode *code) {
  if (!code) return false;
  FOR_EACH_NODE(node, code) {
    if (ast_is_extra(node->kind) || ast_is_type_declaration(node->kind)) return true;
    if (node->flags & AST_IS_DECLARE || is_signature(node)) return true;
  }
  return false;
}

// In the arguments of macros, which the component's options quote.
static bool quotes_types(const Compiler *c) {
  FOR_EACH_ENTRY(entry, &c->models) {
    if (has_types(((const Model *)entry->value)->settings)) return true;
  }
  return has_types(c->props.value) || has_types(c->prop_defaults) || has_types(c->emits.value) ||
         has_types(c->destructuring.pattern) || has_types(c->component_options);
}

Str option_code(Compiler *c, Str code) {
  if (!c->is_ts || c->writes_types || !quotes_types(c)) return code;
  Edits edits = {.source = FORMAT("(%)", code)};
  JsTree *tree = parse_generated(c, edits.source);
  // What cannot be removed here cannot in the script either, which tells where it is.
  if (tree->error || erase_types(tree, &edits).error) return code;
  Str erased = edits_apply(&edits, NULL);
  return str_slice(erased, 1, erased.length - 1);
}

// ---- The inlined template

void finish_inline_template(Compiler *c, InlineTemplate *render) {
  if (!may_write_types(template_usage(c))) return;
  Edits code = {.source = render->code}, preamble = {.source = render->preamble};
  ModulePart parts[] = {{parse_generated(c, code.source), &code},
                        {parse_generated(c, preamble.source), &preamble}};
  const JsTree *faulty = parts[0].tree->error ? parts[0].tree : parts[1].tree;
  Erasure erasure = {faulty->error, faulty->error_span, faulty};
  // Users' transforms may have added names, and the code shows them all.
  if (!erasure.error && c->is_ts) {
    c->usage->used = (Table){0};
    erasure = erase_module(parts, COUNT_OF(parts), &c->usage->used);
  }
  if (erasure.error) {
    uint32_t at = erasure.tree == parts[0].tree ? erasure.error_span.start : 0;
    const Expression *typed = c->usage->first_typed;
    bool is_placed = render->places.count || !typed;
    at = is_placed ? places_source_of(&render->places, at) : (uint32_t)typed->node.loc.start;
    note_fault(&c->fault, (Fault){str_of(erasure.error), NULL, {at, at}});
    return;
  }
  MappedCode erased = mapped_edit(&(MappedCode){render->code, render->places}, &code);
  render->code = erased.text;
  render->places = erased.places;
  render->preamble = edits_apply(&preamble, NULL);
}

// ---- The scripts

static void note_css_variables(const Compiler *c, Table *used) {
  FOR_EACH(Name, variable, &c->given->css_variables) {
    const JsScan *scan = js_scan(variable->text, JS_EXPRESSION, JS_MODULE);
    for (uint32_t i = 0; !scan->error && i < scan->identifier_count; i++) {
      const JsIdentifier *identifier = &scan->identifiers[i];
      if (identifier->roles & JS_REFERENCE) table_set(used, identifier->name->text, identifier);
    }
  }
}

// The imports that the template and the styles use.
static Table imports_used_outside(Compiler *c) {
  Table used = {0}, in_styles = {0};
  if (c->setup) note_css_variables(c, &in_styles);
  FOR_EACH_ENTRY(entry, &c->imports) {
    const ScriptImport *import = entry->value;
    bool is_used = c->given->inlines_template
                       ? table_get(&template_usage(c)->used, entry->key) != NULL
                       : import->is_used_in_template;
    if (!is_used && !table_get(&in_styles, entry->key)) continue;
    if (!table_get(&c->setup_bindings, entry->key)) table_set(&used, entry->key, import);
  }
  return used;
}

static void erase_scripts(Compiler *c) {
  Edits edits = {.source = source};
  ModulePart parts[] = {{c->setup, &edits}, {c->plain, &edits}};
  Table used = imports_used_outside(c);
  Erasure erasure = erase_module(parts + !c->setup, !!c->setup + !!c->plain, &used);
  if (erasure.error)
    note_fault(&c->fault, (Fault){str_of(erasure.error), NULL, erasure.error_span});
  list_push_all(&edits.list, &c->edits.list);
  c->edits = edits;
}

// Each script is valid by itself. These would spoil the module that they make together.
static void check_module(Compiler *c) {
  FOR_EACH_CHILD(statement, c->plain->root) {
    if (statement->kind == AST_EXPORT_DEFAULT && statement->flags & AST_IS_TYPE_ONLY) {
      reject(c, statement, STR("A component's default export cannot be a type."));
    }
  }
  if (!c->setup) return;
  FOR_EACH_CHILD(statement, c->setup->root) {
    if (statement->kind != AST_IMPORT || statement->flags & AST_IS_TYPE_ONLY) continue;
    for (const JsNode *clause = statement->first; clause->next; clause = clause->next) {
      Str name = js_last_child(clause)->name->text;
      if (clause->flags & AST_IS_TYPE_ONLY || !table_get(&c->plain_bindings, name)) continue;
      reject(c, clause, FORMAT("`%` is imported here, and declared in the other script.", name));
    }
  }
  // It would run on from the code that is put before it.
  const JsNode *first = c->plain->root->first;
  if (first && str_contains(STR("([`+-/<"), source.data[first->span.start])) {
    edits_prepend_right(&c->edits, first->span.start, STR(";"));
  }
}

bool finish_javascript(Compiler *c) {
  if (c->is_ts) erase_scripts(c);
  if (c->plain) check_module(c);
  return !has_fault(&c->fault);
}
