#include "template/plugins/shapes.h"

#define NODE_BIT(name) TYPE_BIT(NODE_##name)
#define ABSENT (TYPE_BIT(TYPE_UNDEFINED) | TYPE_BIT(TYPE_NULL))
#define EXPRESSIONS (NODE_BIT(EXPRESSION) | NODE_BIT(COMPOUND))
#define CHILDREN                                                                      \
  (NODE_BIT(ELEMENT) | NODE_BIT(TEXT) | NODE_BIT(COMMENT) | NODE_BIT(INTERPOLATION) | \
   NODE_BIT(COMPOUND) | NODE_BIT(IF) | NODE_BIT(FOR) | NODE_BIT(TEXT_CALL))
#define UNPRINTABLE                                                                \
  (NODE_BIT(ROOT) | NODE_BIT(ATTRIBUTE) | NODE_BIT(DIRECTIVE) | NODE_BIT(BRANCH) | \
   NODE_BIT(PROPERTY))
#define CODE_NODES ((TYPE_BIT(TYPE_LIST) - 1) & ~UNPRINTABLE)
#define ANY_CODE (CODE_NODES | TYPE_BIT(TYPE_STRING) | TYPE_BIT(TYPE_SYMBOL) | TYPE_BIT(TYPE_LIST))

// clang-format off
static const Rule
  string = {TYPE_BIT(TYPE_STRING), .phrase = "a string"},
  optional_string = {TYPE_BIT(TYPE_STRING) | ABSENT, .phrase = "a string"},
  helper = {TYPE_BIT(TYPE_STRING) | TYPE_BIT(TYPE_SYMBOL), .phrase = "a string or a helper"},
  boolean = {TYPE_BIT(TYPE_BOOLEAN) | ABSENT, .phrase = "true or false"},
  count = {TYPE_BIT(TYPE_NUMBER), .phrase = "a count", .max = 1 << 24},
  namespace = {TYPE_BIT(TYPE_NUMBER) | ABSENT, .phrase = "0, 1 or 2", .max = NAMESPACE_MATH},
  tag_type = {TYPE_BIT(TYPE_NUMBER), .phrase = "0, 1, 2 or 3", .max = TAG_TEMPLATE},
  constness = {TYPE_BIT(TYPE_NUMBER) | ABSENT, .phrase = "0, 1, 2 or 3", .max = CAN_STRINGIFY},
  patch_flag = {TYPE_BIT(TYPE_NUMBER) | ABSENT, .phrase = "a patch flag", .min = PATCH_BAIL,
                .max = 2 * PATCH_DEV_ROOT_FRAGMENT - 1},
  place = {TYPE_BIT(TYPE_PLACE) | ABSENT, .phrase = "a place with start, end and source"},
  // Static content that has become a string of HTML is a call.
  child = {CHILDREN | NODE_BIT(CALL), .phrase = "a node of a template"},
  branch = {NODE_BIT(BRANCH), .phrase = "a branch"},
  prop = {NODE_BIT(ATTRIBUTE) | NODE_BIT(DIRECTIVE), .phrase = "an attribute or a directive"},
  optional_prop = {NODE_BIT(ATTRIBUTE) | NODE_BIT(DIRECTIVE) | ABSENT, .phrase = "a prop"},
  attribute_value = {NODE_BIT(TEXT) | NODE_BIT(EXPRESSION) | ABSENT, .phrase = "a text node",
                     .untyped = NODE_TEXT},
  simple = {NODE_BIT(EXPRESSION), .phrase = "a simple expression"},
  expression = {EXPRESSIONS, .phrase = "an expression"},
  optional_expression = {EXPRESSIONS | ABSENT, .phrase = "an expression"},
  text = {NODE_BIT(TEXT) | NODE_BIT(INTERPOLATION) | NODE_BIT(COMPOUND), .phrase = "text"},
  loop = {TYPE_BIT(TYPE_LOOP), .phrase = "the parts of a v-for", .untyped = TYPE_LOOP},
  optional_loop = {TYPE_BIT(TYPE_LOOP) | ABSENT, .phrase = "the parts of a v-for", .untyped = TYPE_LOOP},
  import = {TYPE_BIT(TYPE_IMPORT), .phrase = "an object with exp and path", .untyped = TYPE_IMPORT},
  property = {NODE_BIT(PROPERTY), .phrase = "a property"},
  code_node = {CODE_NODES, .phrase = "a node of code"},
  text_code = {NODE_BIT(CALL) | NODE_BIT(CACHE) | NODE_BIT(EXPRESSION), .phrase = "a call"},
  codegen = {(CODE_NODES & ~CHILDREN) | NODE_BIT(COMPOUND) | ABSENT, .phrase = "a node of code"},
  cache = {NODE_BIT(CACHE) | ABSENT, .phrase = "a cache expression"},
  code = {ANY_CODE, .phrase = "code"},
  optional_code = {ANY_CODE | ABSENT, .phrase = "code"};

