// The calls that make components, custom elements and outlets.
#include "base/format.h"
#include "template/analysis/assets.h"
#include "template/vapor/emit/emit.h"

// ---- Those that are found by name

enum { USED_AT_TOP = 1, USED_MORE = 2 };

static uint32_t *uses_of(const Name *tag) { return &lasting_note(emitter.plan, tag->text)->number; }

// One that is made once needs no variable.
static bool is_used_once(const Name *tag) {
  // Automatic imports take the place of resolveComponent.
  return *uses_of(tag) == USED_AT_TOP && !has_setting(SETTING_AUTO_ASSETS);
}

static bool may_be_itself(const Name *tag) { return str_ends_with(tag->text, STR(SELF_SUFFIX)); }

static void emit_asset_name(const Name *tag) {
  write_json(
      str_slice(tag->text, 0, tag->text.length - may_be_itself(tag) * STR(SELF_SUFFIX).length));
}

void emit_assets(void) {
  const Plan *plan = emitter.plan;
  FOR_EACH(Component, component, &plan->asset_uses) {
    uint32_t *uses = uses_of(component->tag);
    *uses = !*uses && component->is_in_top_body ? USED_AT_TOP : USED_MORE;
  }
  FOR_EACH(Name, tag, &plan->root->components) {
    if (is_used_once(tag)) continue;
    Str variable = asset_variable(STR("_component_"), tag->text);
    emit("\nconst %s = %h(", &variable, VUE_resolveComponent);
    emit_asset_name(tag);
    emit(may_be_itself(tag) ? ", true)" : ")");
  }
  FOR_EACH(Name, name, &plan->root->directives) {
    Str variable = asset_variable(STR("_directive_"), name->text);
    emit("\nconst %s = %h(%j)", &variable, VUE_resolveDirective, &name->text);
  }
}

// ---- Components

static bool is_lone(const Component *component) {
  return !component->variable && !component->built_in && !component->fragment.value &&
         component->is_in_top_body && is_used_once(component->tag);
}

static Runtime maker_of(const Component *component) {
  if (is_switchable(&component->fragment)) return VUE_createDynamicComponent;
  if (component->is_element) return VUE_createPlainElement;
  if (component->variable || component->built_in) return VUE_createComponent;
  return is_lone(component) ? VUE_createAssetComponent : VUE_createComponentWithFallback;
}

NOINLINE static void emit_tag(const Component *component, Runtime maker) {
  const Term *is = component->fragment.value;
  if (component->is_element) {
    write_json(component->tag->text);
  } else if (is && is_string(is)) {
    emit("%h(%e)", VUE_resolveDynamicComponent, is);
  } else if (is) {
    emit("() => (%e)", is);
  } else if (maker == VUE_createAssetComponent) {
    emit_asset_name(component->tag);
  } else if (component->built_in) {
    emit("%h", VUE_VaporTeleport + component->built_in - BUILT_IN_TELEPORT);
  } else if (component->variable) {
    emit_setup_asset(component->variable);
  } else {
    write_text(asset_variable(STR("_component_"), component->tag->text));
  }
}

// A handler that is written in place becomes a constant, so that its getter always gives the same.
static List name_handlers(const Entry *object) {
  List handlers = {0}; // Term: each name, then its handler
  FOR_EACH(Entry, entry, &object->values) {
    Term *handler = list_first(&entry->values);
    if (entry->kind != ENTRY_LISTENER || shape_of_handler(handler) == JS_SHAPE_MEMBER) continue;
    Str base = as_variable_name(str_concat(STR("_on_"), entry->key->text));
    uint32_t earlier = lasting_note(&emitter.scope, base)->number++;
    Term *name = name_term(earlier ? str_concat(base, str_of_number(earlier)) : base);
    declare(name->name, name->text);
    entry->values.items[0] = name;
    list_push(&handlers, name);
    list_push(&handlers, handler);
  }
  return handlers;
}

