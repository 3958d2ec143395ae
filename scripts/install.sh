#!/usr/bin/env bash
# Checks for the named groups of tools. Installs what is missing on Debian, and names it elsewhere.
# Usage: scripts/install.sh {npm|emscripten|wasi|sanitizers|linters|chromium|firefox}...
set -euo pipefail
cd "$(dirname "$0")/.."

packages=()
descriptions=()

# need DESCRIPTION "DEBIAN PACKAGES" CHECK...
need() {
  "${@:3}" >/dev/null 2>&1 && return
  descriptions+=("$1")
  # shellcheck disable=SC2206 # A list of plain words.
  packages+=($2)
}

# Linking a program shows that the compiler, the linker, the C library and the runtime are all there.
links() {
  local folder status=0
  folder=$(mktemp -d)
  printf '#include <stdio.h>\nint main(void) { return puts(""); }\n' |
    "$@" -xc - -o "$folder/program" || status=$?
  rm -r "$folder"
  return "$status"
}

install_npm_packages() {
  if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null; then
    echo 'Please install Node.js 20 or later, with npm.' >&2
    exit 1
  fi
  npm ls --include=dev >/dev/null 2>&1 && return
  echo 'Installing the npm packages of package-lock.json.'
  npm ci --include=dev --no-audit --no-fund
}

install_system_packages() {
  if [[ ! -f /etc/debian_version ]]; then
    printf 'Please install %s.\n' "${descriptions[@]}" >&2
    exit 1
  fi
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  echo "Installing with apt-get: ${packages[*]}"
  "${apt[@]}" update
  "${apt[@]}" install -y --no-install-recommends "${packages[@]}"
}

for group; do
  case $group in
  npm) install_npm_packages ;;
  emscripten)
    need 'Emscripten (emcc)' emscripten command -v emcc
    need 'the LLVM 19 tools (llvm-nm-19)' llvm-19 command -v llvm-nm-19
    ;;
  wasi)
    need 'clang-19 with lld, wasi-libc and the wasm32 compiler runtime' \
      'clang-19 lld-19 wasi-libc libclang-rt-19-dev-wasm32' links clang-19 --target=wasm32-wasi
    ;;
  sanitizers)
    need 'clang-19 with its sanitizer runtimes' 'clang-19 libclang-rt-19-dev' \
      links clang-19 -fsanitize=address,undefined
    need 'the LLVM 19 tools (llvm-cov-19, llvm-symbolizer-19)' llvm-19 command -v llvm-cov-19
    ;;
  linters)
    for tool in clang-format clang-tidy shellcheck; do need "$tool" "$tool" command -v "$tool"; done
    ;;
  chromium)
    for tool in chromium chromium-headless-shell; do
      need "$tool (on PATH, or a browser named in CHROMIUM)" "$tool" command -v "${CHROMIUM:-$tool}"
    done
    ;;
  firefox) need 'Firefox ESR (firefox-esr)' firefox-esr command -v firefox-esr ;;
  *)
    echo "Unknown group of tools: $group" >&2
    exit 2
    ;;
  esac
done

((${#packages[@]} == 0)) || install_system_packages
