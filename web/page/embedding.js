// A module as ASCII text, for a script that may be read in any character set.
//
// Base64 spells a run of bytes in three ways, by its position, and so hides repeats from gzip.
// Here a byte has one spelling, by its rank in frequency: the 92 commonest are one character from
// "#" to "~", and the others are such a character after a space or a "!".

const FIRST_PREFIX = 32
const FIRST_DIGIT = 35
const DIGITS = 92

/** @typedef {{ text: string, length: number, byRank: number[] }} Embedded */

/**
 * @param {Uint8Array} bytes
 * @returns {Embedded}
 */
export function embed(bytes) {
  const counts = new Uint32Array(256)
  for (const byte of bytes) counts[byte]++
  const byRank = [...counts.keys()].sort((a, b) => counts[b] - counts[a])
  const spellings = [...counts.keys()].map((byte) => {
    const rank = byRank.indexOf(byte)
    const prefix = rank < DIGITS ? [] : [FIRST_PREFIX + Math.floor(rank / DIGITS) - 1]
    return String.fromCharCode(...prefix, FIRST_DIGIT + rank % DIGITS)
  })
  return { text: Array.from(bytes, byte => spellings[byte]).join(''), length: bytes.length, byRank }
}

/** @param {Embedded} embedded */
export function extract({ text, length, byRank }) {
  // Decodes in place, since no spelling is shorter than its byte.
  const bytes = new TextEncoder().encode(text)
  for (let from = 0, to = 0; to < length; to++) {
    let digit = bytes[from++]
    if (digit < FIRST_DIGIT) digit = (digit - FIRST_PREFIX + 1) * DIGITS + bytes[from++]
    bytes[to] = byRank[digit - FIRST_DIGIT]
  }
  return bytes.subarray(0, length)
}