#define AT(Struct, member) offsetof(Struct, member)
#define LOC {"loc", &loc_access, 0, &place}
#define FIXED_LOC {"loc", &fixed_loc_access, 0, &place}
#define CHILDREN_FIELD {"children", &list_access, AT(Parent, children), &child}
#define CODEGEN_FIELD {"codegenNode", &on_demand_access, AT(Parent, codegen), &codegen}

const Field list_of_code = {"items", &items_access, 0, &code};
const Field children_field = CHILDREN_FIELD;
const Field returned_props_field = {"props", &nodes_access, 0, &property};

static const Field root_fields[] = {
  CHILDREN_FIELD,
  {"codegenNode", &on_demand_access, AT(Parent, codegen), &optional_code},
  LOC,
};
static const Field element_fields[] = {
  {"tag", &name_access, AT(Element, tag), &string},
  {"ns", &fixed_byte_access, AT(Element, ns), &namespace},
  {"tagType", &fixed_byte_access, AT(Element, tag_type), &tag_type},
  {"props", &nodes_access, AT(Element, props), &prop},
  CHILDREN_FIELD,
  FIXED_LOC,
  {"isSelfClosing", &self_closing_access, 0, &boolean},
  CODEGEN_FIELD,
  {"ssrCodegenNode", &server_code_access, 0, &codegen},
};
static const Field text_fields[] = {
  {"content", &text_access, AT(Text, text), &string},
  LOC,
};
static const Field expression_fields[] = {
  LOC,
  {"content", &expression_text_access, 0, &string},
  {"isStatic", &flag_access, IS_STATIC, &boolean},
  {"constType", &byte_access, AT(Node, constness), &constness},
  {"$reported", &reported_access, IS_INVALID, &boolean},
  {"isHandlerKey", &mark_access, IS_HANDLER_KEY, &boolean},
  {"hoisted", &hoisted_access, 0, &optional_code},
  {"identifiers", &identifiers_access, 0, &string},
};
static const Field interpolation_fields[] = {
  {"content", &node_access, AT(Wrapper, content), &code_node},
  LOC,
};
static const Field attribute_fields[] = {
  {"name", &attribute_name_access, 0, &string},
  {"nameLoc", &name_loc_access, 0, &place},
  {"value", &attribute_value_access, 0, &attribute_value},
  LOC,
};
static const Field directive_fields[] = {
  {"name", &directive_name_access, AT(Directive, name), &string},
  {"rawName", &optional_text_access, AT(Directive, raw_name), &optional_string},
  {"arg", &node_access, AT(Directive, argument), &optional_expression},
  {"modifiers", &fixed_nodes_access, AT(Directive, modifiers), &simple},
  FIXED_LOC,
  {"exp", &on_demand_access, AT(Directive, value), &optional_expression},
  {"forParseResult", &object_access, AT(Directive, loop), &optional_loop},
};
static const Field compound_fields[] = {
  LOC,
  {"children", &parts_access, 0, &code},
  {"isHandlerKey", &mark_access, IS_HANDLER_KEY, &boolean},
  {"identifiers", &identifiers_access, 0, &string},
};
static const Field if_fields[] = {
  LOC,
  {"branches", &list_access, AT(If, children), &branch},
  CODEGEN_FIELD,
};
static const Field branch_fields[] = {
  LOC,
  {"condition", &on_demand_access, AT(Branch, condition), &optional_expression},
  CHILDREN_FIELD,
  {"userKey", &node_access, AT(Branch, user_key), &optional_prop},
  {"isTemplateIf", &bool_access, AT(Branch, is_template), &boolean},
};
static const Field for_fields[] = {
  LOC,
  {"parseResult", &object_access, AT(For, loop), &loop},
  {"source", &loop_part_access, AT(Loop, source), &expression},
  {"valueAlias", &shown_loop_part_access, AT(Loop, aliases[0]), &optional_expression},
  {"keyAlias", &shown_loop_part_access, AT(Loop, aliases[1]), &optional_expression},
  {"objectIndexAlias", &shown_loop_part_access, AT(Loop, aliases[2]), &optional_expression},
  CHILDREN_FIELD,
  CODEGEN_FIELD,
};
static const Field text_call_fields[] = {
  {"content", &node_access, AT(Wrapper, content), &text},
  LOC,
  {"codegenNode", &on_demand_access, AT(Wrapper, codegen), &text_code},
};
static const Field vnode_fields[] = {
  {"isComponent", &flag_access, IS_COMPONENT, &boolean},
  {"tag", &tag_access, AT(VNode, tag), &code},
  {"props", &node_access, AT(VNode, props), &optional_code},
  {"children", &node_access, AT(VNode, children), &optional_code},
  {"patchFlag", &patch_flag_access, AT(VNode, patch_flag), &patch_flag},
  {"dynamicProps", &node_access, AT(VNode, dynamic_props), &optional_code},
  {"directives", &node_access, AT(VNode, directives), &optional_code},
  {"isBlock", &flag_access, IS_BLOCK, &boolean},
  {"disableTracking", &flag_access, IS_UNTRACKED, &boolean},
  {"needsPatch", &mark_access, NEEDS_PATCH, &boolean},
  {"isBlockRequired", &mark_access, NEEDS_BLOCK, &boolean},
  LOC,
};
static const Field call_fields[] = {
  LOC,
  {"callee", &callee_access, 0, &helper},
  {"arguments", &nodes_access, AT(Call, arguments), &code},
};
static const Field object_fields[] = {
  LOC,
  {"properties", &nodes_access, AT(Group, parts), &property},
};
static const Field property_fields[] = {
  LOC,
  {"key", &node_access, AT(Pair, key), &expression},
  {"value", &node_access, AT(Pair, value), &code},
};
static const Field array_fields[] = {
  LOC,
  {"elements", &list_access, AT(Array, items), &code},
};
static const Field function_fields[] = {
  {"params", &node_access, AT(Function, parameters), &optional_code},
  {"returns", &node_access, AT(Function, returns), &optional_code},
  {"body", &node_access, AT(Function, body), &optional_code},
  {"newline", &flag_access, IS_MULTILINE, &boolean},
  {"isSlot", &flag_access, IS_SLOT, &boolean},
  LOC,
};
static const Field conditional_fields[] = {
  {"test", &node_access, AT(Conditional, test), &code},
  {"consequent", &node_access, AT(Conditional, consequent), &code},
  {"alternate", &node_access, AT(Conditional, alternate), &code},
  {"newline", &flag_access, IS_MULTILINE, &boolean},
  LOC,
};
static const Field cache_fields[] = {
  {"index", &number_access, AT(Cache, index), &count},
  {"value", &node_access, AT(Cache, value), &code_node},
  {"needPauseTracking", &flag_access, IS_ONCE, &boolean},
  {"inVOnce", &in_once_access, IS_ONCE, &boolean},
  {"needArraySpread", &spread_access, 0, &boolean},
  LOC,
};
static const Field block_fields[] = {
  {"body", &nodes_access, AT(Group, parts), &code},
  LOC,
};
static const Field template_literal_fields[] = {
  {"elements", &nodes_access, AT(Group, parts), &code},
  LOC,
};
static const Field if_statement_fields[] = {
  {"test", &node_access, AT(Conditional, test), &code},
  {"consequent", &node_access, AT(Conditional, consequent), &code},
  {"alternate", &node_access, AT(Conditional, alternate), &optional_code},
  LOC,
};
static const Field assignment_fields[] = {
  {"left", &node_access, AT(Pair, key), &code},
  {"right", &node_access, AT(Pair, value), &code},
  LOC,
};
static const Field sequence_fields[] = {
  {"expressions", &nodes_access, AT(Group, parts), &code},
  LOC,
};
static const Field return_fields[] = {
  {"returns", &list_access, AT(Array, items), &code},
  LOC,
};
static const Field loop_fields[] = {
  {"source", &node_access, AT(Loop, source), &expression},
  {"value", &node_access, AT(Loop, aliases[0]), &optional_expression},
  {"key", &node_access, AT(Loop, aliases[1]), &optional_expression},
  {"index", &node_access, AT(Loop, aliases[2]), &optional_expression},
  {"finalized", &bool_access, AT(Loop, is_bound), &boolean},
};
static const Field import_fields[] = {
  {"exp", &node_access, AT(Pair, key), &code},
  {"path", &import_path_access, 0, &string},
};
// The first three also grow during the walk.
static const Field summary_fields[] = {
  {"hoists", &nodes_access, AT(Root, hoists), &code},
  {"imports", &nodes_access, AT(Root, imports), &import},
  {"cached", &nodes_access, AT(Root, cache), &cache},
  {"helpers", &helpers_access, 0, &helper},
  {"ssrHelpers", &server_helpers_access, 0, &helper},
  {"components", &names_access, AT(Root, components), &string},
  {"directives", &names_access, AT(Root, directives), &string},
  {"temps", &number_access, AT(Root, temporaries), &count},
};

