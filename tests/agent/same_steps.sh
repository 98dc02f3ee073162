#!/bin/sh
# Checks that same-steps sees a wrong step: sh tests/agent/same_steps.sh BUILD
set -eu
# shellcheck source=tests/agent/common.sh
. "$(dirname "$0")/common.sh"
case=$work/case.scn
printf '%s\n' 'executor workers=1' '0s schedule a after=9s' '1s schedule b after=7s' '2s schedule c after=5s' \
  '10s end' >"$case"
"$stpe" record "$case" -o - >"$work/right.events"

# expect STATUS EDIT. The simulator's pool has no maker, so the first thread becomes that.
expect() {
  sed -E -e '/^0 sizes/s/.*/0 thread thread=1 "maker"\n& thread=1/' -e "$2" "$work/right.events" |
    sed -E '/thread thread=1 "/s/".*"/"maker"/' >"$events"
  status=0
  "$build/agent-tests/same-steps" "$events" maker "$case" >"$work/out" || status=$?
  [ "$status" = "$1" ] || fail "same-steps gives $status for the edit $2"
}

expect 0 ''
expect 1 '/ sift-up /d'
expect 1 '/ fill-hole /s/$/ to=9/'
expect 1 '/ sift-up /s/ other-task=[0-9]+//'
expect 1 '/ leader /s/ other-thread=[0-9]+//'
expect 1 '/ take /p'
