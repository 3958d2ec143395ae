/**
 * Tells texts apart, with 64 bits. It is no defence against a forger, and unlike `crypto.subtle`
 * it is there on plain HTTP.
 * @param {string} text
 */
export function hashOf(text) {
  let [high, low] = [0x811c9dc5, text.length]
  for (let index = 0; index < text.length; index++) {
    high = Math.imul(high ^ text.charCodeAt(index), 0x9e3779b1)
    high ^= high >>> 15
    low = Math.imul(low + high, 0x85ebca6b)
    low ^= low >>> 13
  }
  return `${(high >>> 0).toString(36)}.${(low >>> 0).toString(36)}`
}
