#!/bin/sh
# usage: check.sh STPE HANDOFF_DEMO
# The command from outside: its flags, statuses, messages and files.
stpe=$1 handoff=$2
here=$PWD/tests/command
cases=$PWD/tests/conformance
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
passed=0 failed=0

# holds WHAT COMMAND...
holds() {
  what=$1
  shift
  if "$@"; then
    passed=$((passed + 1))
  else
    failed=$((failed + 1))
    echo "FAILED: $what"
  fi
}

# prints TEXT ARGUMENT...: it succeeds, with TEXT on standard output.
prints() {
  wanted=$1
  shift
  "$stpe" "$@" >out 2>err && grep -qF -- "$wanted" out
}

# refuses TEXT ARGUMENT...: status 2, TEXT on standard error, and nothing else.
refuses() {
  wanted=$1
  shift
  "$stpe" "$@" >out 2>err
  [ $? = 2 ] && grep -qF -- "$wanted" err && [ ! -s out ] && [ ! -e figures ]
}

printf '0ms schedule report after=300ms\n500ms end\n' >once.scn
printf '0ms schedule report after=300\n' >no-unit.scn
printf '0s fixed-rate x every=1ns\n1d end\n' >runaway.scn
printf '0s fixed-rate x every=1s\n1d end\n' >day.scn
printf '0s fixed-rate x every=1s\n' >endless.scn
{ echo 'executor workers=0' && cat day.scn; } >polling.scn
printf '0s schedule t count=100000 spread=1h\n' >many.scn

holds 'help' prints 'stpe draw FILE' --help
holds 'help after a command' prints 'stpe run FILE' run --help
holds 'version' prints 'stpe 0.' --version
holds 'narration' prints '300ms  worker-1  starts report, on time' run once.scn
holds 'no colour in a pipe' [ "$(tr -cd '\033' <out)" = '' ]
holds 'flags after the file' prints 'starts=300ms' run once.scn --summary
holds 'standard input' prints 'starts=300ms' run --summary - <once.scn
holds 'real threads' prints 'task report starts=' run --real --summary once.scn
holds 'a day' prints ',86400000ms state=pending' run --summary day.scn
holds 'a day of polling' prints ',86400000ms state=pending' run --summary polling.scn
holds '100,000 tasks' prints 'task t-100000 starts=3599964ms' run --summary many.scn
holds 'no end' prints ',10000ms state=pending' run --summary endless.scn
holds 'no end is noted' grep -q 'stopped at 10000ms' err
holds 'expand finds the end' prints '10000000000ns end' expand endless.scn
holds 'an empty file' prints 'executor workers=1' expand /dev/null
holds 'an empty file is noted' grep -q 'has no actions' err
holds 'a stretch' prints 'run 3601 of x' run day.scn --from 1h --to=1h
holds 'only that stretch' [ "$(grep -c 'starts run' out)" = 1 ]

holds 'no command' refuses 'stpe run FILE'
holds 'unknown command' refuses 'no command "walk"' walk once.scn
holds 'unknown flag' refuses '--fast' run --fast once.scn
holds "another command's flag" refuses '--summary' draw --summary once.scn -o figures
holds 'no file' refuses 'needs a scenario' run
holds 'two files' refuses 'day.scn' run once.scn day.scn
holds 'missing file' refuses 'absent.scn' run absent.scn
holds 'no folder' refuses '-o' draw once.scn
holds 'no value' refuses 'needs a value' draw once.scn -o
holds 'bad count' refuses '"many"' run once.scn --max-steps many
holds 'bad time' refuses '"5"' run once.scn --from 5
holds 'backwards' refuses 'later than' run once.scn --from 2s --to 1s
holds 'bad scenario' refuses 'no-unit.scn:1: ' draw no-unit.scn -o figures
holds 'runaway' refuses '--max-steps' run runaway.scn
holds 'a budget of our own' refuses 'budget of 5 steps' run once.scn --max-steps 5
holds 'too many frames' refuses '--max-frames' draw day.scn -o figures
holds 'an empty stretch' refuses 'nothing happens' draw once.scn --from 1h -o figures
holds 'a file in the way' refuses 'cannot write' draw once.scn -o once.scn/figures

holds 'draw' prints 'frames' draw "$cases/three-kinds.scn" -o deep/er
holds 'draw again' prints 'frames' draw once.scn -o deep/er
holds 'a frame for each line, and no stale one' \
  [ "$(find deep/er -name 'frame-*.dot' | wc -l)" -eq "$("$stpe" run once.scn | wc -l)" ]

holds 'a list of quizzes' prints 'chapter 6' quiz
holds 'a right answer' prints 'Right' quiz heap --seed 1 --answer 'd g e a'
echo 'd, g, e, a' >answer
holds 'an answer on standard input' prints 'Right' quiz heap --seed 1 <answer
"$stpe" quiz heap --seed 1 --answer 'a d e g' >out
holds 'a wrong answer' [ $? = 1 ]
"$stpe" quiz heap --seed 1 --answer 'no idea' >out 2>err
holds 'an unreadable answer' [ $? = 2 ]
holds 'the form of an answer' grep -q 'such as' err
"$stpe" quiz heap --seed 1 --scenario >quiz.scn
holds 'the scenario of a quiz' prints 'queue=d,g,e,a' run --summary quiz.scn
"$stpe" quiz leader --scenario >fresh.scn
seed=$(sed -n '1s/.*--seed \([0-9]*\).*/\1/p' fresh.scn)
"$stpe" quiz leader --scenario --seed "$seed" >again.scn
holds 'a fresh seed can be repeated' cmp fresh.scn again.scn
holds 'an unknown quiz' refuses 'no quiz "hep"' quiz hep
holds 'an answer to no question' refuses 'needs --seed' quiz heap --answer a
holds 'an answer without quotes' refuses 'in quotes' quiz heap --seed 1 --answer d g

# shellcheck source=tests/command/recordings.sh
. "$here/recordings.sh"

echo "command: $passed passed, $failed failed"
[ "$failed" = 0 ]