NOINLINE static void emit_props(const List *props, DraftPlace *place, DraftPlace *statements) {
  static const Modifiers none;
  const Entry *first = list_first(props);
  uint32_t outer_count = emitter.scope.count;
  List handlers = first->kind == ENTRY_OBJECT ? name_handlers(first) : (List){0};
  swap_place(place);
  emit_component_props(props);
  swap_place(place);
  leave_aliases(outer_count);
  for (uint32_t i = 0; i < handlers.count; i += 2) {
    swap_place(statements);
    emit("const %s = ", &((const Term *)handlers.items[i])->text);
    emit_handler(handlers.items[i + 1], &none, HANDLER_OF_ELEMENT);
    emit("\n");
    swap_place(statements);
  }
}

static uint32_t switch_flags(const Component *component) {
  const Fragment *fragment = &component->fragment;
  return component->is_root | fragment->is_once << 1 | fragment->is_slot_root << 2 |
         component->ns << 3;
}

NOINLINE static void finish_component(const Component *component, Runtime maker, DraftPlace call,
                                      Arguments *arguments) {
  static const FlagName names[] = {{0, "SINGLE_ROOT"}, {1, "ONCE"},      {2, "SLOT_ROOT"},
                                   {3, "NS_SVG"},      {4, "NS_MATHML"}, {0}};
  alias_of(maker);
  if (maker == VUE_createDynamicComponent) {
    if (next_argument(arguments, switch_flags(component)))
      emit_flags(switch_flags(component), names);
    if (next_argument(arguments, component->key)) emit("() => (%e)", component->key);
  } else {
    if (next_argument(arguments, component->is_root)) emit("true");
    if (next_argument(arguments, component->fragment.is_once)) emit("true");
    if (is_lone(component) && next_argument(arguments, may_be_itself(component->tag))) {
      emit("true");
    }
    if (next_argument(arguments, maker != VUE_createComponent && component->ns))
      write_number(component->ns);
  }
  close_call(call);
}

// The helpers of the slots are listed before those of the props.
void emit_component(const Component *component, Id id) {
  Runtime maker = maker_of(component);
  Arguments arguments = {.missing = "null"};
  Buffer variables = {0};
  DraftPlace statements = keep_place();
  emit("const n%n = ", id);
  DraftPlace call = open_call(maker);
  emit_tag(component, maker);
  DraftPlace props = next_argument(&arguments, component->props.count) ? keep_place() : NULL;
  if (next_argument(&arguments, component->slots.count)) emit_slots(&component->slots, &variables);
  if (props) emit_props(&component->props, &props, &statements);
  if (variables.start) {
    Str names = buffer_text(&variables);
    swap_place(&statements);
    emit("let %s\n", &names);
    swap_place(&statements);
  }
  finish_component(component, maker, call, &arguments);
}

// ---- Outlets

NOINLINE static void emit_outlet_start(const Component *outlet, Arguments *arguments) {
  const Fragment *fragment = &outlet->fragment;
  const Term *name = fragment->value;
  bool has_more = outlet->props.count || fragment->body || fragment->flags;
  emit("%h(", VUE_createSlot);
  DraftPlace place = keep_place();
  if (next_argument(arguments, outlet->props.count)) emit_component_props(&outlet->props);
  if (!has_more && is_string(name) && str_equals(name->text, STR("default"))) return;
  swap_place(&place);
  emit(is_string(name) ? "%e" : "() => (%e)", name);
  swap_place(&place);
}

// The helpers of the fallback are listed first, then those of the props, then those of the name.
void emit_outlet(const Component *outlet, Id id) {
  static const FlagName names[] = {{OUTLET_NO_SLOTTED, "NO_SLOTTED"},
                                   {OUTLET_ONCE, "ONCE"},
                                   {OUTLET_FORWARDED, "FORWARDED"},
                                   {OUTLET_SHARED_FALLBACK, "SHARED_FALLBACK"},
                                   {0}};
  const Fragment *fragment = &outlet->fragment;
  Arguments arguments = {.missing = "null"};
  emit("const n%n = ", id);
  DraftPlace start = keep_place();
  if (fragment->body) {
    if (emitter.is_in_slot) mark_slot_roots(fragment->body, false);
    emit_function(fragment->body, STR(""));
  }
  swap_place(&start);
  emit_outlet_start(outlet, &arguments);
  next_argument(&arguments, fragment->body);
  swap_place(&start);
  if (next_argument(&arguments, fragment->flags)) emit_flags(fragment->flags, names);
  emit(")");
}
