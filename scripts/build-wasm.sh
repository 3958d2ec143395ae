#!/usr/bin/env bash
# Builds wasm/dist/compiler.wasm and wasm/dist/runtime.wasm with Emscripten.
# Usage: scripts/build-wasm.sh [compiler|runtime]...
# With NAMED=1, build/NAME/named.wasm is the same module with its function names, for a profiler.
set -euo pipefail
shopt -s globstar
export LC_ALL=C
cd "$(dirname "$0")/.."

# The compiler calls nothing in libc, so it is free to pass a struct as its fields. Returning one
# that way (-mmultivalue) would be smaller still, but LLVM 19 can then read a result before the call.
common=(-flto -mbulk-memory -msign-ext -mno-multivalue -Wno-version-check)
compile_flags=(-std=c11 -Wall -Wextra -Werror "-I$PWD/src" -fno-strict-aliasing -fno-builtin-strlen
  -finline-functions -fvisibility=hidden
  -Xclang -target-abi -Xclang experimental-mv)
link_flags=(-O1 --no-entry -nostdlib --oformat=bare -Wno-experimental -g2 -sALLOW_MEMORY_GROWTH
  -sERROR_ON_UNDEFINED_SYMBOLS=0 -sINITIAL_MEMORY=393216 '-Wl,--lto-O2,-mllvm,-disable-lsr')
features=(--enable-simd --enable-bulk-memory --enable-bulk-memory-opt --enable-sign-ext)
# So that an overflow would trap and not damage data.
stack_first=(-sTOTAL_STACK=262144 '-Wl,--stack-first')

# Debian 12's Emscripten gets the system's LLVM 19, which writes better code than its own. It also
# has to be told that the data comes after the stack.
if (($(emcc -dM -E -xc /dev/null | sed -n 's/#define __clang_major__ //p') < 19)); then
  export EM_LLVM_ADD_VERSION=19 EM_CLANG_ADD_VERSION=19
  stack_first+=(-sGLOBAL_BASE=262144)
fi

# Passes flags to LLVM at link time.
llvm_flags() { printf -- '-Wl'; printf -- ',-mllvm,%s' "$@"; }

# Where a typical compile spends its time. Everything else is compiled for size.
hot_files='^src/base/(arena|buffer|list|name|spelling|str)\.'
hot_files+='|^src/syntax/(node|template|codegen|helpers|source)\.'
hot_files+='|^src/js/(lexer|operands|expressions|parser)\.'
hot_files+='|^src/parse/(parse|attributes|elements|text|whitespace)\.'
hot_files+='|^src/transform/(walk|props|element|text|expression|constant|hoist|vnode)\.'
hot_files+='|^src/generate/(printer|writer|source_map)\.'
# Strings and lists are short: unrolled loops and more inlining cost size, and measure no faster.
for_speed=(-O2 -fno-unroll-loops -fno-vectorize -fno-slp-vectorize
  -mllvm -inlinedefault-threshold=90)

# compile_objects FOLDER FLAG... < FILES
# Starting emcc takes longer than compiling a file, so it gets a folder of sources at a time.
compile_objects() {
  local files folder
  files=$(sed "s|^|$PWD/|")
  for folder in $(xargs -d '\n' dirname <<<"${files//$PWD\//}" | sort -u); do
    mkdir -p "$1/$folder"
    grep -E "/$folder/[^/]+$" <<<"$files" |
      (cd "$1/$folder" && xargs -d '\n' emcc "${common[@]}" "${compile_flags[@]}" "${@:2}" -c)
  done
}

# link NAME FLAG...
# In the order of the layers, which compresses best.
link() {
  local objects=("build/$1"/{src/{base,syntax,js,html,parse,transform,ssr,generate}/**,src,wasm}/*.o)
  emcc "${common[@]}" "${link_flags[@]}" "${@:2}" "${objects[@]}" -o "build/$1/linked.wasm"
}

# optimize NAME WASM-OPT-FLAG...
# Emscripten's own exports all start with an underscore.
optimize() {
  local command=(npx wasm-opt "${features[@]}" "build/$1/linked.wasm" '--remove-exports=_*'
    --traps-never-happen --zero-filled-memory --low-memory-unused --strip-producers
    -Oz --flatten --rereloop -Oz --flatten --rereloop -Oz -Oz "${@:2}")
  "${command[@]}" -o "wasm/dist/$1.wasm"
  [[ -z ${NAMED:-} ]] || "${command[@]}" -g -o "build/$1/named.wasm"
}

sources() { printf '%s\n' src/**/*.c wasm/module.c "$1"; }

build_compiler() {
  sources wasm/full.c | grep -E "$hot_files" |
    compile_objects build/compiler -msimd128 "${for_speed[@]}"
  sources wasm/full.c | grep -vE "$hot_files" | compile_objects build/compiler -msimd128 -Oz
  link compiler "${stack_first[@]}" \
    "$(llvm_flags -inlinedefault-threshold=90 -vectorize-loops=false -vectorize-slp=false)"
  # wasm-opt must not inline what NOINLINE keeps out of the frames of recursive functions.
  optimize compiler --one-caller-inline-max-function-size=20
}

# A page compiles a few templates once, so size matters more to it than SIMD would. Its data comes
# first, where addresses are shorter; the deepest template uses less than half of its stack.
build_runtime() {
  sources wasm/lean.c |
    compile_objects build/runtime -Oz -DNOINLINE= -funsigned-char -fno-jump-tables
  link runtime -sTOTAL_STACK=360448 -sGLOBAL_BASE=1024 "$(llvm_flags -inline-threshold=0 \
    -enable-merge-functions -enable-pre=false -simplifycfg-sink-common=false -disable-machine-sink)"
  # Each of these leaves more repeats for gzip to find.
  optimize runtime --skip-pass=local-cse --skip-pass=memory-packing --dealign
}

(($#)) || set -- compiler runtime
builds=()
for name; do
  rm -rf "build/$name"
  mkdir -p "build/$name" wasm/dist
  "build_$name" &
  builds+=($!)
done
for build in "${builds[@]}"; do wait "$build"; done
