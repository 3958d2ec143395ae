// What a project's file may be called, and what its name says of it.

const TEXT = /\.(vue|m?[jt]s|css|json|svg|html|md|txt|s[ac]ss|less|styl)$/
const PICTURE = /\.(png|jpe?g|gif|webp|avif|ico|bmp)$/i
const OTHER_MEDIUM = /\.(woff2?|[ot]tf|mp[34]|wav|ogg|webm)$/i

/** @param {string} name */
export const isPicture = name => PICTURE.test(name)

/** @param {string} name of a file that a project holds in base64 */
export const isBinary = name => isPicture(name) || OTHER_MEDIUM.test(name)

/** @param {string} name */
export const isKnownKind = name => TEXT.test(name) || isBinary(name)

/**
 * @param {string} name
 * @returns {string | undefined} why no file can have it
 */
export function faultOfName(name) {
  if (!isKnownKind(name)) return 'must end in .vue, .ts, .js, .css, .json or the like'
  const isPlain = !/[\\?#%:]/.test(name) && name.split('/').every(part => /[^.\s]/.test(part))
  return isPlain ? undefined : 'must be a plain path, like components/Card.vue'
}

/**
 * The name itself if no file has it, or else one with a number.
 * @param {string} name
 * @param {object} files
 */
export function freeName(name, files) {
  let free = name
  for (let number = 2; free in files; number++) free = name.replace(/(?=\.\w+$)/, `-${number}`)
  return free
}
