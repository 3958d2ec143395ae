// Strings to and from the module's UTF-8, in which a lone surrogate keeps its three-byte form.
// The platform's coders would replace it, and the official compiler does not.

const encoder = new TextEncoder()
const decoder = new TextDecoder('utf-8', { ignoreBOM: true })
const SURROGATE = /[\ud800-\udfff]/
const LONE_SURROGATE = /\p{Cs}/u

/**
 * For short texts, where it is faster than the encoder, and for ill-formed ones.
 * @param {Uint8Array} bytes
 * @param {number} start
 * @param {string} text
 * @returns {number} the length in bytes
 */
export function writeText(bytes, start, text) {
  let at = start
  for (let index = 0; index < text.length; index++) {
    const point = /** @type {number} */ (text.codePointAt(index))
    let following = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3
    if (following === 3) index++
    bytes[at++] = following ? (0xff80 >> following) | (point >> (6 * following)) : point
    while (following--) bytes[at++] = 0x80 | ((point >> (6 * following)) & 0x3f)
  }
  return at - start
}

/**
 * Writes as much as fits.
 * @param {Uint8Array} bytes
 * @param {string} template
 * @returns {number} the length in bytes
 */
export function writeTemplate(bytes, template) {
  const { read, written } = encoder.encodeInto(template, bytes)
  const isFaithful = written === read || read < template.length ||
    !SURROGATE.test(template) || !LONE_SURROGATE.test(template) // The first is much quicker.
  return isFaithful ? written : writeText(bytes, 0, template)
}

/** @param {Uint8Array} bytes */
export function readText(bytes) {
  const text = decoder.decode(bytes)
  if (!text.includes('\ufffd')) return text
  let exact = ''
  let start = 0
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== 0xed) continue
    const unit = 0xd000 | ((bytes[at + 1] & 0x3f) << 6) | (bytes[at + 2] & 0x3f)
    exact += decoder.decode(bytes.subarray(start, at)) + String.fromCharCode(unit)
    start = at + 3
  }
  return exact + decoder.decode(bytes.subarray(start))
}

/**
 * A file's text without a BOM, and with the line ends that the HTML parser gives it.
 * @param {string} text
 */
export function normalize(text) {
  const bare = text.startsWith('\ufeff') ? text.slice(1) : text
  return bare.includes('\r') ? bare.replace(/\r\n?/g, '\n') : bare
}
