/**
 * @param {Uint8Array} bytes
 * @returns {string} in the alphabet for addresses, with no padding
 */
export function toBase64(bytes) {
  let binary = ''
  for (const byte of bytes) binary += String.fromCharCode(byte)
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}

/** @param {string} text in either alphabet */
export function fromBase64(text) {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'))
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index))
}
