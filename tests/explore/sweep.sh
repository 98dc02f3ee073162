#!/bin/sh
# Explores the unpatched library: the conformance cases, the scenarios of the
# planted bugs, and with a larger budget the races here.
#
#   sweep.sh STPE BUDGET LEAST_IN_ALL
set -eu
stpe=$1 budget=$2 least=$3 total=0 files=0

sweep() {
  schedules=$1
  shift
  for file; do
    report=$("$stpe" explore "$file" --schedules "$schedules") || {
      printf '%s\n%s\n' "$file:" "$report"
      exit 1
    }
    tried=${report#*Schedules tried: }
    total=$((total + ${tried%%,*})) files=$((files + 1))
  done
}

sweep "$budget" tests/conformance/*.scn tests/conformance/*/*.scn chapters/*/bugs/*.scn
sweep $((budget * 6)) tests/explore/*.scn chapters/12-races/two-submitters.scn
echo "explorer: $total schedules of $files scenarios broke no invariant"
[ "$total" -ge "$least" ] || {
  echo "That is fewer than $least." >&2
  exit 1
}
