// The members of a class that TypeScript writes out: parameter properties, `accessor` fields, and
// fields that are assigned rather than defined. Each stays on its line, so those that need a place
// of their own get a private name:
//
//   accessor a = 1      get a() { return this.#_ns7 } set a(_) { this.#_ns7 = _ } #_ns7 = 1;
//   b = 2               #_ns9 = void (this.b = 2);
//   static c = 3        static { this.c = 3 };
#include "base/format.h"
#include "component/script/erase_state.h"

static void insert(Eraser *eraser, uint32_t at, Str code) {
  edits_append_left(&eraser->insertions, at, code);
}

static Str private_name(Eraser *eraser, const JsNode *field) {
  return FORMAT("#%%", erase_unused_prefix(eraser), str_of_number(field->span.start));
}

// With the brackets of a computed one.
static JsSpan key_span(const Eraser *eraser, const JsNode *field) {
  JsSpan span = field->first->span;
  if (!(field->flags & AST_IS_COMPUTED)) return span;
  const char *text = eraser->tree->text.data;
  while (text[span.start] != '[' || span.start == field->first->span.start) span.start--;
  do {
    span.end = erase_find_token(eraser, span.end) + 1;
  } while (text[span.end - 1] != ']');
  return span;
}

static bool may_be_repeated(const JsNode *key) {
  while (key->kind == AST_MEMBER && !(key->flags & AST_IS_COMPUTED)) key = key->first;
  return key->size == 1;
}

static void write_accessor(Eraser *eraser, const JsNode *field) {
  if (!may_be_repeated(field->first)) {
    erase_refuse(eraser, field->first, "The key of an `accessor` must be a name or a literal.");
  }
  JsSpan span = key_span(eraser, field);
  Str key = js_text(eraser->tree, field->first);
  if (field->flags & AST_IS_COMPUTED) key = FORMAT("[%]", key);
  const Name *class = field->parent->parent->first->name;
  Str modifier = WHEN(field->flags & AST_IS_STATIC, "static ");
  Str name = private_name(eraser, field);
  // A subclass does not inherit a private static field.
  Str slot = FORMAT("%.%", modifier.length && class ? class->text : STR("this"), name);
  edits_append_right(&eraser->insertions, span.start, STR("get "));
  insert(
      eraser, span.end,
      FORMAT("() { return % } %set %(_) { % = _ } %%", slot, modifier, key, slot, modifier, name));
}

static bool is_parameter_property(const JsNode *parameter) {
  return parameter->flags & AST_IS_PROPERTY && parameter->first->name;
}

// NULL unless the class has a constructor with parameter properties.
static const JsNode *constructor_with_properties(const JsNode *members) {
  FOR_EACH_CHILD(member, members) {
    if (member->kind != AST_METHOD || !(member->flags & AST_IS_CONSTRUCTOR)) continue;
    if (erase_is_only_type(member)) continue;
    FOR_EACH_CHILD(parameter, member->first->next) {
      if (is_parameter_property(parameter)) return member;
    }
  }
  return NULL;
}

// Where the value of a field ends, with any parentheses around it.
static uint32_t end_of_value(const Eraser *eraser, const JsNode *field) {
  return field->span.end - ends_with_semicolon(eraser, field);
}

// With `calls`, the assignment is a method that the constructor has to call, after it has set the
// parameter properties. Without, it runs where the field would be defined.
static void assign_field(Eraser *eraser, const JsNode *field, Buffer *calls) {
  const JsNode *key = field->first;
  bool is_private = key->kind == AST_PRIVATE_NAME;
  bool is_static = field->flags & AST_IS_STATIC;
  if (is_private && (is_static || !calls)) return;
  Str name = private_name(eraser, field);
  Str head = is_static ? STR("{ ") : str_concat(name, calls ? STR("() { ") : STR(" = void ("));
  if (is_private) head = FORMAT("%; %", key->name->text, head);
  if (calls && !is_static) ADD_FORMAT(calls, " this.%();", name);

  JsSpan span = key_span(eraser, field);
  bool is_computed = field->flags & AST_IS_COMPUTED;
  bool is_literal = !is_computed && !key->name;
  Str access = is_computed ? STR("this") : is_literal ? STR("this[") : STR("this.");
  edits_append_right(&eraser->insertions, span.start, str_concat(head, access));
  if (is_literal) insert(eraser, span.end, STR("]"));
  insert(eraser, end_of_value(eraser, field), is_static || calls ? STR(" }") : STR(")"));
}

static const JsNode *find_super_call(const JsNode *body) {
  FOR_EACH_CHILD(statement, body) {
    const JsNode *call = statement->kind == AST_EXPRESSION_STATEMENT ? statement->first : NULL;
    if (js_is(call, AST_CALL) && call->first->kind == AST_SUPER) return statement;
  }
  return NULL;
}

// As in TypeScript's own output, these come first among the fields. `calls` follow them.
static void write_parameter_properties(Eraser *eraser, const JsNode *constructor, Str calls) {
  const JsNode *parameters = constructor->first->next;
  const JsNode *members = constructor->parent;
  bool has_superclass = members->parent->first->next->kind != AST_NOTHING;
  const JsNode *call = has_superclass ? find_super_call(parameters->next) : NULL;
  uint32_t at = call ? call->span.end : parameters->next->span.start + 1;
  if (call && !ends_with_semicolon(eraser, call)) insert(eraser, at, STR(";"));
  FOR_EACH_CHILD(parameter, parameters) {
    if (!is_parameter_property(parameter)) continue;
    if (has_superclass && !call) {
      erase_refuse(eraser, parameter, "A parameter property needs `super(…)` as a statement.");
    }
    Str name = parameter->first->name->text;
    insert(eraser, at, FORMAT(" this.% = %;", name, name));
    if (!has_setting(SETTING_ASSIGN_FIELDS)) {
      insert(eraser, members->span.start + 1, FORMAT(" %;", name));
    }
  }
  insert(eraser, at, calls);
}

void erase_write_class(Eraser *eraser, const JsNode *members) {
  const JsNode *constructor = constructor_with_properties(members);
  Buffer calls = {0};
  FOR_EACH_CHILD(field, members) {
    if (field->kind != AST_FIELD || is_erased(field)) continue;
    if (field->flags & AST_IS_ACCESSOR) {
      write_accessor(eraser, field);
    } else if (has_setting(SETTING_ASSIGN_FIELDS) && field->first->next) {
      assign_field(eraser, field, constructor ? &calls : NULL);
    }
    if (!ends_with_semicolon(eraser, field)) insert(eraser, field->span.end, STR(";"));
  }
  if (constructor) write_parameter_properties(eraser, constructor, buffer_text(&calls));
}
