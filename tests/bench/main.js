// Prints the benchmark's table.
import { execFileSync } from 'node:child_process'
import { cpus } from 'node:os'
import { fileURLToPath } from 'node:url'
import { printRow } from './table.js'

const GROUPS = [
  'node', 'components', 'transforms', 'chromium', 'startup', 'loader', 'throttled', 'update',
  'slots', 'vapor', 'build', 'site', 'playground', 'size', 'memory', 'growth',
]
const RUNNER = fileURLToPath(new URL('group.js', import.meta.url))

const groups = process.argv.length > 2 ? process.argv.slice(2) : GROUPS
if (!groups.every(group => GROUPS.includes(group))) {
  console.error(`Usage: ./build.sh bench [${GROUPS.join('|')}]...`)
  process.exit(2)
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`)
console.log('Medians of interleaved rounds, with production builds. MB and KB are decimal.\n')
printRow(['Measure', 'vuewasm', 'Peer', 'Ratio', 'Goal'])
// A process for each group, so that none pays for the heap that another has left.
for (const group of groups) {
  execFileSync(process.execPath, ['--expose-gc', RUNNER, group], { stdio: 'inherit' })
}
