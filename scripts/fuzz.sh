#!/usr/bin/env bash
# The long fuzzers, and the line coverage of the compiler. See docs/robustness.md.
set -euo pipefail
cd "$(dirname "$0")/.."

usage() {
  cat <<'END'
Usage: ./build.sh fuzz [COMMAND]

  all                          the matrix, each comparison, then libFuzzer (the default)
  matrix                       the tests that take a sample, on every input
  differential [OPTION...]     compare with the official compiler:
                               --source grammar|corpus|vapor, --cases N, --seed S
  styles [OPTION...]           the same for CSS: --cases N, --seed S; with --imports, compare
                               the cascade of imported sheets with Vite's
  scripts [CASES [SEED]]       the same for <script setup>
  modules [CASES [SEED]]       compare the parser with Babel, and removing types with esbuild
  behaviour [OPTION...]        compare pages with Vue's full build: --count N, --seed S
  interpreter [OPTION...]      compare the interpreter with the engine: --cases N, --seed S
  loader                       compare the loader with native modules, and hot pages with fresh
                               ones: SEED, GRAPHS, HISTORIES and BROWSER in the environment
  apps [NAME...]               compare real applications after site and build with their Vite's,
                               and try the commands from the packed package
  coverage-guided [SECONDS]    run libFuzzer under ASan and UBSan, for an hour by default
  reproduce FILE...            run inputs that libFuzzer saved
  shrink FILE                  make such an input as small as it can be
  coverage                     list the lines of src/ that the tests' inputs do not reach

libFuzzer runs templates as compiler.wasm does. PROFILE=runtime runs them as runtime.wasm does, and
PROFILE=sfc runs scripts, styles, whole components and Vapor.
END
}

profile=${PROFILE:-compiler}
state=.cache/fuzz/$profile
target=build/fuzz/$profile

# build_native OUTPUT ARG...
build_native() {
  mkdir -p build/fuzz
  # Linked under another name, since the program may be running.
  find src -name '*.c' -exec "${CC:-clang-19}" -std=c11 -Isrc -fno-strict-aliasing -g \
    -o "$1.$$" "${@:2}" tests/native/{blocks,host}.c "wasm/$profile.c" {} +
  mv "$1.$$" "$1"
}

build_target() {
  build_native "$target" -O1 -DARENA_BLOCK_SIZE=0 -fsanitize=fuzzer,address,undefined \
    -fno-sanitize-recover=all tests/fuzz/target.c
}

run_matrix() {
  grep -rl --include '*.test.js' '/sample.js' tests | sort |
    WHOLE_MATRIX=1 xargs node --test --test-reporter=spec
}

run_differential() { node tests/fuzz/differential.js "$@"; }

run_styles() { node tests/css/differential.js "$@"; }

run_scripts() { node tests/script/fuzz.js "$@"; }

run_modules() { node tests/js/fuzz.js "$@"; }

run_behaviour() {
  scripts/install.sh chromium
  node tests/behaviour/main.js "$@"
}

run_interpreter() { node tests/interpreter/main.js "$@"; }

# shellcheck disable=SC2120 # The command passes its names.
run_apps() {
  scripts/install.sh chromium
  node tests/commands/apps.js "$@"
  (($#)) || node tests/commands/newcomer.js
}

run_loader() {
  scripts/install.sh chromium
  node --test-reporter=spec tests/loader/campaign.js
}

run_coverage_guided() {
  build_target
  mkdir -p "$state/corpus" "$state/findings"
  node tests/fuzz/seeds.js "$state" "$profile"
  local start=$SECONDS status=0
  echo "Fuzzing. Progress is in $state/log."
  "$target" "$state/corpus" "$state/seeds" -dict="$state/dictionary" -max_total_time="${1:-3600}" \
    -max_len=2048 -timeout=25 -rss_limit_mb=4096 -artifact_prefix="$state/findings/" \
    2>"$state/log" || status=$?
  # The last line of progress, and any report after it.
  awk '/^#[0-9]+\t/ { rest = "" } !/^("|###)/ { rest = rest $0 "\n" } END { printf "%s", rest }' \
    "$state/log"
  local findings=nothing
  ((status == 0)) || findings="the fault above"
  echo "Ran for $((SECONDS - start)) seconds and found $findings."
  return "$status"
}

run_reproduce() {
  build_target
  "$target" -timeout=25 "$@"
}

run_shrink() {
  build_target
  "$target" -minimize_crash=1 -max_total_time=20 -exact_artifact_path="$1.shrunk" "$1" 2>/dev/null
  echo "Wrote $1.shrunk:"
  cat -v "$1.shrunk"
}

# Runs the tests, notes what they give to the module, and gives the same to a native build.
run_coverage() {
  local folder=build/fuzz/coverage
  rm -rf "$folder"
  mkdir -p "$folder/requests"
  node tests/fuzz/requests.js "$folder/requests"
  find tests/{api,css,limits,parity,script,sfc,vapor} -name '*.test.js' ! -name 'corpus.*' \
    ! -name 'chromium.*' ! -name 'pages.*' -print0 |
    REQUESTS=$folder/requests xargs -0 node --import ./tests/fuzz/record.js --test \
      --test-concurrency="$(getconf _NPROCESSORS_ONLN)" >"$folder/tests.log" ||
    echo "Some tests failed: see $folder/tests.log."
  profile=sfc build_native "$folder/driver" -O1 -fprofile-instr-generate -fcoverage-mapping \
    tests/native/driver.c
  for requests in "$folder"/requests/*; do
    # It fails at a limit, and writes its counts all the same.
    LLVM_PROFILE_FILE=$folder/%m.profraw "$folder/driver" <"$requests" &>/dev/null || (($? == 1))
  done
  rm -r "$folder/requests"
  llvm-profdata-19 merge -o "$folder/profile" "$folder"/*.profraw
  local data=("$folder/driver" -instr-profile="$folder/profile" src)
  llvm-cov-19 show "${data[@]}" | awk -F '|' -v root="$PWD/" '
    /^\/.*:$/ { file = substr($0, length(root) + 1) }
    $2 ~ /^ *0$/ { line = $1 + 0; sub(/^[^|]*\|[^|]*\|/, ""); print file line ":" $0 }'
  llvm-cov-19 report -show-region-summary=false "${data[@]}" |
    awk '/^TOTAL/ { print "Covered: " $7 " of " $5 " lines, " $10 " of " $8 " branches." }'
}

run_all() {
  run_matrix
  run_differential --source grammar --cases 1000000
  run_differential --source corpus --cases 1000000
  run_differential --source vapor --cases 200000
  run_styles --cases 300000
  run_styles --imports --cases 20000
  run_scripts 100000
  run_modules 100000
  run_behaviour --count 100000
  run_interpreter --cases 100000
  run_loader
  run_apps
  PROFILE=compiler scripts/fuzz.sh coverage-guided 3600
  PROFILE=sfc scripts/fuzz.sh coverage-guided 3600
  PROFILE=runtime scripts/fuzz.sh coverage-guided 900
}

command=${1:-all}
case $command in
all | matrix | differential | styles | scripts | modules | behaviour | \
  interpreter | loader | apps | coverage-guided | reproduce | shrink | coverage)
  "run_${command/-/_}" "${@:2}"
  ;;
help | -h | --help) usage ;;
*)
  usage >&2
  exit 2
  ;;
esac
