// Random graphs of imported sheets, and their cascade by Vite and by us.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, posix } from 'node:path'
import postcss from 'postcss'
import { preprocessCSS, resolveConfig } from 'vite'
import { createDice } from '../fuzz/random.js'
import { diffText } from '../support/diff.js'
import { cssOf } from './project.js'

const PATHS = ['main.css', 'a.css', 'b.css', 'in/c.css', 'in/d.css', 'e f.css']
const WHOLE_URLS = ['https://far.test/a.css?b=1;2', '//far.test/b']
const CONDITIONS = [
  'print', 'screen and (min-width: 1px), print', 'layer', 'layer(a)', 'layer(b.c)', 'LAYER(a)',
  'supports(display: grid)', 'layer(b) supports(not (top: calc(1px))) (color)',
]

export function makeFiles(seed, index) {
  const { below, chance, choose, maybe, pick, repeat } = createDice(seed, index)
  const paths = PATHS.slice(0, 2 + below(5))
  const blank = () => pick(['', '\n', ' ', '\r\n', '/* @import "a.css"; */'])
  const specifier = (from) => {
    const path = posix.relative(posix.dirname(from), pick(paths))
    return (chance(0.5) ? './' : '') + (chance(0.2) ? path.replace('.css', '') : path)
  }
  const spelt = text => pick([`"${text}"`, `'${text}'`, `url( "${text}" )`,
    ...text.includes(' ') ? [] : [`url(${text})`]])
  // In a cycle, each further condition multiplies the copies of a sheet.
  let conditionsLeft = 4
  const importRule = target => `@import ${maybe(0.1, () => '/**/')}${spelt(target)}` +
    `${chance(0.35) && conditionsLeft-- > 0 ? ` ${pick(CONDITIONS)}` : ''};${blank()}`
  const rule = () => choose(
    [8, () => `p { order: ${below(4)} }`],
    [1, () => `@layer ${pick(['a', 'b', ''])} { p { order: ${below(4)} } }`],
    [1, () => 'p { content: "@import \'a.css\';" }']) + blank()
  const layers = () => `@layer ${pick(['a, b', 'b, a'])};`
  const anyImport = path => importRule(chance(0.12) ? pick(WHOLE_URLS) : specifier(path))
  const sheet = path => maybe(0.1, () => '@charset "utf-8";') + blank() + maybe(0.15, layers) +
    repeat(below(4), () => anyImport(path)) +
    maybe(0.1, () => pick([layers, rule])() + anyImport(path)) + repeat(below(3), rule)
  return Object.fromEntries(paths.map(path => [path, sheet(path)]))
}

const tidy = text => text.replace(/\/\*\*\//g, '').replace(/\s+/g, ' ').trim()

// An import of a whole URL, with all the conditions of those that lead to it. Vite nests them from
// the inside out, so their order is left out; imports.test.js has ours.
function describeImport(params) {
  const [, quoted, bare, conditions] =
    /^(?:(?:url\( ?)?["'](.*?)["'](?: \))?|url\((.*?)\)) ?(.*)$/.exec(tidy(params))
  const address = quoted ?? bare
  const data = /^data:text\/css(;base64)?,(.*)/.exec(address)
  const inner = data && (data[1] ? atob(data[2]) : decodeURIComponent(data[2]).slice(0, -1))
  const [target, ...others] = inner ? describeImport(inner.slice('@import '.length)) : [address]
  return [target, ...[...others, conditions.replace('LAYER', 'layer')].filter(Boolean).sort()]
}

// All that decides the cascade: the whole URLs, the order of layers, and each rule with its blocks.
export function cascadeOf(css) {
  const [lines, declared] = [[], new Set()]
  let layerCount = 0
  function visit(node, blocks) {
    const { type, name, params, nodes } = node
    if (type === 'rule') lines.push(`${blocks.map(String).join(' > ')} ${tidy(String(node))}`)
    if (type !== 'atrule' || name === 'charset') return
    if (name === 'import') {
      lines.push(describeImport(params).join(' '))
      return
    }
    let number // of an anonymous layer, which counts only if something is in it
    const anonymous = { toString: () => `@layer ${number ??= layerCount++}` }
    const block = params ? `@${name} ${tidy(params)}` : anonymous
    const declaration = name === 'layer' && params && `${blocks.map(String).join(' > ')} ${block}`
    if (declaration && !declared.has(declaration)) lines.push(declaration)
    declared.add(declaration)
    nodes?.forEach(child => visit(child, [...blocks, block]))
  }
  postcss.parse(css).each(node => visit(node, []))
  return lines.join('\n')
}

export async function createJudge() {
  const root = mkdtempSync(join(tmpdir(), 'vuewasm-cascade-'))
  mkdirSync(join(root, 'in'))
  // Vite can loop for ever as it draws the frame of a warning about an imported file.
  const quiet = { postcssPlugin: 'quiet', OnceExit: (_, { result }) => void (result.messages = []) }
  const css = { postcss: { plugins: [quiet] } }
  const config = await resolveConfig({ root, css, configFile: false, logLevel: 'silent' }, 'build')
  return {
    // Undefined if the cascades are the same; otherwise a failure for `assertNoFailures`.
    async judge(files, ours = cssOf) {
      for (const [path, text] of Object.entries(files)) writeFileSync(join(root, path), text)
      const { code } = await preprocessCSS(files['main.css'], join(root, 'main.css'), config)
      const diff = diffText('cascade', cascadeOf(code), cascadeOf(await ours(files)))
      return diff && { id: 'sheets', template: JSON.stringify(files, null, 1), diff }
    },
    close: () => rmSync(root, { recursive: true }),
  }
}
