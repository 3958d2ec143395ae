// Where both compilers fail, ours must name the same fault, at its place.
import ts from 'typescript'
import { expectedOf } from './compare.js'
import { filesOf, parseModule, scriptsIn } from './blocks.js'

// The reference's words for a fault, and ours. Babel's errors and a template's have codes.
const REASONS = [
  [/contains no <script>/, /has no <script>/],
  [/same language type/, /same lang/],
  [/cannot contain ES module exports/, /can export only types/],
  [/Cannot assign to destructured props/, /cannot be assigned/],
  [/destructured prop and should not be passed/, /only the present value/],
  [/destructure is explicitly prohibited/, /forbids destructuring/],
  [/destructure cannot use computed key/, /destructured with a computed key/],
  [/destructure does not support nested/, /nested pattern/],
  [/cannot reference locally declared/, /arguments move out of setup/],
  [/cannot reference destructured props/, /cannot use a destructured prop/],
  [/does not match declared type/, /not of its type/],
  [/duplicate \w+\(\) call/, /only once/],
  [/duplicate model name/, /already a model named/],
  [/cannot accept both type and non-type/, /a type or a value/],
  [/withDefaults can only be used with type-based/, /given as a type/],
  [/first argument must be a defineProps/, /needs a call of defineProps/],
  [/2nd argument of withDefaults/, /second argument/],
  [/cannot accept type arguments/, /takes no type/],
  [/cannot accept arguments/, /only a type/],
  [/cannot be used to declare/, /has a macro of its own/],
  [/has no returning value/, /no result/],
  [/cannot be aliased/, /cannot be renamed/],
  [/aliased to same local name/, /different things/],
]
const REASONS_ABOUT_TYPES = [
  [/cannot mixed call signature/, /not both/],
  [/Failed to resolve extends base type/, /^Cannot (resolve|list).*An interface can go without/],
  [/Failed to resolve index type|Unsupported type when resolving index/, /list the keys/],
  [/Failed to resolve element type/, /find the elements/],
  [/Unresolvable type/, /Cannot resolve the type|without a type checker/],
  [/Unsupported computed key/, /type cannot have a computed key/],
]

// The reference tells the place only by a code frame: a path, numbered lines and rows of carets.
function placeInFrame({ message }, testCase) {
  const [, filename, frame] = /\n\n(.+)\n(\d+ *\| {2}[^]*)$/.exec(message) ?? []
  const text = filesOf(testCase)[filename]
  if (text === undefined) return undefined
  const lines = text.split('\n')
  const marks = [...frame.matchAll(/(?:^|\n)(\d+) *\| {2}[^\n]*\n {3}\| {2}( *)(\^+)(?=\n|$)/g)]
    .map(([, line, { length: column }, { length }]) => {
      const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, column)
      return [start, start + length]
    })
  return { filename, start: marks[0][0], end: marks.at(-1)[1] }
}

const overlaps = (place, { filename, loc }, shift = 0) => place?.filename === filename &&
  loc.start.offset <= place.end + shift && loc.end.offset >= place.start + shift

// Of a fault in a type, the reference may count from the start of another block, or of none.
function overlapsInSomeBlock(place, ours, testCase) {
  const starts = [0, ...scriptsIn(testCase.source).map(({ start }) => start)]
  return starts.some(from => starts.some(to => overlaps(place, ours, to - from)))
}

function errorsOfBabel(code, isTs) {
  try {
    return parseModule(code, { errorRecovery: true, ...!isTs && { plugins: [] } }).errors
  } catch (error) {
    return [error]
  }
}

// A script may have several slips, and a parser finds one either before a token or after it.
// Where type arguments fail, Babel blames their start, so TypeScript has a say too.
function isSlip(place, { filename, loc, message }, testCase) {
  const text = filesOf(testCase)[filename]
  const blocks =
    filename.endsWith('.vue') ? scriptsIn(text) : [{ code: text, start: 0, isTs: true }]
  const { code, start, isTs } = blocks.findLast(block => block.start <= loc.start.offset) ?? {}
  if (code === undefined) return false
  const at = loc.start.offset - start
  const errors = errorsOfBabel(code, isTs)
  if (message.startsWith('Repeated declaration')) {
    const isRepeated = error => error.details?.identifierName === loc.source || error.pos === at
    if (errors.some(isRepeated)) return true
  }
  const { parseDiagnostics } = ts.createSourceFile('a.ts', code, ts.ScriptTarget.Latest)
  const isNear = offset => /^(\w+|\S)?(\s|\/\*.*?\*\/|\/\/.*)*$/
    .test(code.slice(Math.min(offset, at), Math.max(offset, at)))
  return (place?.filename === filename && isNear(place.start - start)) ||
    errors.some(({ pos }) => isNear(pos)) || parseDiagnostics.some(each => isNear(each.start))
}

// The reference blames an interface's base. Ours goes into it, to a name that nothing declares,
// or to a `keyof`, whose keys neither can list.
function isFaultInBase(theirs, { filename, loc }, testCase) {
  if (!theirs.message.includes('extends base type')) return false
  if (loc.source.startsWith('keyof ')) return true
  const [, value, type] = /^(?:typeof (\w+)|([A-Z]\w*))/.exec(loc.source) ?? []
  const keyword = value ? 'declare (const|let|var|function)' : '(interface|type|enum|class)'
  return Boolean(value ?? type) &&
    !new RegExp(String.raw`\b${keyword} ${value ?? type}\b`).test(filesOf(testCase)[filename])
}

// The reference blames the use of a type. Ours blames the import, and the file must be absent.
function isAboutMissingFile(theirs, { message, loc }) {
  const specifier = /^Cannot find "(.*?)"/.exec(message)?.[1]
  return specifier === loc.source.slice(1, -1) &&
    (theirs.message.includes(`Failed to resolve import source "${specifier}"`) ||
      /Failed to resolve extends base type|No fs option/.test(theirs.message))
}

// It compiles the template before it reads the types of props, and we do so after.
function hidesSameError(ours, testCase) {
  const options = { ...testCase.options, inlineTemplate: false }
  const { error } = expectedOf({ ...testCase, options })
  return Boolean(testCase.options?.inlineTemplate && error) &&
    isSameError(error, ours, { ...testCase, options })
}

export function isSameError(theirs, ours, testCase) {
  const reason = ours.message.split('\n')[0]
  const fits = ([their, our]) => their.test(theirs.message) && our.test(reason)
  // It has no check for a member or a type argument that is not there.
  if (theirs instanceof TypeError) {
    return /^(Pick names|Cannot resolve the type `(Pick|Omit|Partial|Required|Readonly)`)/
      .test(reason)
  }
  if (typeof theirs.code === 'number') {
    const isSame = theirs.code === ours.code && theirs.loc.start.offset === ours.loc.start.offset
    return isSame || hidesSameError(ours, testCase)
  }
  const place = placeInFrame(theirs, testCase)
  if (theirs.reasonCode) {
    const isOfMacros = [...REASONS, ...REASONS_ABOUT_TYPES].some(([, our]) => our.test(reason))
    return !isOfMacros && isSlip(place, ours, testCase)
  }
  if (REASONS.some(fits)) return !place || overlaps(place, ours)
  if (REASONS_ABOUT_TYPES.some(fits)) {
    return overlapsInSomeBlock(place, ours, testCase) || isFaultInBase(theirs, ours, testCase)
  }
  return isAboutMissingFile(theirs, ours)
}
