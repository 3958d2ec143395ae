// Whole .vue files with <script setup>, in Node.
import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { compileFile } from 'vuewasm/sfc'
import { components } from '../support/components.js'
import * as compilers from './file-compilers.js'
import { interleave, throughput, time, timeRow } from './measure.js'

const FIRST_PASS = fileURLToPath(new URL('first-pass.js', import.meta.url))

const bytesOf = files => Buffer.byteLength(files.map(({ source }) => source).join(''))

function looksForFiles({ source, filename }) {
  let isAsked = false
  const fileExists = (path) => {
    isAsked ||= !/[jt]sconfig\.json$/.test(path)
    return false
  }
  const fs = { fileExists, readFile() {} }
  compileFile(source, { filename, fs, onError() {}, onWarn() {} })
  return isAsked
}

// The files with <script setup> that both compilers take: those that stand `alone`, and those
// `importing` the types of their props or emits, whether or not the corpus has them.
function setupComponents(ours, official) {
  const found = { alone: [], importing: [] }
  for (const { source, filename } of components) {
    if (!/<script[^>]* setup/.test(source)) continue
    const file = { source, filename }
    try {
      ours(file)
      official(file)
    } catch {
      continue // It has Sass, or needs a package that the corpus lacks.
    }
    found[looksForFiles(file) ? 'importing' : 'alone'].push(file)
  }
  return found
}

function race(contenders, files) {
  const rounds = Object.entries(contenders).filter(([, compile]) => compile)
    .map(([name, compile]) => [name, () => time(() => compilers.compileAll(compile, files))])
  return interleave(Object.fromEntries(rounds), { warmUpMs: 2000 })
}

function raceNewProcesses(files) {
  const input = JSON.stringify(files)
  const round = name => () => Number(execFileSync(process.execPath, [FIRST_PASS, name], { input }))
  const contenders = { ours: round('ours'), official: round('official') }
  return interleave(contenders, { rounds: 3, warmUpMs: 0 })
}

export default async function* rows() {
  const [ours, official] = [await compilers.ours(), await compilers.official()]
  const vize = compilers.vize()
  const { alone, importing } = setupComponents(ours, official)

  const show = throughput(bytesOf(alone))
  const times = await race({ ours, official, vize }, alone)
  const measure = `compileFile, ${alone.length} files`
  yield timeRow({ measure, times, peer: 'official', show, goal: 20 })
  if (vize) yield timeRow({ measure: '  the same', times, peer: 'vize', show, goal: 4 })
  yield timeRow({
    measure: '  first pass in a new process, with loading',
    times: await raceNewProcesses(alone),
    peer: 'official',
    goal: 15,
  })
  yield timeRow({
    measure: `compileFile, ${importing.length} files that import types`,
    times: await race({ ours, official }, importing),
    peer: 'official',
    show: throughput(bytesOf(importing)),
  })
}
