// Writes src/html/generated/entities.h from the data of the `entities` package, the decoder that
// the official compiler uses. That package has no list of names, so `character-entities` gives it.
import { writeFileSync } from 'node:fs'
import { characterEntities } from 'character-entities'
import * as entities from 'entities/decode'

/** What the lean profile decodes by itself. */
const COMMON = `nbsp lt gt amp quot times copy reg laquo raquo middot deg yen
  apos bull emsp ensp hellip larr ldquo lsquo mdash ndash rarr rdquo rsquo`.split(/\s+/)

/** @param {string} name */
const textOf = (name) => entities.decodeHTMLStrict(`&${name};`)

/** @param {string} text as a C string literal, in several lines */
function literal(text) {
  const bytes = [...Buffer.from(text)].map((byte) => {
    const character = String.fromCharCode(byte)
    return /[\w ]/.test(character) ? character : `\\${byte.toString(8).padStart(3, '0')}`
  })
  const lines = bytes.join('').match(/(?:\\\d{3}|.){1,60}/g) ?? []
  return lines.map((line) => ` \\\n  "${line}"`).join('')
}

/** @param {string[]} names */
const pairs = (names) => literal(names.map((name) => `${name} ${textOf(name)}`).join(' '))

/** @param {string} name */
const pointOf = (name) => /** @type {number} */ (textOf(name).codePointAt(0))

/**
 * In the format that src/html/entity_table.c describes.
 * @param {string[]} names
 * @param {string[]} legacy
 */
function tableOf(names, legacy) {
  const sorted = names.toSorted((a, b) => Buffer.from(textOf(a)).compare(Buffer.from(textOf(b))))
  const entries = sorted.map((name, index) => {
    const [first, second] = textOf(name)
    const step = pointOf(name) - (index && pointOf(sorted[index - 1]))
    const start = step < 32 ? String.fromCharCode(step) : ` ${first}`
    return start + name + (second ? `+${second}` : '') + (legacy.includes(name) ? '!' : '')
  })
  return entries.join('')
}

const names = Object.keys(characterEntities).sort()
const legacy = names.filter((name) => entities.decodeHTML(`&${name}`) === textOf(name))
const windows1252 = Array.from({ length: 32 }, (_, at) => entities.replaceCodePoint(0x80 + at))

writeFileSync(
  new URL('../src/html/generated/entities.h', import.meta.url),
  `// Written by scripts/generate-entities.js. The data is the HTML Standard's, by way of the
// \`entities\` package by Felix Böhm and \`character-entities\` by Titus Wormer: see LICENSE.
// clang-format off
#pragma once

#define COMMON_LEGACY_ENTITIES${pairs(COMMON.filter((name) => legacy.includes(name)))}

#define COMMON_ENTITIES${pairs(COMMON.filter((name) => !legacy.includes(name)))}

#define WINDOWS_1252 {${windows1252.join(', ')}}

#define ENTITY_TABLE${literal(tableOf(names, legacy))}
`,
)
