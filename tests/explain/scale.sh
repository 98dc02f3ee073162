#!/usr/bin/env bash
# usage: scale.sh STPE
# Prints the least processor time of three runs at each size, and their ratio.
# The pool is overloaded and some tasks fail, so there is plenty to explain.
set -eu
TIMEFORMAT='%U %S'

for tasks in 10000 100000; do
  for _ in 1 2 3; do
    { time "$1" explain - >/dev/null; } 2>&1 <<END
executor workers=4
0ms schedule job count=$((tasks / 2)) spread=$((tasks / 2))ms takes=5ms
0ms schedule bad count=$((tasks / 2)) spread=$((tasks / 2))ms fails=1
END
  done | awk -v tasks="$tasks" '
    NR == 1 || $1 + $2 < best { best = $1 + $2 }
    END { print tasks, best }'
done | awk '{ printf "%7d tasks  %.3f s\n", $1, $2; seconds[NR] = $2 }
  END { printf "  ratio        %.1f\n", seconds[2] / seconds[1] }'
