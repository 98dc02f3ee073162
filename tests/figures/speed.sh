#!/usr/bin/env bash
# The processor time of `stpe view`, beside that of dot drawing the same frames
# one by one, on runs of growing length.
# Usage: speed.sh STPE SCRATCH-FOLDER
set -euo pipefail
stpe=$1
out=$2
TIMEFORMAT='%U %S'

seconds() {
  { time "$@" >/dev/null; } 2>&1 | awk '{ print $1 + $2 }'
}

rm -rf "$out"
echo 'tasks  steps  frames whole  stpe view  ratio  view, a step'
for tasks in 10 30 100; do
  mkdir -p "$out/$tasks"
  scenario=$out/$tasks.scn
  printf 'executor workers=4\n0ms schedule job count=%d after=100ms spread=%dms takes=20ms\n' \
    "$tasks" $((tasks * 10)) >"$scenario"
  "$stpe" draw "$scenario" -o "$out/$tasks" >/dev/null
  frames=("$out/$tasks"/frame-*.dot)
  whole=$(seconds dot -Tsvg "${frames[@]}")
  view=$(seconds "$stpe" view "$scenario" -o "$out/$tasks.html")
  echo "$tasks ${#frames[@]} $whole $view" | awk '{
    printf "%5d %6d %11.2f s %8.2f s %6.2f %10.2f ms\n", $1, $2, $3, $4, $4 / $3, 1000 * $4 / $2 }'
done
