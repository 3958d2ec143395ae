#!/usr/bin/env bash
# Writes the package's TypeScript declarations, from the JSDoc in web/, to wasm/dist/types/.
set -euo pipefail
cd "$(dirname "$0")/.."

rm -rf wasm/dist/types
# Type errors are for `./build.sh lint` to report.
npx tsc web/{index,runtime,global,register,server,csp,sfc/index,loader/index}.js \
  --allowJs --declaration --emitDeclarationOnly --noCheck \
  --strict --target es2023 --module nodenext --types node --outDir wasm/dist/types

cat >wasm/dist/types/vuewasm.global.d.ts <<'END'
import type { VueWasm as Global } from './global.js'

declare global {
  var VueWasm: Global
}
END
