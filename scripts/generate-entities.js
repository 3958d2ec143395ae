// Writes src/html/generated/entities.h from the data of the `entities` package, the decoder that
// the official compiler uses. That package has no list of names, so `character-entities` gives it.
import { writeFileSync } from 'node:fs'
import { characterEntities } from 'character-entities'
import * as entities from 'entities/decode'

/** What the lean profile decodes by itself, beyond the names that need no semicolon. */
const COMMON = 'apos bull emsp ensp hellip larr ldquo lsquo mdash ndash rarr rdquo rsquo'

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

/** @param {string[]} names that start with the same letter */
function frontCoded(names) {
  const entries = names.map((name, index) => {
    let shared = 0
    while (name[shared] && name[shared] === names[index - 1]?.[shared]) shared++
    const length = String.fromCharCode(Buffer.byteLength(textOf(name)))
    return String.fromCharCode(shared) + name.slice(shared) + length + textOf(name)
  })
  return entries.join('')
}

const names = Object.keys(characterEntities).sort()
const legacy = names.filter((name) => entities.decodeHTML(`&${name}`) === textOf(name))
const latin1 = Array.from({ length: 96 }, (_, index) =>
  legacy.findLast((name) => textOf(name).charCodeAt(0) === 0xa0 + index),
)
const otherLegacy = legacy.filter((name) => !latin1.includes(name))

const groups = Array.from({ length: 'z'.charCodeAt(0) - 'A'.charCodeAt(0) + 1 }, (_, index) =>
  frontCoded(names.filter((name) => name.charCodeAt(0) === 'A'.charCodeAt(0) + index)),
)
const starts = [0]
for (const group of groups) starts.push(starts[starts.length - 1] + Buffer.byteLength(group))
const windows1252 = Array.from({ length: 32 }, (_, at) => entities.replaceCodePoint(0x80 + at))

writeFileSync(
  new URL('../src/html/generated/entities.h', import.meta.url),
  `// Written by scripts/generate-entities.js. The data is the HTML Standard's, by way of the
// \`entities\` package by Felix Böhm and \`character-entities\` by Titus Wormer: see LICENSE.
// clang-format off
#pragma once

#include <stdint.h>

#define LATIN_1_ENTITIES${literal(latin1.join(' '))}

#define LEGACY_ENTITIES${pairs(otherLegacy.reverse())}

#define COMMON_ENTITIES${pairs(COMMON.split(' '))}

static const uint16_t windows_1252[] = {${windows1252.join(', ')}};

// Where the names that start with each character from 'A' on start.
static const uint16_t entity_starts[] = {${starts.join(', ')}};

static const char entity_table[] =${literal(groups.join(''))};
`,
)
