// Loaded before a test file, this writes down every call of the module as a request for
// ../native/driver.c, in the folder that $REQUESTS names.
import { randomUUID } from 'node:crypto'
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { listeners } from '../native/recorder.js'

const newFile = () => join(process.env.REQUESTS, randomUUID())
let file = newFile()

listeners.add(({ request, answer }) => {
  appendFileSync(file, request)
  if (!answer) file = newFile() // The driver stops at a limit.
})
