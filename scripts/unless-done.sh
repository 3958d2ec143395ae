#!/usr/bin/env bash
# Runs a command, unless it has succeeded before and none of the paths has changed since. List what
# it writes too, so that it runs again if that is removed or edited.
# Usage: scripts/unless-done.sh NAME PATH... -- COMMAND...
set -euo pipefail
cd "$(dirname "$0")/.."

stamp=build/done/$1
shift
paths=()
while [[ $1 != -- ]]; do
  paths+=("$1")
  shift
done
shift

digest() {
  { find "${paths[@]}" -type f -exec cksum {} + 2>/dev/null || true; } | LC_ALL=C sort | cksum
}

[[ -f $stamp && $(digest) == "$(<"$stamp")" ]] && exit
rm -f "$stamp"
"$@"
mkdir -p "$(dirname "$stamp")"
digest >"$stamp"
