#!/bin/sh
# usage: check.sh STPE
# Plays the course's three experiments with --real, against the simulator's
# summaries. A slow machine makes runs late, and no check here minds that.
stpe=$1
folder=chapters/05-timer
real=$(mktemp)
trap 'rm -f "$real"' EXIT

# Holds however the threads fall: no run starts before its simulated twin, and a
# task that never runs there never runs here.
never_early() {
  awk '$1 != "task" { next }
    { n = split(substr($3, 8), starts, ",") }
    NR == FNR { never[$2] = $3 == "starts=-"
                for (i = 1; i <= n; i++) due[$2, i] = starts[i] + 0; next }
    never[$2] && $3 != "starts=-" { exit 1 }
    $3 != "starts=-" {
      for (i = 1; i <= n; i++) if (starts[i] + 0 < due[$2, i]) exit 1 }
  ' "$1" "$real"
}

# first_runs_in_order NAME. Each task's first run comes before every run that
# the simulator starts later. A timer has one thread, so there the order of runs
# that start together counts too.
first_runs_in_order() {
  awk -v one_thread="$(grep -c '^timer' "$1.scn")" '
    $1 != "task" || $3 == "starts=-" { next }
    { n = split(substr($3, 8), starts, ",") }
    NR == FNR { tasks[++count] = $2; runs[$2] = n
                for (i = 1; i <= n; i++) due[$2, i] = starts[i] + 0; next }
    { for (i = 1; i <= n; i++) began[$2, i] = starts[i] + 0 }
    END {
      for (a = 1; a <= count; a++) {
        if (!((tasks[a], 1) in began)) exit 1
        for (b = 1; b <= count; b++)
          for (i = 1; i <= runs[tasks[b]]; i++) {
            gap = due[tasks[b], i] - due[tasks[a], 1]
            follows = gap > 0 || (gap == 0 && one_thread && a < b)
            if (follows && (tasks[b], i) in began &&
                began[tasks[b], i] < began[tasks[a], 1]) exit 1
          }
      }
    }' "$1.expected" "$real"
}

# objects NAME EDIT: the check fails on the expected summary, edited so.
objects() {
  sed "$2" "$folder/$1.expected" >"$real"
  ! first_runs_in_order "$folder/$1" || { echo "FAILED: $1 passes after $2" && exit 1; }
}

objects one-thread 's/B starts=300ms/B starts=301ms/'
objects dies 's/boom starts=0ms/boom starts=-/; s/healthy starts=-/healthy starts=0ms/'
objects survives 's/boom starts=0ms/boom starts=150ms/'

without_starts() {
  sed '/^task/s/[0-9.]*ms/T/g' "$1"
}

# A stall can carry a run across `show` or `end`, as it can in Java. So the
# answers, the counts of runs and the order across two workers may take a few tries.
reproduces() {
  for _ in 1 2 3 4 5; do
    "$stpe" run --real --summary "$1.scn" >"$real" &&
      never_early "$1.expected" || return 1
    if first_runs_in_order "$1"; then
      [ "$(without_starts "$real")" = "$(without_starts "$1.expected")" ] && return
    elif grep -q '^timer' "$1.scn"; then
      return 1
    fi
  done
  return 1
}

for name in one-thread dies survives; do
  if ! reproduces "$folder/$name"; then
    echo "FAILED: $stpe run --real --summary $folder/$name.scn"
    diff -u "$folder/$name.expected" "$real"
    exit 1
  fi
done
echo "experiments: 3 passed on real threads"
