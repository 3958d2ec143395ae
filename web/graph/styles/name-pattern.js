// A local name from a pattern such as "[name]__[local]__[hash:base64:5]".

const PRIMES = [
  0x9e3779b185ebca87n, 0xc2b2ae3d27d4eb4fn, 0x165667b19e3779f9n,
  0x85ebca77c2b2ae63n, 0x27d4eb2f165667c5n,
]

/**
 * XXH64 with the seed 0, as 16 hexadecimal digits.
 * @param {string} text
 */
function xxhash64(text) {
  const [P1, P2, P3, P4, P5] = PRIMES
  const bytes = new DataView(new TextEncoder().encode(text).buffer)
  const wrap = (/** @type {bigint} */ value) => BigInt.asUintN(64, value)
  /** @type {(value: bigint, bits: bigint) => bigint} */
  const rotate = (value, bits) => wrap(value << bits) | (wrap(value) >> (64n - bits))
  /** @type {(sum: bigint, lane: bigint) => bigint} */
  const round = (sum, lane) => wrap(rotate(sum + lane * P2, 31n) * P1)
  let [at, hash] = [0, P5]
  const has = (/** @type {number} */ count) => at + count <= bytes.byteLength
  const lane = () => bytes.getBigUint64((at += 8) - 8, true)
  if (has(32)) {
    let sums = [P1 + P2, P2, 0n, -P1]
    while (has(32)) sums = sums.map(sum => round(sum, lane()))
    hash = [1n, 7n, 12n, 18n].reduce((total, bits, index) => total + rotate(sums[index], bits), 0n)
    for (const sum of sums) hash = (hash ^ round(0n, sum)) * P1 + P4
  }
  hash += BigInt(bytes.byteLength)
  while (has(8)) hash = rotate(hash ^ round(0n, lane()), 27n) * P1 + P4
  if (has(4)) hash = rotate(hash ^ BigInt(bytes.getUint32((at += 4) - 4, true)) * P1, 23n) * P2 + P3
  while (has(1)) hash = rotate(hash ^ BigInt(bytes.getUint8(at++)) * P5, 11n) * P1
  for (const [bits, factor] of [[33n, P2], [29n, P3], [32n, 1n]]) {
    hash = (hash ^ wrap(hash) >> bits) * factor
  }
  return wrap(hash).toString(16).padStart(16, '0')
}

/**
 * Any algorithm that a pattern names is XXH64, and any encoding but "hex" is base64.
 * @type {(pattern: string, local: string, path: string, hashPrefix?: string) => string}
 */
export function nameByPattern(pattern, local, path, hashPrefix = '') {
  const hex = xxhash64(`${hashPrefix}${path}\0${local}`)
  const base64 = btoa(hex.replace(/../g, byte => String.fromCharCode(parseInt(byte, 16))))
  const [, folders = '', folder = '', name, ext = 'bin'] =
    /^((?:.*\/)?([^/]+)\/)?(.*?)(?:\.([^.]*))?$/s.exec(path) ?? []
  /** @type {Record<string, string>} */
  const fields = { local, name, ext, folder, path: folders.replaceAll('..', '_') }
  return pattern
    .replace(/\[(?:\w+:)?(?:content)?hash(?::([a-z]\w*))?(?::(\d+))?\]/gi,
      (_, encoding = 'hex', length) => (encoding === 'hex' ? hex : base64).slice(0, length))
    .replace(/\[(local|name|ext|folder|path)\]/gi, (_, field) => fields[field.toLowerCase()])
    .replace(/[^\w\u00a0-\uffff-]/g, '-')
    .replace(/^(-?\d|--)/, '_$1')
}
