// Writes our tree and Babel's in one form, so that they can be compared: a line for each node,
// children first, with its kind, its span in bytes, how many children it has, its flags and value.
import { parse } from '@babel/parser'

// In the order of AstFlag.
const FLAGS = ['parenthesized', 'computed', 'shorthand', 'optional', 'inChain', 'prefix', 'async',
  'generator', 'getter', 'setter', 'constructor', 'statement', 'directive', 'rest', 'property',
  'static', 'abstract', 'declare', 'const', 'typeOnly', 'required']

// Babel has other spans for these.
const WITHOUT_SPAN = /^(NOTHING|ANNOTATION|PROGRAM)$/

const line = (kind, span, count, flags, value) =>
  `${kind} ${span} /${count} ${flags.join()} ${value == null ? '' : JSON.stringify(value)}`

// ATTRIBUTES count as leaves, and MARKs are left to the tests of removing types.
export function ourOutline({ nodes, comments }) {
  const lines = []
  const open = []
  nodes.forEach(([kind, start, end, bits, size, , value], index) => {
    let [count, firstLine] = [0, lines.length]
    while (open.length && open.at(-1).index > index - size) {
      firstLine = open.pop().firstLine
      count++
    }
    if (kind === 'MARK') return
    if (kind === 'ATTRIBUTES') [count, lines.length] = [0, firstLine]
    open.push({ index, firstLine })
    const flags = FLAGS.filter((_, bit) => bits >> bit & 1)
    lines.push(line(kind, `${start}-${end}`, count, flags, value))
  })
  return [...lines, ...comments.map(([start, end]) => `comment ${start}-${end}`)]
}

// With the plugins that Vue uses.
export function parseWithBabel({ source, lang }) {
  if (lang === 'script') return parse(source, { allowReturnOutsideFunction: true })
  const typescript = [['typescript', { dts: lang === 'd.ts' }], 'decorators-legacy']
  const plugins = [...lang === 'js' ? [] : typescript, ...lang === 'tsx' ? ['jsx'] : []]
  return parse(source, { sourceType: 'module', plugins, attachComment: false })
}

// A node of ours, made from Babel's node `at`, which gives the span. The children may be nested in
// arrays, and missing.
const make = (kind, at, children = [], flags = {}, value = null) =>
  ({ kind, at, children: children.flat(2).filter(Boolean), flags, value })
const wrap = (kind, child) => child && make(kind, null, [child])
const nothing = make('NOTHING')

function convert(node, role = 'NAME') {
  if (!node) return null
  const keyword = /^TS(\w+)Keyword$/.exec(node.type)?.[1].toLowerCase()
  if (keyword) return make('KEYWORD_TYPE', node, [], {}, keyword)
  if (!RULES[node.type]) throw new Error(`No rule for ${node.type}`)
  const ours = RULES[node.type](node, role)
  if (node.extra?.parenthesized) ours.flags = { ...ours.flags, parenthesized: true }
  if (node.declare) ours.flags = { ...ours.flags, declare: true }
  return ours
}

const all = (nodes, role) => (nodes ?? []).map(node => node ? convert(node, role) : nothing)
const orNothing = (node, role) => convert(node, role) ?? nothing
const key = node => convert(node, 'KEY')
const keyOf = node => node.computed ? convert(node.key) : key(node.key)
const source = node => node && make('SOURCE', node, [], {}, node.value)
const attributes = node => node.attributes?.length && make('ATTRIBUTES')
const typeOnly = node => ({ typeOnly: (node.importKind ?? node.exportKind) === 'type' })
const parts = (kind, ...fields) => node =>
  make(kind, node, fields.map(field => all([node[field] ?? []].flat())))

// Babel's target takes in its annotation, and its decorators.
function target(node, role) {
  const { typeAnnotation, optional } = node
  const isCast = node.type.startsWith('TS')
  if (isCast || (!typeAnnotation && !optional && !node.decorators)) return [convert(node, role)]
  return [{ ...convert(node, role), at: null }, convert(typeAnnotation)]
}

function parameter(node) {
  const inner = node.parameter ?? node
  const { left = inner.argument ?? inner, right } = inner
  const rest = inner.type === 'RestElement'
  const decorators = node.decorators ?? left.decorators
  const children = [all(decorators), target(left, 'BINDING'), rest && convert(inner.typeAnnotation)]
  const flags = { rest, optional: !rest && left.optional, property: inner !== node }
  return make('PARAMETER', decorators ? null : node, [...children, convert(right)], flags)
}

const signature = node => [
  convert(node.typeParameters),
  make('PARAMETERS', null, (node.params ?? node.parameters).map(parameter)),
  convert(node.returnType ?? node.typeAnnotation),
]

