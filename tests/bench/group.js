// Prints the rows of the group that its argument names. A group is a module that yields them.
import { printRow } from './table.js'

const { default: rows } = await import(`./${process.argv[2]}.js`)
for await (const { measure, ours, peer, ratio, goal } of rows()) {
  printRow([measure, ours, peer, ratio, goal])
}