#define SHAPE(name, fields, Struct) {name, fields, COUNT_OF(fields), sizeof(Struct)}

// The passes look into any expression as if it were a simple one, and into a node's code as if it
// were a vnode, before they ask for its type. So JavaScript's nodes get room for those.
const Shape shapes[SHAPE_COUNT] = {
  [NODE_ROOT] = SHAPE("the root", root_fields, Root),
  [NODE_ELEMENT] = SHAPE("an element", element_fields, Element),
  [NODE_TEXT] = SHAPE("a text node", text_fields, Expression),
  [NODE_COMMENT] = SHAPE("a comment", text_fields, Text),
  [NODE_EXPRESSION] = SHAPE("a simple expression", expression_fields, VNode),
  [NODE_INTERPOLATION] = SHAPE("an interpolation", interpolation_fields, Wrapper),
  [NODE_ATTRIBUTE] = SHAPE("an attribute", attribute_fields, Prop),
  [NODE_DIRECTIVE] = SHAPE("a directive", directive_fields, Directive),
  [NODE_COMPOUND] = SHAPE("a compound expression", compound_fields, VNode),
  [NODE_IF] = SHAPE("a v-if", if_fields, If),
  [NODE_BRANCH] = SHAPE("a branch", branch_fields, Branch),
  [NODE_FOR] = SHAPE("a v-for", for_fields, For),
  [NODE_TEXT_CALL] = SHAPE("a text call", text_call_fields, Wrapper),
  [NODE_VNODE] = SHAPE("a vnode call", vnode_fields, VNode),
  [NODE_CALL] = SHAPE("a call", call_fields, VNode),
  [NODE_OBJECT] = SHAPE("an object expression", object_fields, VNode),
  [NODE_PROPERTY] = SHAPE("a property", property_fields, Pair),
  [NODE_ARRAY] = SHAPE("an array expression", array_fields, VNode),
  [NODE_FUNCTION] = SHAPE("a function expression", function_fields, VNode),
  [NODE_CONDITIONAL] = SHAPE("a conditional", conditional_fields, VNode),
  [NODE_CACHE] = SHAPE("a cache expression", cache_fields, VNode),
  [NODE_BLOCK] = SHAPE("a block", block_fields, VNode),
  [NODE_TEMPLATE_LITERAL] = SHAPE("a template literal", template_literal_fields, VNode),
  [NODE_IF_STATEMENT] = SHAPE("an if statement", if_statement_fields, VNode),
  [NODE_ASSIGNMENT] = SHAPE("an assignment", assignment_fields, VNode),
  [NODE_SEQUENCE] = SHAPE("a sequence", sequence_fields, VNode),
  [NODE_RETURN] = SHAPE("a return statement", return_fields, VNode),
  [TYPE_LIST] = {"an array", &list_of_code, 1, sizeof(List)},
  [TYPE_LOOP] = SHAPE("the parts of a v-for", loop_fields, Loop),
  [TYPE_IMPORT] = SHAPE("an import", import_fields, Pair),
  [TYPE_SUMMARY] = SHAPE("the root", summary_fields, Root),
};
// clang-format on

_Static_assert(sizeof(VNode) >= sizeof(Expression) && sizeof(VNode) >= sizeof(Call),
               "a VNode is the largest node of code");
