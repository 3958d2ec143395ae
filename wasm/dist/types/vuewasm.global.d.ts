import type { VueWasm as Global } from './global.js'

declare global {
  var VueWasm: Global
}
