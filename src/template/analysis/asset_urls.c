#include "template/analysis/asset_urls.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "base/spelling.h"
#include "base/unicode.h"
#include "html/url.h"

// If not empty, a relative address is joined to this, and not imported.
static Str asset_base(void) { return profile.tools ? setting(SETTING_ASSET_BASE) : STR(""); }

// In these, an address that starts with "#" is a package's own import, not a part of the page.
#define MEDIA_TAGS "video src poster\nsource src\nimg src\n"
#define DEFAULT_TAGS MEDIA_TAGS "image xlink:href href\nuse xlink:href href\n"

// ---- Addresses

static Str take_until(Str *rest, char separator) {
  Str taken = str_slice(*rest, 0, str_find_byte(*rest, separator));
  *rest = str_from(*rest, taken.length + (taken.length < rest->length));
  return taken;
}

static bool is_listed(Str tags, const Element *element, const Prop *attribute) {
  while (tags.length) {
    Str attributes = take_until(&tags, '\n');
    Str tag = str_take_word(&attributes);
    bool has_tag = str_equals(tag, element->tag->text) || str_equals(tag, STR("*"));
    if (has_tag && str_has_word(attributes, attribute->argument->text)) return true;
  }
  return false;
}

static bool is_data_url(Str address) {
  Str scheme = STR("data:");
  address = str_trim_start(address);
  return address.length >= scheme.length &&
         equals_ignoring_case(str_slice(address, 0, scheme.length), scheme);
}

static bool is_importable(Str address) {
  if (address.length && str_contains(STR(".~@#"), address.data[0])) return true;
  return has_setting(SETTING_ABSOLUTE_ASSETS) && !is_data_url(address) &&
         !str_starts_with(address, STR("//")) && !str_starts_with(address, STR("http://")) &&
         !str_starts_with(address, STR("https://"));
}

static bool is_under_base(Str address) {
  return asset_base().length && str_starts_with(address, STR("."));
}

// "~" says that what follows names a module.
static Url parse_address(Str address) {
  uint32_t mark = str_starts_with(address, STR("~/")) ? 2 : str_starts_with(address, STR("~"));
  return parse_url(str_from(address, mark));
}

static Str folder_of(Url base) {
  Str folder = url_without_suffix(base.path);
  return folder.length ? folder : STR("/");
}

// ---- Code

static Expression *new_constant(Str code, Loc loc) {
  Expression *constant = new_expression(code, loc);
  constant->node.constness = CAN_STRINGIFY;
  return constant;
}

// The variable that one module's default export is imported to.
static Expression *import_once(Root *root, Str address, Loc loc) {
  List *imports = &root->imports;
  Str path = decode_url(address);
  Note *variable = lasting_note(imports, path);
  if (!variable->item) {
    variable->item = new_constant(str_concat(STR("_imports_"), str_of_number(imports->count)), loc);
    list_push(imports, new_pair(variable->item, new_text(NODE_TEXT, path, NO_LOC)));
  }
  return variable->item;
}

static Str plus_text(Str code, Str text) {
  return str_concat3(code, STR(" + "), str_to_quoted(text, '\''));
}

// The code for an address, with any fragment added to what is imported.
static Expression *import_address(Root *root, Url url, Loc loc) {
  if (!url.path.length && !url.hash.length) return new_constant(STR("''"), loc);
  Expression *variable = import_once(root, url.path.length ? url.path : url.hash, loc);
  if (!url.path.length || !url.hash.length) return variable;
  return new_constant(plus_text(variable->text, url.hash), loc);
}

// Only the later uses of a sum can be stringified, as in the official compiler.
static Expression *hoist_once(Root *root, Expression *sum) {
  Note *first = lasting_note(&root->hoists, sum->text);
  if (first->item) return new_constant(((Expression *)first->item)->text, sum->node.loc);
  return first->item = hoisted(root, &sum->node);
}

static Prop *new_binding(const Prop *attribute, AnyNode *value) {
  Directive *binding = new_directive(PROP_BIND, STR("bind"), attribute->node.loc);
  binding->argument = new_string(attribute->argument->text, attribute->node.loc);
  binding->value = value;
  return &binding->as_prop;
}

// A copy, since the server's two versions of a slot share their attributes.
static Prop *with_value(const Prop *attribute, Str text) {
  Prop *copy = NEW(Prop);
  *copy = *attribute;
  copy->value = NEW(Expression);
  *copy->value = *attribute->value;
  set_text(copy->value, text);
  return copy;
}

// ---- An attribute that holds one address

static Prop *transform_address(Root *root, const Element *element, Prop *attribute) {
  Str tags = setting_or(SETTING_ASSET_TAGS, STR(DEFAULT_TAGS));
  Str address = attribute->value->text;
  if (!is_importable(address) || !is_listed(tags, element, attribute)) return attribute;
  if (str_starts_with(address, STR("#")) &&
      (address.length == 1 || !is_listed(STR(MEDIA_TAGS), element, attribute))) {
    return attribute;
  }

  Url url = parse_address(address);
  if (is_under_base(address)) {
    Url base = parse_address(asset_base());
    Str joined = join_url(folder_of(base), str_concat(url.path, url.hash));
    return with_value(attribute, str_concat(base.origin, joined));
  }
  Expression *value = import_address(root, url, attribute->node.loc);
  bool is_sum = url.path.length && url.hash.length;
  if (is_sum && has_option(OPTION_HOIST_STATIC)) value = hoist_once(root, value);
  return new_binding(attribute, value);
}

