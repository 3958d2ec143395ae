// What the in-DOM pane loads on demand.

export { align } from '../analysis/alignment.js'
export { explainDomChanges } from './notes.js'
