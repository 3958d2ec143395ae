import assert from 'node:assert/strict'
import { test } from 'node:test'
import { generateCodeFrame as official } from '@vue/compiler-dom'
import { generateCodeFrame } from 'vuewasm'

function assertSame(...args) {
  const [actual, expected] = [generateCodeFrame(...args), official(...args)]
  if (actual !== expected) assert.equal(actual, expected, JSON.stringify(args))
}

test('every range of every short text', () => {
  let texts = ['']
  for (let length = 0; length <= 5; length++) {
    for (const text of texts) {
      for (let start = -1; start <= text.length + 1; start++) {
        for (let end = start - 1; end <= text.length + 1; end++) assertSame(text, start, end)
      }
    }
    texts = texts.flatMap(text => ['ab', '\n', '\r'].map(part => text + part))
  }
})

test('long texts, and ranges left out', () => {
  for (const lineBreak of ['\n', '\r\n']) {
    const text = Array.from({ length: 1010 }, (_, line) => '😀\tx'.repeat(line % 4)).join(lineBreak)
    assertSame(text)
    for (let start = 0; start < text.length; start += 97) {
      assertSame(text, start, start + start % 60)
    }
    assertSame(text, text.length - 20)
  }
})
