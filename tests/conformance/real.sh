#!/bin/sh
# usage: real.sh STPE NAME.scn...
# Runs each case with --real, and holds all but its times to NAME.expected. A
# stall can carry a run across a line, as it can in Java, so it may take a few tries.
stpe=$1
shift

without_times() {
  sed 's/[0-9][0-9.]*ms/T/g'
}

matches() {
  for _ in 1 2 3 4 5; do
    got=$("$stpe" run --real --summary "$1") || break
    [ "$(echo "$got" | without_times)" = "$(without_times < "${1%.scn}.expected")" ] && return
  done
  printf 'FAILED: %s run --real --summary %s\n%s\n' "$stpe" "$1" "$got"
  return 1
}

# They mostly sleep, so they all run at once.
jobs='' failed=0
for file; do
  matches "$file" &
  jobs="$jobs $!"
done
for job in $jobs; do
  wait "$job" || failed=$((failed + 1))
done
echo "conformance on real threads: $(($# - failed)) passed, $failed failed"
[ "$failed" = 0 ]
