// Prints the milliseconds that the compiler named takes to load, and to compile the files on stdin.
import { readFileSync } from 'node:fs'
import * as compilers from './file-compilers.js'

const files = JSON.parse(readFileSync(0, 'utf8'))
const start = performance.now()
compilers.compileAll(await compilers[process.argv[2]](), files)
console.log(performance.now() - start)
