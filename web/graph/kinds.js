// What a file's extension means.

/** @type {(extensions: string) => (extension: string) => boolean} */
const oneOf = (extensions) => {
  const known = new Set(extensions.split(' '))
  return extension => known.has(extension)
}

export const isScript = oneOf('js mjs ts mts')
export const isStyle = oneOf('css pcss postcss scss sass less styl stylus')
export const isAsset = oneOf(`apng avif bmp cur gif ico jfif jpeg jpg jxl pjp pjpeg png svg webp \
aac flac m4a mov mp3 mp4 ogg opus vtt wav webm eot otf ttf woff woff2 pdf txt webmanifest`)

/** Whether an import that ends so has its whole name. That of `./user.service` has not. */
export const isKnown = (/** @type {string} */ extension) => isScript(extension) ||
  isStyle(extension) || isAsset(extension) || /^(vue|json|html|[jt]sx|c[jt]s|wasm)$/.test(extension)

/** @type {Record<string, string>} those that are not "image/" and the extension */
const MEDIA_TYPES = {
  'image/svg+xml': 'svg',
  'image/jpeg': 'jfif jpg pjp pjpeg',
  'image/x-icon': 'cur ico',
  'audio/*': 'aac flac ogg opus wav',
  'audio/mp4': 'm4a',
  'audio/mpeg': 'mp3',
  'video/*': 'mp4 webm',
  'video/quicktime': 'mov',
  'font/*': 'otf ttf woff woff2',
  'text/vtt': 'vtt',
  'text/plain': 'txt',
  'application/*': 'pdf wasm',
  'application/manifest+json': 'webmanifest',
}

/** @param {string} extension */
export function mediaTypeOf(extension) {
  const type = Object.keys(MEDIA_TYPES).find(key => MEDIA_TYPES[key].split(' ').includes(extension))
  if (type) return type.replace('*', extension)
  return isAsset(extension) ? `image/${extension}` : 'application/octet-stream'
}