function body(node) {
  const directives = node.directives.map(directive => make('EXPRESSION_STATEMENT', directive, [
    make('STRING', directive.value, [], {}, directive.value.extra.expressionValue),
  ], { directive: true }))
  return [directives, all(node.body)]
}

const memberFlags = node => ({
  computed: node.computed,
  optional: node.optional,
  async: node.async,
  generator: node.generator,
  static: node.static,
  abstract: node.abstract,
  getter: node.kind === 'get',
  setter: node.kind === 'set',
  constructor: node.kind === 'constructor',
})

const fn = statement => node => make('FUNCTION', node,
  [orNothing(node.id, 'BINDING'), signature(node), convert(node.body)],
  { ...memberFlags(node), statement })
const method = node => make('METHOD', node,
  [all(node.decorators), keyOf(node), signature(node), convert(node.body)], memberFlags(node))
const field = node => make('FIELD', node,
  [all(node.decorators), keyOf(node), convert(node.typeAnnotation), convert(node.value)],
  memberFlags(node))
const klass = statement => node => make('CLASS', node.decorators?.length ? null : node, [
  node.isDecoratedOutside ? [] : all(node.decorators),
  orNothing(node.id, 'BINDING'),
  convert(node.typeParameters),
  orNothing(node.superClass),
  convert(node.superTypeParameters),
  node.implements && make('IMPLEMENTS', null, all(node.implements)),
  convert(node.body),
], { statement, abstract: node.abstract })

function exported(kind, node) {
  const { decorators } = node.declaration
  const isDecoratedOutside = decorators?.[0]?.start === node.start
  const declaration = convert({ ...node.declaration, isDecoratedOutside })
  return make(kind, node, [isDecoratedOutside && all(decorators), declaration])
}

const chainFlags = node => ({ optional: node.optional, inChain: node.type.startsWith('Optional') })
const member = node => make('MEMBER', node,
  [convert(node.object), node.computed ? convert(node.property) : key(node.property)],
  { computed: node.computed, ...chainFlags(node) })
const call = node => node.callee.type === 'Import'
  ? make('IMPORT_CALL', node, all(node.arguments))
  : make('CALL', node, [all([node.callee]), convert(node.typeParameters), all(node.arguments)],
    chainFlags(node))
const operator = (kind, ...fields) => node =>
  ({ ...parts(kind, ...fields)(node), value: node.operator })
const cast = word => node => make('CAST', node,
  [convert(node.expression), wrap('ANNOTATION', convert(node.typeAnnotation))], {}, word)
const leaf = (kind, value) => node => make(kind, node, [], {}, value?.(node))

// Our chain is one node.
const chain = (kind, last, ...fields) => (first) => {
  const children = []
  let node = first
  do {
    children.push(fields.map(name => convert(node[name])))
    node = node[last]
  } while (node?.type === first.type && !node.extra?.parenthesized)
  return make(kind, first, [children, convert(node)])
}

const template = node => make('TEMPLATE', node, node.quasis.map((text, index) =>
  [make('TEXT', text, [], {}, text.value.cooked), convert(node.expressions[index])]))
const reference = node => make('TYPE_REFERENCE', node,
  [key(node.typeName ?? node.expression), convert(node.typeParameters)])
const named = (node, name) => make('KEY', null, [], {}, name ?? node.name)
const withFlags = (rule, flags) => node => ({ ...rule(node), flags: flags(node) })
const signed = (kind, constructor) => node => make(kind, node, signature(node), { constructor })

function partsOfJsx(node) {
  if (!node?.type?.startsWith('JSX')) return []
  const inside = node.expression ?? node.argument
  if (inside) return inside.type === 'JSXEmptyExpression' ? [] : [convert(inside)]
  const parts = [node.openingElement, node.attributes, node.value, node.children].flat()
  return [convert(node.typeParameters), ...parts.flatMap(partsOfJsx)].filter(Boolean)
}

