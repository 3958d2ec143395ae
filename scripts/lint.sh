#!/usr/bin/env bash
# Runs the named checks, or all of them, and fails at the end if any did.
# Usage: scripts/lint.sh [format|tidy|eslint|types|shell]...
set -uo pipefail
cd "$(dirname "$0")/.." || exit

check_format() {
  find src wasm tests -name '*.[ch]' -not -path '*/generated/*' \
    -exec clang-format --dry-run --Werror {} +
}

# tidy_file FILE FLAG...
# Checks a file again only if it has changed, or a header that it includes.
tidy_file() {
  local flags=(-std=c11 -Isrc -Wall -Wextra -fno-caret-diagnostics "${@:2}") inputs
  mapfile -t inputs < <(clang-19 -MM "${flags[@]}" "$1" | grep -oE '[^ ]+\.[ch]\b')
  scripts/unless-done.sh "tidy/$1" "$1" "${inputs[@]}" .clang-tidy scripts/lint.sh -- \
    clang-tidy --quiet "$1" -- "${flags[@]}"
}
export -f tidy_file

# tidy FOLDER FLAG...
tidy() {
  find "$1" -name '*.c' -print0 |
    xargs -0 -P "$(getconf _NPROCESSORS_ONLN)" -I {} bash -c 'tidy_file "$@"' - {} "${@:2}"
}

check_tidy() {
  local status=0
  tidy src || status=1
  tidy tests || status=1
  tidy wasm --target=wasm32-wasi || status=1
  return "$status"
}

check_eslint() { npx eslint --max-warnings 0 --cache --cache-location build/eslint/; }

check_types() { npx tsc --incremental --tsBuildInfoFile build/tsc.json; }

check_shell() {
  find build.sh scripts tests -name '*.sh' -exec shellcheck .ci/run {} +
}

(($#)) || set -- format tidy eslint types shell
failed=()
for check; do
  echo "Checking: $check"
  "check_$check" || failed+=("$check")
done
if ((${#failed[@]})); then
  echo "Failed: ${failed[*]}" >&2
  exit 1
fi
