// Prints the benchmark's table. Each group is a module that yields its rows.
import { cpus } from 'node:os'

const GROUPS = ['node', 'chromium', 'startup', 'update', 'playground', 'size', 'memory', 'growth']
const WIDTHS = [46, 13, 28, 14]

function print(cells) {
  console.log(cells.map((cell = '', column) => cell.padEnd(WIDTHS[column])).join(' ').trimEnd())
}

const groups = process.argv.length > 2 ? process.argv.slice(2) : GROUPS
if (!groups.every(group => GROUPS.includes(group))) {
  console.error(`Usage: ./build.sh bench [${GROUPS.join('|')}]...`)
  process.exit(2)
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`)
console.log('Medians of interleaved rounds, with production builds. MB and KB are decimal.\n')
print(['Measure', 'vuewasm', 'Peer', 'Ratio', 'Goal'])
for (const group of groups) {
  const { default: rows } = await import(`./${group}.js`)
  for await (const { measure, ours, peer, ratio, goal } of rows()) {
    print([measure, ours, peer, ratio, goal])
  }
}
