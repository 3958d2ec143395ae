// Writes src/js/generated/name_characters.h from the Unicode data of the Node that runs it.
import { mkdirSync, writeFileSync } from 'node:fs'

const [NO_PART, LATER_PART, ANY_PART] = [0, 1, 2]

/** @param {number} codePoint */
function partOf(codePoint) {
  const character = String.fromCodePoint(codePoint)
  if (/[$_\p{ID_Start}]/u.test(character)) return ANY_PART
  return /\p{ID_Continue}/u.test(character) ? LATER_PART : NO_PART
}

/** @type {(number: number) => number[]} */
const varint = number => (number < 128 ? [number] : [128 | (number & 127), ...varint(number >> 7)])

const bytes = []
for (let start = 0, end = 1; end <= 0x110000; end++) {
  const part = partOf(start)
  const next = end < 0x110000 ? partOf(end) : (part + 1) % 3
  if (next === part) continue
  bytes.push(...varint(2 * (end - start) + (next + 2 - part) % 3))
  start = end
}

const folder = new URL('../src/js/generated/', import.meta.url)
mkdirSync(folder, { recursive: true })
writeFileSync(new URL('name_characters.h', folder), `\
// Written by scripts/generate-name-characters.js, from the properties ID_Start and ID_Continue of
// the Unicode Character Database ${process.versions.unicode}.
// clang-format off
#pragma once

#include <stdint.h>

static const uint8_t name_character_runs[] = {
${`${bytes.join(',')},`.replace(/.{1,97},/g, '  $&\n')}};
`)
