#!/usr/bin/env bash
# Builds one of the browser's modules in wasm/dist/ with Emscripten.
# Usage: scripts/build-wasm.sh {compiler|runtime|csp|sfc|loader}
# With NAMED=1, build/NAME/named.wasm is the same module with its function names, for a profiler.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/.."

# LLVM 19 miscompiles -mmultivalue: it can read a result before the call.
common=(-flto -mbulk-memory -msign-ext -mno-multivalue -Wno-version-check)
# Under -Oz, Emscripten would inline nothing, and so never drop what a profile turns off.
compile_flags=(-std=c11 -Wall -Wextra -Werror "-I$PWD/src" -fno-strict-aliasing -fno-builtin-strlen
  -finline-functions -fvisibility=hidden)
# The compiler calls nothing in libc, so it may pass a struct as its fields. That is 8% smaller.
compile_flags+=(-Xclang -target-abi -Xclang experimental-mv)
# Emscripten turns LLVM's strength reduction off, but not at link time.
link_flags=(-O1 --no-entry -nostdlib --oformat=bare -Wno-experimental -g2 -sALLOW_MEMORY_GROWTH
  -sERROR_ON_UNDEFINED_SYMBOLS=0 '-Wl,--lto-O2,-mllvm,-disable-lsr')

# Debian 12's Emscripten gets the system's LLVM 19, which writes better code than its own. It also
# has to be told that the data comes after the stack.
is_old_emscripten=
if (($(emcc -dM -E -xc /dev/null | sed -n 's/#define __clang_major__ //p') < 19)); then
  export EM_LLVM_ADD_VERSION=19 EM_CLANG_ADD_VERSION=19
  is_old_emscripten=yes
fi

# Where a template's time goes. compiler.wasm has the rest compiled for size.
hot_files='^src/base/(arena|buffer|list|name|spelling|str)\.|^src/request/source\.'
hot_files+='|^src/js/(lexer|operands|expressions|parser)\.'
hot_files+='|^src/template/tree/(node|template|helpers)\.'
hot_files+='|^src/template/parse/(parse|attributes|elements|text|whitespace|expressions)\.'
hot_files+='|^src/template/vdom/(walk|props|element|text|codegen|constant|hoist|vnode|printer)\.'
hot_files+='|^src/template/vdom/(slots|assets|directives/(on|bind|if))\.'
hot_files+='|^src/template/(analysis/(expression|scope|assets)|write/(writer|source_map))\.'
# Strings and lists are short: unrolled loops cost size, and measure no faster.
for_speed=(-O2 -fno-unroll-loops -fno-vectorize -fno-slp-vectorize)
link_for_speed=-Wl,-mllvm,-vectorize-loops=false,-mllvm,-vectorize-slp=false

# A module keeps only what its profile reaches. The order of the layers compresses best.
list_sources() {
  local layer layers=(base request edit js html template interpret)
  [[ $name =~ sfc|loader ]] && layers+=(css component module)
  for layer in "${layers[@]}"; do find "src/$layer" -name '*.c' | sort; done
  printf '%s\n' src/*.c wasm/{module,files,plugins}.c "wasm/$name.c"
}

# compile FLAG... < FILES
# Starting emcc takes longer than compiling a file, so it gets a folder of sources at a time.
compile() {
  local files folder
  files=$(sed "s|^|$PWD/|")
  for folder in $(xargs -d '\n' dirname <<<"${files//$PWD\//}" | sort -u); do
    mkdir -p "$build/$folder"
    grep -E "/$folder/[^/]+$" <<<"$files" |
      (cd "$build/$folder" && xargs -d '\n' emcc "${common[@]}" "${compile_flags[@]}" "$@" -c)
  done
}

# link STACK-KIB FLAG...
# The stack comes first, so that an overflow traps and damages no data. The data has `data_kib`.
link() {
  local objects
  mapfile -t objects < <(list_sources | sed "s|^|$build/|; s|c$|o|")
  emcc "${common[@]}" "${link_flags[@]}" "${@:2}" -Wl,--stack-first \
    "-sTOTAL_STACK=$(($1 << 10))" "-sINITIAL_MEMORY=$((($1 + data_kib) << 10))" \
    ${is_old_emscripten:+"-sGLOBAL_BASE=$(($1 << 10))"} "${objects[@]}" -o "$build/linked.wasm"
}

# Emscripten's own exports all start with an underscore. The limit on inlining keeps what NOINLINE
# has kept out of the frames of recursive functions. No pointer leads to the first KiB, where the
# stack ends, so a small offset may be folded into a load.
optimize() {
  local command=(npx wasm-opt "$build/linked.wasm" '--remove-exports=_*'
    --enable-simd --enable-bulk-memory --enable-bulk-memory-opt --enable-sign-ext
    --zero-filled-memory --low-memory-unused --strip-producers --strip-target-features
    -Oz --flatten --rereloop -Oz -Oz "--one-caller-inline-max-function-size=$1")
  "${command[@]}" -o "wasm/dist/$name.wasm"
  [[ -z ${NAMED:-} ]] || "${command[@]}" -g -o "$build/named.wasm"
}

# build_small STACK-KIB FLAG...
# A page compiles little, and once, so size matters more to it than SIMD would.
build_small() {
  list_sources | compile -Oz "${@:2}"
  link "$1"
  optimize 60
}

# build_fast STACK-KIB INLINING HOT-FILES
# LLVM's own threshold for inlining, 225, would break the budgets.
build_fast() {
  local inlining=-inlinedefault-threshold=$2
  list_sources | grep -E "$3" | compile -msimd128 "${for_speed[@]}" -mllvm "$inlining"
  list_sources | grep -vE "$3" | compile -msimd128 -Oz
  link "$1" "$link_for_speed,-mllvm,$inlining"
  optimize 20
}

name=$1
data_kib=128
build=build/$name
rm -rf "$build"
mkdir -p "$build" wasm/dist

case $name in
sfc)
  data_kib=$((data_kib + 1536)) # for the files of types that it keeps
  build_fast 1024 130 '^src/'
  ;;
compiler) build_fast 256 90 "$hot_files" ;;
# A project makes it hot, and the engine is slow to optimise large functions, so it keeps NOINLINE.
loader) build_small 896 ;;
runtime) build_small 384 -DNOINLINE= ;;
csp) build_small 896 -DNOINLINE= ;;
*)
  echo "Unknown module: $name" >&2
  exit 2
  ;;
esac
