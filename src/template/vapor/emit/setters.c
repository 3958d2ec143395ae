// Which helper sets a prop of a plain element.
#include "base/spelling.h"
#include "base/unicode.h"
#include "template/vapor/emit/emit.h"

// ---- A class whose names are all known is set from a number, with a bit for each.

enum { MOST_CLASS_BITS = 31 };

typedef struct {
  Str name;
  const Term *condition;
  bool is_negated;
  bool is_key; // of an object
} ClassBit;

typedef struct {
  Str before, after;
  ClassBit bits[MOST_CLASS_BITS];
  uint32_t count;
} Classes;

static bool add_bit(Classes *classes, Str name, const Term *whole, const JsNode *condition,
                    bool is_negated) {
  if (classes->count == MOST_CLASS_BITS) return false;
  classes->bits[classes->count++] =
      (ClassBit){name, term_within(whole, condition), is_negated, term_is(whole, AST_OBJECT)};
  return true;
}

static bool add_object(Classes *classes, const Term *object) {
  FOR_EACH_CHILD(member, object->node) {
    Str key = property_key(object->tree, member);
    if (!key.data) return false;
    Str name = str_trim(key);
    if (name.length && !add_bit(classes, name, object, member->first->next, false)) return false;
  }
  return true;
}

// Absent unless it is a string, or a value that stands for no class.
static Str class_at(const JsTree *tree, const JsNode *node) {
  if (node->kind == AST_TEMPLATE && !node->first->next) node = node->first;
  if (node->kind == AST_STRING || node->kind == AST_TEXT)
    return str_trim(js_string_value(tree, node));
  bool is_off =
      node->kind == AST_NULL || (node->kind == AST_BOOLEAN && node->name->word == WORD_FALSE);
  return is_off ? STR("") : (Str){0};
}

// `a ? 'b' : ''`, or the other way round
static bool add_choice(Classes *classes, const Term *choice) {
  const JsNode *test = choice->node->first;
  if (test->next->next->next) return false;
  Str yes = class_at(choice->tree, test->next);
  Str no = class_at(choice->tree, test->next->next);
  if (!yes.data || !no.data || !yes.length == !no.length) return false;
  return add_bit(classes, yes.length ? yes : no, choice, test, no.length);
}

static bool is_cut_out(const Term *term) {
  const Cut *cut = list_first(&term->cuts);
  return term->whole || (cut && cut->node == term->node);
}

static bool read_classes(Classes *classes, const List *values) {
  bool has_started = false;
  FOR_EACH(Term, value, values) {
    Str literal = literal_of(value, ONLY_STRINGS);
    if (literal.data) {
      Str *fixed = has_started ? &classes->after : &classes->before;
      literal = str_trim(literal);
      if (literal.length) *fixed = fixed->length ? str_concat3(*fixed, STR(" "), literal) : literal;
      continue;
    }
    if (classes->after.length || is_cut_out(value)) return false;
    has_started = true;
    bool is_read = term_is(value, AST_OBJECT)
                       ? add_object(classes, value)
                       : term_is(value, AST_CONDITIONAL) && add_choice(classes, value);
    if (!is_read) return false;
  }
  return classes->count;
}

static void emit_bit(const ClassBit *bit, uint32_t value) {
  Word word = bit->condition->kind == TERM_NAME ? bit->condition->name->word : WORD_NONE;
  if (bit->is_key && (word == WORD_TRUE || word == WORD_FALSE)) {
    emit("%n", word == WORD_TRUE ? value : 0);
  } else {
    emit(bit->is_negated ? "(%e ? 0 : %n)" : "(%e ? %n : 0)", bit->condition, value);
  }
}

NOINLINE static bool emit_class_bits(const Step *step) {
  Classes classes;
  classes.before = classes.after = STR("");
  classes.count = 0;
  if (!read_classes(&classes, &step->entry->values)) return false;
  DraftPlace call = open_call(VUE_setClassName);
  emit("n%n, ", step->target);
  for (uint32_t i = 0; i < classes.count; i++) {
    if (i) emit(" | ");
    emit_bit(&classes.bits[i], 1U << i);
  }
  bool is_alone = classes.count == 1 && !classes.before.length;
  for (uint32_t i = 0; i < classes.count; i++) {
    Str name = is_alone ? classes.bits[i].name : str_concat(STR(" "), classes.bits[i].name);
    emit(!i && classes.count > 1 ? ", [%j" : ", %j", &name);
  }
  if (classes.count > 1) emit("]");
  Arguments arguments = {.missing = "\"\""};
  if (next_argument(&arguments, classes.before.length)) write_json(classes.before);
  if (next_argument(&arguments, classes.after.length)) write_json(classes.after);
  close_call(call);
  return true;
}

// ---- Other props

// The property of this name is missing, cannot be set, or means something else.
static bool works_only_as_attribute(Str tag, Str name) {
  if (str_contains(name, '-')) return true;
  if (str_has_word(STR("spellcheck draggable translate autocorrect form"), name)) return true;
  Str tags = str_equals(name, STR("list"))             ? STR("input")
             : str_equals(name, STR("type"))           ? STR("textarea")
             : str_equals(name, STR("sandbox"))        ? STR("iframe")
             : str_has_word(STR("width height"), name) ? STR("img video canvas source")
                                                       : STR("");
  return tags.length && str_has_word(tags, str_lower(tag));
}

static bool is_aria_property(Str name) {
  for (uint32_t at; (at = str_find(name, STR("aria")) + STR("aria").length) < name.length;) {
    if (is_upper(name.data[at])) return true;
    name = str_from(name, at - 1);
  }
  return false;
}

static Runtime setter_of(const Name *tag, Entry *entry) {
  const Name *name = name_of_term(entry->key);
  if (entry->sign == '^') return VUE_setAttr;
  if (name->word == WORD_CLASS) return VUE_setClass;
  if (name->word == WORD_STYLE) return VUE_setStyle;
  if (name->word == WORD_VALUE && !equals_ignoring_case(tag->text, STR("progress")) &&
      !str_contains(tag->text, '-')) {
    return VUE_setValue;
  }
  if (str_equals(name->text, STR("innerHTML"))) return VUE_setHtml;
  if (str_equals(name->text, STR("textContent"))) return VUE_setElementText;
  if (entry->sign == '.' || is_aria_property(name->text)) return VUE_setDOMProp;
  bool is_attribute = tag->traits & TRAIT_SVG_TAG || works_only_as_attribute(tag->text, name->text);
  return is_attribute ? VUE_setAttr : VUE_setProp;
}

void emit_prop_step(const Step *step) {
  const Name *tag = step->element->tag;
  bool is_svg = tag->traits & TRAIT_SVG_TAG;
  Runtime setter = step->kind == STEP_PROPS ? VUE_setDynamicProps : setter_of(tag, step->entry);
  if (setter == VUE_setClass && !is_svg && emit_class_bits(step)) return;
  DraftPlace call = open_call(setter);
  emit("n%n, ", step->target);
  if (setter == VUE_setAttr || setter == VUE_setProp || setter == VUE_setDOMProp) {
    emit("%e, ", step->entry->key);
  }
  if (step->kind == STEP_PROPS) emit_element_props(&step->items);
  if (step->kind == STEP_PROP) emit_values(&step->entry->values);
  bool takes_namespace =
      setter == VUE_setAttr || setter == VUE_setClass || step->kind == STEP_PROPS;
  if (is_svg && takes_namespace) emit(", true");
  close_call(call);
}
