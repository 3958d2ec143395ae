// The top level of a .vue file.
#include "base/arena.h"
#include "template/parse/parser.h"

static bool holds_markup(const Element *element) {
  if (element->tag->word != WORD_TEMPLATE) return false;
  FOR_EACH(Prop, prop, &element->props) {
    if (prop->kind != PROP_ATTRIBUTE || !prop->value || !prop->value->text.length) continue;
    bool is_lang = str_equals(prop->argument->text, STR("lang"));
    if (is_lang && !str_equals(prop->value->text, STR("html"))) return false;
  }
  return true;
}

void open_block(Parser *p, Element *element) {
  Block *block = NEW(Block);
  Offset start = offset_of(p->at) + 1;
  *block = (Block){.element = element, .content = {start, start}};
  FOR_EACH(Prop, prop, &element->props) {
    block->is_vapor |=
        prop->kind == PROP_ATTRIBUTE && str_equals(prop->argument->text, STR("vapor"));
  }
  p->is_vapor |= block->is_vapor;
  list_push(p->blocks, block);
  p->in_raw_text = !holds_markup(element);
  p->raw_end = str_concat(STR("</"), element->tag->text);
}

// As in the official parser, a block that the file's end cuts short has no content.
void close_block(Parser *p) {
  Block *block = list_last(p->blocks);
  const Node *last = list_last(block->element->children);
  if (last && !at_end(p)) block->content.end = last->loc.end;
}
