// Patterns of paths, as `import.meta.glob` and tsconfig.json write them.

const TOKEN = /\\.|\*\*\/|[?*+@!]\(|\*+|\[[!^]?.[^\]]*\]|[^\w/]/gs

/** What closes a group of alternatives, by what has opened it. */
const GROUPS = {
  '{': ')', '(': ')', '@(': ')', '?(': ')?', '*(': ')*', '+(': ')+', '!(': '))[^/]*',
}

/** @type {Record<string, string>} */
const WILDCARDS = { '**/': '(?:.*/)?', '**': '.*', '?': '[^/]' }

/** @param {string} text */
export const escapeGlob = text => text.replace(/[\\*?+@![\]{}()|,]/g, '\\$&')

/** @type {(pattern: string, flags?: string) => RegExp} */
export function globToRegExp(pattern, flags) {
  /** @type {(keyof GROUPS)[]} */
  const open = []
  const source = pattern.replace(TOKEN, (token) => {
    if (token in GROUPS) {
      open.push(/** @type {keyof GROUPS} */ (token))
      return token === '!(' ? '(?!(?:' : '(?:'
    }
    const inner = open.at(-1)
    if (inner && token === (inner === '{' ? ',' : '|')) return '|'
    if (inner && token === (inner === '{' ? '}' : ')')) return GROUPS[open.pop() ?? inner]
    if (token.length > 2 && token.startsWith('[')) return token.replace('[!', '[^')
    if (token.startsWith('\\')) return token.slice(1).replace(/\W/, '\\$&')
    return WILDCARDS[token] ?? (token.startsWith('*') ? '[^/]*' : `\\${token}`)
  })
  return new RegExp(`^${source}$`, flags)
}
