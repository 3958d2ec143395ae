#include "html/nesting.h"

// Each rule is a tag and the only tags that it allows, up to a comma. Tags with the trait and no
// rule allow none.
#define ONLY_CHILDREN                                                                           \
  "colgroup col,optgroup option,select hr optgroup option,tbody tr,tfoot tr,thead tr,tr td th," \
  "table caption colgroup tbody tfoot thead,"                                                   \
  "head base basefront bgsound link meta noframes noscript script style template title,"
#define ONLY_PARENTS                                                                            \
  "td tr,th tr,tr tbody tfoot thead,tbody table,tfoot table,thead table,caption table,"         \
  "colgroup table,col colgroup,dd div dl,dt div dl,figcaption figure,summary details,area map," \
  "body html,head html,"

static bool rules_allow(Str rules, const Name *tag, const Name *other) {
  while (rules.length) {
    Str rule = str_slice(rules, 0, str_find_byte(rules, ','));
    rules = str_from(rules, rule.length + 1);
    if (str_equals(str_take_word(&rule), tag->text)) return str_has_word(rule, other->text);
  }
  return false;
}

bool is_valid_nesting(const Name *parent, const Name *child) {
  if (parent->word == WORD_TEMPLATE) return true;
  if (parent->traits & TRAIT_LIMITS_CHILDREN) return rules_allow(STR(ONLY_CHILDREN), parent, child);
  if (child->traits & TRAIT_LIMITS_PARENTS) return rules_allow(STR(ONLY_PARENTS), child, parent);
  if (parent->word == WORD_P) return !(child->traits & TRAIT_ENDS_PARAGRAPH);
  if (parent->word == WORD_SVG) return !(child->traits & TRAIT_ENDS_SVG);
  if (parent->traits & child->traits & TRAIT_HEADING) return false;
  return parent != child || !(child->traits & TRAIT_NOT_IN_ITSELF);
}
