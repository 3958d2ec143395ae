#!/usr/bin/env bash
# The one entry for working on vuewasm. Each command installs what it lacks.
set -euo pipefail
cd "$(dirname "$0")"

usage() {
  cat <<'END'
Usage: ./build.sh [COMMAND]

  build            compile wasm/dist/ (the default)
  serve            run the playground on loopback
  site             write the playground and its examples to site/
  test [TOPIC...]  build, lint and run all tests; or build and run tests/TOPIC/ only
  lint             run the linters and the type checker
  bench [GROUP...] compare speed and size with other compilers
  fuzz [ARG...]    run the long fuzzers
END
}

run_build() {
  scripts/install.sh npm emscripten wasi
  local c_sources=(src wasm/*.[ch] package-lock.json)
  scripts/unless-done.sh convention src scripts/generate-convention.js web/generated -- \
    node scripts/generate-convention.js
  node scripts/generate-codec.js
  # The slowest first.
  printf '%s\n' sfc loader compiler csp runtime | xargs -P "$(getconf _NPROCESSORS_ONLN)" -I {} \
    scripts/unless-done.sh {} "${c_sources[@]}" scripts/build-wasm.sh wasm/dist/{}.wasm -- \
    scripts/build-wasm.sh {}
  scripts/unless-done.sh cli src wasm/cli scripts/build-cli.sh package.json wasm/dist/cli.wasm -- \
    scripts/build-cli.sh
  scripts/unless-done.sh types web scripts/build-types.sh package-lock.json wasm/dist/types -- \
    scripts/build-types.sh
  scripts/unless-done.sh bundles web scripts package-lock.json wasm/dist -- \
    sh -c 'node scripts/build-global.js && node scripts/build-loader.js'
}

# wasm/dist/ is committed, so this needs no C toolchain unless it has been removed.
require_dist() {
  scripts/install.sh npm
  [[ -f wasm/dist/compiler.wasm ]] || run_build
}

run_site() {
  require_dist
  node scripts/site.js
}

run_serve() {
  run_site
  exec node scripts/serve.js "$@"
}

run_lint() {
  scripts/install.sh npm wasi linters
  scripts/lint.sh "$@"
}

run_test() {
  run_build
  (($#)) || ./build.sh lint
  scripts/install.sh sanitizers chromium firefox
  # Fetched once here, and not by several test files at a time.
  node tests/support/corpus.js
  node tests/support/components.js
  # One more file than there are cores, since browser tests spend much of their time waiting.
  local topics=("${@:-}") cores
  cores=$(getconf _NPROCESSORS_ONLN)
  find "${topics[@]/#/tests/}" -name '*.test.js' | sort |
    xargs node --test --test-reporter=spec --test-concurrency="$((cores + 1))"
}

run_bench() {
  require_dist
  scripts/install.sh chromium
  node tests/bench/main.js "$@"
}

run_fuzz() {
  run_build
  scripts/install.sh sanitizers
  scripts/fuzz.sh "$@"
}

case ${1:-build} in
build | serve | site | test | lint | bench | fuzz) "run_${1:-build}" "${@:2}" ;;
help | -h | --help) usage ;;
*)
  usage >&2
  exit 2
  ;;
esac
