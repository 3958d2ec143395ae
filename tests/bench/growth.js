// How the time grows when the input grows tenfold: 10 times is linear, and 100 quadratic.
import { readFileSync } from 'node:fs'
import { compile, init } from 'vuewasm'
import * as sfc from 'vuewasm/sfc'
import { cssOf } from '../css/project.js'
import { diamondsOf, MODULE_SHAPE, STYLE_SHAPES } from '../css/shapes.js'
import { collidingNames, ofLength, SHAPES as AWKWARD_SHAPES } from '../limits/shapes.js'
import { SCRIPT_SHAPES } from '../script/shapes.js'
import { production } from '../support/reference.js'
import { VAPOR_SHAPES } from '../vapor/shapes.js'
import importRows from './growth-imports.js'
import { compileAll, figure, interleave, MODULE, verdict } from './measure.js'

// Ours are large enough to hide the costs of a call. The official compiler would take minutes.
const OUR_COUNT = 20000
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

const MODULE_FILE = new URL(import.meta.resolve('vuewasm/compiler.wasm'))

// A large input pays for new memory on each call, since its instance is dropped afterwards. So
// that a small one pays alike, each run gets a new instance.
function ourCompiler(more, file = MODULE_FILE) {
  const module = new WebAssembly.Module(readFileSync(file))
  const options = { ...MODULE, dev: false, ...more }
  const prepare = async () => {
    await init(module)
    compile('<p/>', options) // The first call makes the instance.
  }
  return { compile, options, prepare }
}

const compileStyle = source =>
  sfc.compileStyle({ source, id: 'a', filename: 'a.css', scoped: true })
const compileCssModule = source =>
  sfc.compileStyle({ source, id: 'a', filename: 'a.css', modules: true })
const compileFile = source =>
  ({ code: sfc.compileFile(source, { filename: 'A.vue', onWarn() {} }).js })

function withComponentModule(compile) {
  const file = new URL(import.meta.resolve('vuewasm/sfc.wasm'))
  const module = new WebAssembly.Module(readFileSync(file))
  const prepare = async () => {
    await sfc.init(module)
    compileStyle('')
  }
  return { compile, prepare }
}

async function growth({ compile, options, prepare }, shape, count, timing) {
  const run = (length) => {
    const template = ofLength(shape, length)
    const timeOnce = compileAll(compile, [template], options)
    return async () => {
      await prepare?.()
      return timeOnce()
    }
  }
  const times = await interleave({ small: run(count), large: run(10 * count) }, timing)
  return times.large / times.small
}

async function rowWithoutPeer(name, compiler, shape) {
  const ours = await growth(compiler, shape, OUR_COUNT / 4, { warmUpMs: 50 })
  const goal = verdict(`under ${GOAL}×`, ours < GOAL)
  return { measure: `  ${name}`, ours: `${figure(ours)}×`, goal }
}

async function diamondRow() {
  const run = files => async () => {
    const start = performance.now()
    await cssOf(files)
    return performance.now() - start
  }
  const times = await interleave({ small: run(diamondsOf(200)), large: run(diamondsOf(2000)) })
  const ours = times.large / times.small
  const goal = verdict(`under ${GOAL}×`, ours < GOAL)
  return { measure: '  CSS, diamonds of @import', ours: `${figure(ours)}×`, goal }
}

// Against as many ordinary names of the same length. They fall into one bucket in a thousand.
async function collisionRow() {
  const names = collidingNames(OUR_COUNT / 4, 10)
  const run = list => compileAll(compile, [`<p ${list.join(' ')}/>`], MODULE)
  const times = await interleave({
    colliding: run(names), ordinary: run(names.map(name => name.replace('a', 'b'))),
  })
  const ratio = figure(times.colliding / times.ordinary)
  return { measure: 'Time for colliding names, against others', ours: `${ratio}×` }
}

async function* vaporRows() {
  const vapor = ourCompiler({ vapor: true }, new URL('sfc.wasm', MODULE_FILE))
  for (const [name, shape] of Object.entries(VAPOR_SHAPES)) {
    yield await rowWithoutPeer(`Vapor, ${name}`, vapor, shape)
  }
}

export default async function* rows() {
  const vuewasm = ourCompiler()
  const peer = { compile: production.dom.compile, options: MODULE }
  yield {
    measure: 'Time for ten times the input',
    ours: `from ${OUR_COUNT}`,
    peer: `from ${OFFICIAL_COUNT}`,
  }
  for (const [name, shape] of Object.entries(SHAPES)) {
    const ours = await growth(vuewasm, shape, OUR_COUNT, { rounds: 7, warmUpMs: 50 })
    const official = await growth(peer, shape, OFFICIAL_COUNT, { rounds: 3, warmUpMs: 50 })
    yield {
      measure: `  ${name}`,
      ours: `${figure(ours)}×`,
      peer: `official ${figure(official)}×`,
      goal: verdict(`under ${GOAL}×`, ours < GOAL),
    }
  }
  for (const [name, [shape, options]] of Object.entries(AWKWARD_SHAPES)) {
    // As officially, `onError` hears of every pair of these, so only memory is bounded.
    if (name === 'branches with one key') continue
    yield await rowWithoutPeer(name, ourCompiler(options), shape)
  }
  for (const [name, shape] of Object.entries(STYLE_SHAPES)) {
    yield await rowWithoutPeer(`CSS, ${name}`, withComponentModule(compileStyle), shape)
  }
  yield await rowWithoutPeer('CSS, a module', withComponentModule(compileCssModule), MODULE_SHAPE)
  yield await diamondRow()
  yield* vaporRows()
  for (const [name, shape] of Object.entries(SCRIPT_SHAPES)) {
    yield await rowWithoutPeer(`script, ${name}`, withComponentModule(compileFile), shape)
  }
  yield await rowWithoutPeer('warnings of compileFile', withComponentModule(compileFile),
    many => `<template>${many(() => '<p><div/></p>\n')}</template>`)
  yield* importRows(GOAL)
  yield await collisionRow()
}
