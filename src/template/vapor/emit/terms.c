// An expression is copied from the template, with a stop at each name that comes from outside it.
#include "base/arena.h"
#include "base/host.h"
#include "template/analysis/bindings.h"
#include "template/vapor/emit/emit.h"

// One use of a name.
typedef struct {
  const Term *term;
  const JsNode *node; // NULL if the name is the whole term
  Name *name;
  Str text;
  bool is_assigned; // `_value`, by v-model
} Use;

static bool is_followed(void) { return has_option(OPTION_SOURCE_MAP | OPTION_OUTPUT_SPANS); }

// The place of a slice of the term. Nothing inside it has one if its entities were decoded.
static Loc place_of(const Term *term, Str slice) {
  const Expression *written = term->written;
  if (!written || !term->tree || written->text.data != source_at(written->node.loc).data)
    return NO_LOC;
  bool is_wrapped = !(written->node.flags & IS_STATEMENTS);
  Offset start = (Offset)(slice.data - term->tree->text.data) - is_wrapped;
  if (start < 0 || start + slice.length > written->text.length) return NO_LOC;
  return loc_of((Str){written->text.data + start, slice.length});
}

static Span *begin_slice(const Term *term, Str slice) {
  Loc loc = is_followed() ? place_of(term, slice) : NO_LOC;
  if (!loc.end) return NULL;
  ASSERT(term->written);
  Span *span = NULL;
  if (is_tracing() && slice.length < term->written->text.length) {
    span = NEW(Span);
    *span = (Span){.kind = SPAN_EXPRESSION, .loc = loc};
  }
  begin_span(span);
  map_to(loc.start);
  return span;
}

static void end_slice(const Term *term, Str slice, Span *span) {
  if (!is_followed()) return;
  end_span(span);
  Loc loc = place_of(term, slice);
  if (loc.end) map_to(loc.end);
}

// ---- Names

static const JsNode *parent_of(const Use *use) {
  return use->node && use->node != use->term->node ? use->node->parent : NULL;
}

static bool is_first_in(const Use *use, AstKind kind) {
  const JsNode *parent = parent_of(use);
  return parent && parent->kind == kind && parent->first == use->node;
}

static bool is_destructured(const Use *use) {
  const JsNode *parent = parent_of(use);
  if (!parent || parent->kind == AST_DEFAULT) return is_first_in(use, AST_DEFAULT);
  if (parent->kind != AST_PROPERTY) return ast_is_pattern(parent->kind);
  return parent->first != use->node && parent->parent->kind == AST_OBJECT_PATTERN;
}

static bool is_shorthand(const Use *use) {
  const JsNode *parent = is_first_in(use, AST_DEFAULT) ? use->node->parent->parent : parent_of(use);
  return js_is(parent, AST_PROPERTY) && parent->flags & AST_IS_SHORTHAND;
}

static bool is_inline_let(const Name *name) {
  return has_option(OPTION_INLINE) && binding_of(name) == BINDING_SETUP_LET && !name->in_scope;
}

// A `let` may or may not hold a ref, so a write to it has to look first.
static void emit_let(const Use *use) {
  const JsNode *parent = parent_of(use);
  const Str *name = &use->text;
  if (is_first_in(use, AST_ASSIGNMENT)) {
    ASSERT(use->node);
    emit("%h(%s) ? %s.value %s %e : %s", VUE_isRef, name, name, &parent->name->text,
         term_within(use->term, use->node->next), name);
  } else if (is_first_in(use, AST_UPDATE) && parent->flags & AST_IS_PREFIX) {
    emit("%h(%s) ? %s%s.value : %s%s", VUE_isRef, name, &parent->name->text, name,
         &parent->name->text, name);
  } else if (is_first_in(use, AST_UPDATE)) {
    emit("%h(%s) ? %s.value%s : %s%s", VUE_isRef, name, name, &parent->name->text, name,
         &parent->name->text);
  } else if (is_destructured(use)) {
    write_text(*name);
  } else if (use->is_assigned) {
    emit("%h(%s) ? (%s.value = _value) : (%s = _value)", VUE_isRef, name, name, name);
  } else {
    emit("%h(%s)", VUE_unref, name);
  }
}

