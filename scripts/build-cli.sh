#!/usr/bin/env bash
# Builds wasm/dist/cli.wasm, the command line, with clang and wasi-libc. It uses no SIMD, so that
# any WASI runtime runs it.
set -euo pipefail
cd "$(dirname "$0")/.."
mkdir -p build wasm/dist

export LC_ALL=C # for the order of the objects
objects=$(mktemp -d build/cli.XXXXXX)
trap 'rm -r "$objects"' EXIT

version=$(node -p 'require("./package.json").version')
find src wasm/cli -name '*.c' | while read -r source; do
  echo "$source -o $objects/${source//\//-}.o"
done | xargs -L 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-19 --target=wasm32-wasi -std=c11 -Isrc \
  -fno-strict-aliasing -Wall -Wextra -Oz -flto -DVERSION="\"$version\"" -c

# Linking has no -O, or clang would run whichever wasm-opt is on the PATH. With the stack first, an
# overflow traps and does not overwrite data.
clang-19 --target=wasm32-wasi -Wl,--stack-first,-z,stack-size=1048576,--strip-all \
  "$objects"/*.o -o "$objects/cli.wasm"
chmod -x "$objects/cli.wasm"
mv "$objects/cli.wasm" wasm/dist/
