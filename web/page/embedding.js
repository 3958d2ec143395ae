// A module as ASCII text, for a script that may be read in any character set, in the form that
// gzip makes smallest.
//
// Base64 spells a run of bytes in three ways, by its position, and so hides repeats. Here a unit,
// which is a byte or a frequent instruction, has one spelling: the 92 commonest are one character
// from "#" to "~", and the others are such a character after a space or a "!".
//
// The text is in three parts, each with repeats of its own kind: the data, which is mostly words,
// as the script before it is; the code; and the numbers of the code's variables, which would make
// like instructions differ.

const FIRST_PREFIX = 32
const FIRST_DIGIT = 35
const DIGITS = 92

const DATA_SECTION = 11
const I32_CONST = 0x41
/** `local.get`, `local.set` and `local.tee` */
const VARIABLE_OPCODES = [0x20, 0x21, 0x22]
/** `i32.load`, `i32.load8_u` and `i32.store` with no alignment; `if` with no value; the number 1 */
const PAIRS = [0x0028, 0x002d, 0x0036, 0x4004, 0x0141]

// A unit with one of these bits is two bytes. The second is in its next 8 bits, or in `variables`.
const IS_PAIR = 1 << 16
const HAS_VARIABLE = 1 << 8

/**
 * @typedef {object} Embedded
 * @property {number[]} common the unit for each spelling of one character
 * @property {number} length in bytes
 * @property {string} data
 * @property {string} code all that comes before the data
 * @property {string} variables one character each
 */

/** @param {number[]} common */
const inOrderOfSpelling = common => [...new Set([...common, ...Array(256).keys()])]

/** @param {Uint8Array} bytes a module: 8 bytes, then sections, each with its kind and its size */
function findData(bytes) {
  let at = 8
  while (at < bytes.length && bytes[at++] !== DATA_SECTION) {
    let size = 0
    for (let weight = 1, byte = 0x80; byte & 0x80; weight *= 0x80) {
      byte = bytes[at++]
      size += (byte & 0x7f) * weight
    }
    at += size
  }
  return at
}

/**
 * It only guesses where instructions start. A wrong guess costs nothing but size.
 * @param {Uint8Array} bytes
 */
function splitCode(bytes) {
  const units = []
  let variables = ''
  for (let at = 0; at < bytes.length; at++) {
    const [before, byte, next] = [bytes[at - 1], bytes[at], bytes[at + 1]]
    if (VARIABLE_OPCODES.includes(byte) && before !== I32_CONST && next < DIGITS) {
      units.push(HAS_VARIABLE | byte)
      variables += String.fromCharCode(FIRST_DIGIT + bytes[++at])
    } else if (PAIRS.includes(byte + 256 * next)) {
      units.push(IS_PAIR | byte | bytes[++at] << 8)
    } else {
      units.push(byte)
    }
  }
  return { units, variables }
}

/**
 * A character stands for itself where it can, so that words are spelled as in the script.
 * @param {number[]} units
 */
function chooseCommon(units) {
  const counts = new Uint32Array(256)
  for (const unit of units) if (unit < 256) counts[unit]++
  const bytes = [...counts.keys()].sort((a, b) => counts[b] - counts[a])
  const common = [...new Set(units.filter(unit => unit >= 256)), ...bytes].slice(0, DIGITS)
  const digits = common.map((_, index) => FIRST_DIGIT + index)
  const others = common.filter(unit => !digits.includes(unit))
  return digits.map(digit => (common.includes(digit) ? digit : Number(others.shift())))
}

/** @type {(units: number[], order: number[]) => string} */
const spell = (units, order) => units.map((unit) => {
  const rank = order.indexOf(unit)
  const prefix = rank < DIGITS ? [] : [FIRST_PREFIX + Math.floor(rank / DIGITS) - 1]
  return String.fromCharCode(...prefix, FIRST_DIGIT + rank % DIGITS)
}).join('')

/**
 * @param {Uint8Array} bytes
 * @returns {Embedded}
 */
export function embed(bytes) {
  const dataStart = findData(bytes)
  const { units, variables } = splitCode(bytes.subarray(0, dataStart))
  const data = [...bytes.subarray(dataStart)]
  const common = chooseCommon([...units, ...data])
  const order = inOrderOfSpelling(common)
  const { length } = bytes
  return { common, length, data: spell(data, order), code: spell(units, order), variables }
}

/** @param {Embedded} embedded */
export function extract({ common, length, data, code, variables }) {
  const order = inOrderOfSpelling(common)
  const text = new TextEncoder().encode(variables + code + data)
  const bytes = new Uint8Array(length)
  for (let from = variables.length, variable = 0, to = 0; to < length;) {
    let digit = text[from++]
    if (digit < FIRST_DIGIT) digit = (digit - FIRST_PREFIX + 1) * DIGITS + text[from++]
    const unit = order[digit - FIRST_DIGIT]
    bytes[to++] = unit
    if (unit > 255) bytes[to++] = unit & IS_PAIR ? unit >> 8 : text[variable++] - FIRST_DIGIT
  }
  return bytes
}
