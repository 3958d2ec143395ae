// The differential fuzzer for styles.
import * as official from '@vue/compiler-sfc'
import * as vuewasm from 'vuewasm/sfc'
import { createDice } from '../fuzz/random.js'
import { diffText } from '../support/diff.js'
import { compareStyle } from './compare.js'
import { randomSheet, withSlip } from './grammar.js'

export function makeCase(seed, index) {
  const dice = createDice(seed, index)
  const isForSlip = dice.chance(0.4)
  const sheet = randomSheet(dice, { isForSlip })
  return {
    id: `seed ${seed}, case ${index}`,
    source: isForSlip ? withSlip(dice, sheet) : sheet,
    options: { scoped: dice.chance(0.85), trim: dice.chance(0.8), isProd: dice.chance(0.3) },
  }
}

function variablesOf(compiler, source) {
  const file = `<template/><style>${source.replaceAll('</', '< /')}</style>`
  return compiler.parse(file, { sourceMap: false }).descriptor.cssVars
}

export function judge(input) {
  const variables = variablesOf(official, input.source)
  // A slip may leave one v-bind() inside another, which we read as part of the outer one.
  if (variables.some(expression => /v-bind\s*\(/.test(expression))) return undefined
  const ours = variablesOf(vuewasm, input.source)
  const diff = diffText('variables', variables.join('\n'), ours.join('\n'))
  return diff ? { ...input, template: input.source, diff } : compareStyle(input)
}
