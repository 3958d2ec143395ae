// The rest of what `@vue/compiler-sfc` exports. Importing any of it is harmless.

/** @type {(name: string, instead: string) => any} */
const refusing = (name, instead) => function () {
  throw new TypeError(`vuewasm/sfc does not have ${name}. Import it from ${instead}.`)
}

/** @param {string} name of something that works on Babel's trees, which we do not make */
const forBabel = name => refusing(name, '@vue/compiler-sfc')

export const babelParse = refusing('babelParse', '@babel/parser, as parse')
export const MagicString = refusing('MagicString', 'magic-string')
export const walk = refusing('walk', 'estree-walker')
export const extractIdentifiers = forBabel('extractIdentifiers')
export const extractRuntimeEmits = forBabel('extractRuntimeEmits')
export const extractRuntimeProps = forBabel('extractRuntimeProps')
export const inferRuntimeType = forBabel('inferRuntimeType')
export const isInDestructureAssignment = forBabel('isInDestructureAssignment')
export const isStaticProperty = forBabel('isStaticProperty')
export const resolveTypeElements = forBabel('resolveTypeElements')
export const rewriteDefaultAST = forBabel('rewriteDefaultAST')
export const walkIdentifiers = forBabel('walkIdentifiers')
/** The official package has this class only in its declarations. */
export const ScriptCompileContext = forBabel('ScriptCompileContext')

const readMessages = refusing('errorMessages', '@vue/compiler-sfc')

/** @type {Record<number, string>} Our messages depend on more than the code. */
export const errorMessages = new Proxy({}, {
  get: (table, key) => (/^\d/.test(String(key)) ? readMessages() : Reflect.get(table, key)),
  ownKeys: readMessages,
})

/** @type {Map<string, any>} It stays empty, since no result is kept. */
export const parseCache = new Map()

export const shouldTransformRef = () => false