static void emit_maybe_ref(const Use *use) {
  const Str *name = &use->text;
  if (is_first_in(use, AST_ASSIGNMENT) || is_first_in(use, AST_UPDATE) || is_destructured(use)) {
    emit("%s.value", name);
  } else if (use->is_assigned) {
    emit("%h(%s) ? (%s.value = _value) : null", VUE_isRef, name, name);
  } else {
    emit("%h(%s)", VUE_unref, name);
  }
}

static bool is_of_instance(const Name *name) {
  if (name->traits & TRAIT_GLOBAL || name->word == WORD_REQUIRE) return false;
  return name->text.data[0] != '$' || !str_has_word(STR("$props $emit $attrs $slots"), name->text);
}

static void emit_binding(const Use *use) {
  Binding binding = binding_of(use->name);
  bool is_inline = has_option(OPTION_INLINE);
  bool is_prop = binding == BINDING_PROPS || binding == BINDING_PROPS_ALIASED;
  if (is_inline && (binding == BINDING_SETUP_LET || binding == BINDING_SETUP_MAYBE_REF)) {
    (binding == BINDING_SETUP_LET ? emit_let : emit_maybe_ref)(use);
    return;
  }
  bool needs_holder = !is_inline && is_of_instance(use->name);
  if (is_prop && (is_inline || needs_holder)) {
    write_text(prop_access(use->name));
  } else {
    if (needs_holder) WRITE("_ctx.");
    write_text(use->text);
  }
  if (is_inline && binding == BINDING_SETUP_REF) WRITE(".value");
  if (use->is_assigned && !(is_inline && is_prop)) emit(" = _value");
}

// In its own default, a name is the one from further out.
static Alias *alias_for(const Name *name) {
  for (uint32_t index = name->in_scope; index;) {
    Alias *alias = emitter.scope.items[index - 1];
    if (!alias->is_expanding) return alias;
    index = alias->hidden;
  }
  return NULL;
}

static void emit_use(const Use *use) {
  Alias *alias = alias_for(use->name);
  if (!alias) {
    emit_binding(use);
  } else if (!alias->term) {
    write_text(alias->code);
  } else {
    alias->is_expanding = true;
    emit_term(alias->term, use->is_assigned ? AS_TARGET : 0);
    alias->is_expanding = false;
  }
}

// ---- Trees

typedef struct {
  const Term *term;
  const char *copied;
} Copy;

// Copies the text up to a slice, and skips that.
static void stop_at(Copy *copy, Str slice) {
  if (slice.data > copy->copied) write_text(str_between(copy->copied, slice.data));
  copy->copied = str_end(slice);
}

static void emit_name_at(Copy *copy, const JsNode *node, bool is_assigned) {
  const Term *term = copy->term;
  Use use = {term, node, node->name, js_text(term->tree, node), is_assigned};
  bool is_let = is_inline_let(node->name);
  Str replaced =
      is_let && is_first_in(&use, AST_UPDATE) ? js_text(term->tree, node->parent) : use.text;
  stop_at(copy, replaced);
  if (is_shorthand(&use) && !(is_let && is_destructured(&use))) emit("%s: ", &use.text);
  Span *span = begin_slice(term, use.text);
  emit_use(&use);
  end_slice(term, use.text, span);
}

static void emit_cut(Copy *copy, const Cut *cut) {
  Str text = js_text(copy->term->tree, cut->node);
  stop_at(copy, text);
  Span *span = begin_slice(copy->term, text);
  if (cut->shared->local.data) {
    write_text(cut->shared->local);
  } else {
    emit_term(cut->shared->value, 0);
  }
  end_slice(copy->term, text, span);
}