// ---- srcset

typedef struct {
  Str address, descriptor;
} Candidate;

// The official compiler takes "\n" and the like for spaces when they are spelt so, in two
// characters.
static Str collapse_spaces(Str text) {
  Buffer collapsed = {0};
  for (const char *at = text.data; at < str_end(text); at++) {
    bool is_spelt = *at == '\\' && at + 1 < str_end(text) && str_contains(STR("tnfr"), at[1]);
    char c = is_spelt ? ' ' : *at;
    at += is_spelt;
    if (c != ' ' || !str_ends_with(buffer_text(&collapsed), STR(" ")))
      buffer_add_byte(&collapsed, c);
  }
  return str_trim(buffer_text(&collapsed));
}

// Of Candidate. The first comma of a data URL does not end it.
static List split_candidates(Str text) {
  List candidates = {0};
  Candidate *unfinished = NULL;
  for (bool has_more = true; has_more;) {
    has_more = str_contains(text, ',');
    Str words = collapse_spaces(take_until(&text, ','));
    Candidate *candidate = unfinished ? unfinished : NEW(Candidate);
    Str address = take_until(&words, ' ');
    candidate->address = unfinished ? str_concat3(unfinished->address, STR(","), address) : address;
    candidate->descriptor = take_until(&words, ' ');
    if (!unfinished) list_push(&candidates, candidate);
    unfinished = !unfinished && is_data_url(address) ? candidate : NULL;
  }
  return candidates;
}

static bool needs_import(const Candidate *candidate) {
  return candidate->address.length && is_importable(candidate->address);
}

// What follows a candidate's address.
static Str tail_of(const List *candidates, const Candidate *candidate) {
  Str descriptor = candidate->descriptor;
  return str_concat3(descriptor.length ? STR(" ") : STR(""), descriptor,
                     candidate == list_last(candidates) ? STR("") : STR(", "));
}

// Gives the attribute's new value, or nothing if a candidate is left that needs an import.
static Str join_to_base(const List *candidates) {
  Url base = parse_address(asset_base());
  Str folder = base.origin.length ? folder_of(base) : url_without_suffix(asset_base());
  Buffer value = {0};
  bool is_complete = true;
  FOR_EACH(Candidate, candidate, candidates) {
    if (is_under_base(candidate->address)) {
      candidate->address = str_concat(base.origin, join_url(folder, candidate->address));
    } else if (needs_import(candidate)) {
      is_complete = false;
    }
    buffer_add(&value, candidate->address);
    buffer_add(&value, tail_of(candidates, candidate));
  }
  return is_complete ? buffer_text(&value) : (Str){0};
}

static Node *concatenate(Root *root, const List *candidates, Loc loc) {
  Group *sum = NEW_NODE(Group, NODE_COMPOUND, loc);
  FOR_EACH(Candidate, candidate, candidates) {
    Str code = needs_import(candidate)
                   ? import_address(root, parse_address(candidate->address), loc)->text
                   : str_to_quoted(candidate->address, '"');
    list_push(&sum->parts, new_constant(code, loc));
    Str tail = tail_of(candidates, candidate);
    if (!tail.length) continue;
    Str plus = candidate == list_last(candidates) ? STR("") : STR(" + ");
    list_push(&sum->parts, new_code(str_concat(plus_text(STR(""), tail), plus)));
  }
  return &sum->node;
}

NOINLINE static Prop *transform_srcset(Root *root, Prop *attribute) {
  List candidates = split_candidates(attribute->value->text);
  bool has_imports = false;
  FOR_EACH(Candidate, candidate, &candidates) has_imports |= needs_import(candidate);
  if (!has_imports) return attribute;
  Str joined = asset_base().length ? join_to_base(&candidates) : (Str){0};
  if (joined.data) return with_value(attribute, joined);

  Node *value = concatenate(root, &candidates, attribute->node.loc);
  if (has_option(OPTION_HOIST_STATIC)) {
    value = hoisted(root, value);
    value->constness = CAN_STRINGIFY;
  }
  return new_binding(attribute, value);
}

static bool has_static_value(const Prop *prop) {
  return prop->kind == PROP_ATTRIBUTE && prop->value;
}

// Two passes, since the order of imports shows in the code.
NOINLINE void import_asset_urls(Root *root, Element *element) {
  Prop **props = (Prop **)element->props.items;
  for (uint32_t i = 0; i < element->props.count; i++) {
    if (has_static_value(props[i])) props[i] = transform_address(root, element, props[i]);
  }
  for (uint32_t i = 0; i < element->props.count; i++) {
    if (has_static_value(props[i]) &&
        is_listed(STR("img srcset\nsource srcset"), element, props[i])) {
      props[i] = transform_srcset(root, props[i]);
    }
    element->has |= 1U << props[i]->kind;
  }
}