const RULES = {
  JSXElement: node => make('JSX', node, partsOfJsx(node)),
  JSXFragment: node => make('JSX', node, partsOfJsx(node)),
  Program: node => make('PROGRAM', node, body(node)),
  Identifier: (node, role) => node.name === 'this' && role === 'BINDING'
    ? make('THIS', node, [], {}, 'this')
    : make(role, node, [], {}, node.name),
  PrivateName: leaf('PRIVATE_NAME', node => `#${node.id.name}`),
  StringLiteral: leaf('STRING', node => node.value),
  NumericLiteral: leaf('NUMBER'),
  BigIntLiteral: leaf('NUMBER'),
  BooleanLiteral: leaf('BOOLEAN', node => String(node.value)),
  NullLiteral: leaf('NULL', () => 'null'),
  RegExpLiteral: leaf('REGEX'),
  ThisExpression: leaf('THIS', () => 'this'),
  Super: leaf('SUPER', () => 'super'),
  TemplateLiteral: template,
  TaggedTemplateExpression: parts('TAGGED_TEMPLATE', 'tag', 'typeParameters', 'quasi'),
  ArrayExpression: parts('ARRAY', 'elements'),
  ObjectExpression: parts('OBJECT', 'properties'),
  ObjectProperty: (node, role) => make('PROPERTY', node, [keyOf(node), convert(node.value, role)],
    { computed: node.computed, shorthand: node.shorthand }),
  ObjectMethod: method,
  SpreadElement: parts('SPREAD', 'argument'),
  MemberExpression: member,
  OptionalMemberExpression: member,
  CallExpression: call,
  OptionalCallExpression: call,
  NewExpression: parts('NEW', 'callee', 'typeParameters', 'arguments'),
  MetaProperty: node => make(node.meta.name === 'new' ? 'NEW_TARGET' : 'IMPORT_META', node),
  UnaryExpression: operator('UNARY', 'argument'),
  UpdateExpression: withFlags(operator('UPDATE', 'argument'), ({ prefix }) => ({ prefix })),
  AwaitExpression: node => make('AWAIT', node, [convert(node.argument)], {}, 'await'),
  YieldExpression: withFlags(parts('YIELD', 'argument'), node => ({ generator: node.delegate })),
  BinaryExpression: operator('BINARY', 'left', 'right'),
  LogicalExpression: operator('LOGICAL', 'left', 'right'),
  AssignmentExpression: operator('ASSIGNMENT', 'left', 'right'),
  ConditionalExpression: chain('CONDITIONAL', 'alternate', 'test', 'consequent'),
  SequenceExpression: parts('SEQUENCE', 'expressions'),
  TSAsExpression: cast('as'),
  TSSatisfiesExpression: cast('satisfies'),
  TSTypeAssertion: node => make('CAST', node,
    [wrap('ANNOTATION', convert(node.typeAnnotation)), convert(node.expression)]),
  TSNonNullExpression: parts('CAST', 'expression'),
  TSInstantiationExpression: parts('CAST', 'expression', 'typeParameters'),

  ArrayPattern: (node, role) => make('ARRAY_PATTERN', node, all(node.elements, role)),
  ObjectPattern: (node, role) => make('OBJECT_PATTERN', node, all(node.properties, role)),
  AssignmentPattern: (node, role) =>
    make('DEFAULT', node, [convert(node.left, role), convert(node.right)]),
  RestElement: (node, role) => make('REST', node, [convert(node.argument, role)]),

  FunctionExpression: fn(false),
  FunctionDeclaration: fn(true),
  TSDeclareFunction: fn(true),
  ArrowFunctionExpression: node =>
    make('ARROW', node, [signature(node), convert(node.body)], { async: node.async }),
  ClassExpression: klass(false),
  ClassDeclaration: klass(true),
  ClassBody: parts('CLASS_BODY', 'body'),
  ClassMethod: method,
  ClassPrivateMethod: method,
  TSDeclareMethod: method,
  ClassProperty: field,
  ClassPrivateProperty: field,
  StaticBlock: node => make('STATIC_BLOCK', node, [make('BLOCK', null, all(node.body))]),
  Decorator: parts('DECORATOR', 'expression'),

  BlockStatement: node => make('BLOCK', node, body(node)),
  EmptyStatement: leaf('EMPTY'),
  ExpressionStatement: parts('EXPRESSION_STATEMENT', 'expression'),
  VariableDeclaration: node => make('VARIABLES', node, all(node.declarations),
    { async: node.kind === 'await using' }, node.kind.replace('await ', '')),
  VariableDeclarator: node =>
    make('DECLARATOR', node, [target(node.id, 'BINDING'), convert(node.init)]),
  IfStatement: chain('IF', 'alternate', 'test', 'consequent'),
  ForStatement: node => make('FOR', node, all([node.init, node.test, node.update, node.body])),
  ForInStatement: parts('FOR_IN', 'left', 'right', 'body'),
  ForOfStatement: withFlags(parts('FOR_OF', 'left', 'right', 'body'), n => ({ async: n.await })),
  WhileStatement: parts('WHILE', 'test', 'body'),
  DoWhileStatement: parts('DO', 'body', 'test'),
  WithStatement: parts('WITH', 'object', 'body'),
  SwitchStatement: parts('SWITCH', 'discriminant', 'cases'),
  SwitchCase: node => make('CASE', node, [orNothing(node.test), all(node.consequent)]),
  TryStatement: parts('TRY', 'block', 'handler', 'finalizer'),
  CatchClause: node =>
    make('CATCH', node, [node.param ? target(node.param, 'BINDING') : nothing, convert(node.body)]),
  LabeledStatement: node => make('LABELED', node, [key(node.label), convert(node.body)]),
  BreakStatement: node => make('BREAK', node, [key(node.label)]),
  ContinueStatement: node => make('CONTINUE', node, [key(node.label)]),
  ReturnStatement: parts('RETURN', 'argument'),
  ThrowStatement: parts('THROW', 'argument'),
  DebuggerStatement: leaf('DEBUGGER'),

  ImportDeclaration: node => make('IMPORT', node,
    [all(node.specifiers), source(node.source), attributes(node)], typeOnly(node)),
  ImportDefaultSpecifier: node => make('IMPORT_DEFAULT', node, [convert(node.local, 'BINDING')]),
  ImportNamespaceSpecifier: node =>
    make('IMPORT_NAMESPACE', node, [convert(node.local, 'BINDING')]),
  ImportSpecifier: node => make('IMPORT_NAMED', node,
    [key(node.imported), convert(node.local, 'BINDING')], typeOnly(node)),
  TSImportEqualsDeclaration(node) {
    const children = [convert(node.id, 'BINDING'), convert(node.moduleReference)]
    const alias = make('IMPORT_ALIAS', node.isExport ? null : node, children, typeOnly(node))
    return node.isExport ? make('EXPORT', node, [alias]) : alias
  },
  TSExternalModuleReference: node => source(node.expression),
  ExportNamedDeclaration(node) {
    if (node.declaration) return exported('EXPORT', node)
    const isAll = node.specifiers[0]?.type === 'ExportNamespaceSpecifier'
    const children = [all(node.specifiers, node.source ? 'KEY' : 'NAME'), source(node.source)]
    return make(isAll ? 'EXPORT_ALL' : 'EXPORT_LIST', node, [children, attributes(node)],
      typeOnly(node))
  },
  ExportNamespaceSpecifier: node => key(node.exported),
  ExportSpecifier: (node, role) =>
    make('EXPORT_NAMED', node, [convert(node.local, role), key(node.exported)], typeOnly(node)),
  ExportAllDeclaration: node =>
    make('EXPORT_ALL', node, [nothing, source(node.source), attributes(node)], typeOnly(node)),
  ExportDefaultDeclaration: node => exported('EXPORT_DEFAULT', node),
  TSExportAssignment: parts('EXPORT_ASSIGNMENT', 'expression'),
  TSNamespaceExportDeclaration: node => make('EXPORT_GLOBAL', node, [key(node.id)]),

  TSTypeAliasDeclaration: node => make('TYPE_ALIAS', node,
    [key(node.id), convert(node.typeParameters), convert(node.typeAnnotation)]),
  TSInterfaceDeclaration: node => make('INTERFACE', node,
    [key(node.id), convert(node.typeParameters), all(node.extends), convert(node.body)]),
  TSInterfaceBody: parts('OBJECT_TYPE', 'body'),
  TSEnumDeclaration: node =>
    make('ENUM', node, [convert(node.id, 'BINDING'), all(node.members)], { const: node.const }),
  TSEnumMember: node =>
    make('ENUM_MEMBER', node, [convert(node.id, 'BINDING'), convert(node.initializer)]),
  TSModuleDeclaration: node => node.global || node.id.type === 'StringLiteral'
    ? make('EXTERNAL_MODULE', node, [key(node.id), convert(node.body)])
    : make('NAMESPACE', node, [convert(node.id, 'BINDING'), convert(node.body)]),
  TSModuleBlock: parts('BLOCK', 'body'),

  TSTypeAnnotation: parts('ANNOTATION', 'typeAnnotation'),
  TSTypeParameterDeclaration: parts('TYPE_PARAMETERS', 'params'),
  TSTypeParameterInstantiation: parts('TYPE_ARGUMENTS', 'params'),
  TSTypeParameter: node =>
    make('TYPE_PARAMETER', node, [named(node), orNothing(node.constraint), convert(node.default)]),
  TSThisType: (node, role) => make(role === 'KEY' ? role : 'KEYWORD_TYPE', node, [], {}, 'this'),
  TSLiteralType: parts('LITERAL_TYPE', 'literal'),
  TSTypeReference: reference,
  TSExpressionWithTypeArguments: reference,
  TSQualifiedName: (node, role) =>
    make('QUALIFIED_NAME', node, [convert(node.left, role), key(node.right)]),
  TSTypeQuery: node =>
    make('TYPEOF_TYPE', node, [key(node.exprName), convert(node.typeParameters)]),
  TSImportType: node => make('IMPORT_TYPE', node, [source(node.argument),
    node.options && make('ATTRIBUTES'), key(node.qualifier), convert(node.typeParameters)]),
  TSParenthesizedType: parts('PARENTHESIZED_TYPE', 'typeAnnotation'),
  TSArrayType: parts('ARRAY_TYPE', 'elementType'),
  TSIndexedAccessType: parts('INDEXED_TYPE', 'objectType', 'indexType'),
  TSTupleType: parts('TUPLE_TYPE', 'elementTypes'),
  TSNamedTupleMember: node => make('TUPLE_ELEMENT', node,
    [key(node.label), convert(node.elementType)], { optional: node.optional }),
  TSOptionalType: withFlags(parts('TUPLE_ELEMENT', 'typeAnnotation'), () => ({ optional: true })),
  TSRestType(node) {
    const inner = convert(node.typeAnnotation)
    const { children, flags } = inner.kind === 'TUPLE_ELEMENT' ? inner : { children: [inner] }
    return make('TUPLE_ELEMENT', node, children, { ...flags, rest: true })
  },
  TSTypeOperator: operator('OPERATOR_TYPE', 'typeAnnotation'),
  TSInferType: node =>
    make('INFER_TYPE', node, [named(node.typeParameter), convert(node.typeParameter.constraint)]),
  TSUnionType: parts('UNION_TYPE', 'types'),
  TSIntersectionType: parts('INTERSECTION_TYPE', 'types'),
  TSConditionalType: chain('CONDITIONAL_TYPE', 'falseType', 'checkType', 'extendsType', 'trueType'),
  TSFunctionType: signed('FUNCTION_TYPE', false),
  TSConstructorType: signed('FUNCTION_TYPE', true),
  TSTypePredicate: node => make('PREDICATE_TYPE', node,
    [key(node.parameterName), convert(node.typeAnnotation?.typeAnnotation)]),
  TSMappedType: node => make('MAPPED_TYPE', node, [
    named(node.typeParameter),
    convert(node.typeParameter.constraint),
    convert(node.nameType),
    wrap('ANNOTATION', convert(node.typeAnnotation)),
  ], { optional: node.optional && node.optional !== '-', required: node.optional === '-' }),
  TSTypeLiteral: parts('OBJECT_TYPE', 'members'),
  TSPropertySignature: node => make('PROPERTY_SIGNATURE', node,
    [keyOf(node), convert(node.typeAnnotation)], memberFlags(node)),
  TSMethodSignature: node =>
    make('METHOD_SIGNATURE', node, [keyOf(node), signature(node)], memberFlags(node)),
  TSCallSignatureDeclaration: signed('CALL_SIGNATURE', false),
  TSConstructSignatureDeclaration: signed('CALL_SIGNATURE', true),
  TSIndexSignature: ({ parameters: [variable], ...node }) => make('INDEX_SIGNATURE', node,
    [named(variable), convert(variable.typeAnnotation.typeAnnotation),
      convert(node.typeAnnotation)]),
}

