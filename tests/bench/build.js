// `vuewasm build` beside Vite 8, each as a new process, on what create-vue writes and on more.
import { execFileSync } from 'node:child_process'
import { cpSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { readTree, scratch, writeFiles } from '../commands/support.js'
import { installCreated } from '../support/apps.js'
import { root } from '../support/cache.js'
import { sourceFiles } from './loader-project.js'
import { figure, interleave, time, timeRow, verdict } from './measure.js'

const PROGRAMS = { ours: join(root, 'bin/vuewasm.js'), 'Vite 8': 'node_modules/vite/bin/vite.js' }

function copyProject(name, files) {
  const [from, folder] = [installCreated(), join(scratch, name)]
  cpSync(from, folder, { recursive: true, filter: path => !/(node_modules|\.git)$/.test(path) })
  symlinkSync(join(from, 'node_modules'), join(folder, 'node_modules'))
  writeFiles(folder, files)
  return folder
}

const gzippedSize = folder => Object.entries(readTree(folder))
  .filter(([name]) => /\.(js|css)$/.test(name))
  .reduce((sum, [, content]) => sum + gzipSync(Buffer.from(content, 'latin1')).length, 0)

async function* buildRows(measure, folder, goal) {
  const sizes = {}
  const build = name => () => {
    rmSync(join(folder, 'dist'), { recursive: true, force: true })
    const ms = time(() =>
      execFileSync(process.execPath, [PROGRAMS[name], 'build'], { cwd: folder, stdio: 'pipe' }))
    sizes[name] = gzippedSize(join(folder, 'dist'))
    return ms
  }
  const contenders = Object.fromEntries(Object.keys(PROGRAMS).map(name => [name, build(name)]))
  yield timeRow({ measure, times: await interleave(contenders), peer: 'Vite 8', goal })
  const ratio = sizes.ours / sizes['Vite 8']
  yield {
    measure: '  its scripts and styles, gzipped',
    ours: `${figure(sizes.ours / 1000)} KB`,
    peer: `Vite 8 ${figure(sizes['Vite 8'] / 1000)} KB`,
    ratio: `${figure(ratio)}× as large`,
    goal: verdict('at most 1.15×', ratio <= 1.15),
  }
}

export default async function* rows() {
  yield* buildRows("Build: create-vue's project", copyProject('created', {}))
  yield* buildRows('Build: the same with 500 components', copyProject('large', sourceFiles(500)), 2)
}