// The function that gives a row's key has no types on its plain parameters.
static void drop_type(Copy *copy, const JsNode *node) {
  const JsNode *parameter = node->parent;
  bool is_type = node->kind == AST_ANNOTATION || node->kind == AST_MARK;
  if (!is_type || parameter->kind != AST_PARAMETER || parameter->flags & AST_IS_REST) return;
  if (parameter->first->kind != AST_BINDING) return;
  stop_at(copy, str_slice(copy->term->tree->text, parameter->first->span.end, node->span.end));
}

static uint32_t first_cut_from(const List *cuts, const JsNode *node) {
  uint32_t low = 0;
  for (uint32_t high = cuts->count; low < high;) {
    uint32_t middle = (low + high) / 2;
    if (((const Cut *)cuts->items[middle])->node < node) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

static void emit_tree(const Term *term, uint32_t use) {
  ASSERT(term->tree);
  Copy copy = {term, term->text.data};
  // `_value` goes to a lone name as to any other, and else to the whole.
  const JsNode *target = use & AS_TARGET ? js_uncast(term->node) : NULL;
  uint32_t next_cut = first_cut_from(&term->cuts, js_subtree_start(term->node));
  FOR_EACH_NODE(node, term->node) {
    const Cut *cut = next_cut < term->cuts.count ? term->cuts.items[next_cut] : NULL;
    if (cut && js_subtree_start(cut->node) == node && cut->node <= term->node) {
      emit_cut(&copy, cut);
      node = (JsNode *)cut->node;
      next_cut++;
    } else if (is_free_name(node)) {
      emit_name_at(&copy, node, node == target);
    } else if (use & AS_PARAMETERS && node != term->node) {
      drop_type(&copy, node);
    }
  }
  stop_at(&copy, (Str){str_end(term->text), 0});
  if (target && target->kind != AST_NAME) emit(" = _value");
}

static void emit_content(const Term *term, uint32_t use) {
  if (term->whole) {
    write_text(term->whole->local);
  } else if (term->kind == TERM_TREE) {
    emit_tree(term, use);
  } else if (is_string(term)) {
    write_json(term->text);
  } else if (term->kind == TERM_NAME && !is_inert(term)) {
    emit_use(&(Use){term, NULL, term->name, term->text, use & AS_TARGET});
  } else {
    write_text(term->text);
    if (use & AS_TARGET) emit(" = _value");
  }
}

void emit_term(const Term *term, uint32_t use) {
  // The default of one variable can use another, and that one the next.
  if (++emitter.term_depth > 2 * MAX_EXPRESSION_DEPTH) exceed_limit(LIMIT_EXPRESSION_DEPTH);
  const Expression *written = is_followed() ? term->written : NULL;
  bool is_part = written && term->tree && term->text.length < written->text.length;
  Span *span = is_part ? begin_slice(term, term->text) : begin_span_of(written);
  emit_content(term, use);
  if (is_part) {
    end_slice(term, term->text, span);
  } else if (written) {
    end_span(span);
    if (written->node.loc.end) map_to(written->node.loc.end);
  }
  emitter.term_depth--;
}

// In `<fruit v-for="fruit in basket">` the tag is not the item. A slot can pass a component,
// though.
void emit_setup_asset(const Term *variable) {
  const Alias *alias = alias_for(variable->name);
  if (alias && alias->is_of_row) {
    emit_binding(&(Use){variable, NULL, variable->name, variable->text, false});
  } else {
    emit_term(variable, 0);
  }
}

void emit_values(const List *terms) {
  for (uint32_t i = 0; i < terms->count; i++) {
    emit(terms->count == 1 ? "%e" : i ? ", %e" : "[%e", terms->items[i]);
  }
  if (terms->count > 1) emit("]");
}

void rehearse(const Term *term) {
  DraftPlace place = nowhere();
  swap_place(&place);
  emit_term(term, 0);
  swap_place(&place);
}
