// How the time grows when the input grows tenfold: 10 times is linear, and 100 quadratic.
import { compile } from 'vuewasm'
import { production } from '../support/reference.js'
import { compileAll, figure, interleave, MODULE, verdict } from './measure.js'

// The official compiler gets smaller inputs, since it would take minutes on ours.
const OUR_COUNT = 5000
const OFFICIAL_COUNT = 100
// Above ten, since the larger input has longer names and no longer fits the processor's caches.
const GOAL = 20

const SHAPES = {
  'adjacent interpolations': many => `<p>${many(i => `{{ a${i} }}`)}</p>`,
  'attributes on one element': many => `<p${many(i => ` a${i}="x" :b${i}="y"`)}/>`,
  'v-if siblings': many => `<div>${many(i => `<p v-if="a${i}"/>`)}</div>`,
  'distinct components': many => `<div>${many(i => `<Item${i}/>`)}</div>`,
  'named slots': many => `<List>${many(i => `<template #s${i}>x</template>`)}</List>`,
  'identifiers in scope': many =>
    `<List v-slot="{ ${many(i => `a${i}, `)} }">${many(i => `<p :x="a${i} + b"/>`)}</List>`,
  'identifiers in one expression': many => `<p :x="[${many(i => `a${i}, `)}]"/>`,
  'style declarations': many => `<p style="${many(i => `--a${i}: 1; `)}"/>`,
  'errors on one line': many => `<p>${many(() => 'é</b>')}</p>`,
}

async function growth(compile, options, shape, count, timing) {
  const run = (length) => {
    const template = shape(item => Array.from({ length }, (_, index) => item(index)).join(''))
    return compileAll(compile, [template], options)
  }
  const { small, large } = await interleave({ small: run(count), large: run(10 * count) }, timing)
  return large / small
}

export default async function* rows() {
  yield {
    measure: 'Time for ten times the input',
    ours: `from ${OUR_COUNT}`,
    peer: `from ${OFFICIAL_COUNT}`,
  }
  for (const [name, shape] of Object.entries(SHAPES)) {
    const ours = await growth(compile, { ...MODULE, dev: false }, shape, OUR_COUNT,
      { rounds: 7, warmUpMs: 50 })
    const official = await growth(production.dom.compile, MODULE, shape, OFFICIAL_COUNT,
      { rounds: 3, warmUpMs: 50 })
    yield {
      measure: `  ${name}`,
      ours: `${figure(ours)}×`,
      peer: `official ${figure(official)}×`,
      goal: verdict(`under ${GOAL}×`, ours < GOAL),
    }
  }
}
