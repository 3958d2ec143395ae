#!/usr/bin/env bash
# Builds one of the browser's modules in wasm/dist/ with Emscripten.
# Usage: scripts/build-wasm.sh {compiler|runtime|csp|sfc|loader}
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
  -sERROR_ON_UNDEFINED_SYMBOLS=0 '-Wl,--lto-O2,-mllvm,-disable-lsr')
features=(--enable-simd --enable-bulk-memory --enable-bulk-memory-opt --enable-sign-ext)

# Debian 12's Emscripten gets the system's LLVM 19, which writes better code than its own. It also
# has to be told that the data comes after the stack.
is_old_emscripten=
if (($(emcc -dM -E -xc /dev/null | sed -n 's/#define __clang_major__ //p') < 19)); then
  export EM_LLVM_ADD_VERSION=19 EM_CLANG_ADD_VERSION=19
  is_old_emscripten=yes
fi

# stack_first KIB
# So that an overflow would trap and not damage data. 128 KiB are left for the data.
stack_first() {
  echo "-sTOTAL_STACK=$(($1 << 10))" "-sINITIAL_MEMORY=$((($1 + 128) << 10))" -Wl,--stack-first \
    "${is_old_emscripten:+-sGLOBAL_BASE=$(($1 << 10))}"
}

# Passes flags to LLVM at link time.
llvm_flags() { printf -- '-Wl'; printf -- ',-mllvm,%s' "$@"; }

# Where a typical compile spends its time. Everything else is compiled for size.
hot_files='^src/base/(arena|buffer|list|name|spelling|str)\.'
hot_files+='|^src/request/source\.|^src/template/tree/(node|template|codegen|helpers)\.'
hot_files+='|^src/js/(lexer|operands|expressions|parser)\.'
hot_files+='|^src/template/parse/(parse|attributes|elements|text|whitespace|expressions)\.'
hot_files+='|^src/template/vdom/(walk|props|element|text|expression|constant|hoist|vnode)\.'
hot_files+='|^src/template/vdom/(slots|assets|scope|directives/(on|bind|if))\.'
hot_files+='|^src/template/generate/(printer|writer|source_map)\.'
hot_in_scripts='^src/js/(lexer_literals|nodes|precedence|resolve|scopes|statements|tree)\.'
hot_in_scripts+='|^src/(edit/edits|base/format|component/script/(table|usage))\.'
hot_in_scripts+='|^src/template/plugins/(send|access|special|links|context|receive|walk)\.'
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

# In the order of the layers, which compresses best.
template_layers=(base request edit js html template)
component_layers=("${template_layers[@]}" css component)

# list_sources "FOLDER..." FILE...
list_sources() {
  local folder
  for folder in $1; do printf '%s\n' "src/$folder"/**/*.c; done
  printf '%s\n' src/*.c wasm/module.c "${@:2}"
}

# link FLAG...
link() {
  local objects=("${sources[@]/#/$build/}")
  emcc "${common[@]}" "${link_flags[@]}" "$@" "${objects[@]/%.c/.o}" -o "$build/linked.wasm"
}

# optimize WASM-OPT-FLAG...
# Emscripten's own exports all start with an underscore.
optimize() {
  local command=(npx wasm-opt "${features[@]}" "$build/linked.wasm" '--remove-exports=_*'
    --traps-never-happen --zero-filled-memory --low-memory-unused --strip-producers
    --strip-target-features
    -Oz --flatten --rereloop -Oz --flatten --rereloop -Oz -Oz "$@")
  "${command[@]}" -o "wasm/dist/$name.wasm"
  [[ -z ${NAMED:-} ]] || "${command[@]}" -g -o "$build/named.wasm"
}

# build_fast STACK-KIB HOT-FILES
build_fast() {
  local memory
  read -ra memory < <(stack_first "$1")
  printf '%s\n' "${sources[@]}" | grep -E "$2" |
    compile_objects "$build" -msimd128 "${for_speed[@]}"
  printf '%s\n' "${sources[@]}" | grep -vE "$2" | compile_objects "$build" -msimd128 -Oz
  link "${memory[@]}" \
    "$(llvm_flags -inlinedefault-threshold=90 -vectorize-loops=false -vectorize-slp=false)"
  # wasm-opt must not inline what NOINLINE keeps out of the frames of recursive functions.
  optimize --one-caller-inline-max-function-size=20
}

# build_small STACK-KIB DATA-KIB FLAG...
# A page compiles a few templates once, so size matters more to it than SIMD would. Its data comes
# first, where addresses are shorter; the deepest input uses less than half of its stack.
build_small() {
  printf '%s\n' "${sources[@]}" |
    compile_objects "$build" -Oz -funsigned-char -fno-jump-tables "${@:3}" \
      -mllvm -enable-pre=false -mllvm -enable-load-pre=false
  local kib=$(($1 + $2))
  link "-sTOTAL_STACK=$(($1 << 10))" "-sINITIAL_MEMORY=$((kib << 10))" -sGLOBAL_BASE=1024 \
    "$(llvm_flags -inline-threshold=0 -enable-merge-functions -enable-pre=false \
      -simplifycfg-sink-common=false -disable-machine-sink -disable-licm-promotion)"
  # Each of these leaves more repeats for gzip to find.
  optimize --skip-pass=local-cse --skip-pass=memory-packing --dealign \
    --always-inline-max-function-size=4 --one-caller-inline-max-function-size=60
}

name=$1
build=build/$name
rm -rf "$build"
mkdir -p "$build" wasm/dist

case $name in
compiler)
  mapfile -t sources < <(list_sources "${template_layers[*]}" wasm/compiler.c)
  build_fast 256 "$hot_files"
  ;;
sfc)
  mapfile -t sources < <(list_sources "${component_layers[*]}" wasm/{sfc,files,plugins}.c)
  build_fast 1024 "$hot_files|$hot_in_scripts"
  ;;
loader)
  mapfile -t sources < <(list_sources "${component_layers[*]} module" wasm/{loader,files}.c)
  # It returns structs as fields too. LLVM's fault is in the pass that keeps values on the operand
  # stack, which an unoptimised back end does not run; wasm-opt then does that pass's work.
  common=("${common[@]/-mno-multivalue/-mmultivalue}")
  link_flags+=('-Wl,--lto-CGO0' "$(llvm_flags -fast-isel=false -target-abi=experimental-mv)")
  features+=(--enable-multivalue)
  # It keeps NOINLINE: a project makes it hot, and the engine is slow to optimise large functions.
  build_small 1024 64
  ;;
runtime)
  mapfile -t sources < <(list_sources "${template_layers[*]}" wasm/runtime.c)
  build_small 352 32 -DNOINLINE=
  ;;
csp)
  mapfile -t sources < <(list_sources "${template_layers[*]} interpret" wasm/csp.c)
  build_small 1056 32 -DNOINLINE=
  ;;
*)
  echo "Unknown module: $name" >&2
  exit 2
  ;;
esac
