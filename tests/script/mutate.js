// Real components, with a few changes to their scripts.
import { corpus, readComponent } from '../support/corpus.js'

const INSERTED = [
  ' /* @vue-ignore */ ',
  ' // note\n',
  '\r\n',
  '\u00a0',
  '\nconst added = await load()\n',
  '\nconst count = 1 + 2\n',
  '\nenum Added { A }\n',
  '\ntype Added = string\n',
  "\nconst model = defineModel('added', { default: 1 })\n",
  "\nimport { added } from './added'\n",
  '\nexport default {}\n',
]
const REPLACED = [
  [/\bconst\b/g, 'let'],
  [/\bconst props =/g, 'const { size, disabled = false, ...props } ='],
  [/\bconst props =/g, 'const { props } ='],
  [/\bconst \w+ = (?=define|withDefaults)/g, ''],
  [/\?:/g, ':'],
  [/\bstring\b/g, 'string | boolean'],
  [/\bimport type\b/g, 'import'],
  [/\b(ref|computed)\(/g, 'reactive('],
  [/ = (?=\w+\()/g, ' = await '],
  [/ setup\b/g, ''],
  [/ lang="ts"/g, ''],
  [/\n.*/g, ''],
  [/\w+|\S/g, ''],
]

function mutate(dice, script) {
  const [pattern, replacement] = dice.chance(0.4)
    ? [/\n/g, dice.pick(INSERTED)]
    : dice.pick(REPLACED)
  const found = [...script.matchAll(pattern)]
  if (!found.length) return script
  const { 0: text, index } = dice.pick(found)
  return script.slice(0, index) + replacement + script.slice(index + text.length)
}

// The files that it imports are absent, so inherited props are left out.
export function mutateComponent(dice) {
  const source = readComponent(dice.pick(corpus).id)
    .replace(/(interface \w+(<.*>)?\s+extends) /g, '$1 /* @vue-ignore */ ')
    .replace(/<script[^]*?(?=<\/script>)/g, script => {
      for (let left = 1 + dice.below(3); left; left--) script = mutate(dice, script)
      return script
    })
  return {
    source,
    files: {},
    options: { inlineTemplate: dice.chance(0.5), isProd: dice.chance(0.5) },
  }
}
