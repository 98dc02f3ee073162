#!/bin/sh
# Checks what `make jdk` tells the reader: sh tests/jdk/verdicts.sh BUILD
set -eu
here=$(dirname "$0")
build=$1

# expect STATUS WORDS LINE...
expect() {
  status=$1 words=$2
  shift 2
  got=0
  output=$(printf '%s\n' "$@" |
    sh "$here/replay.sh" "$build" Compare - 2>&1) || got=$?
  if [ "$got" != "$status" ] || ! echo "$output" | grep -qF "$words"; then
    printf 'FAILED: wanted status %s and "%s", got status %s:\n%s\n' \
      "$status" "$words" "$got" "$output"
    exit 1
  fi
}

# No end line, a name that looks like a time, and one in Chinese.
expect 0 'The summaries are the same.' \
  '0s schedule 5ms after=1h' '0s schedule 心跳 after=2h' '0s show'
# Held up by c, task a falls due again at the same instant as b.
expect 0 'This scenario has a tie' '0s fixed-delay a after=1s every=2s' \
  '0s schedule b after=4s takes=1s' '0s schedule c takes=2s' '5s end'
expect 0 'A deliberate difference' 'executor workers=2' \
  '0s fixed-rate slow every=1s takes=3s,0s' \
  '0s fixed-rate rare after=2s every=max' '4s end'
expect 2 'too fine-grained or too long' '0s fixed-rate a every=1ms' '1min end'
if sh "$here/replay.sh" "$build" RandomReplays "$build/jdk/random" 1 0 >/dev/null 2>&1; then
  expect 0 'The summaries are the same.' 'delay-scheduler' '0s schedule a after=1s' \
    '0s cancel a' '0s cancel a' '0s end'
  expect 0 'The summaries are the same.' 'delay-scheduler workers=2' '0s schedule a' \
    'in a schedule b timeout=1s' '0s end'
  expect 2 'has no getDelay' 'delay-scheduler' '0s schedule a timeout=1s' '0s get-delay a'
else
  expect 2 'has no DelayScheduler' 'delay-scheduler' '0s end'
fi
expect 2 'no timing wheel' 'wheel' '0s end'
expect 2 "Did you mean \`show\`?" '0s shwo'
echo 'make jdk gives the right verdicts.'
