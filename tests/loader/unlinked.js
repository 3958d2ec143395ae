// Compares a linkable script with the module that it was made of, as trees. The script's names are
// read back through the unit's records, so an import of the wrong name or module is a difference.
import assert from 'node:assert/strict'
import { parse } from '@babel/parser'
import traverse from '@babel/traverse'

const PLACES = /^(start|end|loc|extra|shorthand|directives|\w*[cC]omments)$/
const nameOf = node => node.name ?? node.value
const imported = (specifier, name = '*') => ({ type: 'Imported', specifier, name })

function ofModule(js) {
  const file = parse(js, { sourceType: 'module' })
  const [references, exports, stars] = [new Map(), {}, []]
  const originOf = ({ node: { type, imported: name }, parent: { source } }) =>
    imported(source.value, type === 'ImportDefaultSpecifier' ? 'default' : name && nameOf(name))
  let top
  traverse.default(file, {
    Program: path => void (top = path.scope),
    Identifier({ node, scope, key, parent }) {
      const isName = /^(key|property|label|meta)$/.test(key) && !parent.computed
      const binding = !isName && scope.getBinding(node.name)
      if (binding?.kind === 'module') references.set(node, originOf(binding.path))
    },
  })
  const body = file.program.body.flatMap((statement) => {
    const { type, declaration, specifiers = [], source } = statement
    if (type === 'ImportDeclaration') return []
    if (type === 'ExportAllDeclaration') stars.push(source.value)
    if (!type.startsWith('Export')) return statement
    for (const { local, exported } of specifiers) {
      exports[nameOf(exported)] = source
        ? imported(source.value, local && nameOf(local))
        : references.get(local) ?? local.name
    }
    if (type === 'ExportDefaultDeclaration') {
      const isNamed = declaration.type.endsWith('Declaration') && declaration.id
      exports.default = isNamed ? declaration.id.name : 'default'
    } else if (declaration) {
      const own = Object.values(top.bindings).map(({ identifier }) => identifier)
        .filter(({ start }) => start >= declaration.start && start < declaration.end)
      for (const { name } of own) exports[name] = name
    }
    return declaration ?? []
  })
  return describe({ body, exports, stars }, node => references.get(node) ?? node)
}

const IMPORT_META = parse('import.meta', { sourceType: 'module' }).program.body[0].expression

// Which of the linker's variables an identifier is: ['from', '2'], ['module', ''] and so on.
const ours = node => /^__(from|all|module|default)(\d*)\$\d+$/.exec(node?.name)?.slice(1) ?? []

function unlinkMember(node, imports) {
  const [[stem, number], name] = [ours(node.object), nameOf(node.property)]
  if (stem === 'module') return { import: { type: 'Import' }, meta: IMPORT_META }[name]
  if (stem === 'from') assert.ok(imports[number].names.includes(name))
  return stem ? imported(imports[number].specifier, stem === 'from' ? name : '*') : node
}

// Undoes what the linker does to one node.
function unlink(node, imports) {
  const { type, callee, tag, expressions, declarations, id } = node
  if (type === 'MemberExpression') return unlinkMember(node, imports)
  const [owner] = type === 'NewExpression' ? [] : ours((callee ?? tag)?.object)
  assert.notEqual(owner, 'from', 'An import is called with a `this`.')
  if (owner === 'module' && callee.property.name === 'resume') return node.arguments[0]
  if (type === 'SequenceExpression' && expressions[0].value === 0) {
    if (ours(expressions[1].object).length) return unlink(expressions[1], imports)
  }
  if (ours(id).length) return { ...node, id: null }
  if (ours(declarations?.[0].id.properties?.[0]?.value).length) {
    return unlink(declarations[0].init.properties[0].value, imports)
  }
  return node
}

function ofScript({ code, imports, linkage: { locals, forwards, stars } }) {
  const statements = parse(code).program.body[0].expression.arguments[0].body.body
  const start = statements.findIndex(({ expression }) => expression?.type === 'YieldExpression')
  const variables = statements[start - 1].expression.arguments[0].elements
    .map(({ body }) => ours(body)[0] ?? body.name)
  const specifiers = imports.map(({ specifier }) => specifier)
  const exports = Object.fromEntries([
    ...locals.map(([name, getter]) => [name, variables[getter]]),
    ...forwards.map(([name, from, wanted]) => [name, imported(specifiers[from], wanted)]),
  ])
  // Such a block is all that is left of an import.
  const isRemnant = ({ type, body }) => type === 'BlockStatement' && body.length === 1 &&
    body[0].declarations?.every(({ init }) => !init)
  const body = statements.slice(start + 1).filter(statement => !isRemnant(statement))
  const module = { body, exports, stars: stars.map(from => specifiers[from]) }
  return describe(module, node => unlink(node, imports))
}

function describe({ body, exports, stars }, replace) {
  const statements = body.filter(({ type }) => type !== 'EmptyStatement')
  const plain = (key, value) => {
    if (PLACES.test(key)) return undefined
    if (Array.isArray(value)) return value.filter(each => each?.type !== 'EmptyStatement')
    if (!value?.type) return value
    const node = replace(value)
    return node.type === 'ClassDeclaration' ? { ...node, type: 'ClassExpression' } : node
  }
  return { body: JSON.parse(JSON.stringify(statements, plain)), exports, stars }
}

export const assertSameModule = (js, unit) => assert.deepEqual(ofScript(unit), ofModule(js))
