#!/usr/bin/env bash
# Builds wasm/dist/compiler.wasm and wasm/dist/runtime.wasm with Emscripten.
set -euo pipefail
cd "$(dirname "$0")/.."
mkdir -p build
build() {
  emcc -std=c11 -Wall -Wextra -Isrc $2 -flto -msimd128 -mbulk-memory -fno-strict-aliasing --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sTOTAL_STACK=262144 -sINITIAL_MEMORY=393216 -sERROR_ON_UNDEFINED_SYMBOLS=0 --profiling-funcs \
   $(find src -name '*.c' | sort) wasm/module.c wasm/$1.c -o build/$3.wasm
  cp build/$3.wasm wasm/dist/
}
build full -O3 compiler & build lean -Oz runtime; wait