function byteOffsets(text) {
  if (Buffer.byteLength(text) === text.length) return offset => offset
  const offsets = [0]
  for (const character of text) {
    if (character.length > 1) offsets.push(NaN)
    offsets.push(offsets.at(-character.length) + Buffer.byteLength(character))
  }
  return offset => offsets[offset]
}

// A span is "*" where Babel does not have ours.
export function babelOutline(file, text) {
  const toBytes = byteOffsets(text)
  const spanOf = ({ start, end }) => `${toBytes(start)}-${toBytes(end)}`
  const lines = []
  function write({ kind, at, children, flags, value }) {
    children.forEach(write)
    const span = !at || WITHOUT_SPAN.test(kind) ? '*' : spanOf(at)
    lines.push(line(kind, span, children.length, FLAGS.filter(flag => flags[flag] === true), value))
  }
  write(convert(file.program))
  return [...lines, ...file.comments.map(comment => `comment ${spanOf(comment)}`)]
}

// Where two outlines first differ, in words, or null.
export function diffOutlines(ours, theirs) {
  const differs = (text, index) =>
    text !== ours[index] && text !== ours[index]?.replace(/ \S* /, ' * ')
  const index = [...theirs, undefined].findIndex((text, at) => differs(text, at))
  return index < 0 ? null : `we have ${ours[index]}, and Babel has ${theirs[index]}`
}
