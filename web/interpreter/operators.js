/* eslint-disable eqeqeq */

/** @type {Record<string, (value: any) => any>} */
export const UNARY = {
  '!': a => !a,
  '-': a => -a,
  '+': a => +a,
  '~': a => ~a,
  'void': () => undefined,
}

/** @type {Record<string, (left: any, right: any) => any>} */
export const BINARY = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '**': (a, b) => a ** b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '>>>': (a, b) => a >>> b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a == b,
  '!=': (a, b) => a != b,
  '===': (a, b) => a === b,
  '!==': (a, b) => a !== b,
  'in': (a, b) => a in b,
  'instanceof': (a, b) => a instanceof b,
}

/** @type {Record<string, (left: any) => boolean>} whether the right side is needed */
export const GOES_ON = {
  '&&': a => !!a,
  '||': a => !a,
  '??': a => a === undefined || a === null,
}

/**
 * `a + b - c` is a tree as deep as it is long. As a list, it needs no recursion.
 * @param {import('./tree.js').Node} node
 */
export function unchain(node) {
  const links = []
  let first = node
  for (; first.kind === node.kind; first = first.children[0]) {
    links.push({ operator: first.text, operand: first.children[1] })
  }
  return { first, links: links.reverse() }
}
